from itertools import combinations

import pytest

from lineside.simulator.drives import make_drive
from lineside.simulator.routes import STYLES, make_route


@pytest.mark.parametrize("style", STYLES)
def test_no_look_alike_hides_a_post(style):
    drive = make_drive(make_route(1, style=style, look_alikes_per_km=60), 1, fps=2)
    pairs = [
        (far.box, near.box)
        for frame in range(len(drive))
        for far, near in combinations(drive.views(frame, 80), 2)
        if far.sign.kind == "km"
    ]
    assert len(pairs) > 100
    assert not [1 for a, b in pairs if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]]
