"""Which detectors look at a camera's frames together, on one decoding."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..infra.ledger.backlog import Lane
from ..infra.ledger.jobs import JobState
from ..tasks.detector import Detector
from .crew import Crew

MOST_JOBS_OF_A_PART = 32
"""Beyond this, and two for each process, a camera's frames wait for that detector: something is stuck."""


@dataclass(kw_only=True)
class Group:
    """The lanes of one camera's part whose queues the very same processes serve."""

    lane: Lane
    """The first of them."""
    detectors: list[Detector] = field(default_factory=list)
    waiting: int = 0
    """No lane has more frames than this."""
    live: bool = False

    @property
    def queue(self) -> str:
        return self.detectors[0].stages[0]

    @property
    def urgent(self) -> bool:
        return self.live and any(detector.urgent for detector in self.detectors)


def grouped(
    lanes: Sequence[Lane], detectors: Mapping[str, Detector], existing: Sequence[JobState], crew: Crew
) -> list[Group]:
    """Stuck lanes are left out. A detector that has crashed works alone, to take no other with it."""
    jobs_of, frames_of = Counter[tuple[int | None, str]](), Counter[tuple[int | None, str | None]]()
    for job in existing:
        jobs_of[job.part_id, job.detector or job.stages[0]] += 1
        frames_of[job.part_id, job.detector] += job.frames
    troubled = {job.detector for job in existing if job.troubled}
    groups: dict[object, Group] = {}
    for lane in lanes:
        detector = detectors[lane.detector]
        servers = crew.servers(detector.stages[0])
        # A detector is held up by its own jobs and by those of the rules that it feeds, and by no other's.
        own_jobs = sum(jobs_of[lane.part_id, each] for each in (detector.name, *detector.rules))
        if own_jobs < MOST_JOBS_OF_A_PART + 2 * len(servers):
            is_alone = detector.name in troubled or not detector.shares
            key = lane.part_id, detector.name if is_alone else servers
            group = groups.setdefault(key, Group(lane=lane))
            group.detectors.append(detector)
            group.waiting = max(group.waiting, lane.pending - frames_of[lane.part_id, detector.name], 1)
            group.live |= lane.live
    return list(groups.values())
