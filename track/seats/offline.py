"""The fastener and clip alarms of a whole run, with no servers."""

from collections.abc import Iterable

from ...schemas.alarms import SEVERITIES
from ...schemas.config import Config
from ...schemas.evidence import Look, Mark
from ..alarms.fastenings import Fastenings


def alarms_of(looks: Iterable[Look], config: Config) -> list[Mark]:
    """The mark that gives each alarm its words and place. Looks come by time, camera and detector."""
    rule = Fastenings()
    marks = [mark for look in looks for mark in rule.see(look, look.camera, config)]
    marks += rule.so_far(config)
    marks.sort(key=lambda mark: (SEVERITIES.index(mark.severity), mark.quality, -mark.at.time_s))
    return sorted({mark.case: mark for mark in marks}.values(), key=lambda mark: (mark.at, mark.case))
