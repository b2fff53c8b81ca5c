"""The frames that a benchmark runs on."""

from pathlib import Path

from PIL import Image

from ..infra.pictures import decode, list_pictures
from ..schemas.pictures import Picture
from ..simulator.drives import make_drive
from ..simulator.ride import render_ride
from ..simulator.routes import make_route
from ..simulator.trackbed.camera import Camera
from ..simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch

_MOST_FRAMES = 150
_FORWARD_WH = (1920, 1080)


def forward_frames(folder: Path | None) -> list[Picture]:
    """Spread over a folder's 1080p pictures (or all, if it has none), or else a simulated ride."""
    if folder is None:
        drive = make_drive(make_route(0, length_m=600), 0, fps=5)
        return [Picture.full(pixels) for pixels in render_ride(drive, 0)]
    paths = list_pictures(folder)
    return _spread([path for path in paths if _size_wh(path) == _FORWARD_WH] or paths, folder, grey=False)


def downward_frames(folder: Path | None) -> list[Picture]:
    """In grey: spread over a folder's pictures, or else 90 m of simulated bed with a landmark every 25 m."""
    if folder is None:
        camera = Camera(Stretch(DEVELOPMENT_SEEDS, defect_rate=0.01, marks_per_km=40))
        return [Picture.full(camera.shoot(0.6 * index).pixels) for index in range(_MOST_FRAMES)]
    return _spread(list_pictures(folder), folder, grey=True)


def _spread(paths: list[Path], folder: Path, grey: bool) -> list[Picture]:
    if not paths:
        raise FileNotFoundError(f"there are no pictures in {folder}.")
    return [decode(path.read_bytes(), grey=grey) for path in paths[:: -(-len(paths) // _MOST_FRAMES)]]


def _size_wh(path: Path) -> tuple[int, int]:
    with Image.open(path) as image:
        return image.size
