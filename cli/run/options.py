"""Parsers for the options of `lineside run`."""

import math

import typer

MAX_FPS = 10_000


def seconds(text: str) -> float:
    """`90`, `1:30` or `0:01:30`, perhaps with a minus sign."""
    from ...web.sheets.times import parse_seconds

    try:
        size_s = parse_seconds(text.strip().removeprefix("-"))
    except ValueError:
        size_s = math.nan
    if not 0 <= size_s < 1e8:
        raise typer.BadParameter(f"{text!r} is not a time. Write seconds, such as 90.5, or h:m:s.")
    return -size_s if text.strip().startswith("-") else size_s


def start(text: str) -> float:
    if (start_s := seconds(text)) < 0:
        raise typer.BadParameter("It must not be negative.")
    return start_s


def duration(text: str) -> float:
    if (duration_s := seconds(text)) <= 0:
        raise typer.BadParameter("It must be more than zero.")
    return duration_s


def rate(text: str) -> float:
    """`15`, `29.97` or `30000/1001`."""
    frames, _, per_s = text.partition("/")
    try:
        fps = float(frames) / float(per_s or 1)
    except (ValueError, ZeroDivisionError):
        fps = math.nan
    if not 0.001 <= fps <= MAX_FPS:
        raise typer.BadParameter(f"{text!r} is not a rate. Write frames per second, from 0.001 to {MAX_FPS}.")
    return fps
