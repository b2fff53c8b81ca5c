import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.schemas.posts import Post
from lineside.track.faces import meanings, one_slip_apart
from lineside.track.votes import vote


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("12.5", [("explicit", 12_500)]),
        ("12,5", [("explicit", 12_500)]),
        ("123/4", [("explicit", 123_400)]),
        ("K123+400", [("explicit", 123_400)]),
        ("dk123/+400", [("explicit", 123_400)]),
        ("K123", [("explicit", 123_000)]),
        ("131", [("whole", 131_000), ("pointless", 13_100)]),
        ("3", [("whole", 3000), ("part", 300)]),
        ("0", [("whole", 0)]),
        ("½", [("part", 500)]),
        ("5.0/300", []),
        ("113B", []),
        ("12.", []),
        ("", []),
    ],
)
def test_what_a_face_may_mean(text, expected):
    assert meanings(text) == expected


@settings(derandomize=True, max_examples=300)
@given(st.text() | st.text("0123456789.,/+K½ ²٣"))
def test_any_text_means_a_chainage_or_nothing(text):
    assert all(0 <= meaning.shown_m < 1e8 for meaning in meanings(text))


@pytest.mark.parametrize(
    ("read_m", "expected"), [(17_500, True), (2500, True), (112_500, True), (12_500, False), (13_100, False)]
)
def test_one_slip_is_one_digit(read_m, expected):
    assert one_slip_apart(12_500, read_m) == expected


def read(text, score, kind="km", width_px=30):
    return Post(box=(0, 0, width_px, 20), kind=kind, text=text, score=score)


def test_one_reading_keeps_its_score():
    assert [voted.confidence for voted in vote([read("12.5", 0.8)])] == [pytest.approx(0.8)]


def test_a_sure_reading_beats_a_doubtful_one_that_repeats():
    assert [voted.text for voted in vote([read("17.5", 0.7)] * 8 + [read("12.5", 0.999)])] == ["12.5", "17.5"]


def test_spellings_and_a_lost_point_vote_together():
    assert vote([read("131", 0.8), read("13,1", 0.6), read("13.1", 0.6), read("18.1", 0.9)])[0].text == "13.1"


def test_a_point_is_lost_on_small_faces_only():
    near = [read("16", 0.99, width_px=width_px) for width_px in (44, 55, 72, 105)]
    assert vote([read("1.6", 0.9, width_px=20)] * 3 + near)[0].text == "16"
    assert vote([read("16", 0.99, width_px=18)] * 5 + [read("1.6", 0.6, width_px=24)])[0].text == "1.6"


def test_a_near_reading_beats_a_far_one_that_is_a_little_surer():
    assert vote([read("17.5", 0.95, width_px=18), read("12.5", 0.9, width_px=80)])[0].text == "12.5"


def test_the_kind_is_voted():
    assert vote([read("13", 0.6), read("13", 0.95, "other")])[0].kind == "other"
