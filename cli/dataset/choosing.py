"""Which frames an export takes, and under what names."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection

from ...infra import verdicts
from ...infra.verdicts import Doubt, Scope, Sighting
from ...schemas.rails import NO_RAILS
from ...tasks.trackbed import NO_TRACK

EXPIRED = "the record of the frame has expired"
_DETECTORS = {"intrusion": "obstacles", "fixed": "fixed"}
"""By rule."""
_UNSEEN = {"rails": NO_RAILS, "clips": NO_TRACK}
"""Where a good picture showed the model nothing."""
_UNSEEN_EVERY_S = 10


@dataclass(frozen=True, kw_only=True)
class Wish:
    scope: Scope
    detectors: Collection[str]
    """Empty for all."""
    only: Literal["verdicts", "doubts"] | None
    frames_each: int
    most_doubts: int


@dataclass(kw_only=True)
class Chosen:
    detector: str
    frame_id: int
    camera: str
    time_s: float
    sightings: list[Sighting] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The time keeps an alarm's frames in one scene, even through a tool that drops their group."""
        camera = re.sub(r"[^\w-]+", "-", self.camera)[:40]
        return f"{camera}_{datetime.fromtimestamp(self.time_s, UTC):%Y%m%dT%H%M%S}_{self.frame_id}"


def choose(
    db: Connection, wish: Wish, exported: Collection[tuple[str, str]], left_out: Counter[tuple[str, str]]
) -> list[Chosen]:
    """With the frames `exported` before, by detector and name, since their verdicts may have changed."""
    chosen: dict[tuple[str, int], Chosen] = {}

    def take(frame: Chosen) -> Chosen:
        return chosen.setdefault((frame.detector, frame.frame_id), frame)

    def is_wanted(detector: str) -> bool:
        return not wish.detectors or detector in wish.detectors

    doubts = verdicts.doubtful_fixes(db, wish.scope) if wish.only != "verdicts" else []
    for sighting in verdicts.chosen_sightings(db, wish.scope, wish.frames_each):
        frame = _frame_of(sighting)
        if sighting.verdict and wish.only != "doubts" and is_wanted(frame.detector):
            take(frame)
        elif not sighting.verdict and wish.only != "verdicts":
            frame_id = None if sighting.expired else frame.frame_id
            doubts.append(
                Doubt(
                    detector=frame.detector,
                    frame_id=frame_id,
                    camera=frame.camera,
                    time_s=frame.time_s,
                    why="",
                )
            )
    for detector, reason in _UNSEEN.items():
        if is_wanted(detector) and wish.only != "verdicts":
            doubts += verdicts.unseen_frames(db, wish.scope, detector, reason, _UNSEEN_EVERY_S)
    for frame in _newest(doubts, is_wanted, wish.most_doubts, left_out):
        take(frame).doubts = frame.doubts

    earlier = {int(number) for _, name in exported if (number := name.rpartition("_")[2]).isdecimal()}
    for sighting in verdicts.sightings_on(db, earlier | {frame_id for _, frame_id in chosen}):
        frame = _frame_of(sighting)
        is_known = (frame.detector, frame.name) in exported and is_wanted(frame.detector)
        if is_known or (frame.detector, frame.frame_id) in chosen:
            take(frame).sightings.append(sighting)
    return sorted(chosen.values(), key=lambda frame: (frame.detector, frame.name))


def _frame_of(sighting: Sighting) -> Chosen:
    """A case begins with its rule's name, and a plug-in's goes on with the plug-in's."""
    (rule, rest, *_), at = sighting.mark.case.split("/"), sighting.mark.at
    detector = _DETECTORS.get(rule, rest) if sighting.kind == "intrusion" else f"{sighting.kind}s"
    return Chosen(detector=detector, frame_id=at.frame_id, camera=sighting.camera, time_s=at.time_s)


def _newest(
    doubts: Iterable[Doubt], is_wanted: Callable[[str], bool], most: int, left_out: Counter[tuple[str, str]]
) -> list[Chosen]:
    by_detector: defaultdict[str, dict[int, Chosen]] = defaultdict(dict)
    for doubt in sorted(doubts, key=lambda doubt: (-doubt.time_s, doubt.why)):
        if not is_wanted(doubt.detector):
            continue
        own = by_detector[doubt.detector]
        if doubt.frame_id is None:
            left_out[doubt.detector, EXPIRED] += 1
        elif doubt.frame_id not in own and len(own) >= most:
            left_out[doubt.detector, f"only the newest {most} doubtful frames are taken; see --doubts"] += 1
        else:
            frame = Chosen(
                detector=doubt.detector, frame_id=doubt.frame_id, camera=doubt.camera, time_s=doubt.time_s
            )
            own.setdefault(doubt.frame_id, frame).doubts += filter(None, [doubt.why])
    return [frame for own in by_detector.values() for frame in own.values()]
