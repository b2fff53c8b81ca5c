"""What a fixed camera's changes raise, frame by frame."""

import numpy as np
import pytest
from pydantic import ValidationError

from lineside.schemas.config import Camera, Config
from lineside.schemas.evidence import Gone, Look, Moment
from lineside.schemas.fixed import GRID_WH, Change
from lineside.track.alarms.fixed import FixedIntrusions
from lineside.track.doubt import pack

CONFIG = Config(cameras={"mast": Camera(chainage_m="K12+345")})
ALL_HIDDEN = pack(np.ones(GRID_WH[::-1], bool))


def change(box, size="small", **more):
    return Change(box=box, score=0.9, size=size, **more)


def train(time_s, box=(300, 100, 900, 500)):
    pattern = np.random.default_rng(round(time_s * 100)).bytes(48).hex()
    return change(box, "train", pattern=pattern)


ROCK = change((500, 400, 540, 430))


def play(script, seconds, fps=1, stored=False):
    """`script` gives a time's changes, or the doubt, or a reason for being unseen, as keywords."""
    rule, cases = FixedIntrusions(), {}
    for seq in range(round(seconds * fps)):
        time_s = seq / fps
        given = script(time_s)
        given = given if isinstance(given, dict) else {"changes": given}
        look = Look(
            at=Moment(time_s, seq, seq, None),
            detector="rails",
            view="fixed",
            size_wh=given.get("size_wh", (960, 540)),
            unseen=given.get("unseen"),
            found=[each.model_dump(mode="json") for each in given.get("changes", ())],
            measured={"doubt": given.get("doubt", "")},
        )
        for said in rule.see(look, "mast", CONFIG):
            case = cases.setdefault(said.case, {"raised_s": time_s, "cleared_s": None, "marks": []})
            if isinstance(said, Gone):
                case["cleared_s"] = time_s
            else:
                case["marks"].append(said)
        if stored:
            rule = FixedIntrusions.model_validate_json(rule.model_dump_json())
    return list(cases.values())


@pytest.mark.parametrize("fps", [0.2, 1, 15])
def test_a_rock_raises_one_alarm_that_clears_when_it_is_removed(fps):
    [case] = play(lambda t: [ROCK] * (10 <= t < 60), 100, fps)
    assert 11 <= case["raised_s"] <= 10 + max(1.1, 2 / fps)
    assert 64 <= case["cleared_s"] <= 72
    first = case["marks"][0]
    assert (first.at.time_s, first.chainage_m, first.severity, first.box) == (
        10,
        12_345,
        "critical",
        ROCK.box,
    )


@pytest.mark.parametrize(
    "hidden",
    [
        lambda t: {"changes": [train(t)]},
        lambda t: {"changes": [train(0, (490, 380, 550, 432))]},
        lambda t: {"doubt": ALL_HIDDEN},
        lambda t: {"unseen": "too dark"},
        lambda t: {"changes": [ROCK.model_copy(update={"faint": True})]},
    ],
)
def test_the_alarm_stays_open_while_the_rock_cannot_be_seen(hidden):
    [case] = play(lambda t: hidden(t) if 20 <= t < 150 else [ROCK], 170)
    assert case["cleared_s"] is None
    assert case["marks"][-1].at.time_s >= 160


@pytest.mark.parametrize(("between", "expected"), [([], [103]), ({"unseen": "too dark"}, [])])
def test_a_sighting_is_fresh_only_after_its_place_was_seen_empty(between, expected):
    [case] = play(lambda t: between if 100 <= t < 103 else [ROCK], 120)
    assert [mark.at.time_s for mark in case["marks"] if mark.fresh] == expected


def test_the_alarm_outlasts_a_change_of_resolution():
    doubled = {"changes": [change(tuple(2 * edge for edge in ROCK.box))], "size_wh": (1920, 1080)}
    [case] = play(lambda t: [ROCK] if t < 20 else doubled, 60)
    assert case["cleared_s"] is None


@pytest.mark.parametrize("fps", [1, 10])
def test_a_person_who_walks_across_is_one_alarm(fps):
    [case] = play(lambda t: [change((100 + 45 * t, 300, 120 + 45 * t, 360))] * (t < 12), 30, fps)
    assert case["cleared_s"] is not None


def test_a_person_who_passes_the_rock_does_not_take_its_alarm_along():
    def script(t):
        x = 300 + 20 * (t - 20)
        return [ROCK, *[change((x, 370, x + 20, 430))] * (20 <= t < 45 and not 470 < x < 545)]

    rock, *people = play(script, 120)
    assert rock["cleared_s"] is None
    assert {mark.box for mark in rock["marks"]} == {ROCK.box}
    assert people
    assert all(each["cleared_s"] for each in people)


def test_an_alarm_is_worded_by_what_most_frames_took_the_thing_for():
    def causes(kind_at):
        [case] = play(lambda t: [ROCK.model_copy(update={"kind": kind_at(t)})], 20)
        return {mark.cause for mark in case["marks"]}

    assert causes(lambda t: "person" if t % 4 == 0 else "unknown") == {"unknown"}
    assert causes(lambda t: "unknown" if t % 4 == 0 else "person") == {"person"}


def test_with_no_scale_a_moving_thing_raises_only_if_it_is_taken_for_a_person():
    def walk(kind):
        return play(lambda t: [change((100 + 15 * t, 300, 120 + 15 * t, 360), "unsure", kind=kind)], 10)

    assert (len(walk("person")), len(walk("unknown"))) == (1, 0)
    assert play(lambda t: [change((500, 30, 520, 30 + 20 * 1.15**t), "unsure", kind="person")], 12, 5) == []


def test_two_pieces_of_one_car_are_one_alarm():
    assert len(play(lambda t: [change((300, 300, 390, 380)), change((410, 300, 500, 380))], 20)) == 1


def test_a_long_slow_train_raises_nothing_nor_do_its_pieces():
    assert play(lambda t: [train(t), change((880, 300, 900, 350))], 900) == []


def test_a_train_may_stop_for_a_while_but_a_landslide_stays():
    assert play(lambda t: [train(0)] * (t < 170), 300) == []
    [case] = play(lambda t: [train(0)], 300)
    assert case["raised_s"] == CONFIG.rules.fixed.train_stop_s


def test_a_train_that_dwindles_and_stops_far_off_is_still_a_train():
    def script(t):
        side = 400 * 0.8 ** min(t, 10)
        return [change((500, 100, 500 + side, 100 + side), "train" if t < 3 else "unsure")]

    assert play(script, 100) == []


def test_what_might_be_a_train_raises_only_once_it_stands():
    def script(t):
        side = 20 * 1.1 ** min(t, 20)
        return [change((500, 100, 500 + side, 100 + side), "unsure")]

    [case] = play(script, 40, 5)
    assert 24 <= case["raised_s"] <= 27


def test_flakes_and_faint_changes_raise_nothing():
    rng = np.random.default_rng(0)
    corners = rng.uniform(0, 500, (600, 2))
    assert play(lambda t: [change((*corners[round(t * 10)], *corners[round(t * 10)] + 14))], 60, 10) == []
    assert play(lambda t: [ROCK.model_copy(update={"faint": t > 0})], 100) == []


def test_a_rock_that_lies_for_an_hour_leaves_little_evidence_and_survives_being_stored():
    def script(t):
        return [train(t)] if t % 600 > 560 else [ROCK]

    [case] = play(script, 3600, 0.25, stored=True)
    assert [case] == play(script, 3600, 0.25)
    assert len(case["marks"]) < 450


@pytest.mark.parametrize(
    ("zone", "cause"),
    [
        ([[100, 700], [900, 700], [500, 300]], "shares of the picture"),
        ([[0, 0], [1, 1], [1, 0], [0, 1]], "edges cross"),
        ([[0, 0], [0.5, 0.5], [1, 1]], "must enclose"),
        ([[0, 0], [1, 1]], "at least 3"),
    ],
)
def test_a_bad_zone_is_refused_with_its_cause(zone, cause):
    with pytest.raises(ValidationError, match=cause):
        Camera(zone=zone)
