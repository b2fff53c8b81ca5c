"""Measuring on simulated passes: held-out fonts on posts that go by in held-out backgrounds."""

import dataclasses
from collections.abc import Iterator

import cv2
import numpy as np

from ...models.pixels import shrunk
from ...models.posts.predictor import PostPredictor
from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.posts import Post
from ...simulator.drives import Drive, make_drive
from ...simulator.optics import Optics, relit
from ...simulator.ride import IN_SERVICE, Ride
from ...simulator.routes import STYLES, make_route
from ...simulator.scoring import Score, score
from .samples import Materials

_LEAST_WIDTH_PX = 12
_WINDOW_STEP_PX = 192


def observe(
    predictor: PostPredictor,
    materials: Materials,
    drive: Drive,
    seed: int,
    night: bool,
    harshness: float,
    whole_frames: bool,
) -> list[list[Post]]:
    """What the model reads in each frame that has a sign in range.

    Unless `whole_frames`, only a window round each sign is drawn and searched, at the frame's scale.
    That is far quicker, but cannot show what the model takes for a sign elsewhere.
    """
    rng = np.random.default_rng([seed, 5])
    ride = Ride(
        drive, seed, night, Optics.random(rng, night), harshness, [materials.typeface(rng) for _ in range(16)]
    )
    size_wh = drive.camera.size_wh
    observed: list[list[Post]] = []
    for frame in range(len(drive)):
        views = [view for view in drive.views(frame) if view.box[2] - view.box[0] >= _LEAST_WIDTH_PX]
        observed.append([])
        if not views:
            continue
        # The background is a still picture, which changes with each sign.
        scene = np.random.default_rng([seed, 6, round(views[-1].sign.distance_m)])
        background = materials.backgrounds.frame(scene)
        if background.shape[1::-1] != size_wh:
            background = np.asarray(cv2.resize(background, size_wh), np.uint8)
        edges = np.array([view.box for view in views])
        around = (*edges[:, :2].min(axis=0), *edges[:, 2:].max(axis=0))
        left, top, right, bottom = (0, 0, *size_wh) if whole_frames else _window(around, size_wh)
        picture = Picture.full(
            ride.picture(frame, relit(background[top:bottom, left:right], scene, night), (left, top))
        )
        half = shrunk(picture.pixels, max(picture.source_size_wh) // 2)
        (search,) = predictor.detect([Picture(pixels=half, source_size_wh=picture.source_size_wh)])
        for post in predictor.read(picture, search.candidates):
            x1, y1, x2, y2 = post.box
            observed[-1].append(post.model_copy(update={"box": (x1 + left, y1 + top, x2 + left, y2 + top)}))
    return observed


def _window(box: BoxXyxy, size_wh: tuple[int, int]) -> tuple[int, int, int, int]:
    """Squares of few sizes, since the engine compiles for each."""
    x1, y1, x2, y2 = box
    side = _WINDOW_STEP_PX * 2 ** max(
        0, int(np.ceil(np.log2(1.7 * max(x2 - x1, y2 - y1) / _WINDOW_STEP_PX + 0.4)))
    )
    sides = np.minimum(side, size_wh)
    left, top = np.clip((np.array([x1 + x2, y1 + y2]) - sides) // 2, 0, size_wh - sides).astype(int).tolist()
    return left, top, left + int(sides[0]), top + int(sides[1])


def score_passes(
    predictor: PostPredictor,
    materials: Materials,
    seeds: range,
    night: bool,
    harshness: float,
    whole_frames: bool,
) -> Iterator[Score]:
    """For each seed, 2 km with a post every 100 m, at 80 km/h and 5 frames/s."""
    for seed in seeds:
        route = make_route(seed, style=STYLES[seed % len(STYLES)], length_m=2000)
        # A post that is already close when the drive begins is not passed in full.
        route = dataclasses.replace(route, signs=tuple(sign for sign in route.signs if sign.distance_m > 50))
        drive = make_drive(route, seed, fps=5, speed_mps=22)
        yield score(
            drive, observe(predictor, materials, drive, seed, night, harshness, whole_frames), live=False
        )


def score_positions(
    predictor: PostPredictor, materials: Materials, seeds: range, faulty: bool
) -> Iterator[Score]:
    """For each seed, 6 km with a post every 500 m and an odometer that reads 2 % long. Half are at night.

    `faulty` adds two wheel slips, and sets the posts some metres off their places.
    """
    for seed in seeds:
        rng = np.random.default_rng([seed, 7])
        style, night = STYLES[seed % len(STYLES)], seed // len(STYLES) % 2 == 1
        route = make_route(seed, style=style, length_m=6000, spacing_m=500, misplaced_m=3 * faulty)
        slips = [(rng.uniform(0, route.length_m), rng.uniform(5, 20)) for _ in range(2 * faulty)]
        drive = make_drive(route, seed, fps=5, speed_mps=22, scale_error=0.02, slips=slips)
        yield score(drive, observe(predictor, materials, drive, seed, night, IN_SERVICE, whole_frames=False))
