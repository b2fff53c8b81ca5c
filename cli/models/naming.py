"""From what a person calls a model to its bundles."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import Mistake, open_records

if TYPE_CHECKING:
    from ...schemas.model_store import StoredModel

NAME = re.compile(r"\w[\w.-]{0,63}")
NAME_RULE = "up to 64 letters, digits, dots, - and _"
ModelOption = Annotated[
    str | None,
    typer.Option(
        help="A folder of `lineside train`, or a stored version. Default: LINESIDE_MODELS, else shipped.",
        metavar="FOLDER|VERSION",
    ),
]


def checksums_named(text: str, stored: "Sequence[StoredModel]") -> dict[str, str]:
    """By bundle, for `VERSION` or `BUNDLE:VERSION`, or several joined by `+` as results show them."""
    from ...models.bundles import BUNDLES, Bundle, shipped
    from ...schemas.model_store import DEFAULT, SHIPPED

    named: dict[str, str] = {}
    for part in text.split("+"):
        only, _, version = part.strip().rpartition(":")
        bundles = [name for name in BUNDLES if only.lower() in ("", name)]
        found = {it.bundle: it.checksum for it in stored if it.version == version and it.stored}
        if version in (SHIPPED, DEFAULT):
            found = dict.fromkeys(bundles, version)
        elif version.startswith(f"{SHIPPED}-"):
            found |= {name: SHIPPED for name in bundles if Bundle.open(shipped(name)).version == version}
        if not (found := {name: found[name] for name in bundles if name in found}):
            hint = f"store it first: `lineside models add {part}`" if Path(part).is_dir() else None
            raise Mistake(f"no model named {part!r} is stored; {hint or 'see `lineside models list`'}")
        named |= found
    return named


@contextmanager
def folders_of(model: str | None, needed: Sequence[str], detector: str) -> Iterator[dict[str, Path]]:
    """For a command's `--model`. Only a stored version needs the database."""
    from ...models.bundles import BundleError, find_bundles
    from ...schemas.model_store import DEFAULT, SHIPPED
    from ...schemas.settings import Settings

    def check(bundles: Sequence[str]) -> None:
        if not set(bundles) & set(needed):
            raise BundleError(f"{model} holds a model for {' and '.join(bundles)}, not for {detector}.")

    if model is None:
        yield find_bundles(own) if (own := Settings().models) else {}
    elif model == SHIPPED:
        yield {}
    elif "/" in model or Path(model).exists():
        check(list(folders := find_bundles(Path(model))))
        yield folders
    else:
        from ...infra.model_store import switches, versions

        with open_records() as records:
            with records.engine.begin() as db:
                named, default = checksums_named(model, versions.list_models(db)), switches.choices(db)
            check(list(named))
            named |= {
                it: default.of(None, [it]).get(it, SHIPPED) for it, to in named.items() if to == DEFAULT
            }
            wanted = {it: to for it, to in named.items() if it in needed and to != SHIPPED}
            with versions.unpacked(records.engine, wanted) as folders:
                yield folders
