"""A third party's detectors, sound and broken. The tests install this file as a distribution."""

import numpy as np

from lineside.models import Plugin, Sight, Thing


def look(pixels):
    if pixels.max() == 0:
        return Sight(unseen="too dark")
    rows, columns, _ = np.nonzero(pixels > 200)
    if not len(rows):
        return Sight()
    box = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    return Sight(things=[Thing(box=box, label="spot", score=0.9, values={"area_px": len(rows)})])


def load_nothing(device):
    raise FileNotFoundError("weights.bin")


spots = Plugin(
    load=lambda device: look, views=["forward"], alarms={"spot": "critical"}, grey=True, long_side_px=160
)
unloadable = Plugin(load=load_nothing, views=["forward"])
