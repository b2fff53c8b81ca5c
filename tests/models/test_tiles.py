import numpy as np
import pytest

from lineside.models.tiles import counted_once, joined, tiles
from lineside.schemas.pictures import Picture


def strip(breadth, length, tall, shrunk_by=1):
    width, height = (breadth, length) if tall else (length, breadth)
    pixels = np.broadcast_to(np.uint8(0), (height // shrunk_by, width // shrunk_by, 1))
    return Picture(pixels=pixels, source_size_wh=(width, height))


def turned(box, tall):
    return tuple(box) if tall else (box[1], box[0], box[3], box[2])


def seen_in(tile, box, rng):
    """What a detector would report: the part in view, a little misplaced."""
    low, high = np.maximum(box[:2], tile.box[:2]), np.minimum(box[2:], tile.box[2:])
    if (high - low).min() < 12:
        return []
    return [tuple(np.concatenate([low, high]) - tile.box[:2] * 2 + rng.uniform(-4, 4, 4))]


def test_an_ordinary_frame_is_its_own_tile():
    frame = strip(384, 768, tall=False)
    (tile,) = tiles(frame)
    assert tile.picture is frame
    assert counted_once([tile], [[((0, 0, 9, 9), "a"), ((1, 1, 9, 9), "b")]]) == [
        ((0, 0, 9, 9), "a"),
        ((1, 1, 9, 9), "b"),
    ]


@pytest.mark.parametrize("tall", [True, False])
@pytest.mark.parametrize(("aspect", "overlap"), [(2, 0.5), (1.25, 0.4), (1, 0.25)])
def test_every_thing_on_a_strip_is_counted_once_and_whole(tall, aspect, overlap):
    rng = np.random.default_rng(0)
    for length in rng.integers(5200, 20_000, 12).tolist():
        cut = tiles(strip(2048, length, tall, shrunk_by=int(rng.choice([1, 4]))), aspect, overlap)
        assert len({tile.picture.pixels.shape for tile in cut}) == 1
        starts = np.arange(rng.integers(300), length - 400, 530)
        things = [
            turned((x, y, x + 200, y + rng.integers(60, 400)), tall) for y in starts for x in (300, 520)
        ]
        found = [
            [(box, index) for index, thing in enumerate(things) for box in seen_in(tile, thing, rng)]
            for tile in cut
        ]
        kept = sorted(counted_once(cut, found), key=lambda each: each[1])
        assert [index for _, index in kept] == list(range(len(things)))
        np.testing.assert_allclose([box for box, _ in kept], things, atol=4.01)


@pytest.mark.parametrize("tall", [True, False])
def test_each_rail_is_joined_from_end_to_end_even_past_a_tile_that_missed_it(tall):
    cut, rng = tiles(strip(2048, 16384, tall)), np.random.default_rng(0)
    rails = [turned((x, 0, x + 64, 16384), tall) for x in (340, 1650)]
    found = [[box for rail in rails for box in seen_in(tile, rail, rng)] for tile in cut]
    found[2].pop()
    np.testing.assert_allclose(joined(cut, found), rails, atol=4.01)


def test_rails_that_cross_a_strip_stay_apart():
    cut, rng = tiles(strip(512, 4096, tall=False)), np.random.default_rng(0)
    rails = [(x, 0, x + 120, 512) for x in (800, 3300)]
    found = [[box for rail in rails for box in seen_in(tile, rail, rng)] for tile in cut]
    np.testing.assert_allclose(joined(cut, found), rails, atol=4.01)


def test_a_sliver_has_few_tiles():
    assert len(tiles(strip(2, 5000, tall=True))) < 30
