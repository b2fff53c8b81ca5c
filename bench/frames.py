"""The frames that a benchmark runs on."""

from pathlib import Path

from PIL import Image

from ..infra.pictures import decode, list_pictures
from ..schemas.pictures import Picture
from ..simulator.drives import make_drive
from ..simulator.ride import render_ride
from ..simulator.routes import make_route

_MOST_FRAMES = 150
_FORWARD_WH = (1920, 1080)


def forward_frames(folder: Path | None) -> list[Picture]:
    """Spread over a folder's 1080p pictures (or all, if it has none), or else a simulated ride."""
    if folder is None:
        drive = make_drive(make_route(0, length_m=600), 0, fps=5)
        return [Picture.full(pixels) for pixels in render_ride(drive, 0)]
    paths = list_pictures(folder)
    paths = [path for path in paths if _size_wh(path) == _FORWARD_WH] or paths
    if not paths:
        raise FileNotFoundError(f"there are no pictures in {folder}.")
    return [decode(path.read_bytes()) for path in paths[:: -(-len(paths) // _MOST_FRAMES)]]


def _size_wh(path: Path) -> tuple[int, int]:
    with Image.open(path) as image:
        return image.size
