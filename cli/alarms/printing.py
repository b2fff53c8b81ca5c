"""Alarms in a terminal."""

from collections.abc import Sequence

from ...schemas.alarms import Alarm
from ...schemas.defects import Defect
from ...schemas.lines import format_chainage
from ...web.wording import seat_words
from ..records import print_json, print_table


def place(alarm: Alarm | Defect) -> str:
    words = [alarm.line, alarm.track]
    if alarm.chainage_m is not None:
        words.append(format_chainage(alarm.chainage_m))
        words.append(f"±{alarm.uncertainty_m:.0f} m" if (alarm.uncertainty_m or 0) >= 0.5 else None)
        words.append("(repeated stretch)" if alarm.stretch else None)
    elif isinstance(alarm, Alarm) and alarm.distance_m is not None:
        words.append(f"{alarm.distance_m:.0f} m ahead")
    return " ".join(filter(None, [*words, seat_words(alarm.rail, alarm.side)]))


def status(alarm: Alarm) -> str:
    merged = alarm.merged_into and f"merged into {alarm.merged_into}"
    words = (
        merged or alarm.resolution or alarm.state,
        alarm.acknowledged_at and "acknowledged",
        alarm.verdict,
        alarm.shelved_by and "shelved",
    )
    return ", ".join(word for word in words if isinstance(word, str))


def print_alarms(alarms: Sequence[Alarm], as_json: bool, if_empty: str = "") -> None:
    if as_json:
        return print_json(alarms)
    return print_table(
        ("ID", "SEVERITY", "KIND", "ORIGIN", "STATUS", "PLACE", "CAMERA", "FIRST SEEN", "WHAT"),
        (
            (a.id, a.severity, a.kind, a.origin, status(a), place(a), a.camera, a.first_seen_at, a.message)
            for a in alarms
        ),
        if_empty=if_empty,
    )
