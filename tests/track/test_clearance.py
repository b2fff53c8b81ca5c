import math

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from lineside.schemas.clearance import ClearanceRules
from lineside.schemas.rails import RailLines
from lineside.track.clearance import outline, place

RULES = ClearanceRules()
SIZE = 1920, 1080
seeded = settings(derandomize=True, deadline=None, max_examples=150)


class View:
    """A pinhole camera over a level track of constant radius."""

    def __init__(self, height_m=2.6, aside_m=0.0, curvature=0.0, horizon=480, zoom=1.0, gauge_m=1.435):
        self.height_m, self.aside_m, self.curvature, self.gauge_m = height_m, aside_m, curvature, gauge_m
        self.horizon, self.size = horizon * zoom, (round(1920 * zoom), round(1080 * zoom))
        self.focal = self.size[0] / 2 / math.tan(math.radians(RULES.field_of_view_deg) / 2)

    def point(self, offset_m, ahead_m, up_m=0.0):
        across_m = offset_m - self.aside_m + self.curvature * ahead_m**2 / 2
        scale = self.focal / ahead_m
        return self.size[0] / 2 + across_m * scale, self.horizon + (self.height_m - up_m) * scale

    def rails(self, far_m=90.0, near_m=8.0):
        left, right = (
            tuple(self.point(side * (self.gauge_m + 0.07) / 2, m) for m in np.geomspace(near_m, far_m, 30))
            for side in (-1, 1)
        )
        return RailLines(left=left, right=right)

    def box(self, offset_m, ahead_m, width_m=0.01, up_m=0.0):
        top_left = self.point(offset_m - width_m / 2, ahead_m, up_m + 1.75)
        return *top_left, *self.point(offset_m + width_m / 2, ahead_m, up_m)

    def place(self, box, rails=None, rules=RULES):
        return place(rails or self.rails(), box, self.size, rules)


views = st.builds(
    View,
    height_m=st.floats(1.8, 4),
    aside_m=st.floats(-1, 1),
    curvature=st.floats(-1 / 300, 1 / 300),
    horizon=st.floats(250, 600),
    zoom=st.floats(0.7, 2),
    gauge_m=st.sampled_from([1.0, 1.435, 1.676]),
)


@seeded
@given(views, st.floats(-6, 6), st.floats(5, 100), st.floats(45, 120))
def test_offset_and_distance_are_true_for_any_camera_also_past_the_rails_ends(view, offset_m, ahead_m, far_m):
    placed = view.place(view.box(offset_m, ahead_m), view.rails(far_m), ClearanceRules(gauge_m=view.gauge_m))
    assert placed.offset_m == pytest.approx(offset_m, abs=0.1)
    assert placed.distance_m == pytest.approx(ahead_m, rel=0.02)


@seeded
@given(views, st.floats(-4, 4), st.floats(8, 100))
def test_the_drawn_zone_is_the_one_that_is_judged(view, offset_m, ahead_m):
    placed = view.place(view.box(offset_m, ahead_m))
    foot = view.point(offset_m, ahead_m)
    if foot[1] < view.size[1] and abs(abs(placed.offset_m) - RULES.clearance_m) > 0.1:
        polygon = np.float32(outline(view.rails(), RULES.clearance_m, view.size, RULES))
        assert (cv2.pointPolygonTest(polygon, foot, False) > 0) == placed.intrudes


@seeded
@given(st.integers(0, 10**6))
def test_ragged_rails_still_tell_this_track_from_the_next_beyond_their_end(seed):
    rng, view = np.random.default_rng(seed), View(curvature=1 / 800)
    rails = RailLines(
        **{
            side: tuple((x + rng.uniform(-1.5, 1.5), y) for x, y in points)
            for side, points in view.rails(far_m=55)
        }
    )
    zones = [view.place(view.box(offset_m, 100), rails).zone for offset_m in (-4, 0, 4)]
    assert zones == ["outside", "clearance", "outside"]


points = st.lists(st.tuples(st.floats(-3000, 3000), st.floats(-3000, 3000)), max_size=6).map(tuple)


@seeded
@given(points, points, st.floats(-100, 2000), st.floats(-100, 2000))
def test_any_lines_at_all_give_a_placement_that_agrees_with_itself(left, right, x, y):
    placed = place(RailLines(left=left, right=right), (x, y - 20, x + 20, y), SIZE, RULES)
    if placed.offset_m is None:
        assert (placed.zone, placed.distance_m) == ("outside", None)
    elif placed.intrudes:
        assert abs(placed.offset_m) <= RULES.clearance_m


@pytest.mark.parametrize(
    ("offset_m", "width_m", "up_m", "zone"),
    [
        pytest.param(0, 0.5, 0, "clearance", id="between the rails"),
        pytest.param(-1.4, 0.5, 0, "clearance", id="on the sleeper ends"),
        pytest.param(2.2, 0.5, 0, "warning", id="in the cess"),
        pytest.param(2.1, 0.5, 0.76, "outside", id="at a platform's edge"),
        pytest.param(4, 2.9, 0, "outside", id="a train on the next track"),
        pytest.param(6.8, 12, 0, "clearance", id="a lorry with its nose at the rail"),
    ],
)
@pytest.mark.parametrize("ahead_m", [12, 80])
def test_a_thing_is_judged_where_it_stands(offset_m, width_m, up_m, zone, ahead_m):
    view = View()
    assert view.place(view.box(offset_m, ahead_m, width_m, up_m)).zone == zone


def test_a_head_in_front_of_the_far_track_on_a_curve_does_not_intrude():
    view = View(height_m=2.2, curvature=1 / 250)
    box = view.box(2.8, 20, 0.6)
    assert box[0] < view.point(0, 85)[0] < box[2]
    assert view.place(box).zone == "outside"


def test_a_thing_that_hides_the_rails_intrudes():
    view = View()
    assert view.place(view.box(0, 15, 4), view.rails(far_m=12)).intrudes


def test_the_zone_ends_where_the_course_is_a_guess():
    view = View()
    assert view.place(view.box(0, 90), view.rails(far_m=30)).offset_m is None
    assert view.place(view.box(0, 60, up_m=6)).offset_m is None  # On a bridge.
    assert outline(RailLines(), 2, SIZE, RULES) == ()


def test_the_zones_are_configurable():
    view = View()
    box = view.box(2.2, 30)
    assert view.place(box, rules=ClearanceRules(clearance_m=2.44, warning_m=4)).zone == "clearance"
    with pytest.raises(ValidationError, match="no more than warning_m"):
        ClearanceRules(clearance_m=3)
