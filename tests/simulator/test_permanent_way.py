import json

import numpy as np
import pytest

from lineside.simulator.permanent_way.cab_view import cab_view, random_mount
from lineside.simulator.permanent_way.canvas import Canvas, Mount
from lineside.simulator.permanent_way.cover import Cover
from lineside.simulator.permanent_way.layouts import AHEAD_M, Layout, random_layout, read_layouts

MOUNT = Mount(focal_px=2000, height_m=2.8, aside_m=0.65, vanishing_xy=(910, 450))


def test_a_seed_gives_one_picture():
    def view(seed):
        rng = np.random.default_rng(seed)
        return cab_view(random_layout(rng), random_mount(rng), rng)[0]

    assert np.array_equal(view(1), view(1))
    assert not np.array_equal(view(1), view(2))


@pytest.mark.parametrize("seed", range(6))
def test_the_labels_lie_on_the_painted_rail_heads(seed, monkeypatch):
    painted = []
    ribbon = Canvas.ribbon
    monkeypatch.setattr(Canvas, "ribbon", lambda *given: (painted.append(given[4]), ribbon(*given)))
    pixels, rails = cab_view(Layout(AHEAD_M**2 / 900), MOUNT, np.random.default_rng(seed))
    head = np.clip(painted[-1], 0, 255)
    for x, y in np.rint(rails.right[:12]).astype(int):
        assert pixels[y, x] == pytest.approx(head, abs=1)


def test_a_surveyed_curve_and_its_neighbour_come_back_in_metres(tmp_path):
    ahead_m = np.geomspace(8, 150, 40)

    def polylines(position, aside_m):
        centre_m = np.maximum(ahead_m - 25, 0) ** 2 / 800 + aside_m
        left, right = (MOUNT.project(centre_m + side, ahead_m, 0).tolist() for side in (-0.75, 0.75))
        return {"position": position, "left": left, "right": right}

    lines = {"tracks": [polylines("left", -4), polylines("ego", 0)]}, {"tracks": [polylines("left", -4)]}
    (tmp_path / "tracks.jsonl").write_text("\n".join(map(json.dumps, lines)))
    (layout,) = read_layouts(tmp_path / "tracks.jsonl")
    assert np.interp(105, AHEAD_M, layout.own) == pytest.approx(8, abs=0.2)
    assert np.interp(50, AHEAD_M, layout.others[0] - layout.own) == pytest.approx(-4, abs=0.05)
    assert 120 < layout.far_m <= 150


def test_every_real_layout_gives_a_whole_own_track(real_data):
    layouts = read_layouts(real_data / "track-geometry" / "tracks.jsonl")
    assert len(layouts) > 1600
    assert all(np.isfinite(layout.own[layout.far_m >= AHEAD_M]).all() for layout in layouts)


@pytest.mark.parametrize("seed", range(4))
def test_decks_and_obstacles_are_put_on_the_track(seed):
    rng = np.random.default_rng(seed)
    clear, rails = cab_view(Layout(0 * AHEAD_M), MOUNT, rng)
    for paint in (lambda cover: cover.deck(rng), lambda cover: cover.obstacle(255 - clear, rng)):
        cover = Cover(clear.copy(), np.array([rails.left, rails.right]), MOUNT.vanishing_xy[1])
        for _ in range(5):
            paint(cover)
        x, y = cover.rails.reshape(-1, 2).astype(int).T
        assert (cover.pixels[y, x] != clear[y, x]).any()
