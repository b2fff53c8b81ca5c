"""`lineside models list` and `history`."""

import json

import typer

from ..records import AsJson, cell, open_records, print_json, print_table


def list_(as_json: AsJson = False) -> None:
    """Show every version of every bundle, and which cameras get it."""
    from ...infra.model_store import switches, versions
    from ...models.bundles import BUNDLES, Bundle, shipped
    from ...schemas.model_store import SHIPPED

    with open_records() as records:
        with records.engine.begin() as db:
            own = {name: Bundle.open(shipped(name)) for name in BUNDLES}
            stored, choices = versions.list_models(db), switches.choices(db)
        known = {(it.bundle, it.version): it for it in stored}
        blank = {"stored": False, "added_by": None, "added_at": None, "problem": None}
        for name, bundle in own.items():
            model = versions.StoredModel.model_validate(
                {"bundle": name, "version": bundle.version, "checksum": bundle.checksum, **blank}
            )
            known.setdefault((name, bundle.version), model)
        users: dict[str, list[str | None]] = {}
        for (camera, name), to in ({(None, it): SHIPPED for it in BUNDLES} | choices.latest).items():
            users.setdefault(own[name].checksum if to == SHIPPED else to, []).append(camera)
        rows: list[list[object]] = []
        for it in sorted(known.values(), key=lambda it: (it.bundle, it.stored)):
            is_default = None in (using := users.get(it.checksum, []))
            cameras = sorted(filter(None, using))
            if as_json:
                print(json.dumps(it.model_dump(mode="json") | {"default": is_default, "cameras": cameras}))
            added = [it.added_at if it.stored else None, it.added_by]
            rows.append(
                [
                    it.bundle,
                    it.version,
                    it.checksum[:8],
                    *added,
                    ", ".join(["default"] * is_default + cameras),
                ]
            )
            if it.problem:
                typer.echo(cell(f"A worker could not load {it.bundle}:{it.version}: {it.problem}"), err=True)
        if not as_json:
            print_table(["BUNDLE", "VERSION", "CHECKSUM", "ADDED", "BY", "IN USE"], rows, if_empty="")


def history(as_json: AsJson = False) -> None:
    """Show who switched what and when, oldest first."""
    from ...infra.model_store import switches

    with open_records() as records:
        with records.engine.begin() as db:
            found = switches.history(db)
        if as_json:
            return print_json(found)
        rows = (
            [it.id, it.time, it.by, it.camera or "(default)", what, it.note]
            for it in found
            for what in [
                f"rollback of {it.undoes}" if it.undoes else f"use {it.version} ({', '.join(it.checksums)})"
            ]
        )
        return print_table(
            ["ID", "TIME", "BY", "CAMERA", "WHAT", "NOTE"], rows, if_empty="No switch was made."
        )
