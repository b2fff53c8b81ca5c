"""What the shipped change network is, and what it is made from."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from ...models.pixels import shrunk
from ...schemas.bundles import ChangeSpec, Source
from ...schemas.pictures import Pixels
from ...simulator.fixed.weather import Weather
from ...simulator.obstacles.figures import animal, cyclist, pedestrian
from ...simulator.obstacles.objects import debris
from ...simulator.obstacles.sprites import Sprite, varied
from ...simulator.obstacles.vehicles import vehicle
from ..backgrounds import Backgrounds, drawn_frames
from ..obstacles import recipe as obstacles
from ..rails.labels import read_picture
from ..rounds import Round
from .samples import Materials

SPEC = ChangeSpec(channels=24, threshold=0.8)
ROUNDS = (Round(steps=11_000, batch=56, learning_rate=0.005, reuse=4),)
SOURCES = (
    Source(
        name="Simulated weather, and drawn people, vehicles, animals and debris", terms="Part of Lineside"
    ),
    *(
        each
        for each in obstacles.SOURCES
        if any(name in each.name for name in ("COCO", "Sydney", "Cabview", "Tram"))
    ),
)
_CAMERAS = {"sydney": 5, "dutch": 3, "tram": 2}
"""With how often each is drawn from. All the others are kept for measuring."""
_MOST_FRAMES, _DRAWN_SPRITES, _WEATHERS = 90, 700, 24


def materials(data: Path) -> Materials:
    paths = {camera: obstacles.paths(data, camera, "train") for camera in _CAMERAS}
    cameras = [
        (
            [
                shrunk(read_picture(path), 720)
                for path in paths[camera][:: -(-len(paths[camera]) // _MOST_FRAMES)]
            ],
            weight,
        )
        for camera, weight in _CAMERAS.items()
    ]
    return furnished(cameras, obstacles.cutouts(data, "train", "validation").values())


def furnished(cameras: Sequence[tuple[Sequence[Pixels], float]], cutouts: Iterable[Sprite]) -> Materials:
    """Real grounds and things, with the drawn ones and the weather."""
    rng = np.random.default_rng(0)
    backgrounds = Backgrounds([*cameras, ([shrunk(each, 720) for each in drawn_frames(2, rng)], 0.7)])
    makers = pedestrian, pedestrian, cyclist, animal, vehicle, debris, debris, debris
    sprites = [makers[i % len(makers)](rng, backgrounds.patch(48, 1, rng)) for i in range(_DRAWN_SPRITES)]
    sprites += [varied(each, rng) for each in cutouts for _ in range(4)]
    weathers = [Weather(rng, rng.uniform(-200, 60)) for _ in range(_WEATHERS)]
    return Materials(backgrounds=backgrounds, sprites=sprites, weathers=weathers)
