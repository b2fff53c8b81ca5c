"""`lineside models add`."""

import hashlib
from pathlib import Path
from typing import Annotated

import typer

from ..alarms.options import By
from ..records import Mistake, open_records
from ..setup import could_not_run
from .naming import NAME, NAME_RULE


def _may_be_given(name: str) -> bool:
    return bool(NAME.fullmatch(name)) and name not in ("shipped", "default") and name[:8] != "shipped-"


def add(
    folder: Annotated[Path, typer.Argument(help="What `lineside train` wrote, or one bundle.")],
    name: Annotated[str | None, typer.Option(help="The version's name. Default: the folder's.")] = None,
    by: By = "",
) -> None:
    """Check a model and store it, and print its version's name. No camera gets it until `use`."""
    from ...infra.model_store import switches, versions
    from ...models.bundles import BundleError, find_bundles
    from ...models.trial import try_out
    from ...schemas.bundles import MANIFEST

    if name is not None and not _may_be_given(name):
        raise typer.BadParameter(f"give {NAME_RULE}, and not `default` or `shipped`", param_hint="--name")
    with could_not_run(BundleError):
        bundles = {kind: try_out(own) for kind, own in find_bundles(folder).items()}
    checksums = {kind: bundle.checksum for kind, bundle in bundles.items()}
    with open_records() as records:
        with records.engine.begin() as db:
            switches.hold(db)
            stored = versions.list_models(db)

            def is_free(version: str) -> bool:
                return {it.bundle: it.checksum for it in stored if it.version == version} in ({}, checksums)

            version = name or folder.resolve().name
            if name is None and not (_may_be_given(version) and is_free(version)):
                digest = hashlib.sha256("".join(sorted(checksums.values())).encode()).hexdigest()
                version = f"{version[:50] if _may_be_given(version) else 'model'}-{digest[:8]}"
            if not is_free(version):
                raise Mistake(f"{version!r} is another model's name, and a name never changes its meaning")
            for kind, bundle in bundles.items():
                files = (bundle.folder / file for file in (MANIFEST, *bundle.manifest.sha256))
                versions.store(db, bundle.checksum, files)
                versions.name(db, kind, version, bundle.checksum, by)
        for kind, checksum in checksums.items():
            first = next((it.version for it in stored if it.checksum == checksum), version)
            same = f" It is the same as {first}, and results will show that name." * (first != version)
            typer.echo(f"Stored {kind}:{version}, checksum {checksum[:8]}.{same}", err=True)
        print(version)
