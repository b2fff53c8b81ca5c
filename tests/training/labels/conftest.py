import cv2
import numpy as np
import pytest


@pytest.fixture(scope="session")
def draw():
    """Writes a picture that is like no other seed's, or a view further along the same ground."""

    def draw(path, seed=0, size_wh=(200, 100), along=0, change=lambda pixels: pixels):
        ground = np.random.default_rng(seed).integers(30, 220, (8, 80), np.uint8)
        ground = cv2.resize(ground, (1000, 100), interpolation=cv2.INTER_CUBIC)
        pixels = change(cv2.resize(ground[:, along : along + 200], size_wh))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(path.suffix.lower(), pixels)[1].tobytes())
        return path

    return draw
