"""`lineside models use` and `rollback`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..alarms.options import By, Note
from ..labelling import MapOption
from ..records import Mistake, cell, open_records
from ..setup import could_not_run
from .naming import checksums_named

if TYPE_CHECKING:
    from collections.abc import Iterable

    from sqlalchemy import Connection


def _camera(name: str | None) -> str | None:
    if name is not None and not (name.isprintable() and 0 < len(name) <= 200):
        raise typer.BadParameter("a camera's name is 1 to 200 printable characters")
    return name


Camera = Annotated[str | None, typer.Option(help="Only this camera.", callback=_camera, metavar="NAME")]


def use(
    version: Annotated[
        str, typer.Argument(help="VERSION or BUNDLE:VERSION. `shipped`, and for a camera `default`, are too.")
    ],
    camera: Camera = None,
    test_set: Annotated[
        list[str] | None,
        typer.Option(help="A test set's name or folder. Default: all named ones that fit.", metavar="SET"),
    ] = None,
    mapping: MapOption = None,
    untested: Annotated[bool, typer.Option("--untested", help="Allow what no test set measures.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Allow that, and a worse model too.")] = False,
    note: Note = "",
    by: By = "",
) -> None:
    """Give running workers a stored model, if it is no worse than theirs. Exits with 1 if it is refused."""
    from ...infra.configs import shared_config
    from ...infra.model_store import named_sets, switches, versions
    from ...models.bundles import BUNDLES, BundleError
    from ...models.trial import try_out
    from ...schemas.model_store import DEFAULT, SHIPPED
    from .gate import examine, sets_for

    with could_not_run(BundleError), open_records() as records:
        with records.engine.begin() as db:
            named, choices = checksums_named(version, versions.list_models(db)), switches.choices(db)
            rules, sets = shared_config(db).rules, named_sets.list_sets(db)
        if camera is None and DEFAULT in named.values():
            raise Mistake("`default` takes a camera's own choice away, so it needs --camera")
        present, default = choices.of(camera, BUNDLES), choices.of(None, BUNDLES)
        wanted = present | {it: default.get(it, SHIPPED) if to == DEFAULT else to for it, to in named.items()}
        wanted = {bundle: to for bundle, to in wanted.items() if to != SHIPPED}
        changed = [bundle for bundle in BUNDLES if present.get(bundle) != wanted.get(bundle)]
        sets = sets_for(changed, test_set or (), mapping or (), sets) if changed else []
        with versions.unpacked(records.engine, wanted) as after:
            for bundle in after.keys() & named.keys():
                try_out(after[bundle])
            with versions.unpacked(records.engine, present if sets else {}) as before:
                found = examine(changed, sets, before, after, rules)
        lacking = " and ".join(sorted(found.untested))
        if found.is_worse and not force:
            _refuse("it is worse than the present model. --force switches all the same")
        if lacking and not (force or untested):
            _refuse(
                f"no test set measures {lacking}. Give one with --test-set, or allow that with --untested"
            )
        notes = [note, "Forced." * found.is_worse, lacking and f"Untested: {lacking}.", *found.verdicts]
        with records.engine.begin() as db:
            if switches.hold(db).of(camera, BUNDLES) != present:
                raise Mistake("somebody else has switched models meanwhile; run this again")
            unset = DEFAULT if camera else SHIPPED
            if all(choices.latest.get((camera, bundle), unset) == to for bundle, to in named.items()):
                print("That was chosen already, so no switch is recorded.")  # It would use up a rollback.
            else:
                switches.switch(db, camera, version, named, by, " ".join(filter(None, notes)))
            versions.note_problem(db, named.values(), None)
            _tell(db, camera, named)


def rollback(camera: Camera = None, note: Note = "", by: By = "") -> None:
    """Undo the latest switch, at once and with no test. Each further one goes a step further back."""
    from ...infra.model_store import switches

    with open_records() as records, records.engine.begin() as db:
        undone = switches.roll_back(db, camera, by, note)
        print(cell(f"Undid switch {undone.id}, by which {undone.by} chose {undone.version}."))
        _tell(db, undone.camera, undone.checksums)


def _refuse(why: str) -> None:
    typer.echo(f"Refused: {why}.", err=True)
    raise typer.Exit(1)


def _tell(db: "Connection", camera: str | None, bundles: "Iterable[str]") -> None:
    from ...infra.configs import shared_config
    from ...infra.model_store import switches, versions
    from ...infra.runs import has_sent

    choices, bundles = switches.choices(db), list(bundles)
    names = {it.checksum: it.version for it in reversed(versions.list_models(db))}
    chosen = choices.of(camera, bundles)
    label = ", ".join(f"{it}:{names.get(chosen.get(it, ''), 'shipped')}" for it in bundles)
    print(cell(f"From the next batch, {camera or 'the default'} is on {label}."))
    if camera is None and (own := {who for who, it in choices.latest if who and it in bundles}):
        print(cell(f"These cameras keep their own choice: {', '.join(sorted(own))}."))
    if camera and camera not in shared_config(db).cameras and not has_sent(db, camera):
        typer.echo(cell(f"No camera named {camera!r} is known yet. Check the spelling."), err=True)
