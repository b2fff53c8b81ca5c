"""Which posts become fixes."""

from dataclasses import replace

import numpy as np
import pytest

from lineside.simulator.routes import make_route

BOARDS = {100 + 200 * i: f"{12.1 + 0.2 * i:.1f}" for i in range(8)}


def reread(text, /, **changes):
    def edit(sightings):
        return [
            s.model_copy(update={"post": s.post.model_copy(update=changes)}) if s.post.text == text else s
            for s in sightings
        ]

    return edit


@pytest.mark.parametrize("distance_m", [100, 700, 1500])
@pytest.mark.parametrize("slip", [0.1, -0.1, 5])
def test_a_misread_post_is_rejected_wherever_it_stands(lay, ride, distance_m, slip):
    wrong = f"{float(BOARDS[distance_m]) + slip:.1f}"
    outcome = ride(lay(BOARDS | {distance_m: wrong}))
    assert "put this place at about K1" in outcome.rejected[wrong]
    assert len(outcome.accepted) == 7
    assert outcome.errors.placed == 1
    assert outcome.errors.worst_m < 2


@pytest.mark.parametrize("distances_m", [(100, 300), (700, 900), (1300, 1500)])
def test_two_posts_misread_alike_are_no_jump(lay, ride, distances_m):
    wrong = {distance_m: "7" + BOARDS[distance_m][1:] for distance_m in distances_m}
    outcome = ride(lay(BOARDS | wrong))
    assert set(outcome.rejected) == set(wrong.values())
    assert outcome.errors.worst_m < 2


@pytest.mark.parametrize("kilometre", [12, 13, 14, 15])
def test_a_kilometre_misread_on_all_its_posts_is_no_jump(lay, ride, kilometre):
    """Even where it is the run's first or last."""
    boards = {100 * i: f"K{12 + i // 10}+{i % 10}00" for i in range(1, 40)}
    outcome = ride(lay({at: text.replace(f"K{kilometre}", "K18") for at, text in boards.items()}))
    assert outcome.accepted == [text for text in boards.values() if f"K{kilometre}" not in text]
    assert outcome.errors.placed == 1
    assert outcome.errors.worst_m < 2


@pytest.mark.parametrize(("moved_px", "accepted"), [(0, ["17", "1.5"]), (-700, [])])
def test_a_doubtful_number_confirms_a_lone_post_only_if_it_stands_like_one(lay, ride, moved_px, accepted):
    def once(sightings):
        kept = [s for s in sightings if s.post.text == "17"][4]
        box = tuple(np.add(kept.post.box, [moved_px, 0] * 2).tolist())
        return reread("17", score=0.3, box=box)([s for s in sightings if s.post.text != "17" or s == kept])

    later = {600: "13.1", 700: "13", 800: "12.9"}
    assert ride(lay({100: "17", 300: "1.5"} | later), edit=once).accepted == [*accepted, *later.values()]


def test_skipped_and_out_of_order_posts_are_warned_of(lay, ride):
    outcome = ride(lay(BOARDS | {700: "12.2"}))
    assert outcome.warnings == ["out_of_order", "skipped"]
    assert "1 post skipped between K12+500 and K12+900" in outcome.mileage.warnings[1].message


@pytest.mark.parametrize(
    "hundreds", [(9, 10, 11, 13), (7, 9, 10, 11), (1, 3, 5, 6, 7, 9, 11), (9, 10, 11, 13, 15, 17, 19, 20, 21)]
)
def test_a_few_closer_posts_do_not_make_the_others_look_skipped(lay, ride, hundreds):
    assert ride(lay({100 * i: f"{12 + i / 10:g}" for i in hundreds})).warnings == []


def test_no_post_is_skipped_where_no_frame_arrived(lay, ride):
    def lose(drive):
        kept = (drive.distance_m < 620) | (drive.distance_m > 950)
        arrays = ("time_s", "distance_m", "chainage_m", "odometer_m")
        return {name: getattr(drive, name)[kept] for name in arrays}

    outcome = ride(lay(BOARDS), warp=lose)
    assert len(outcome.accepted) == 6
    assert outcome.warnings == []


@pytest.mark.parametrize(("true", "accepted"), [("12.7", True), ("12.8", False)])
def test_an_outvoted_reading_counts_only_if_it_fits(lay, ride, true, accepted):
    def misread(sightings):
        right = [s for s in sightings if s.post.text == true][3]
        return [right, *reread(true, text="12.1")([s for s in sightings if s != right])]

    outcome = ride(lay(BOARDS | {700: true}), edit=misread)
    assert (true in outcome.accepted, "12.1" in outcome.rejected) == (accepted, not accepted)
    assert outcome.errors.worst_m < 2


@pytest.mark.parametrize(("at_m", "accepted"), [(1000, True), (1200, False)])
def test_a_whole_kilometre_read_with_a_point_counts_only_where_it_fits(lay, ride, at_m, accepted):
    outcome = ride(lay(BOARDS | {at_m: "13"}), edit=reread("13", text="1.3"))
    assert ("13" in outcome.accepted, "1.3" in outcome.rejected) == (accepted, not accepted)
    assert outcome.errors.worst_m < 2


def test_a_reading_that_is_not_sure_must_stand_where_its_neighbours_put_it(lay, ride):
    doubt = reread("12.7", score=0.3)
    boards = {at_m + 37 * (at_m == 700): text for at_m, text in BOARDS.items()}
    assert "from where the posts on both sides put it" in ride(lay(boards), edit=doubt).rejected["12.7"]


def test_a_second_box_on_a_post_is_no_second_fix(lay, ride):
    def double(sightings):
        seen = [s for s in sightings if s.post.text == "12.7"][-4]
        x1, y1, x2, y2 = seen.post.box
        return sightings + reread("12.7", box=(x1, y2 - 2, x2, 2 * y2 - y1 - 2), score=0.8)([seen])

    assert [fix.text for fix in ride(lay(BOARDS), edit=double).mileage.fixes] == list(BOARDS.values())


@pytest.mark.parametrize("text", ["12.1", "13", "K12+510"])
def test_a_sure_reading_is_never_called_doubtful(lay, ride, text):
    outcome = ride(lay({100: text}), edit=lambda sightings: reread(text, score=0.98)(sightings[-3:-2]))
    assert "doubtful" not in outcome.rejected[text]


def test_a_lone_post_gives_no_position(lay, ride):
    outcome = ride(lay({100: "12.1", 101: "12.1"}))
    assert outcome.rejected == {"12.1": "no other post confirms it"}
    assert outcome.errors.placed == 0
    assert outcome.warnings == ["no_fix"]


def test_two_boards_at_one_place_both_count(lay, ride):
    outcome = ride(lay(BOARDS | {500.5: "12.5"}))
    assert outcome.accepted.count("12.5") == 2
    assert outcome.warnings == []


def test_a_lost_decimal_point_is_restored_by_the_other_posts(lay, ride):
    outcome = ride(lay(BOARDS | {1100: "131"}))
    assert [fix.chainage_m for fix in outcome.mileage.fixes if fix.text == "131"] == [13_100]
    assert outcome.rejected == {}


@pytest.mark.parametrize("board_m", [940, 965])
def test_a_speed_board_is_not_taken_for_its_kilometre(lay, ride, board_m):
    outcome = ride(lay(BOARDS | {board_m: "13", 1000: "13"}))
    assert [fix.status for fix in outcome.mileage.fixes if fix.text == "13"] == ["rejected", "accepted"]


def test_a_gradient_post_is_no_fix_even_with_the_right_number(lay, ride):
    def edit(sightings):
        first = next(s for s in sightings if s.post.text == "12.5")
        doubtful = first.model_copy(update={"post": first.post.model_copy(update={"score": 0.6})})
        return [doubtful, *reread("12.5", kind="gradient")([s for s in sightings if s != first])]

    assert ride(lay(BOARDS), edit=edit).rejected == {"12.5": "its sightings make it a gradient post"}


def test_a_doubtful_reading_follows_but_does_not_lead(lay, ride):
    def doubt(sightings):
        return reread("12.3", score=0.2)([s for s in sightings if s.post.text != "12.3" or s.seq % 4 == 0])

    assert "12.3" in ride(lay(BOARDS), edit=doubt).accepted
    assert ride(lay({100: "12.1", 300: "12.3"}), edit=reread("12.1", score=0.02)).accepted == []


def test_a_value_just_off_the_hundreds_needs_more_than_one_sighting(lay, ride):
    def once(sightings):
        odd = [s for s in sightings if s.post.text == "K12+510"]
        return [s for s in sightings if s not in odd[1:]]

    assert "K12+510" in ride(lay(BOARDS | {500: "K12+510"}), edit=once).rejected
    assert "K12+510" in ride(lay(BOARDS | {510: "K12+510"})).accepted


@pytest.mark.parametrize("odometer_missing", [0, 1])
@pytest.mark.parametrize(
    "signs",
    [
        {100: "914", 2100: "916"},
        {100: "914", 300: "916", 500: "918"},
        {100: "914", 2100: "916", 4100: "918"},
        {50 * i: str(30 + i) for i in range(2, 20)},
        {100 * i: str(910 + i) for i in range(1, 12)},
        {100 * i: str(i) for i in range(1, 10)},
    ],
)
def test_look_alike_numbers_start_no_segment(lay, ride, signs, odometer_missing):
    assert ride(lay(signs), odometer_missing=odometer_missing).accepted == []


def test_posts_are_found_among_many_mast_numbers(lay, ride):
    masts = {75 + 50 * i: str(200 + i) for i in range(60)}
    assert ride(lay(masts | {1000: "13", 2000: "14", 3000: "15"})).accepted == ["13", "14", "15"]


def test_a_digit_counts_only_when_the_kilometre_is_known(lay, ride):
    digits = {800: "8", 900: "9", 1100: "1", 1200: "2", 1500: "½"}
    assert "only when the kilometre is known" in ride(lay(digits)).rejected["8"]
    outcome = ride(lay(digits | {1000: "13"}))
    assert [fix.chainage_m for fix in outcome.mileage.fixes] == [
        12_800,
        12_900,
        13_000,
        13_100,
        13_200,
        13_500,
    ]


def test_half_kilometre_posts_give_no_direction(lay, ride):
    """The way that more of them happen to fit is no likelier."""
    assert ride(lay({500: "½", 1000: "13", 1500: "½"})).accepted == []
    assert ride(lay({500: "½", 1000: "13", 1500: "½", 1700: "3"})).accepted == []


def test_a_digit_is_no_post_on_a_line_that_spells_its_hundreds_out(lay, ride):
    assert "4" in ride(lay(BOARDS | {400: "4"})).rejected


def test_a_digit_is_a_kilometre_among_decimal_boards(lay, ride):
    outcome = ride(lay({100: "2.9", 200: "3", 300: "3.1"}, start_m=2800))
    assert [fix.chainage_m for fix in outcome.mileage.fixes] == [2900, 3000, 3100]


@pytest.mark.parametrize("direction", [1, -1])
def test_one_digit_kilometres_among_hundred_metre_digits(ride, direction):
    outcome = ride(make_route(1, style="chinese", length_m=3500, start_m=5030, direction=direction))
    assert outcome.rejected == {}
    assert outcome.errors.worst_m < 1


@pytest.mark.parametrize("odometer_missing", [0, 1])
@pytest.mark.parametrize("share", [1, 0.3, 0.03])
def test_a_burnt_in_counter_never_becomes_a_fix(lay, ride, share, odometer_missing):
    """It keeps step with the odometer as well as any posts do."""
    bare = replace(lay(BOARDS, length_m=3000), signs=())
    outcome = ride(bare, flaws={"caption": share}, odometer_missing=odometer_missing)
    assert outcome.accepted == []
    assert any("caption" in reason for reason in outcome.rejected.values())
    outcome = ride(lay(BOARDS), flaws={"caption": share}, odometer_missing=odometer_missing)
    assert outcome.accepted == list(BOARDS.values())


def test_a_counter_seen_twice_among_many_signs_starts_no_segment(lay, ride):
    def twice(sightings):
        counter = [s for s in sightings if s.post.text in ("9.5", "11.4")]
        return [s for s in sightings if "." not in s.post.text] + [counter[0], counter[-1]]

    outcome = ride(lay({50 * i: str(200 + i) for i in range(2, 42)}), flaws={"caption": 1}, edit=twice)
    assert {"9.5", "11.4"} <= set(outcome.rejected)
    assert outcome.accepted == []


def test_hundred_metre_digits_are_not_taken_for_low_kilometres(lay, ride):
    """As km 8, 7.4 and 7 these would agree."""
    assert ride(lay({800: "8", 1400: "4", 1700: "7"})).accepted == []


def test_a_single_sighting_is_placed_by_what_other_passes_teach(lay, ride):
    def once(sightings):
        kept = next(s for s in sightings if s.post.text == "12.7" and s.post.box[2] - s.post.box[0] > 25)
        return [s for s in sightings if s.post.text != "12.7" or s == kept]

    # Each seed has its own focal length.
    fixes = [ride(lay(BOARDS), edit=once, seed=seed, scale_error=0).mileage.fixes[3] for seed in range(12)]
    assert {(fix.text, fix.sightings) for fix in fixes} == {("12.7", 1)}
    assert np.mean([abs(fix.odometer_m - 700) for fix in fixes]) < 2


@pytest.mark.parametrize("fps", [2, 25])
def test_each_post_is_one_fix_among_other_signs_and_misreadings(ride, fps):
    route = make_route(1, length_m=5000, look_alikes_per_km=10)
    outcome = ride(
        route, fps=fps, flaws={"misread": 0.1, "missed": 0.2, "wrong_kind": 0.05, "point_lost": 0.1}
    )
    found_m = [fix.chainage_m for fix in outcome.mileage.fixes if fix.status == "accepted"]
    assert found_m == [sign.chainage_m for sign in route.signs if sign.kind == "km"]


def test_a_pass_of_hundreds_of_sightings_is_one_fix(lay, ride):
    outcome = ride(lay({100: "12.1", 200: "12.2"}), fps=25, speed_mps=4, scale_error=0)
    assert [fix.sightings > 200 for fix in outcome.mileage.fixes] == [True, True]
    assert np.allclose([fix.odometer_m for fix in outcome.mileage.fixes], [100, 200], atol=0.5)
