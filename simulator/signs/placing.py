"""Sets a sign into a picture, lit and blurred as the lens would see it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy, Pixels
from ..chance import Floats, blotches, log_uniform, pick
from .plates import Layer, Sign

_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


@dataclass(frozen=True, kw_only=True)
class Look:
    """How a sign stands and is lit, which stays the same while a vehicle passes it."""

    gain_bgr: tuple[float, float, float]
    """In linear light. Above 1 the face burns out, and its light eats into the digits."""
    shadow: Floats
    roll: float
    """Radians."""
    shear: float
    narrowing: float
    """Below 1 for a face that is turned away."""
    halo: float
    """The share of the face's light that the windscreen scatters round it."""

    @classmethod
    def random(cls, rng: Generator, night: bool, harshness: float = 1) -> "Look":
        """`harshness` scales how far the face may be over-exposed."""
        brightness = log_uniform(rng, 0.12, 3.5) if night else log_uniform(rng, 0.09, 2.2)
        brightness -= max(0, brightness - 1) * (1 - harshness)
        warmth = float(np.clip(rng.normal(0, 0.38), -0.75, 0.75))  # Blue shade to low sun.
        shadow = np.ones((8, 8), np.float32)
        if rng.random() < 0.3:
            patches = blotches(rng, (8, 8), pick(rng, ((2, 2), (4, 2), (4, 4))))
            shadow -= np.clip((patches - 0.5) * 5 + 0.5, 0, 1) * rng.uniform(0.2, 0.7)
        tint = np.exp(np.array([-warmth * 1.1, rng.normal(0, 0.05), warmth * 0.7]))
        blue, green, red = brightness * tint / tint.mean()
        return cls(
            gain_bgr=(blue, green, red),
            shadow=shadow,
            roll=math.radians(pick(rng, (rng.normal(0, 2.5), rng.uniform(-16, 16)), (4, 1))),
            shear=rng.normal(0, 0.04),
            narrowing=pick(rng, (1, rng.uniform(0.85, 1))),
            halo=rng.uniform(0, 0.12) if night or rng.random() < 0.15 else 0,
        )


def place(
    picture: Pixels, sign: Sign, look: Look, centre_xy: tuple[float, float], width_px: float, blur_px: float
) -> BoxXyxy:
    """Draws on `picture`, and returns the box round the face, which may reach beyond the picture."""
    cos, sin = math.cos(look.roll), math.sin(look.roll)
    axes = np.array([[cos, -sin], [sin, cos]]) @ [[look.narrowing, 0], [look.shear, 1]]
    axes = axes * [width_px, width_px / sign.aspect]

    def to_picture(box: BoxXyxy) -> np.ndarray:
        corners = _UNIT_SQUARE * [box[2] - box[0], box[3] - box[1]] + box[:2]
        return (corners - 0.5) @ axes.T + centre_xy

    quads = [to_picture(layer.box) for layer in sign.layers]
    halo_px = 0.2 * width_px if look.halo else 0
    reach = 2 + 3 * max(blur_px, halo_px)
    size = picture.shape[1::-1]
    low = np.clip(np.min(quads, axis=(0, 1)) - reach, 0, size).astype(int)
    high = np.clip(np.max(quads, axis=(0, 1)) + reach, 0, size).astype(int)
    if (high > low).all():
        patch = picture[low[1] : high[1], low[0] : high[0]]
        light = np.square(patch.astype(np.float32) / 255)
        # Glare stops short of burning the ink out too, which would leave nothing to read at any distance.
        face_gain = np.array(look.gain_bgr) / max(1, max(look.gain_bgr) * (sign.dark**2 + look.halo) / 0.3)
        support_gain = np.minimum(look.gain_bgr, 1)  # Only the face is retro-reflective.
        for layer, quad in zip(sign.layers, quads, strict=True):
            face = layer is sign.layers[-1]
            drawn = _warped(
                _lit(layer, face_gain if face else support_gain, look.shadow, quad),
                quad - low,
                patch.shape[1::-1],
            )
            drawn = cv2.GaussianBlur(drawn, (0, 0), blur_px)
            light = light * (1 - drawn[..., 3:]) + drawn[..., :3]
            if face and halo_px:
                light += (
                    look.halo * cv2.blur(cv2.blur(drawn, (k := int(2 * halo_px) | 1, k)), (k, k))[..., :3]
                )
        patch[:] = cv2.convertScaleAbs(np.sqrt(np.maximum(light, 0)), alpha=255)
    (left, top), (right, bottom) = quads[-1].min(axis=0), quads[-1].max(axis=0)
    return float(left), float(top), float(right), float(bottom)


def _lit(layer: Layer, gain: np.ndarray, shadow: Floats, quad: np.ndarray) -> Floats:
    """The layer in linear light, weighted by opacity, at about the size at which it will be drawn."""
    opacity = layer.bgra[..., 3]
    weight = opacity * cv2.resize(shadow, opacity.shape[::-1])
    planes = [np.square(layer.bgra[..., channel]) * weight * float(gain[channel]) for channel in range(3)]
    size = [max(2, round(1.4 * math.dist(quad[0], quad[corner]))) for corner in (1, 3)]
    shrinks = size[0] < opacity.shape[1] and size[1] < opacity.shape[0]
    method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(cv2.merge([*planes, opacity]), size, interpolation=method), np.float32)


def _warped(texture: Floats, quad: np.ndarray, size_wh: tuple[int, ...]) -> Floats:
    # OpenCV counts from pixel centres, and boxes from pixel edges.
    corners = _UNIT_SQUARE[:3] * texture.shape[1::-1] - 0.5
    matrix = cv2.getAffineTransform(corners.astype(np.float32), (quad[:3] - 0.5).astype(np.float32))
    return np.asarray(cv2.warpAffine(texture, matrix, size_wh), np.float32)
