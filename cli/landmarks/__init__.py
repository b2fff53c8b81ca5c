"""`lineside landmarks`."""

from pathlib import Path
from typing import Annotated

import typer

from ..alarms.options import By
from ..mileage.options import Chainage, Stretch
from ..records import AsJson, open_records

landmarks = typer.Typer(
    no_args_is_help=True, help="Keep the register of surveyed landmarks and marker boards."
)

Name = Annotated[str, typer.Argument(help="No other landmark of the line may have it.", metavar="NAME")]
Line = Annotated[str | None, typer.Option(help="Needed if there are several.", metavar="NAME")]
Track = Annotated[str | None, typer.Option(help="With none, it is matched on any track.", metavar="NAME")]
Replace = Annotated[bool, typer.Option("--replace", help="Replace a landmark of the same name.")]
ConfigFile = Annotated[Path | None, typer.Option("--config", help="The file with the lines.", metavar="TOML")]


@landmarks.command()
def add(
    name: Name,
    chainage: Chainage,
    pictures: Annotated[
        list[Path], typer.Argument(help="A few downward frames that show it whole, or a folder.", exists=True)
    ],
    box: Annotated[
        list[str] | None,
        typer.Option(help="Where it is, once for each picture. Default: as detected.", metavar="X1,Y1,X2,Y2"),
    ] = None,
    line: Line = None,
    track: Track = None,
    stretch: Stretch = None,
    replace: Replace = False,
    by: By = "",
    config: ConfigFile = None,
    as_json: AsJson = False,
) -> None:
    """Register a landmark by the chainage of its middle. Runs use it from then on."""
    from .entering import enter
    from .entries import Entry, pictures_given

    place = {"line": line, "track": track, "chainage_m": chainage, "stretch": stretch}
    enter(
        lambda: [Entry(name=name, shots=pictures_given(pictures, box), **place)], config, by, replace, as_json
    )


@landmarks.command("import")
def import_(
    table: Annotated[
        Path,
        typer.Argument(
            help="Has columns name, chainage and picture.", exists=True, dir_okay=False, metavar="CSV"
        ),
    ],
    line: Annotated[str | None, typer.Option(help="For rows that name none.", metavar="NAME")] = None,
    track: Annotated[str | None, typer.Option(help="For rows that name none.", metavar="NAME")] = None,
    replace: Replace = False,
    by: By = "",
    config: ConfigFile = None,
    as_json: AsJson = False,
) -> None:
    """Register all the landmarks of a table, or none if a row is at fault."""
    from .entering import enter
    from .entries import read_entries

    enter(lambda: read_entries(table, line, track), config, by, replace, as_json)


@landmarks.command("list")
def list_(
    line: Annotated[str | None, typer.Option(help="Only this line's.", metavar="NAME")] = None,
    track: Annotated[
        str | None, typer.Option(help="Only those matched on this track.", metavar="NAME")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the register, by line and chainage."""
    from ...infra.landmarks.register import list_landmarks
    from .printing import print_landmarks

    with open_records() as records:
        with records.engine.begin() as db:
            listed = list_landmarks(db, line, track)
        print_landmarks(listed, as_json)


@landmarks.command()
def remove(
    names: Annotated[list[str], typer.Argument(help="The landmarks' names.", metavar="NAME...")],
    line: Line = None,
    config: ConfigFile = None,
    as_json: AsJson = False,
) -> None:
    """Take landmarks out of the register, with their pictures. Finished runs keep their fixes."""
    from ...infra.landmarks import register
    from .lines import Lines
    from .printing import print_landmarks

    with open_records() as records:
        with records.engine.begin() as db:
            on = line or Lines(db, config).named(None)
            gone = [each for each in register.list_landmarks(db, on) if each.name in names]
            for name in dict.fromkeys(names):
                register.remove(db, on, name)
        print_landmarks(gone, as_json)
