from itertools import combinations

import numpy as np
import pytest

from lineside.infra.drawing import draw_box


@pytest.mark.parametrize("top", [5, 300])
def test_the_labels_of_neighbours_do_not_overprint(top):
    pixels, taken = np.zeros((720, 1280, 3), np.uint8), []
    for left in (600, 620, 640, 660):
        draw_box(pixels, (left, top, left + 15, top + 40), "person (90%) at 40 m", (80, 80, 255), taken)
    assert len(taken) == 4
    assert all(a[3] < b[1] or b[3] < a[1] for a, b in combinations(taken, 2))
    assert all(plate[1] >= 0 and plate[3] < 720 for plate in taken)
