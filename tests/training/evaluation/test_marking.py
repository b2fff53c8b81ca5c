"""Each detector's figures, and the comparison, on outcomes that can be counted by hand."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from lineside.schemas.clearance import ClearanceRules
from lineside.schemas.posts import Post
from lineside.schemas.rails import RailLines
from lineside.schemas.searches import PlacedObstacle, TrackSearch
from lineside.schemas.trackbed import Clip, ClipSearch, Fastener
from lineside.track.clearance import place
from lineside.training.evaluation.clips import Clips, mark_clips
from lineside.training.evaluation.comparing import compare
from lineside.training.evaluation.curves import curves
from lineside.training.evaluation.fasteners import Fasteners, mark_fasteners
from lineside.training.evaluation.marking import Book, Marks
from lineside.training.evaluation.obstacles import Obstacles, mark_obstacles
from lineside.training.evaluation.posts import Posts, mark_posts
from lineside.training.evaluation.rails import Rails, mark_rails
from lineside.training.evaluation.results import Evaluation, EvaluationError
from lineside.training.evaluation.running import figures_of
from lineside.training.evaluation.surfaces import surface_figures
from lineside.training.labels.sets import Labelled, Shape

SIZE_WH = 1920, 1080
TRACK = RailLines(left=((800, 1079), (930, 620)), right=((1120, 1079), (990, 620)))


def box(place):
    return 20 * place, 0, 20 * place + 10, 10


def marks(book, *shapes, least_iou=0.5, **facts):
    picture = Labelled(path=Path(f"{len(book.scenes)}.jpg"), size_wh=SIZE_WH, shapes=shapes, **facts)
    return Marks(book, picture, least_iou)


def counts(kind, book):
    return {
        key: (each.counts["hits"], each.counts["trials"]) if "hits" in each.counts else each.value
        for key, each in figures_of(kind, book).items()
    }


def seat(place, state, score=0.9):
    return Fastener(box=box(place), state=state, score=score, review=False)


def seats(*cases):
    """Each case is a labelled and a reported state, in a scene of its own."""
    book = Book()
    for truth, called in cases:
        shapes = [Shape.of_box(truth, box(0))] if truth else []
        mark_fasteners([seat(0, called)] if called else [], marks(book, *shapes))
    return book


def test_fasteners_have_defects_as_positive():
    book = seats(
        *[("normal", "normal")] * 5,
        ("normal", "broken"),
        ("normal", None),
        ("missing", "missing"),
        ("broken", "displaced"),
        ("broken", "covered"),
        ("missing", "normal"),
        ("missing", None),
        ("covered", "covered"),
        (None, "missing"),
        (None, "normal"),
    )
    expected = {
        "recall": (11, 13),
        "accuracy": (7, 12),
        "state_accuracy": (7, 13),
        "miss_rate": (3, 5),
        "passed_rate": (1, 5),
        "false_alarm_rate": (1, 7),
        "precision": (2, 4),
        "strays": 1,
        "wrong_alarms": 5,
        "mistakes": 7,
    }
    assert expected.items() <= counts(Fasteners, book).items()
    assert max(book.mistakes, key=lambda each: each.weight).what == "Missing called normal (90%)"


def test_nothing_is_false_where_nothing_is_known():
    finds = [seat(place, "missing") for place in range(3)]
    difficult = replace(Shape.of_box("normal", box(0)), difficult=True)
    for facts, strays in (({}, 2), ({"partial": True}, 0), ({"partial": True, "harmless": (box(1),)}, 1)):
        mark_fasteners(finds, marks(book := Book(), difficult, **facts))
        assert counts(Fasteners, book)["strays"] == strays


def test_any_defect_speaks_for_a_class_folders_picture():
    book = Book()
    for label in ("normal", "missing"):
        mark_fasteners([seat(0, "normal"), seat(1, "missing")], marks(book, label=label, partial=True))
    assert book.confusion == {("normal", "missing"): 1, ("missing", "missing"): 1}


def test_the_curve_of_precision_and_recall_follows_the_scores():
    labels = [Shape.of_box("missing", box(place)) for place in range(4)]
    finds = [
        seat(0, "missing", 0.9),
        seat(9, "missing", 0.8),
        seat(1, "missing", 0.7),
        seat(2, "missing", 0.7),
    ]
    mark_fasteners(finds, marks(book := Book(), *labels))
    assert curves(book)["precision_recall"].lines == {"defects": ((0.25, 1), (0.25, 0.5), (0.75, 0.75))}


def test_segmentation_figures():
    figures = surface_figures(np.array([[50, 5, 5], [10, 20, 0], [0, 0, 10]]))
    by_chance = 0.6 * 0.6 + 0.3 * 0.25 + 0.1 * 0.15
    assert figures["kappa"] == pytest.approx((0.8 - by_chance) / (1 - by_chance), abs=1e-5)
    assert (figures["clip_f1"], figures["rail_edge_f1"]) == pytest.approx((40 / 55, 20 / 25), abs=1e-5)


def test_a_post_must_be_read_exactly_and_no_other_sign_taken_for_one():
    labels = [("km", "12,5"), ("km", "13"), ("km", None), ("km", "7"), ("other", "6"), ("gradient", None)]
    read = {
        0: ("km", "12.5"),
        1: ("km", "1.3"),
        2: ("km", "4"),
        4: ("km", "6"),
        5: ("gradient", "3"),
        8: ("km", "1"),
    }
    shapes = [replace(Shape.of_box(kind, box(at)), text=text) for at, (kind, text) in enumerate(labels)]
    posts = [Post(box=box(at), kind=kind, text=text, score=0.9) for at, (kind, text) in read.items()]
    mark_posts(posts, marks(book := Book(), *shapes))
    assert counts(Posts, book) == {
        "recall": (3, 4),
        "read_right": (1, 3),
        "precision": (2, 5),
        "gradient_recall": (1, 1),
        "false_alarm_rate": (1, 2),
        "mistakes": 4,
    }


def test_a_loose_clip_is_missed_unless_it_is_called_so():
    cases = [
        ("clip", True),
        ("clip", False),
        ("loose_clip", False),
        ("loose_clip", None),
        ("loose_clip", True),
    ]
    shapes = [Shape.of_box(label, box(at)) for at, (label, _) in enumerate([*cases, ("loose_clip", None)])]
    clips = [Clip(box=box(at), score=0.9, offset=1, engaged=engaged) for at, (_, engaged) in enumerate(cases)]
    mark_clips(ClipSearch(clips=clips), marks(book := Book(), *shapes))
    expected = {"recall": (5, 6), "accuracy": (2, 4), "miss_rate": (3, 4), "false_alarm_rate": (1, 2)}
    assert expected.items() <= counts(Clips, book).items()


@pytest.mark.parametrize(("unseen", "missed", "false"), [(None, (1, 2), (1, 1)), ("too dark", (2, 2), None)])
def test_only_things_in_the_clearance_zone_are_intruders(unseen, missed, false):
    rules = ClearanceRules()
    on_track = [(940, foot - 60, 980, foot) for foot in (700, 850, 1000)]
    aside = [(x, 700, x + 40, 760) for x in (100, 200)]
    found = [
        PlacedObstacle(box=each, kind="person", score=0.9, **dict(place(TRACK, each, SIZE_WH, rules)))
        for each in (on_track[0], on_track[2], aside[1])
    ]
    shapes = [Shape.of_box("person", each) for each in (*on_track[:2], aside[0])]
    search = TrackSearch(**dict(TRACK), obstacles=found, unseen=unseen)
    mark_obstacles(search, rules, marks(book := Book(), *shapes))
    figures = counts(Obstacles, book)
    assert (figures["miss_rate"], figures.get("false_alarm_rate")) == (missed, false)
    assert figures["recall"] == figures["precision"] == (1, 3)


def rails(*asides_px):
    """None is a frame in which no rails are reported."""
    book = Book()
    shapes = [Shape(label=f"{side}_rail", kind="polyline", points=line) for side, line in TRACK]
    for aside in asides_px:
        moved = {side: [(x + aside, y) for x, y in line] for side, line in TRACK} if aside is not None else {}
        mark_rails(RailLines(**moved), marks(book, *shapes, least_iou=0.3))
    return book


def test_rails_have_an_f1_at_each_overlap_and_a_pixel_error():
    figures = counts(Rails, rails(1, 5, 30, None))
    assert figures["pixel_error"] == pytest.approx(12)
    assert (figures["f1_at_0.30"], figures["f1_at_0.50"]) == pytest.approx((8 / 14, 4 / 14))
    assert (figures["recall"], figures["reach"]) == ((4, 8), (6 * 460, 8 * 460))


def evaluation(kind, book, digest=""):
    figures = figures_of(kind, book)
    return Evaluation.model_construct(
        detector="", digest=digest, least_iou=0.5, pictures=1, scenes=1, figures=figures
    )


def judged(missed=0, false=0, unfound=0):
    defects = [("missing", "normal")] * missed + [("missing", "missing")] * (20 - missed)
    sound = [("normal", "broken")] * false + [("normal", None)] * unfound
    return evaluation(Fasteners, seats(*defects, *sound, *[("normal", "normal")] * (60 - len(sound))))


@pytest.mark.parametrize(
    ("before", "after", "worse"),
    [
        ({"missed": 2, "false": 5}, {"missed": 2, "false": 5}, None),
        ({"missed": 2, "false": 20}, {"missed": 3}, "miss_rate"),
        ({"missed": 4}, {"false": 2}, None),
        ({"missed": 4}, {"false": 9}, "wrong_alarms"),
        ({"unfound": 5}, {"false": 5}, "wrong_alarms"),
        ({"false": 20}, {"false": 22}, None),
        ({}, {"unfound": 1}, "mistakes"),
        ({"missed": 20}, {"false": 20}, "false_alarm_rate"),
    ],
)
def test_when_a_model_is_worse(before, after, worse):
    comparison = compare(judged(**before), judged(**after))
    assert worse in comparison.worse if worse else not comparison.worse


def test_the_verdict_names_the_figure():
    verdict = compare(judged(missed=2, false=20), judged(missed=3)).verdict
    assert verdict.endswith("Defects missed, from 10.0 % (2 of 20) to 15.0 % (3 of 20).")


def test_a_rail_model_cannot_lower_its_pixel_error_by_giving_up():
    before = evaluation(Rails, rails(1, 1, 3))
    assert compare(before, evaluation(Rails, rails(1, 1, 3.2))).worse == ()
    assert compare(before, evaluation(Rails, rails(2, 2, 3))).worse == ("pixel_error",)
    assert "recall" in compare(before, evaluation(Rails, rails(1, 1, None))).worse


def test_different_sets_are_not_compared():
    with pytest.raises(EvaluationError, match="same labelled pictures"):
        compare(evaluation(Rails, rails(1), "one"), evaluation(Rails, rails(1), "other"))
