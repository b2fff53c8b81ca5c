"""Scenes, and splits that keep them whole."""

import json
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import Stretch
from lineside.simulator.trackbed.views import View
from lineside.training.labels.likeness import details, with_near_duplicates
from lineside.training.labels.reading import read_labels
from lineside.training.labels.sets import Labelled
from lineside.training.labels.splits import split


def read(folder):
    for path in [*folder.rglob("*.jpg")]:
        if not path.with_suffix(".json").exists():
            path.with_suffix(".json").write_text('{"shapes": []}')
    return read_labels(folder).pictures


def scenes_in(folder):
    scenes = {}
    for picture in read(folder):
        scenes.setdefault(picture.scene, set()).add(str(picture.path.relative_to(folder).with_suffix("")))
    return sorted(map(sorted, scenes.values()))


@pytest.mark.parametrize(
    "scenes",
    [
        [["IMG_20260101_100005", "IMG_20260101_100058", "IMG_20260101_100103"], ["IMG_20260101_100230"]],
        [["cam 2026-01-01 10.00.05", "x_2026-01-01T10-00-09.120"], ["cam 2026-01-02 10.00.05"]],
        [["1767261605123", "1767261607123"], ["1767265605123"]],
        [["p7", "p7 (2)", "p7-Copy", "p7c"], ["p70"]],
        [["train/a_jpg.rf.12ab", "valid/a_jpg.rf.99fe"], ["valid/b_jpg.rf.77aa"]],
        [["monday/a", "monday/b"], ["tuesday/a", "tuesday/c"]],
        [["1"], ["2"], ["3"], ["4"], ["5"]],
    ],
)
def test_names_and_folders_tell_the_scenes_of_unlike_pictures(tmp_path, draw, scenes):
    for seed, name in enumerate(name for scene in scenes for name in scene):
        draw(tmp_path / f"{name}.jpg", seed)
    assert scenes_in(tmp_path) == sorted(map(sorted, scenes))


def test_exif_times_and_given_groups_tell_scenes(tmp_path, draw):
    for seed, (name, time) in enumerate(
        {"a": "10:00:05", "b": "10:00:09", "c": "11:00:00", "d": "10:00:06"}.items()
    ):
        exif = Image.Exif()
        exif.get_ifd(0x8769)[0x9003] = f"2026:01:01 {time}"
        Image.open(draw(tmp_path / f"{name}.jpg", seed)).copy().save(tmp_path / f"{name}.jpg", exif=exif)
    for seed, (name, group) in enumerate({"d": 1, "e": ["1", "bridge"], "f": "bridge"}.items(), 9):
        if name != "d":
            draw(tmp_path / f"{name}.jpg", seed)
        (tmp_path / f"{name}.json").write_text(json.dumps({"shapes": [], "group": group}))
    assert scenes_in(tmp_path) == [["a", "b"], ["c"], ["d", "e", "f"]]


def test_class_folders_are_no_scenes(tmp_path, draw):
    for seed, name in enumerate(["normal/a", "normal/b", "missing/c", "missing/d"]):
        draw(tmp_path / f"{name}.jpg", seed)
    assert len({picture.scene for picture in read_labels(tmp_path).pictures}) == 4


def test_near_duplicates_are_found_under_any_name(tmp_path, draw):
    noise = np.random.default_rng(0).normal(0, 12, (100, 200))
    draw(tmp_path / "a.jpg")
    draw(tmp_path / "darker.jpg", change=lambda pixels: pixels // 3)
    draw(tmp_path / "moved.jpg", along=3)
    draw(tmp_path / "noisy.jpg", change=lambda pixels: cv2.convertScaleAbs(pixels + noise))
    draw(tmp_path / "small.jpg", size_wh=(64, 64))
    draw(tmp_path / "z.jpg", 1)
    assert scenes_in(tmp_path) == [["a", "darker", "moved", "noisy", "small"], ["z"]]


def test_overlapping_frames_of_track_are_one_scene_and_far_ones_are_no_duplicates(tmp_path):
    camera = Camera(Stretch(1), View())
    for seq in [*range(6), 500, 900]:
        cv2.imwrite(str(tmp_path / f"{seq}.jpg"), camera.shoot(0.45 * seq).pixels)
    assert scenes_in(tmp_path) == [list("012345"), ["500"], ["900"]]


@pytest.mark.parametrize(("frames", "sizes"), [(10, (10, 0)), (60, (38, 12))])
def test_one_ride_is_said_to_be_one_scene_and_a_long_one_is_cut_with_a_gap(tmp_path, draw, frames, sizes):
    for seq in range(frames):
        draw(tmp_path / f"frame{seq}.jpg", along=9 * seq)
    pictures = read(tmp_path)
    sides = split(pictures)
    assert (sides.training, sides.held_out) == (pictures[: sizes[0]], pictures[frames - sizes[1] :])
    assert "are one scene" in sides.notes[0]


def test_a_camera_that_always_sees_the_same_is_never_cut(tmp_path, draw):
    for seq in range(60):
        draw(tmp_path / f"{seq}.jpg", along=seq % 2)
    assert split(read(tmp_path)).held_out == ()


def test_near_duplicates_are_found_among_thousands_though_few_pairs_are_compared():
    rng = np.random.default_rng(0)
    first = rng.standard_normal((2000, 24, 24), np.float32)
    second = first + 0.5 * rng.standard_normal(first.shape, np.float32)
    groups = with_near_duplicates(np.arange(4000), details(np.concatenate([first, second])))
    assert (groups[:2000] == groups[2000:]).all()
    assert len(set(groups)) == 2000


def pictures_of(scenes):
    return [
        Labelled(path=Path(f"{scene}-{index}"), size_wh=(1, 1), label=label, scene=str(scene))
        for scene, labels in enumerate(scenes)
        for index, label in enumerate(labels)
    ]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.lists(st.sampled_from(["a", "b", "c", None]), min_size=1, max_size=9), min_size=1, max_size=15
    ),
    st.floats(0.05, 0.5),
    st.integers(0, 9),
)
def test_a_split_keeps_scenes_whole_and_every_class_in_training_whatever_the_order(scenes, share, seed):
    pictures = pictures_of(scenes)
    sides = split(pictures, share, seed)
    assert Counter(sides.training + sides.held_out) == Counter(pictures)
    assert not {each.scene for each in sides.training} & {each.scene for each in sides.held_out}
    assert {each.label for each in sides.training} == {each.label for each in pictures}
    assert len(sides.held_out) <= len(sides.training)
    assert set(split(pictures[::-1], share, seed).held_out) == set(sides.held_out)
    unmeasured = {each.label for each in pictures} - {each.label for each in sides.held_out} - {None}
    assert bool(sides.notes) == bool(unmeasured or not sides.held_out)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.lists(st.lists(st.integers(1, 5), min_size=2, max_size=8), min_size=1, max_size=4), st.integers(0, 9)
)
def test_a_class_that_has_two_scenes_of_its_own_is_on_both_sides(sizes, seed):
    scenes = [[f"class {name}"] * size for name, own in enumerate(sizes) for size in own]
    assert len({each.label for each in split(pictures_of(scenes), seed=seed).held_out}) == len(sizes)


def test_many_scenes_give_each_class_its_share_and_seeds_differ():
    pictures = pictures_of([["common"] * 3] * 300 + [["rare"]] * 20)
    one, other = (split(pictures, seed=seed).held_out for seed in (0, 1))
    assert Counter(each.label for each in one) == {"common": 180, "rare": 4}
    assert one != other
