"""The work behind `lineside zone`, and the check on a reference picture."""

import json
import sys
from pathlib import Path

import cv2
import numpy as np
from pydantic import TypeAdapter, ValidationError

from ..infra.config_file import ConfigError, load_config
from ..infra.frame_store import read_frame
from ..infra.pictures import PictureError, decode
from ..models.fixed.registration import register
from ..models.fixed.side_view import zone_of_lines
from ..models.fixed.views import View
from ..models.posts.visibility import why_unseen
from ..models.rails.predictor import RailPredictor
from ..schemas.config import Config
from ..schemas.fixed import Polygon
from ..schemas.pictures import Picture, Pixels
from ..schemas.rails import RailLines
from ..schemas.settings import Settings
from ..track.zone import zone_along

_POLYGON = TypeAdapter[Polygon](Polygon)
_DRAWN_WIDTH_PX = 1280
_LOWEST_FAR_END = 0.7
"""Of the picture's height. Rails that end lower than this are likelier a path or a stair."""


def propose(path: Path, camera: str, drawn: Path, check: bool, config_path: Path | None) -> bool:
    """Prints the TOML, draws the picture, and returns whether there is a zone."""
    config, picture = load_config(config_path, Settings()) or Config(), _open(path)
    if drawn.exists() and drawn.samefile(path):
        raise ConfigError(f"--draw {drawn} would write over the picture. Choose another file.")
    rails, zone, width_m = RailLines(), config.camera(camera).zone, config.camera(camera).zone_width_m
    if check and zone is None:
        zoned = ", ".join(repr(name) for name, each in config.cameras.items() if each.zone)
        advice = (
            f"With --camera, name one of {zoned}." if zoned else "Leave out --check to have one proposed."
        )
        raise ConfigError(f"The configuration has no zone for the camera {camera!r}. {advice}")
    if not check:
        (rails,) = RailPredictor.load().find([picture])
        zone = _valid(zone_along(rails, picture.source_size_wh, config.rules.clearance))
        width_m = 2 * config.rules.clearance.clearance_m
        if zone is None or min(y for _, y in rails.left) > _LOWEST_FAR_END * picture.source_size_wh[1]:
            rails, zone = RailLines(), _valid(zone_of_lines(picture.pixels))
    kind = ".png" if drawn.suffix.lower() == ".png" else ".jpg"
    drawn.write_bytes(cv2.imencode(kind, _drawn(picture.pixels, rails, zone))[1].data)

    print(f'[cameras.{json.dumps(camera, ensure_ascii=False)}]\nview = "fixed"\n#chainage_m = "K12+345"')
    if zone is None:
        print("#zone = [[0.0, 0.9], [0.0, 0.7], [1.0, 0.5], [1.0, 0.6]]\n#zone_width_m = 3.2")
        print(
            f"No track was found. Read the zone's corners off the grid in {drawn}, write them in order\n"
            "as [across, down], and look at the result with --check.",
            file=sys.stderr,
        )
        return False
    corners = "".join(f"    [{x}, {y}],\n" for x, y in zone)
    print(f"zone = [\n{corners}]\nzone_width_m = {width_m:g}")
    if not (check or rails.left):
        print(
            "No track runs away from the camera, so this is a rough guess from the picture's long straight\n"
            "lines. Correct its corners by the grid, and set zone_width_m to the width of all its tracks.",
            file=sys.stderr,
        )
    print(f"See in {drawn} that the zone lies on the track that you mean.", file=sys.stderr)
    return True


def usable_reference(path: Path) -> View:
    view = View(_open(path).pixels)
    if fault := why_unseen(view.pixels) or (register(view, view) is None and "it shows too little detail"):
        raise ConfigError(f"{path} cannot serve as a reference: {fault}.")
    return view


def _open(path: Path) -> Picture:
    try:
        return decode(read_frame(path.absolute().as_uri(), [Path("/")], sha256=None))
    except PictureError as error:
        raise ConfigError(f"{path}: {error}") from None


def _valid(zone: Polygon | None) -> Polygon | None:
    """Rails that leave the picture by its side may give an outline that the configuration would refuse."""
    try:
        return _POLYGON.validate_python(zone)
    except ValidationError:
        return None


def _drawn(pixels: Pixels, rails: RailLines, zone: Polygon | None) -> Pixels:
    """With a grid in the zone's own coordinates."""
    scale = _DRAWN_WIDTH_PX / max(pixels.shape)
    drawn = np.asarray(
        cv2.resize(pixels, None, fx=scale, fy=max(scale, 1 / len(pixels)), interpolation=cv2.INTER_AREA),
        np.uint8,
    )
    height, width = drawn.shape[:2]
    marked = drawn.copy()
    if zone:
        corners = [np.rint(np.multiply(zone, (width, height))).astype(np.int32)]
        cv2.fillPoly(marked, corners, (80, 80, 255))
        cv2.polylines(drawn, corners, True, (80, 80, 255), 2, cv2.LINE_AA)
    for rail in filter(None, (rails.left, rails.right)):
        cv2.polylines(
            drawn, [np.rint(np.multiply(rail, scale)).astype(np.int32)], False, (90, 230, 60), 2, cv2.LINE_AA
        )
    for tenth in range(1, 10):
        x, y = width * tenth // 10, height * tenth // 10
        marked[y], marked[:, x] = 255, 255
        for corner in ((x + 3, 18), (3, y - 4)):
            for colour, thickness in (((0, 0, 0), 4), ((255, 255, 255), 1)):
                cv2.putText(
                    drawn,
                    f"0.{tenth}",
                    corner,
                    cv2.FONT_HERSHEY_SIMPLEX,
                    0.55,
                    colour,
                    thickness,
                    cv2.LINE_AA,
                )
    return np.asarray(cv2.addWeighted(drawn, 0.7, marked, 0.3, 0), np.uint8)
