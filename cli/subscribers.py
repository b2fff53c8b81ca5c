"""`lineside subscribers`."""

from typing import TYPE_CHECKING, Annotated

import typer

from .records import LARGEST_NUMBER, AsJson, Mistake, open_records, print_json, print_table

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ..schemas.subscribers import Standing

subscribers = typer.Typer()

Name = Annotated[str, typer.Argument(help="The subscriber.")]
Sequences = Annotated[
    list[int] | None,
    typer.Argument(help="The dead letters' sequence numbers. Default: all.", show_default=False),
]


@subscribers.callback(invoke_without_command=True)
def overview(context: typer.Context, as_json: AsJson = False) -> None:
    """Show how far behind each subscriber is, and deal with its dead letters."""
    if context.invoked_subcommand is None:
        list_(as_json)


@subscribers.command("list")
def list_(as_json: AsJson = False) -> None:
    """Each webhook, broker and stream consumer, with its lag and its last problem."""
    from ..web.wording import clock

    with open_records() as records:
        with records.engine.begin() as db:
            standings = _standings(db)
        if as_json:
            return print_json(standings)
        return print_table(
            ("NAME", "CHANNEL", "CURSOR", "LAG", "OLDEST", "DEAD", "NEXT TRY", "PROBLEM"),
            (
                (
                    s.name,
                    s.channel,
                    s.cursor,
                    s.lag,
                    clock(s.lag_s) if s.lag else None,
                    s.dead_letters,
                    s.retry_at,
                    s.problem,
                )
                for s in standings
            ),
            if_empty="There are no subscribers. `lineside up` enrols those in lineside.toml.",
        )


@subscribers.command()
def dead(
    name: Annotated[str | None, typer.Argument(help="The subscriber. Default: all.")] = None,
    as_json: AsJson = False,
) -> None:
    """The events that were refused for good."""
    from ..infra.subscribers import dead_letters

    with open_records() as records:
        with records.engine.begin() as db:
            letters = dead_letters(db, name and _pushed_to(db, name).name)
        if as_json:
            return print_json(letters)
        return print_table(
            ("SUBSCRIBER", "SEQUENCE", "TYPE", "REFUSED", "REASON", "REPLAY"),
            (
                (d.subscriber, d.sequence, d.type, d.refused_at, d.reason, "waiting" if d.replay else None)
                for d in letters
            ),
            if_empty="There are no dead letters.",
        )


@subscribers.command()
def replay(
    name: Name,
    sequences: Sequences = None,
    after: Annotated[
        int | None,
        typer.Option(
            help="Send every event after this one again, in place of the dead letters.",
            min=0,
            max=LARGEST_NUMBER,
            metavar="SEQUENCE",
        ),
    ] = None,
) -> None:
    """Send dead letters again, and end any back-off."""
    from ..infra import subscribers as stored
    from ..web.wording import count

    with open_records() as records:
        with records.engine.begin() as db:
            standing = _pushed_to(db, name)
            if standing.channel == "unconfigured":
                raise Mistake(f"{name!r} is no longer in lineside.toml, so nothing would be sent")
            if after is not None and after > standing.cursor:
                raise Mistake(f"{name!r} has only come to event {standing.cursor}, and none can be skipped")
            chosen = _dead(db, name, sequences) if after is None or sequences else []
            stored.replay(db, name, chosen, after=after)
        records.ring("deliverers")
    what = count(len(chosen), "dead letter") if after is None else f"The events after {after}"
    typer.echo(f"{what} will be sent again while `lineside up` runs.", err=True)


@subscribers.command()
def skip(name: Name) -> None:
    """Dead-letter the event that keeps failing, so that those behind it can go."""
    from ..infra import subscribers as stored

    with open_records() as records:
        with records.engine.begin() as db:
            if (sequence := stored.skip(db, _pushed_to(db, name).name)) is None:
                raise Mistake(f"{name!r} is not held up by any event")
        records.ring("deliverers")
    typer.echo(f"Event {sequence} is now a dead letter.", err=True)


@subscribers.command()
def discard(name: Name, sequences: Sequences = None) -> None:
    """Take dead letters off the list. The events stay on record."""
    from ..infra import subscribers as stored
    from ..web.wording import count

    with open_records() as records, records.engine.begin() as db:
        discarded = stored.discard(db, _pushed_to(db, name).name, _dead(db, name, sequences))
    typer.echo(f"Discarded {count(discarded, 'dead letter')}.", err=True)


@subscribers.command()
def forget(name: Name) -> None:
    """Delete the place of a stream consumer, or of a subscriber that is no longer configured."""
    from ..infra import consumers, event_stream
    from ..infra import subscribers as stored

    with open_records() as records, records.engine.begin() as db:
        channels = {standing.channel for standing in _named(db, name)}
        if not channels & {"stream", "unconfigured"}:
            raise Mistake(f"take {name!r} out of lineside.toml first")
        if "unconfigured" in channels:
            stored.forget(db, name)
        if "stream" in channels:
            if records.redis is None:
                raise Mistake("set LINESIDE_REDIS_URL too, since a stream consumer has a group there")
            consumers.hold(db)
            consumers.forget(db, name)
            event_stream.drop_group(records.redis, name)
    typer.echo(f"Forgot {name!r}.", err=True)


def _standings(db: "Connection") -> "list[Standing]":
    from ..infra.configs import shared_config
    from ..infra.subscribers import standings

    return standings(db, shared_config(db).subscribers)


def _named(db: "Connection", name: str) -> "list[Standing]":
    """A stream consumer may share its name with a webhook or broker, which then comes first."""
    standings = _standings(db)
    if found := [standing for standing in standings if standing.name == name]:
        return found
    known = ", ".join(repr(standing.name) for standing in standings[:20]) or "none"
    raise Mistake(f"there is no subscriber {name!r}; there are {known}")


def _pushed_to(db: "Connection", name: str) -> "Standing":
    standing = _named(db, name)[0]
    if standing.channel == "stream":
        raise Mistake(f"{name!r} reads the stream, so nothing is sent to it and it has no dead letters")
    return standing


def _dead(db: "Connection", name: str, sequences: list[int] | None) -> list[int]:
    from ..infra.subscribers import dead_letters

    known = {letter.sequence for letter in dead_letters(db, name)}
    if unknown := set(sequences or ()) - known:
        raise Mistake(f"event {min(unknown)} is not a dead letter of {name!r}")
    return sorted(set(sequences or known))
