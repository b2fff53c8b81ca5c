"""From a grid to polylines, on grids that are made by hand."""

import numpy as np
import pytest

from lineside.models.rails.finder import decode
from lineside.models.rails.grid import CELL_PX, GAUGE, OFFSET, OUTPUTS, RAIL, SLOPE, SUB_ROWS, fitted
from lineside.schemas.pictures import Picture
from lineside.schemas.rails import RailLines
from lineside.training.rails.recipe import GRID

WIDTH, HEIGHT, HORIZON = 640, 352, 150
ROWS = np.arange(1.0, HEIGHT, 2)
DEPTH = np.maximum(ROWS - HORIZON, 1)
SEEN = ROWS > HORIZON + 10


def track(aside=0.0, bend=0.0, x=320.0):
    """Each rail's x in every sub-row. `aside` is in gauges."""
    return np.array([x + (aside + side) * 0.55 * DEPTH + bend / DEPTH for side in (-0.5, 0.5)])


def grid_of(*tracks):
    """Takes (rails, rows where each is marked, logit)."""
    cells = np.zeros((OUTPUTS, 2, len(ROWS), WIDTH // CELL_PX), np.float32)
    cells[RAIL] = -9
    for rails, seen, logit in tracks:
        offset = rails[..., None] / CELL_PX - (np.arange(WIDTH // CELL_PX) + 0.5)
        on = (abs(offset) < 1) & seen[..., None]
        slope, gauge = np.arcsinh(np.gradient(rails, 2, axis=1)), np.log((rails[1] - rails[0]) / CELL_PX)
        for output, value in (
            (RAIL, logit),
            (OFFSET, offset),
            (SLOPE, slope[..., None]),
            (GAUGE, gauge[:, None]),
        ):
            np.copyto(cells[output], value, where=on)
    by_cell = cells.reshape(OUTPUTS, 2, -1, SUB_ROWS, WIDTH // CELL_PX).swapaxes(2, 3)
    return by_cell.reshape(-1, HEIGHT // CELL_PX, WIDTH // CELL_PX)


def found(*tracks):
    return decode(grid_of(*tracks), GRID, (WIDTH, HEIGHT))


def assert_follows(lines, rails, within_px=0.6):
    for line, rail in zip((lines.left, lines.right), rails, strict=True):
        x, y = np.array(line).T + 0.5
        inside = (y > ROWS[SEEN][0]) & (y < ROWS[-1])
        assert x[inside] == pytest.approx(np.interp(y, ROWS, rail)[inside], abs=within_px)
        assert y[-1] < HORIZON + 12


@pytest.mark.parametrize("aside", [0, 0.37, -1])
@pytest.mark.parametrize("bend", [0, 400, -900])
def test_lines_are_placed_far_finer_than_a_cell(aside, bend):
    rails = track(aside, bend)
    assert_follows(found((rails, SEEN, 3)), rails)


def test_a_neighbouring_track_that_scores_less_is_left_out():
    own = track(0.3, 300)
    assert_follows(found((track(-2.2, 300), SEEN, 1), (own, SEEN, 2)), own)


def test_rails_of_two_tracks_are_never_paired():
    left_only, right_only = (np.outer(sides, SEEN) for sides in ([True, False], [False, True]))
    assert found((track(-1.2), left_only, 3), (track(1.2), right_only, 3)) == RailLines()


def test_the_likelier_route_is_followed_through_points():
    own = track()
    branch = own + np.maximum(270 - ROWS, 0) ** 2 / 200
    assert_follows(found((branch, SEEN & (ROWS < 270), -0.5), (own, SEEN, 2)), own)


@pytest.mark.parametrize("hidden", [(185, 225), (300, HEIGHT)], ids=["by a deck", "by a bonnet"])
def test_hidden_rails_are_carried_on(hidden):
    rails = track(0.2, 300)
    lines = found((rails, SEEN & ~((hidden[0] < ROWS) & (hidden[1] > ROWS)), 3))
    assert_follows(lines, rails, within_px=1)
    assert lines.left[0][1] == lines.right[0][1] == HEIGHT - 1


def test_a_rail_that_leaves_by_the_side_begins_on_that_edge():
    rails = track(0.6, x=560)
    lines = found((rails, SEEN, 3))
    assert lines.left[0][1] == HEIGHT - 1
    assert lines.right[0] == pytest.approx((WIDTH - 1, np.interp(WIDTH, rails[1][SEEN], ROWS[SEEN])), abs=1)


@pytest.mark.parametrize(
    "marked",
    [
        (track(), SEEN, 0),
        (track(), SEEN & (ROWS < 190), 3),
        (np.outer((280, 360), np.ones_like(ROWS)), SEEN, 3),
    ],
    ids=["doubtful", "a far scrap", "parallel in the picture"],
)
def test_what_is_not_clearly_a_track_gives_no_lines(marked):
    assert found(marked) == RailLines()


@pytest.mark.parametrize("seed", range(12))
def test_a_noisy_grid_gives_orderly_lines_inside_the_frame(seed):
    rng = np.random.default_rng(seed)
    grid = grid_of((track(rng.uniform(-1, 1), rng.normal(0, 600), rng.uniform(150, 490)), SEEN, 3))
    grid += rng.normal(0, 0.1, grid.shape)
    grid[: 2 * SUB_ROWS] += rng.normal(0, 2.5, grid[: 2 * SUB_ROWS].shape)
    lines = decode(grid, GRID, (1920, 1080))
    for points in map(np.array, (lines.left, lines.right)):
        assert (np.diff(points[:, 1]) < 0).all()
        assert ((points >= 0) & (points < (1920, 1080))).all()
    assert lines.left[-1][0] < lines.right[-1][0]


@pytest.mark.parametrize("size_hw", [(1080, 1920), (2160, 3840), (1920, 1080), (480, 640), (1, 1), (3, 9000)])
def test_every_picture_costs_the_network_about_the_same(size_hw):
    height, width, _ = fitted(
        Picture.full(np.zeros((*size_hw, 3), np.uint8)), GRID.area_px, GRID.stretch
    ).shape
    assert height % 32 == width % 32 == 0
    assert height * width == pytest.approx(GRID.area_px, rel=0.15)
