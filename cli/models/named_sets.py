"""`lineside models test-sets`."""

from pathlib import Path
from typing import Annotated

import typer

from ..evaluation.command import Evaluated
from ..labelling import MapOption, load_labels
from ..records import AsJson, Mistake, open_records, print_listing
from .naming import NAME, NAME_RULE

test_sets = typer.Typer(
    help="Name the labelled pictures that `use` compares models on.", no_args_is_help=True
)


def _checked(name: str) -> str:
    if not NAME.fullmatch(name):
        raise typer.BadParameter(f"give {NAME_RULE}")
    return name


Name = Annotated[str, typer.Argument(callback=_checked)]


@test_sets.command()
def add(
    name: Name,
    detector: Annotated[Evaluated, typer.Argument(case_sensitive=False)],
    folder: Annotated[Path, typer.Argument(help="Pictures with their labels. They stay there.", exists=True)],
    mapping: MapOption = None,
) -> None:
    """Name a test set, in place of any of that name. `use` takes all that fit, unless it is given others."""
    from ...infra.model_store import named_sets
    from ...schemas.model_store import NamedTestSet
    from ...training.labels.names import CLASSES

    load_labels(folder, CLASSES[detector.value], mapping)
    with open_records() as records, records.engine.begin() as db:
        where = {"folder": str(folder.absolute()), "mapping": mapping or ()}
        named_sets.put(db, NamedTestSet.model_validate({"name": name, "detector": detector.value, **where}))


@test_sets.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show each one's detector and folder."""
    from ...infra.model_store.named_sets import list_sets

    print_listing(
        list_sets,
        as_json,
        ["NAME", "DETECTOR", "FOLDER", "MAP"],
        lambda it: [it.name, it.detector, it.folder, " ".join(it.mapping)],
        if_empty="No test set has a name.",
    )


@test_sets.command()
def remove(name: Name) -> None:
    """Forget a name. The pictures stay."""
    from ...infra.model_store import named_sets

    with open_records() as records, records.engine.begin() as db:
        if not named_sets.remove(db, name):
            raise Mistake(f"no test set is named {name!r}; see `lineside models test-sets list`")
