"""What a plug-in reports as alarming: one intrusion for each label, for as long as it stays in view."""

from collections.abc import Iterator
from typing import cast

from ...schemas.alarms import Severity
from ...schemas.config import Config
from ...schemas.detectors import ALARMING, Thing
from ...schemas.evidence import Gone, Look, Mark
from .rule import Rule

GONE_AFTER_S = 3.0
"""A thing that is missed for less than this has only flickered."""


class Reported(Rule):
    VIEWS = ()
    DETECTORS = ()

    cases: dict[str, dict[str, tuple[str, float | None]]] = {}  # noqa: RUF012  Pydantic copies it.
    """By detector and label: the case, and since when its thing has been missed."""

    @classmethod
    def is_shown(cls, look: Look) -> bool:
        return ALARMING in look.measured

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        if look.unseen:
            return
        cases, now_s = self.cases.setdefault(look.detector, {}), look.at.time_s
        alarming = cast(dict[str, Severity], look.measured[ALARMING])
        for label in sorted(cases.keys() - alarming.keys()):
            case, missed_s = cases[label]
            if missed_s is None:
                cases[label] = case, now_s
            elif now_s - missed_s >= GONE_AFTER_S:
                del cases[label]
                yield Gone(case=case)
        things = [Thing.model_validate(each) for each in look.found]
        for label, severity in sorted(alarming.items()):
            best = max((it for it in things if it.label == label), key=lambda it: it.score)
            case, _ = cases.get(label, (f"{look.detector}/{label}/{look.at.frame_id}", None))
            cases[label] = case, None
            yield Mark(
                case=case,
                at=look.at,
                kind="intrusion",
                cause=label,
                message=f"The detector {look.detector} reports: {label}",
                severity=severity,
                quality=best.score,
                box=best.box,
                chainage_m=config.camera(camera).chainage_m if look.view == "fixed" else None,
            )
