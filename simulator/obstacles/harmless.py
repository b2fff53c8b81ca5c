"""What covers the track in a picture and is no obstacle. Each function draws on `picture`."""

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ...track.corridor import Corridor
from ..chance import blotches, log_uniform, pick
from .sprites import paint

SPACING_M = 1.5


def _fill(picture: Pixels, corners: np.ndarray, colour: np.ndarray) -> None:
    cv2.fillPoly(picture, [np.rint(corners * 8).astype(np.int32)], colour.tolist(), cv2.LINE_AA, shift=3)


def _blend(picture: Pixels, other: np.ndarray, share: np.ndarray) -> None:
    share = share.astype(np.float32)
    picture[:] = cv2.blendLinear(other, picture, share, 1 - share)


def _on_ground(track: Corridor, rows: tuple[float, float], left_m: float, right_m: float) -> np.ndarray:
    corners = np.repeat(rows, 2)
    across = np.array([left_m, right_m, right_m, left_m]) / SPACING_M
    return np.stack([track.centre_px(corners) + across * track.spacing_px(corners), corners], axis=1)


def _stretch(track: Corridor, row: float, length_m: float) -> tuple[float, float]:
    """The rows of a length of track about `row`, for a lens like a cab camera's."""
    share = 1 + length_m / 2 * float(track.spacing_px(row)) / 2000
    below = row - track.horizon_row
    return track.horizon_row + below / share, track.horizon_row + below * share


def _daylight(picture: Pixels) -> float:
    return float(np.clip(picture[::8, ::8].mean() / 100, 0.25, 1.2))


def deck(picture: Pixels, track: Corridor, row: float, rng: Generator) -> None:
    """A road or a footway across the track, with its markings."""
    far, near = rows = _stretch(track, row, log_uniform(rng, 2, 16))
    light, drawn = _daylight(picture), picture.copy()
    road = light * rng.uniform(50, 190) * rng.normal(1, 0.05, 3)
    reach_m = (pick(rng, (rng.uniform(0.7, 3), rng.uniform(3, 30)), (1, 3)) for _ in range(2))
    left_m, right_m = -next(reach_m), next(reach_m)
    _fill(drawn, _on_ground(track, rows, left_m, right_m), road)
    if rng.random() < 0.6:
        _fill(drawn, _on_ground(track, rows, -1.3, 1.3), road * rng.uniform(0.5, 1.4))
    for at in rng.uniform(far, near, rng.integers(4)):
        marking = light * np.array(pick(rng, ((220, 220, 220), (60, 190, 220), (70, 75, 150))))
        dash_m, gap_m = pick(rng, ((60, 0), (0.5, 0.5), (1, 2)))
        for start_m in np.arange(max(left_m, -8), min(right_m, 8), dash_m + gap_m):
            ends_m = start_m, min(start_m + dash_m, right_m)
            _fill(drawn, _on_ground(track, _stretch(track, at, rng.uniform(0.2, 0.8)), *ends_m), marking)
    if rng.random() < 0.85:
        rail = road * pick(rng, (0.4, 1.4))
        for middle_m in (-SPACING_M / 2, SPACING_M / 2):
            _fill(drawn, _on_ground(track, rows, middle_m - 0.025, middle_m + 0.025), rail)
    showing = rng.uniform(0, 0.3)
    picture[:] = cv2.addWeighted(drawn, 1 - showing, picture, showing, 0)


def balise(picture: Pixels, track: Corridor, row: float, rng: Generator) -> None:
    """Or a magnet, a point-machine cover or a flat piece of litter: nothing that rises above the rails."""
    yellow = np.array((40, 200, 230))
    colour = pick(rng, (yellow, paint(rng, 0.25))) * _daylight(picture) * rng.uniform(0.6, 1.1)
    middle_m, half_m = pick(rng, (0, rng.uniform(-1.6, 1.6))), rng.uniform(0.08, 0.3)
    for _ in range(rng.integers(1, 3)):
        top = _on_ground(
            track, _stretch(track, row, rng.uniform(0.2, 0.6)), middle_m - half_m, middle_m + half_m
        )
        _fill(picture, top, colour * 0.45)
        _fill(picture, top - (0, rng.uniform(0.01, 0.05) * track.spacing_px(row)), colour)
        row = _stretch(track, row, 6)[0]


def shade(picture: Pixels, track: Corridor, row: float, rng: Generator) -> None:
    """Shadows of masts, bridges and trees; patches of sun, snow and standing water."""
    size = picture.shape[1], len(picture)
    mask = np.zeros(picture.shape[:2], np.uint8)
    left_m = pick(rng, (-12, rng.uniform(-2, 0.5)))
    right_m = pick(rng, (12, rng.uniform(0.7, 2.5)))
    corners = _on_ground(track, _stretch(track, row, log_uniform(rng, 0.3, 25)), left_m, right_m)
    corners[:, 1] += (corners[:, 0] - track.centre_px(row)) * rng.normal(0, 0.06)
    _fill(mask, corners, np.array([255]))
    share = cv2.GaussianBlur(mask, (5, 5), log_uniform(rng, 0.4, 2)) / np.float32(255)
    if rng.random() < 0.5:
        share *= np.clip(
            6 * blotches(rng, size, (int(rng.integers(4, 16)), int(rng.integers(20, 60)))) - 2.5, 0, 1
        )
    gain, lift = pick(
        rng,
        ((rng.uniform(0.25, 0.65), 0), (rng.uniform(1.4, 2.6), 8), (0.6, 130 * _daylight(picture))),
        (4, 3, 1),
    )
    _blend(picture, cv2.convertScaleAbs(picture, alpha=gain, beta=lift), share)


def cover(picture: Pixels, track: Corridor, row: float, texture: Pixels, rng: Generator) -> None:
    """Other ground along a stretch: slabs, planks, new ballast, leaves. The rails still show."""
    rows, size = _stretch(track, row, log_uniform(rng, 3, 30)), (picture.shape[1], len(picture))
    tiled = np.tile(np.hstack([texture, texture[:, ::-1]]), (3, 1, 1))
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * np.array(tiled.shape[1::-1], np.float32)
    ground = cv2.warpPerspective(
        tiled,
        cv2.getPerspectiveTransform(square, _on_ground(track, rows, -2.5, 2.5).astype(np.float32)),
        size,
        borderMode=cv2.BORDER_REFLECT,
    )
    mask = np.zeros(picture.shape[:2], np.uint8)
    for left_m, right_m in ((-0.66, 0.66), (-2.5, -0.84), (0.84, 2.5))[: pick(rng, (1, 3))]:
        _fill(mask, _on_ground(track, rows, left_m, right_m), np.array([rng.uniform(130, 255)]))
    gain = (picture[::8, ::8].mean() / (texture.mean() + 1)) ** 0.7 * log_uniform(rng, 0.7, 1.5)
    _blend(picture, cv2.convertScaleAbs(ground, alpha=gain), cv2.blur(mask, (3, 3)) / np.float32(255))


def puddle(picture: Pixels, track: Corridor, row: float, rng: Generator) -> None:
    """Standing water that mirrors the sky, or a stain."""
    per_m, mask = float(track.spacing_px(row)) / SPACING_M, np.zeros(picture.shape[:2], np.uint8)
    x = float(track.centre_px(row)) + pick(rng, (rng.normal(0, 0.3), rng.uniform(-3, 3))) * per_m
    for _ in range(rng.integers(1, 6)):
        far, near = _stretch(track, row, log_uniform(rng, 0.4, 2.5))
        axes = rng.uniform(0.3, 1.2) * per_m, min(near - far, 0.3 * per_m)
        centre = x + rng.normal(0, 0.15) * per_m, row + rng.normal(0, 0.4) * axes[1]
        cv2.ellipse(mask, (centre, axes, 0), [rng.uniform(150, 255)], cv2.FILLED)
    level = pick(rng, (rng.uniform(120, 240), rng.uniform(10, 50)), (2, 1)) * _daylight(picture)
    mirrored = cv2.addWeighted(picture[::-1], 0.3, picture, 0, 0.8 * level)
    _blend(picture, mirrored, cv2.blur(mask, (2, 2)) / np.float32(255))


def weeds(picture: Pixels, track: Corridor, row: float, rng: Generator) -> None:
    """Tufts, pale stones and scraps, none more than a hand high."""
    green = np.array((50, 110, 90)) * rng.normal(1, 0.15, 3)
    colour = pick(rng, (green, paint(rng, 0.15))) * _daylight(picture)
    for at in rng.uniform(*_stretch(track, row, 8), rng.integers(1, 9)):
        per_m = min(float(track.spacing_px(at)) / SPACING_M, 90)
        foot = np.array((track.centre_px(at) + rng.uniform(-1.3, 1.3) * track.spacing_px(at), at))
        for _ in range(3):
            corners = foot + rng.uniform((-0.15, -0.13), (0.15, 0), (4, 2)) * per_m
            _fill(picture, corners, colour * rng.uniform(0.6, 1.3))


def glare(picture: Pixels, rng: Generator) -> None:
    """A reflection in the windscreen, a flare or a drop of rain."""
    mask = np.zeros((len(picture) // 4, picture.shape[1] // 4), np.float32)
    centre, radii = rng.uniform(0, 1, 2) * mask.shape[::-1], np.exp(rng.uniform(0.5, 3.2, 2))
    cv2.ellipse(
        mask, (centre.tolist(), radii.tolist(), rng.uniform(0, 180)), [rng.uniform(0.15, 0.55)], cv2.FILLED
    )
    share = cv2.resize(cv2.GaussianBlur(mask, (0, 0), rng.uniform(0.6, 2.5)), picture.shape[1::-1])
    _blend(
        picture,
        cv2.add(cv2.blur(picture, (9, 9)), np.append(rng.uniform(0, 200) * rng.normal(1, 0.15, 3), 0)),
        share,
    )


def wiper(picture: Pixels, rng: Generator) -> None:
    """Dark, out of focus, and reaching in from outside the picture."""
    mask = np.zeros(picture.shape[:2], np.uint8)
    through, angle = rng.uniform(0, 1, 2) * mask.shape[::-1], rng.uniform(0, np.pi)
    for _ in range(rng.integers(1, 3)):
        along = 2 * max(mask.shape) * np.array([np.cos(angle), np.sin(angle)])
        ends = np.array([through - along, through + along]).astype(np.int32)
        cv2.polylines(mask, [ends], False, [rng.uniform(170, 255)], round(log_uniform(rng, 4, 30)))
        angle += rng.normal(0, 0.2)
    blur = int(rng.integers(3, 12))
    _blend(picture, np.full_like(picture, rng.integers(5, 40)), cv2.blur(mask, (blur, blur)) / 255)
