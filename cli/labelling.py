"""What the commands that read labelled pictures share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .setup import could_not_run

if TYPE_CHECKING:
    from ..training.labels.sets import LabelledSet

MapOption = Annotated[
    list[str] | None,
    typer.Option(
        "--map",
        help="Read one of your classes as one of the detector's, or as `ignore`. Give it once for each.",
        metavar="THEIRS=OURS",
        show_default=False,
    ),
]


def load_labels(
    data: Path | Sequence[Path], classes: Sequence[str] | None, mapping: Sequence[str] | None
) -> "LabelledSet":
    """Prints the report to standard error. Labels that cannot be used end the command with status 2."""
    from ..training.labels.reading import read_labels
    from ..training.labels.report import report
    from ..training.labels.sets import LabelError

    with could_not_run(LabelError):
        labelled = read_labels(data, classes, mapping or ())
    typer.echo(report(labelled), err=True)
    return labelled
