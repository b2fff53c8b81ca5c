"""The work behind `lineside detect`."""

import functools
import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ..infra.frame_store import read_frame
from ..infra.pictures import PictureError, decode, list_pictures
from ..models import Detector, PluginError
from ..models.ahead import ahead
from ..schemas.config import Rules
from ..schemas.pictures import Picture
from ..schemas.record import Record
from ..schemas.text import printable
from .detectors import lists_of, shown
from .drawing import save_drawn

_DECODED_AHEAD = 4


class DetectError(Exception):
    """The command cannot run as it was given."""


def detect_all(
    load: Callable[[], Detector[Record]],
    rules: Rules,
    paths: Sequence[Path],
    as_json: bool,
    draw: Path | None,
) -> int:
    """Prints a line for each picture, and returns how many could not be read."""
    files = [file for path in paths for file in (list_pictures(path) if path.is_dir() else [path])]
    if not files:
        raise DetectError(f"there are no pictures in {', '.join(map(str, paths))}.")
    names = _drawn_names(files, draw) if draw else {}
    detector, failed = load(), 0
    openings = ahead(functools.partial(_opened, detector), files, _DECODED_AHEAD)
    for file, opening in zip(files, openings, strict=True):
        try:
            data, picture = opening.result()
            result = detector.look(picture)
            told = shown(result, rules.clearance)
            if draw:
                save_drawn(told.draw(_whole(data, picture).pixels), draw, names[file])
        except (PictureError, PluginError) as error:
            failed += 1
            print(printable(f"{file}: {error}"), file=sys.stderr)
            if as_json:
                print(
                    json.dumps(
                        {"file": str(file), **dict.fromkeys(lists_of(detector.name), ()), "error": str(error)}
                    )
                )
            continue
        print(
            json.dumps({"file": str(file), **result.model_dump(), "model": detector.model})
            if as_json
            else printable(f"{file}: {told.words}")
        )
    return failed


def _whole(data: bytes, picture: Picture) -> Picture:
    """At full size and in colour, as drawing needs it."""
    return picture if picture.pixels.shape == (*picture.source_size_wh[::-1], 3) else decode(data)


def _drawn_names(files: Sequence[Path], draw: Path) -> dict[Path, str]:
    """Each copy keeps its path below the pictures' common folder, so that equal names stay apart."""
    common = Path(os.path.commonpath([file.parent.resolve() for file in files]))
    names = {file: str(file.parent.resolve().relative_to(common) / file.name) for file in files}
    if {file.resolve() for file in files} & {(draw / name).resolve() for name in names.values()}:
        raise DetectError(f"--draw {draw} would write over the pictures. Choose another folder.")
    return names


def _opened(detector: Detector[Record], file: Path) -> tuple[bytes, Picture]:
    data = read_frame(file.absolute().as_uri(), [Path("/")], sha256=None)
    return data, decode(data, detector.long_side_px, grey=detector.grey)
