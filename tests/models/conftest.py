import numpy as np
import pytest

from lineside.models.posts.predictor import PostPredictor
from lineside.schemas.pictures import Picture
from lineside.simulator.optics import Optics
from lineside.simulator.scenery import Scenery
from lineside.simulator.signs.placing import Look, place

PLAIN = Look(
    gain_bgr=(0.8, 0.8, 0.8), shadow=np.ones((8, 8), np.float32), roll=0, shear=0, narrowing=1, halo=0
)
OPTICS = Optics(
    blur_px=0.5, shake_px=0, haze=0, noise=2, sharpening=0, quality=90, smoothed=False, grey=False
)


@pytest.fixture(scope="session")
def predictor():
    return PostPredictor.load()


@pytest.fixture(scope="session")
def line():
    """An empty line at 1080p."""
    return Scenery(np.random.default_rng(3), (1920, 1080), 1500, 2.6, (960, 480)).view(0)


@pytest.fixture(scope="session")
def photograph(line):
    """Sets (sign, centre, width) triples beside the line, and gives the picture and their true boxes."""

    def photograph(*signs, background=line):
        pixels = background.copy()
        boxes = [
            place(pixels, sign, PLAIN, centre, width_px, OPTICS.blur_px) for sign, centre, width_px in signs
        ]
        return Picture.full(OPTICS.record(pixels, np.random.default_rng(0))), boxes

    return photograph
