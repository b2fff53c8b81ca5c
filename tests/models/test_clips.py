from dataclasses import replace

import numpy as np
import pytest

from lineside.models.boxes import Found
from lineside.models.clips.predictor import ClipPredictor
from lineside.models.parts.rail_lines import RailLine, without_cables
from lineside.models.parts.searching import may_be_a_seat
from lineside.schemas.pictures import Picture
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Defect, Stretch
from lineside.simulator.trackbed.styles import CLIP_KINDS, Style
from lineside.simulator.trackbed.views import WHOLE_BED, View
from lineside.track.boxes import iou
from lineside.training.trackbed.photos import Label, load_photos
from lineside.training.trackbed.scoring import Tally


@pytest.fixture(scope="module")
def clips():
    return ClipPredictor.load()


def shoot(view=WHOLE_BED, defects=(), **style):
    """Between sleepers 0 and 1."""
    seed = DEVELOPMENT_SEEDS + 1
    stretch = Stretch(seed, replace(Style.random(seed), **style), defects)
    return Camera(stretch, view).shoot(stretch.style.pitch_m / 2)


def assert_all_found(search, shot):
    found, rails = Tally(), Tally()
    found.add([clip.box for clip in search.clips], [Label(seen.box, "", seen.cut) for seen in shot.seats])
    rails.add([rail.box for rail in search.rails], [Label(box, "") for box in shot.rails])
    assert found == Tally(found=sum(not seen.cut for seen in shot.seats))
    assert rails == Tally(found=len(shot.rails))
    assert found.found


@pytest.mark.parametrize("kind", CLIP_KINDS)
@pytest.mark.parametrize(
    "view", [WHOLE_BED, replace(WHOLE_BED, turns=1), View.of_rail("left", span_m=0.9)], ids=str
)
def test_every_clip_and_rail_is_found_and_a_slid_back_clip_is_not_engaged(clips, kind, view):
    shot = shoot(view, [Defect(0, "left", "gauge", slide_m=0.045)], clip=kind)
    (search,) = clips.find([Picture.full(shot.pixels)])
    assert_all_found(search, shot)
    (loose,) = (clip for clip in search.clips if not clip.engaged)
    (planted,) = (seen for seen in shot.seats if seen.seat.slide_m)
    assert iou(loose.box, planted.box) > 0.5


@pytest.mark.parametrize("turns", [0, 1])
def test_a_strip_gives_each_clip_once_and_each_rail_whole(clips, turns):
    shot = shoot(View(along_px=4096, turns=turns))
    (search,) = clips.find([Picture.full(shot.pixels)])
    assert_all_found(search, shot)
    assert all(clip.engaged for clip in search.clips)


def test_an_empty_seat_is_found_but_is_no_clip(clips):
    shot = shoot(defects=[Defect(1, "right", "field", "missing")], clip="e")
    picture = Picture.full(shot.pixels)
    (empty,) = (seat for seat in clips.finder.find([picture])[0].seats if seat.label == "empty_seat")
    assert any(iou(empty.box, seen.box) > 0.5 for seen in shot.seats if seen.seat.state == "missing")
    assert len(clips.find([picture])[0].clips) == len(shot.seats) - 1


def test_spikes_are_not_clips(clips):
    (search,) = clips.find([Picture.full(shoot(bed="wood", spiked=True).pixels)])
    assert (len(search.rails), search.clips) == (2, ())


@pytest.mark.parametrize(
    ("middle_px", "width_px", "upright", "kept"),
    [(200, 20, True, False), (170, 38, True, True), (900, 20, True, True), (200, 20, False, True)],
)
def test_a_cable_beside_a_rail_is_dropped_but_not_another_rail(middle_px, width_px, upright, kept):
    rail = RailLine(size_wh=(1000, 500), upright=True, middle_px=100, slope=0, width_px=40)
    other = replace(rail, middle_px=middle_px, width_px=width_px, upright=upright)
    assert without_cables([other, rail]) == [other] * kept + [rail]


def test_a_box_in_mid_track_is_no_seat_unless_a_rail_may_have_been_missed():
    left = RailLine(size_wh=(768, 384), upright=True, middle_px=130, slope=0, width_px=24)
    rails = [left, replace(left, middle_px=630)]
    beside, between = (Found((x, 100, x + 40, 140), "clip", 0.96) for x in (150, 360))
    assert may_be_a_seat(beside, rails)
    assert not may_be_a_seat(between, rails)
    assert may_be_a_seat(between, rails[:1])


def test_a_configured_limit_decides_alone(clips):
    (search,) = clips.find([Picture.full(shoot().pixels)], limit=0.5)
    assert {clip.engaged for clip in search.clips} == {False}


def test_colour_changes_nothing_and_boxes_are_in_source_pixels(clips):
    pixels = shoot().pixels
    grey, colour, doubled = clips.find(
        [
            Picture.full(pixels),
            Picture.full(pixels.repeat(3, 2)),
            Picture(pixels=pixels, source_size_wh=(1536, 768)),
        ]
    )
    assert grey == colour
    boxes = [np.array([clip.box for clip in each.clips]) for each in (grey, doubled)]
    np.testing.assert_allclose(2 * boxes[0], boxes[1], atol=0.2)


@pytest.mark.parametrize("shape", [(1, 1), (2, 5000), (300, 7), (512, 512)])
@pytest.mark.parametrize("level", [0, 128, 255])
def test_a_blank_picture_of_any_size_shows_nothing(clips, shape, level):
    (search,) = clips.find([Picture.full(np.full((*shape, 1), level, np.uint8))])
    assert (search.rails, search.clips) == ((), ())


def test_torch_finds_the_same():
    shot = shoot()
    assert_all_found(ClipPredictor.load(engine="torch").find([Picture.full(shot.pixels)])[0], shot)


def test_ordinary_real_clips_are_engaged(clips, real_data):
    photos = load_photos(real_data, "clips/e-clips", "clips/w-clips", "fasteners")
    searches = clips.find([photo.picture for photo in photos])
    verdicts = [clip.engaged for search in searches for clip in search.clips]
    assert verdicts.count(True) > 220
    assert verdicts.count(False) <= 3
