"""`lineside cameras`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import cell, print_table
from ..setup import could_not_run

if TYPE_CHECKING:
    from .camera_sheet import Cameras

cameras = typer.Typer(help="Show the configured cameras, and import them from CSV.", no_args_is_help=True)

ConfigFile = Annotated[
    Path | None, typer.Option("--config", help="The file. Default: the running stack's.", metavar="TOML")
]


def _file(given: Path | None) -> Path:
    from ...infra.config_file import ConfigError
    from ...schemas.settings import Settings
    from ...workers.home import followed_config

    if (path := given or followed_config(Settings())) is None:
        raise ConfigError(
            "there is no lineside.toml; write one with `lineside init`, or name it with --config"
        )
    return path


@cameras.command("list")
def list_(config: ConfigFile = None) -> None:
    """Those in lineside.toml. `lineside status` shows the ones that send frames."""
    from ...infra.config_file import parse_config, read_config
    from ...schemas.lines import format_chainage

    with could_not_run():
        path = _file(config)
        found = parse_config(read_config(path), path).cameras
    rows = (
        [name, it.view, it.line, it.track, it.offset_m, it.chainage_m and format_chainage(it.chainage_m, 1)]
        for name, it in found.items()
    )
    print_table(["CAMERA", "VIEW", "LINE", "TRACK", "OFFSET_M", "CHAINAGE"], rows, if_empty="No cameras.")


@cameras.command("import")
def import_(
    table: Annotated[Path, typer.Argument(help="A row for each camera.", metavar="CSV")],
    config: ConfigFile = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
) -> None:
    """Add cameras to lineside.toml, or change them. An empty cell changes nothing."""
    from ...infra.config_file import parse_config, read_config, rewrite_config
    from ...web.sheets.tables import SheetError
    from .camera_sheet import read_cameras

    with could_not_run(SheetError):
        path, (given, unread) = _file(config), read_cameras(table)
        before = parse_config(content := read_config(path), path).cameras
        after = parse_config(merged := _merged(content, given), path).cameras
        changed = [name for name in given if before.get(name) != after[name]]
        if changed and not dry_run:
            rewrite_config(path, merged)
    for name in changed:
        old = dict(before[name]) if name in before else None
        news = (
            f"{key} = {it}"
            for key, it in given[name].items()
            if not old or old[key] != dict(after[name])[key]
        )
        print(cell(f"{'changed' if old else 'added'} {name}: {', '.join(news)}"))
    if unread:
        typer.echo(cell(f"These columns were not used: {', '.join(unread)}."), err=True)
    outcome = f"would change in {path}" if dry_run else f"changed in {path}"
    typer.echo(f"{len(changed):,} of {len(given):,} cameras {outcome}.", err=True)


def _merged(content: str, given: "Cameras") -> str:
    """Comments and layout stay as they are."""
    import tomlkit
    from tomlkit.items import InlineTable

    document = tomlkit.parse(content)
    known = document.get("cameras", {})
    for name in given.keys() & known.keys():
        known[name].update(given[name])
    if new := {name: fields for name, fields in given.items() if name not in known}:
        if not isinstance(known, InlineTable):
            return f"{document.as_string().rstrip()}\n\n{tomlkit.dumps({'cameras': new})}".lstrip()
        known.update(new)
    return document.as_string()
