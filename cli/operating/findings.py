"""What `lineside doctor` reports."""

from collections.abc import Iterable
from typing import Literal

from ...schemas.record import Record

Level = Literal["ok", "warning", "fault"]
Remark = tuple[Level, str]
"""A message says what is wrong and what to do."""


class Finding(Record):
    level: Level
    subject: str
    message: str


def about(subject: str, remarks: Iterable[Remark], otherwise: str) -> list[Finding]:
    found = [Finding(level=level, subject=subject, message=message) for level, message in remarks]
    return found or [Finding(level="ok", subject=subject, message=otherwise)]
