"""`lineside retention`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import cell, open_records, print_table

if TYPE_CHECKING:
    from ...schemas.retention import Expiry, Storage


def retention(
    apply: Annotated[
        bool, typer.Option("--apply/--dry-run", help="Delete it now. `lineside up` does so by itself.")
    ] = False,
    config: Annotated[
        Path | None, typer.Option(help="Try this file in place of the one in force.", metavar="TOML")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show the room that pictures take, and what is due to be deleted. Exits with 1 if a place is away."""
    import json

    from ...infra.config_file import load_config
    from ...infra.configs import shared_config
    from ...infra.retention import stops
    from ...infra.retention.rounds import Rounds
    from ...schemas.settings import Settings

    if apply and config:
        raise typer.BadParameter("only a dry run can try another file", param_hint="--config")
    with open_records() as records:
        settings = Settings()
        with records.engine.begin() as db:
            rules = (config and load_config(config, settings)) or shared_config(db)
        rounds = Rounds(records.engine, settings)
        expiry = rounds.run(rules) if apply else rounds.rehearse(rules)
        with records.engine.begin() as db:
            storage = stops.storage(db)
    if as_json:
        print(json.dumps({"deleted" if apply else "due": expiry.model_dump(), **storage.model_dump()}))
    else:
        _show(expiry, storage, "Deleted" if apply else "Due, and not deleted by this dry run")
    raise typer.Exit(1 if expiry.problems else 0)


def _show(expiry: "Expiry", storage: "Storage", heading: str) -> None:
    from ...web.wording import count

    print(f"{heading}:")
    print(
        f"  {count(expiry.pictures, 'picture')} of {_mb(expiry.bytes)} MB, {expiry.early:,} for lack of room"
    )
    print(f"  the rows of {count(expiry.frames, 'frame')}, with {count(expiry.runs, 'run')} sealed")
    print(f"  {', '.join(count(getattr(expiry, f'{it}s'), it) for it in ('event', 'refusal', 'alarm'))}")
    for label, lines in (
        ("Problem", expiry.problems),
        ("Slowed", storage.slowed),
        ("Refused", storage.refused),
    ):
        for line in lines:
            print(f"{label}: {cell(line)}")
    print()
    print_table(
        ("PLACE", "FREE MB", "CAMERA", "PICTURES", "MB", "HELD MB"),
        (
            [place.place, _mb(place.free_bytes), it.camera, it.files, _mb(it.bytes), _mb(it.held_bytes)]
            for place in storage.places
            for it in place.cameras
        ),
        if_empty="No uploaded or owned pictures are stored.",
    )


def _mb(size: int | None) -> str | None:
    return None if size is None else f"{size / 1e6:,.1f}"
