"""`lineside detect`: one detector on pictures, with no servers."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..schemas.devices import Device
from .setup import could_not_run


class Detector(StrEnum):
    posts = "posts"
    rails = "rails"
    clips = "clips"
    fasteners = "fasteners"
    landmarks = "landmarks"


def detect(
    detector: Annotated[Detector, typer.Argument(case_sensitive=False)],
    paths: Annotated[list[Path], typer.Argument(help="Pictures, or folders of them.", exists=True)],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line for each picture.")] = False,
    draw: Annotated[
        Path | None, typer.Option(help="Write annotated copies into this folder.", file_okay=False)
    ] = None,
    device: Annotated[Device, typer.Option(help="Where the networks run.")] = "cpu",
    config: Annotated[
        Path | None, typer.Option(help="The lineside.toml with the zones and limits.", dir_okay=False)
    ] = None,
) -> None:
    """Run one detector on pictures, with no servers. Exits with 1 if a picture could not be read."""
    from ..infra.config_file import load_config
    from ..models.bundles import BundleError
    from ..models.engines import EngineError
    from ..schemas.config import Config
    from ..schemas.settings import Settings
    from .detecting import DetectError, detect_all
    from .detectors import Clips, Fasteners, Landmarks, Posts, Rails, Runner

    def load() -> Runner:
        if detector is Detector.posts:
            return Posts(device)
        if detector is Detector.landmarks:
            return Landmarks(device)
        rules = (load_config(config, Settings()) or Config()).rules
        if detector is Detector.fasteners:
            return Fasteners(device)
        if detector is Detector.clips:
            return Clips(device, rules.fastenings.engagement_limit)
        return Rails(device, rules.clearance)

    with could_not_run(BundleError, DetectError, EngineError):
        failed = detect_all(load, paths, as_json, draw)
    raise typer.Exit(1 if failed else 0)
