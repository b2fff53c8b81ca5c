"""Drawn road vehicles: a side profile, given width and turned."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from ...schemas.pictures import Pixels
from ..chance import pick
from .sprites import Canvas, Sprite, paint

# Length and height in metres. Then the waist's height, and the places of the rear window's foot, both ends of
# the roof and the windscreen's foot, as shares. Last, the share from which the side is glazed.
_BODIES = (
    (4.0, 1.5, 0.62, 0.02, 0.14, 0.55, 0.76, 0),  # Hatchback.
    (3.5, 1.52, 0.6, 0.01, 0.08, 0.58, 0.82, 0),  # Town car.
    (4.6, 1.44, 0.64, 0.13, 0.3, 0.56, 0.73, 0),  # Saloon.
    (4.6, 1.5, 0.62, 0.02, 0.1, 0.56, 0.73, 0),  # Estate.
    (4.5, 1.72, 0.62, 0.01, 0.09, 0.58, 0.74, 0),  # Off-roader.
    (5.1, 2.1, 0.56, 0.0, 0.02, 0.72, 0.87, 0.6),  # Van.
    (7.5, 3.2, 0.52, 0.0, 0.0, 0.95, 0.99, 0.8),  # Lorry.
    (11, 3.1, 0.42, 0.0, 0.01, 0.98, 1.0, 0),  # Bus.
)
_WEIGHTS = 4, 3, 2, 2, 3, 3, 1, 1


def vehicle(rng: Generator, texture: Pixels) -> Sprite:
    length, height, *shares = pick(rng, _BODIES, _WEIGHTS) * rng.normal(1, 0.04, 8)
    waist, (boot, roof_rear, roof_front, bonnet, glazed) = (
        shares[0] * height,
        np.minimum(shares[1:], 1) * length,
    )
    width, wheel, sill = 1.3 + 0.33 * height, 0.24 + 0.06 * height, rng.uniform(0.18, 0.3)
    yaw, pitch = pick(rng, (rng.normal(0, 0.2), rng.uniform(-1.55, 1.55)), (3, 1.3)), rng.uniform(0, 0.09)
    cos, sin = np.cos(yaw), np.sin(yaw)
    canvas, body = Canvas(length * cos + width * abs(sin) + 0.4, height + 0.7, 112), paint(rng, 0.25)
    glass = np.append(
        pick(rng, (rng.uniform(8, 50), rng.uniform(50, 150)), (3, 1)) * np.array((1.15, 1.05, 1)), 255
    )
    black = rng.uniform(5, 35) * np.ones(3)

    def seen(points: ArrayLike, across: float = 0) -> np.ndarray:
        """`across` runs from the near side to the far one. The body narrows above its waist."""
        along, up = (np.array(points, float) - (length / 2, 0)).T
        deep = (across - 0.5) * (width - 0.45 * np.clip((up - waist) / (height - waist), 0, 1))
        return np.stack([along * cos + deep * sin, up + 0.15 + pitch * (deep * cos - along * sin)], axis=-1)

    def face(edge: ArrayLike, near: float, far: float, colour: np.ndarray) -> None:
        canvas.polygon(np.vstack([seen(edge, near), seen(edge, far)[::-1]]), colour)

    axles = length * rng.uniform(0.16, 0.21), length * rng.uniform(0.79, 0.84)
    if rng.random() < 0.7:  # Its shadow.
        shade = np.append(black, rng.uniform(110, 250))
        face([(0.15, 0), (length - 0.15, 0)], 0, 1, shade)
        canvas.polygon(seen([(0.3, 0), (length - 0.3, 0), (length - 0.2, sill), (0.2, sill)], 0.1), shade)
    for axle in axles:
        canvas.oval(seen((axle, wheel), 0.93), (wheel * cos + 0.11, wheel), black)
    nose = (length - 0.12, waist * rng.uniform(0.72, 0.9))
    profile = [(0.1, sill), (0, 0.5), (0.04, waist - 0.1), (boot, waist + 0.04), (roof_rear, height - 0.07)]
    profile += [((roof_rear + roof_front) / 2, height), (roof_front, height - 0.05), (bonnet, waist)]
    profile += [nose, (length, 0.5), (length - 0.08, sill)]
    bumper = pick(rng, (body * 0.7, black))
    tops = bumper, body * 0.85, body + 15, glass, body + 35, body + 35, glass, body + 25, body * 0.8, bumper
    for edge, colour in list(zip(pairwise(profile), tops, strict=True))[:: 1 if yaw > 0 else -1]:
        face(edge, 0, 1, colour)
    end, lamp = (length - 0.05, (235, 240, 240)) if yaw > 0 else (0.02, (30, 30, rng.uniform(110, 255)))
    face(
        [(end, 0.42), (end, 0.54)], 0.36, 0.64, np.array(pick(rng, ((40, 200, 230), (220, 220, 220), black)))
    )
    for near, far in ((0.03, 0.22), (0.78, 0.97)):
        face([(end, 0.66), (end, 0.82)], near, far, np.array(lamp))
    canvas.polygon(seen(profile), body)
    for up in rng.uniform(sill + 0.1, waist, 2):  # Sky and road, mirrored in the doors.
        canvas.line(
            seen([(0.2, up), (length - 0.4, up - 0.05)]),
            rng.uniform(0.03, 0.2),
            body * rng.uniform(0.6, 1.35) + 8,
        )
    eaves = min(height - 0.14, waist + 1.1)
    rear_foot, rear_top = max(boot + rng.uniform(0.2, 0.6), glazed), max(roof_rear + 0.25, glazed)
    glass[3] = pick(rng, (255, rng.uniform(90, 255)))
    canvas.polygon(
        seen(
            [(rear_foot, waist + 0.07), (rear_top, eaves), (roof_front - 0.05, eaves), (bonnet - 0.22, waist)]
        ),
        glass,
    )
    for pillar in np.arange(roof_front - rng.uniform(0.55, 0.8), rear_top, -rng.uniform(0.8, 1.2)):
        canvas.line(seen([(pillar, waist), (pillar - 0.05, eaves)]), 0.09, pick(rng, (body, black)))
    canvas.line(seen([(0.06, waist - 0.12), (0.25, waist - 0.1)]), 0.12, (30, 30, 150))
    canvas.line(seen([np.subtract(nose, (0.3, 0.03)), np.subtract(nose, (0, 0.1))]), 0.1, (210, 210, 210))
    hub, rim = rng.uniform(25, 200) * np.ones(3), wheel * rng.uniform(0.5, 0.72)
    for axle in axles:
        canvas.oval(seen((axle, wheel + 0.02), 0.03), ((wheel + 0.04) * cos + 0.07, wheel + 0.03), black)
        canvas.oval(seen((axle, wheel)), (rim * cos, rim), hub)
    return canvas.sprite("vehicle", rng, texture, 0.3)
