"""Landmarks in a terminal."""

from collections.abc import Sequence

from ...schemas.landmarks import Registered
from ...schemas.lines import format_chainage
from ..records import print_json, print_table


def _row(each: Registered) -> Sequence[object]:
    place = format_chainage(each.chainage_m, 2) + (f" (stretch {each.stretch})" if each.stretch else "")
    return each.name, each.line, each.track, place, each.label, each.pictures, each.added_by, each.added_at


def print_landmarks(landmarks: Sequence[Registered], as_json: bool) -> None:
    if as_json:
        return print_json(landmarks)
    heads = ("NAME", "LINE", "TRACK", "CHAINAGE", "LABEL", "PICTURES", "ADDED BY", "AT")
    return print_table(
        heads, map(_row, landmarks), if_empty="No landmarks. `lineside landmarks add` adds one."
    )
