"""`lineside detect`: one detector on pictures, with no servers."""

from pathlib import Path
from typing import Annotated

import typer

from ..schemas.devices import Device
from .models.naming import ModelOption, folders_of
from .setup import could_not_run


def detect(
    detector: Annotated[str, typer.Argument(help="posts, rails, clips, fasteners, landmarks or a plug-in.")],
    paths: Annotated[list[Path], typer.Argument(help="Pictures, or folders of them.", exists=True)],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line for each picture.")] = False,
    draw: Annotated[
        Path | None, typer.Option(help="Write annotated copies into this folder.", file_okay=False)
    ] = None,
    model: ModelOption = None,
    device: Annotated[Device, typer.Option(help="Where the networks run.")] = "cpu",
    config: Annotated[
        Path | None, typer.Option(help="The lineside.toml with the zones and limits.", dir_okay=False)
    ] = None,
) -> None:
    """Run one detector on pictures, with no servers. Exits with 1 if a picture could not be read."""
    from ..infra.config_file import load_config
    from ..models import BundleError, Detector, EngineError, PluginError, load
    from ..models.bundles import BUNDLES_OF
    from ..schemas.config import Config
    from ..schemas.detectors import check_names
    from ..schemas.record import Record
    from ..schemas.settings import Settings
    from .detecting import DetectError, detect_all

    name = detector.lower()
    try:
        check_names([name])
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    with could_not_run(BundleError, DetectError, EngineError, PluginError):
        rules = ((load_config(config, Settings()) if name in ("rails", "clips") else None) or Config()).rules

        def loaded() -> Detector[Record]:
            with folders_of(model, BUNDLES_OF.get(name, ()), name) as folders:
                return load(name, folders, device=device, rules=rules)

        failed = detect_all(loaded, rules, paths, as_json, draw)
    raise typer.Exit(1 if failed else 0)
