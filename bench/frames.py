"""The frames that a benchmark runs on."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from ..infra.pictures import decode, list_pictures
from ..schemas.pictures import Picture, Pixels
from ..simulator.drives import make_drive
from ..simulator.ride import render_ride
from ..simulator.routes import make_route
from ..simulator.trackbed.camera import Camera
from ..simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch
from ..simulator.trackbed.views import WHOLE_BED, View

_MOST_FRAMES = 150
FORWARD_WH = (1920, 1080)


def forward_frames(folder: Path | None) -> list[Picture]:
    if folder is None:
        return list(map(Picture.full, simulated_ride()))
    return [decode(path.read_bytes()) for path in chosen(folder, FORWARD_WH, _MOST_FRAMES)]


def downward_frames(folder: Path | None) -> list[Picture]:
    if folder is None:
        return list(map(Picture.full, simulated_bed(WHOLE_BED, _MOST_FRAMES)))
    return [decode(path.read_bytes(), grey=True) for path in chosen(folder, None, _MOST_FRAMES)]


def simulated_ride() -> Iterator[Pixels]:
    return render_ride(make_drive(make_route(0, length_m=600), 0, fps=5), 0)


def simulated_bed(view: View, frames: int) -> Iterator[Pixels]:
    """A frame every 0.6 m, and a landmark every 25 m."""
    camera = Camera(Stretch(DEVELOPMENT_SEEDS, defect_rate=0.01, marks_per_km=40), view)
    return (camera.shoot(0.6 * index).pixels for index in range(frames))


def chosen(folder: Path, size_wh: tuple[int, int] | None, most: int) -> list[Path]:
    """Spread over the folder's pictures of that size, or over all if it has none."""
    if not (paths := list_pictures(folder)):
        raise FileNotFoundError(f"there are no pictures in {folder}.")
    paths = [path for path in paths if size_wh and _size_wh(path) == size_wh] or paths
    return paths[:: -(-len(paths) // most)]


def _size_wh(path: Path) -> tuple[int, int]:
    with Image.open(path) as image:
        return image.size
