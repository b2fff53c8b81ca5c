"""From what the detectors saw of each frame to one alarm for each seat."""

from dataclasses import replace

import numpy as np
import pytest

from lineside.schemas.config import Camera, Config
from lineside.schemas.evidence import Look, Moment
from lineside.schemas.trackbed import Fastener, FastenerSearch, Rail
from lineside.simulator.seat_looks import Rig, seat_looks
from lineside.simulator.trackbed import camera as optics
from lineside.simulator.trackbed.stretch import SEATS, Defect, Stretch
from lineside.simulator.trackbed.views import View
from lineside.track.alarms.downward import DownwardFaults
from lineside.track.alarms.fastenings import Fastenings
from lineside.track.seats.grain import grain
from lineside.track.seats.offline import alarms_of
from lineside.track.seats.records import fastener_record

ONE_RAIL = {"across_px": 300, "along_px": 400}
RIGS = {
    "whole bed": [Rig()],
    "turned": [Rig(turns=1, offset_m=-7)],
    "upside down": [Rig(turns=2)],
    "strip": [Rig(turns=2, along_px=2000, line_scan=True)],
    "wide strip": [Rig(turns=3, along_px=2000, line_scan=True)],
    "a camera a rail": [Rig(name="l", centre_m=-0.75, **ONE_RAIL), Rig(name="r", centre_m=0.75, **ONE_RAIL)],
    "two close together": [Rig(name="a"), Rig(name="b", offset_m=1.3, turns=2)],
    "two far apart": [Rig(name="a", offset_m=9), Rig(name="b", offset_m=-9)],
}


def passing(defects, rigs=(Rig(),), length_m=30, step_m=0.6, judge=None, scale=1.0, places_m=None):  # noqa: B008
    stretch, looks = Stretch(1, defects=defects), []
    for number, rig in enumerate(rigs):
        step = rig.along_px * rig.m_per_px - 0.15 if rig.line_scan else step_m
        frames = [
            (Moment(seq * step / 20, seq, 10_000 * number + seq + 1, at_m * scale), at_m)
            for seq, at_m in enumerate(places_m or np.arange(-10, length_m + 10, step).tolist())
        ]
        looks += seat_looks(stretch, frames, rig, judge=judge)
    return stretch, sorted(looks, key=lambda look: (look.at[:2], look.camera, look.detector))


def settings(rigs=(Rig(),), **fastenings):  # noqa: B008
    return Config(cameras={rig.name: rig.settings for rig in rigs}, rules={"fastenings": fastenings})


def alarms(defects, rigs=(Rig(),), rules=None, **how):  # noqa: B008
    return alarms_of(passing(defects, rigs, **how)[1], settings(rigs, **rules or {}))


def saying(sleeper, views, **changes):
    """The detector says otherwise of one seat, in these of the frames that show it."""
    seen = []

    def judge(seat, at, true):
        if seat.id != (sleeper, "left", "gauge"):
            return true
        seen.append(at)
        return true.model_copy(update=changes) if len(seen) - 1 in views else true

    return judge


@pytest.mark.parametrize("name", RIGS)
def test_each_defect_has_one_alarm_with_its_place_rail_and_side(name):
    rigs, states = RIGS[name], ("missing", "broken", "displaced", "missing")
    defects = [
        Defect(3 + 9 * n, *seat, state) for n, (seat, state) in enumerate(zip(SEATS, states, strict=True))
    ]
    defects += [Defect(3, "right", "field", "missing"), Defect(4, "left", "field", "missing")]
    stretch, looks = passing(defects, rigs, scale=1.02)
    offsets_m = {rig.name: rig.offset_m for rig in rigs}
    found = [
        (
            stretch.sleeper_at(it.at.odometer_m / 1.02 + offsets_m[it.camera] + it.along_m),
            it.rail,
            it.side,
            it.cause,
        )
        for it in alarms_of(looks, settings(rigs))
        if it.severity == "warning"
    ]
    assert sorted(found) == sorted((it.sleeper, it.rail, it.side, it.state) for it in defects)


def test_one_odd_frame_is_outvoted_either_way():
    assert alarms([], step_m=0.3, judge=saying(9, [1], state="missing", score=1)) == []
    (alarm,) = alarms(
        [Defect(9, "left", "gauge", "missing")], step_m=0.3, judge=saying(9, [1], state="normal")
    )
    assert (alarm.cause, alarm.severity, alarm.review) == ("missing", "warning", False)


def test_another_camera_outvotes_a_single_frame_but_no_more():
    rigs = RIGS["two close together"]
    assert alarms([], rigs, judge=saying(9, [0], state="broken")) == []
    assert len(alarms([], rigs, step_m=0.5, judge=saying(9, [0, 1], state="broken"))) == 1


def test_doubt_is_a_review_item_unless_a_sure_view_settles_it():
    assert alarms([], step_m=0.5, judge=saying(9, [0], state="broken", review=True)) == []
    for judge in (saying(9, range(9), state="broken", review=True), saying(9, [0], state="broken", score=1)):
        (item,) = alarms([], step_m=0.52, judge=judge)
        assert (item.cause, item.severity, item.review) == ("broken", "info", True)


def test_a_view_at_the_pictures_edge_gives_way_to_a_clear_one():
    def cut(seat, at, true):
        return true.model_copy(update={"state": "broken", "score": 1}) if true.box[1] < 5 else true

    _, looks = passing([], step_m=0.47, judge=cut)
    assert sum(bool(look.found) for look in looks[:-4]) > 1
    assert alarms_of(looks, settings()) == []


def test_a_loose_clip_has_one_alarm_whether_one_detector_sees_it_or_both():
    slid = [Defect(9, "left", "gauge", slide_m=0.03)]
    assert [(it.kind, it.cause) for it in alarms(slid)] == [("fastener", "displaced")]
    for fooled in ({"state": "normal"}, {"review": True}):
        (alarm,) = alarms(slid, judge=saying(9, range(9), **fooled))
        assert (alarm.kind, alarm.cause, alarm.severity, alarm.side) == ("clip", "loose", "warning", "gauge")


def test_a_second_box_beside_a_clip_is_not_a_loose_clip():
    _, looks = passing([])
    for look in looks[60:62]:
        x1, y1, x2, y2, _, *offset = min(look.measured["sound"])
        look.measured["sound"].append([x1 - 40, y1, x2 - 40, y2, 0.5, *(it + 1.7 for it in offset)])
    assert alarms_of(looks, settings()) == []


def test_a_configured_limit_replaces_the_learned_one():
    slid = [Defect(9, "left", "gauge", slide_m=0.03)]
    for limit, count in ((2.0, 1), (2.5, 0)):
        assert (
            len(alarms(slid, rules={"engagement_limit": limit}, judge=saying(9, range(9), state="normal")))
            == count
        )


def test_a_change_of_fastening_is_no_fault():
    wider = [Defect(sleeper, *seat, slide_m=0.04) for sleeper in range(40, 200) for seat in SEATS]
    assert alarms(wider, length_m=50, judge=lambda _, __, it: it.model_copy(update={"state": "normal"})) == []


def test_adjacent_covered_seats_are_one_stretch_placed_at_its_middle():
    covered = [Defect(sleeper, *seat, "covered") for sleeper in range(10, 21) for seat in SEATS]
    stretch, looks = passing([*covered, Defect(30, "right", "field", "covered")])
    long, single = alarms_of(looks, settings())
    assert long.at.odometer_m + long.along_m == pytest.approx(stretch.sleeper_m(15), abs=0.05)
    assert long.length_m == pytest.approx(11 * stretch.style.pitch_m, abs=0.2)
    assert [(it.severity, it.rail, it.side) for it in (long, single)] == [
        ("info", None, None),
        ("info", "right", "field"),
    ]


def test_defects_in_a_row_along_one_rail_are_each_critical():
    row = [Defect(9, "left", "gauge", "missing"), Defect(10, "left", "field", "broken")]
    others = [Defect(10, "right", "gauge", "missing"), Defect(20, "left", "gauge", "missing")]
    assert {it.severity for it in alarms(row + others)} == {"warning"}
    third = [Defect(11, "left", "gauge", "missing")]
    assert sorted(it.severity for it in alarms(row + third + others)) == ["critical"] * 3 + ["warning"] * 2
    assert [it.severity for it in alarms(row, rules={"consecutive_defects": 2})] == ["critical"] * 2


def test_stopping_over_a_defect_and_backing_over_it_raise_nothing_more():
    there = np.arange(0, 20, 0.6).tolist()
    places_m = [*there[:10], *[5.4] * 300, *there[10:], *there[::-1], *there]
    assert len(alarms([Defect(9, "left", "gauge", "missing")], places_m=places_m)) == 1


def test_with_no_odometer_each_picture_stands_alone():
    _, looks = passing([Defect(9, "left", "gauge", slide_m=0.03)], step_m=0.3)
    showing = [look.at.seq for look in looks if look.found]
    alone = [replace(look, at=look.at._replace(odometer_m=None)) for look in looks]
    assert len(showing) > 2
    assert [(it.at.seq, it.rail, it.side) for it in alarms_of(alone, Config())] == [
        (seq, None, "gauge") for seq in showing
    ]


def test_a_few_frames_with_no_odometer_value_are_placed_by_the_speed():
    _, looks = passing([Defect(9, "left", "gauge", "missing")], step_m=0.3)
    patchy = [replace(it, at=it.at._replace(odometer_m=None)) if it.at.seq % 3 == 2 else it for it in looks]
    assert len(alarms_of(patchy, settings())) == 1


def test_strips_scanned_while_the_odometer_falls_keep_their_rails():
    (rig,) = RIGS["strip"]
    stretch, looks = passing([Defect(9, "left", "gauge", "missing")], [rig], scale=-1)
    mirrored = rig.settings.model_copy(update={"mirrored": True})
    (alarm,) = alarms_of(looks, Config(cameras={rig.name: mirrored}))
    assert alarm.at.odometer_m + alarm.along_m == pytest.approx(-stretch.sleeper_m(9), abs=0.02)
    assert alarm.rail == "right"


@pytest.mark.parametrize("turns", range(4))
def test_a_camera_with_no_settings_learns_which_way_it_travels(turns):
    stretch = Stretch(
        turns, defects=[Defect(2, "left", "gauge", "missing"), Defect(7, "right", "field", "broken")]
    )
    camera, looks = optics.Camera(stretch, View(turns=turns)), []
    for seq in range(12):
        shot = camera.shoot(0.6 * seq)
        seats = [
            Fastener(box=it.box, state=it.seat.state, score=1, review=False)
            for it in shot.seats
            if not it.cut
        ]
        found, measured = fastener_record(
            FastenerSearch(rails=[Rail(box=it) for it in shot.rails], fasteners=seats)
        )
        measured["grain"] = grain(shot.pixels, upright=turns % 2 == 0)
        seen = {"found": found, "measured": measured, "size_wh": shot.pixels.shape[1::-1], "unseen": None}
        looks.append(
            Look(at=Moment(seq, seq, seq + 1, 0.6 * seq), detector="fasteners", view="downward", **seen)
        )
    found = alarms_of(looks, Config(cameras={"other": Camera()}))
    assert [(it.cause, it.rail, it.side) for it in found] == [
        ("missing", "left", "gauge"),
        ("broken", "right", "field"),
    ]
    places_m = [it.at.odometer_m + it.along_m for it in found]
    assert places_m == pytest.approx([stretch.sleeper_m(2), stretch.sleeper_m(7)], abs=0.08)


def test_what_lies_between_the_rails_or_is_measured_from_the_wrong_one_is_no_fault():
    def stain(seat, at, true):
        odd = {"state": "missing", "box": (360, true.box[1], 400, true.box[3])}
        return true.model_copy(update=odd) if seat.id == (9, "left", "gauge") else true

    assert alarms([], judge=stain) == []
    _, looks = passing([])
    for look in looks[60:68:2]:
        look.measured["sound"][0][5] = 20.0
    assert alarms_of(looks, settings()) == []


def test_a_frozen_or_blinded_camera_raises_an_alarm_and_no_defects():
    rng, (_, looks) = np.random.default_rng(0), passing([Defect(9, "left", "gauge", "missing")], length_m=300)
    looks = [look for look in looks if look.detector == "fasteners"]
    for look in looks:
        look.measured["grain"] = grain(rng.integers(0, 255, (64, 50, 1), np.uint8), upright=True)
    stuck = next(look for look in looks if look.found)
    frozen = [replace(stuck, at=look.at) if look.at > stuck.at else look for look in looks]
    blind = [replace(look, unseen="too dark", found=[], measured={}) for look in looks]
    config = Config(cameras=settings().cameras, rules={"alarms": {"blinded_s": 5}})
    for shown, causes, defects in ((looks, set(), 1), (frozen, {"frozen"}, 1), (blind, {"blinded"}, 0)):
        rule = DownwardFaults()
        marks = [mark for look in shown for mark in rule.see(look, "", config)]
        assert {(mark.cause, mark.camera) for mark in marks} == {(cause, "under") for cause in causes}
        assert len(alarms_of(shown, config)) == defects


def test_the_memory_does_not_grow_and_forgets_what_is_long_past():
    defects = [Defect(sleeper, "left", "gauge", "missing") for sleeper in range(0, 450, 25)]
    _, looks = passing(defects, length_m=250)
    whole, late, sizes = Fastenings(), Fastenings(), []
    for index, look in enumerate(looks):
        list(whole.see(look, "", settings()))
        if index > 200:
            list(late.see(look, "", settings()))
        if index % 100 == 0:
            sizes.append(len(whole.model_dump_json()))
            late = Fastenings.model_validate(late.model_dump(mode="json"))
    assert late.model_dump(mode="json") == whole.model_dump(mode="json")
    assert max(sizes[5:]) < 1.3 * max(sizes[:5])
