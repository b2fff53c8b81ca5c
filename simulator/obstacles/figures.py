"""Drawn pedestrians, cyclists and animals. Far off, outline and shading are all that a camera keeps."""

import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ..chance import log_uniform, pick
from .sprites import Canvas, Sprite, paint

_WARNING_BGR = (20, 110, 255), (40, 245, 220)


def _towards(start: np.ndarray, length_m: float, angle: float) -> np.ndarray:
    """An angle of 0 hangs straight down."""
    return start + length_m * np.array([np.sin(angle), -np.cos(angle)])


def _upper_body(
    canvas: Canvas, hip: np.ndarray, lean: float, hand: np.ndarray | None, rng: Generator
) -> None:
    coat = np.array(pick(rng, _WARNING_BGR)) if rng.random() < 0.1 else paint(rng, 0.4)
    skin = np.array((125, 150, 205)) * rng.uniform(0.35, 1.1)
    girth, shoulder = rng.uniform(0.25, 0.44), _towards(hip, -rng.uniform(0.47, 0.55), -lean)
    if rng.random() < 0.25:  # A rucksack or a bag.
        canvas.oval(pick(rng, (shoulder - 0.19, hip + rng.normal(0, 0.16, 2))), (0.13, 0.19), paint(rng))
    canvas.line([hip + np.array((0, pick(rng, (0.1, -0.2), (3, 1)))), shoulder - (0, 0.12)], girth, coat)
    for side in (-1, 1):
        top = shoulder + np.array((side * (girth - 0.22), -0.06))
        swing = side * rng.normal(0.15, 0.25)
        elbow = _towards(top, 0.29, swing) if hand is None else (top + hand) / 2 - (0.03, 0.06)
        wrist = _towards(elbow, 0.28, swing + rng.normal(0.3, 0.5)) if hand is None else hand
        canvas.line([top, elbow, wrist], rng.uniform(0.08, 0.13), coat * rng.uniform(0.7, 1.25))
        canvas.oval(wrist, (0.04, 0.045), skin)
    head = _towards(shoulder, -0.19, -lean * 0.7)
    canvas.line([shoulder, head], 0.1, pick(rng, (skin, coat)))
    hair = pick(rng, (paint(rng), skin * 0.2), (2, 3))
    canvas.oval(head, (0.1, rng.uniform(0.11, 0.14)), hair)
    if rng.random() < 0.7:
        canvas.oval(head + np.array((rng.uniform(0, 0.05), -0.035)), (0.065, 0.08), skin)


def _trousers(rng: Generator) -> np.ndarray:
    return pick(rng, (paint(rng, 0.15), np.array((95, 65, 45)) * rng.uniform(0.3, 1.5)))


def pedestrian(rng: Generator, texture: Pixels) -> Sprite:
    canvas, hip, trousers = Canvas(2, 1.95), np.array((0, 0.92)), _trousers(rng)
    stride, shoes = pick(rng, (rng.uniform(0, 0.12), rng.uniform(0.1, 0.48))), paint(rng, 0.05)
    for side in (-1, 1):
        top, swing = (
            hip + np.array((side * rng.uniform(0.02, 0.09), 0)),
            side * stride + rng.normal(0.04, 0.04),
        )
        knee = _towards(top, 0.44, swing)
        ankle = _towards(knee, 0.43, swing - rng.uniform(0, 1.3 * stride + 0.05))
        cloth = trousers * rng.uniform(0.75, 1.2)
        canvas.line([top, knee], rng.uniform(0.15, 0.2), cloth)
        canvas.line([knee, ankle], rng.uniform(0.1, 0.14), cloth)
        canvas.line([ankle, ankle + np.array((rng.uniform(0.02, 0.15), -0.02))], 0.07, shoes)
    _upper_body(canvas, hip, pick(rng, (rng.normal(0.04, 0.06), rng.uniform(0.2, 1.1)), (9, 1)), None, rng)
    return canvas.sprite("person", rng, texture)


def _cycle(canvas: Canvas, rng: Generator) -> tuple[float, np.ndarray, np.ndarray, np.ndarray]:
    """Draws a bicycle or a scooter. Gives how much of its length shows, and its crank, saddle and grip."""
    motor = rng.random() < 0.25
    turned = pick(rng, (rng.uniform(0.85, 1), rng.uniform(0.15, 0.85)), (3, 1))
    places = (-0.55, 0.34), (0.55, 0.34), (-0.1, 0.3), (-0.26, rng.uniform(0.86, 1.02)), (0.32, 1.06)
    rear, front, crank, hip, hand = np.multiply(places, (turned, 0.85 if motor else 1))
    frame, tyres = paint(rng), rng.uniform(10, 70) * np.ones(3)
    radius, rim = (0.22, 0.14) if motor else (0.32, rng.uniform(0.015, 0.06))
    spokes = np.append(paint(rng, 0), rng.uniform(0, 60))
    for hub in (rear, front):
        canvas.oval(hub, (radius * turned, radius), spokes)
        canvas.oval(hub, (radius * turned, radius), tyres, rim)
    tubes = 0.2 if motor else rng.uniform(0.025, 0.06)
    canvas.line([hip, rear, crank, hip, crank, hand - (0, 0.25), front, hand], tubes, frame)
    for x, y in (rear + np.array((0, rng.uniform(0.2, 0.6))), front + np.array((0, rng.uniform(0.3, 0.6)))):
        if rng.random() < 0.35:  # Panniers, a child's seat or a crate.
            half, tall = rng.uniform(0.12, 0.25, 2)
            canvas.box(x - half * turned, y - tall, x + half * turned, y + tall, paint(rng))
    return turned, crank, hip, hand


def cycle(rng: Generator, texture: Pixels) -> Sprite:
    _cycle(canvas := Canvas(2.4, 1.4, 64), rng)
    return canvas.sprite("vehicle", rng, texture)


def cyclist(rng: Generator, texture: Pixels) -> Sprite:
    """Or a rider on a scooter."""
    canvas, trousers = Canvas(2.4, 2.05), _trousers(rng)
    turned, crank, hip, hand = _cycle(canvas, rng)
    phase = rng.uniform(0, np.pi)
    for angle in (phase, phase + np.pi):
        pedal = _towards(crank, 0.17, angle)
        knee = (hip + pedal) / 2 + np.array(((0.2 + pedal[1] - crank[1] * 0.8) * turned, 0.1))
        canvas.line([hip, knee, pedal], rng.uniform(0.12, 0.17), trousers * rng.uniform(0.75, 1.2))
    _upper_body(canvas, hip, rng.uniform(0.05, 0.7) * turned, hand, rng)
    return canvas.sprite("person", rng, texture)


def animal(rng: Generator, texture: Pixels) -> Sprite:
    """Anything on four legs, from a dog to an elk."""
    canvas = Canvas(3.2, 2)
    coat = pick(rng, (paint(rng, 0), np.array((60, 95, 140)) * rng.uniform(0.3, 1.5)))
    half, girth, legs = rng.uniform(0.15, 0.6), rng.uniform(0.35, 0.7), rng.uniform(0.6, 1)
    for x in (-half, -half, half, half):
        knee = _towards(np.array((x, legs)), legs / 2, rng.normal(0, 0.25))
        canvas.line([(x, legs), knee, (knee[0] + rng.normal(0, 0.08), 0)], girth / 5, coat * 0.8)
    canvas.line([(-half, legs), (half, legs)], girth, coat)
    poll = _towards(np.array((half + 0.1, legs + 0.1)), rng.uniform(0.3, 0.6), rng.uniform(0.7, 2.8))
    canvas.line([(half, legs), poll], girth / 2, coat)
    canvas.line([poll + np.array((-0.06, 0.14)), poll, _towards(poll, 0.25, 1)], girth / 3, coat * 0.9)
    canvas.line([(-half, legs + 0.15), (-half - girth / 2 - 0.1, rng.uniform(0.4, 1.3))], 0.05, coat)
    drawn = canvas.sprite("animal", rng, texture, 0.45)
    return Sprite(drawn.bgra, "animal", log_uniform(rng, 0.55, 2))
