"""Which frames go next, and how many together."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count

from sqlalchemy import Connection

from ..infra.ledger import backlog, jobs, roster
from ..infra.ledger.backlog import Lane
from ..tasks.app import Ticket
from ..tasks.detector import Detector

BATCH_S = 0.5
LIVE_BATCH_S = 0.1
"""A live frame may have to wait for a batch to end, so batches are short while any camera is live."""
BACKLOG_TURN = 4
"""One in this many of a detector's batches takes the oldest frames, however many are live."""
MOST_JOBS_OF_A_PART = 32
"""Beyond this, and two for each process, a camera's frames wait for that detector: something is stuck."""

Prompt = tuple[Ticket, Sequence[str]]


class Scheduler:
    def __init__(self, detectors: Sequence[Detector], lease_s: float) -> None:
        self._detectors = detectors
        self._lease_s = lease_s
        self.holds_back = False
        """Whether the last plan left work waiting for room."""
        self._clock = count(1)
        self._batches: Counter[str] = Counter()
        self._last_served: dict[tuple[str, str, bool], tuple[int, int]] = {}

    def plan(self, db: Connection) -> list[Prompt]:
        """Mark as sent what the workers have room for. The caller sends it once that has committed."""
        processes = roster.processes_by_queue(db)
        # One message for each process, and some to spare so that none has to wait for the dispatcher.
        room = Counter({queue: math.ceil(1.5 * serving) for queue, serving in processes.items()})
        existing = jobs.all_jobs(db)
        room.subtract(job.stages[0] for job in existing if job.outstanding)
        ready = [job for job in existing if job.due and not job.outstanding]
        prompts: list[Prompt] = []
        for job in ready:
            if room[job.stages[0]] > 0 and jobs.mark_sent(db, job, self._lease_s):
                room[job.stages[0]] -= 1
                prompts.append((Ticket(job=job.id, camera=job.camera, frames=job.frames), job.stages))
        self.holds_back = len(prompts) < len(ready)

        lanes = backlog.lanes(db, [detector.name for detector in self._detectors])
        budget_s = LIVE_BATCH_S if any(lane.live for lane in lanes) else BATCH_S
        jobs_of = Counter((job.part_id, job.detector or job.stages[0]) for job in existing)
        most_jobs = MOST_JOBS_OF_A_PART + 2 * max(processes.values(), default=0)
        # A detector is held up by its own jobs and by those of the rules that it feeds, and by no other's.
        along = {detector.name: (detector.name, *detector.rules) for detector in self._detectors}
        free = [
            lane
            for lane in lanes
            if sum(jobs_of[lane.part_id, it] for it in along[lane.detector]) < most_jobs
        ]
        self.holds_back |= len(free) < len(lanes)
        for detector in self._detectors:
            own, queue = [lane for lane in free if lane.detector == detector.name], detector.stages[0]
            prompts += self._cut(db, detector, own, room[queue], processes[queue], budget_s)
        return prompts

    def _cut(
        self,
        db: Connection,
        detector: Detector,
        lanes: list[Lane],
        room: int,
        processes: int,
        budget_s: float,
    ) -> list[Prompt]:
        prompts: list[Prompt] = []
        while lanes and len(prompts) < room:
            backlogs_turn = self._batches[detector.name] % BACKLOG_TURN == BACKLOG_TURN - 1
            live = [] if backlogs_turn else [lane for lane in lanes if lane.live]
            lane = min(live or lanes, key=partial(self._place_in_turn, live=bool(live)))
            size = max(1, min(int(budget_s / detector.frame_cost_s), math.ceil(lane.pending / processes)))
            chain = detector.stages if lane.reprocessing else detector.chain
            batch = backlog.cut_batch(db, lane, chain, size=size, newest=bool(live), lease_s=self._lease_s)
            if batch is not None:
                self._batches[detector.name] += 1
                self._last_served[lane.detector, lane.camera, bool(live)] = next(self._clock), lane.part_id
                prompts.append((Ticket(job=batch[0], camera=lane.camera, frames=batch[1]), chain))
            if batch is None or batch[1] < size or batch[1] == lane.pending:
                lanes.remove(lane)
        self.holds_back |= bool(lanes)
        return prompts

    def _place_in_turn(self, lane: Lane, live: bool) -> tuple[int, bool, int]:
        """The camera that has waited longest goes first, and takes its runs in rotation."""
        when, part_id = self._last_served.get((lane.detector, lane.camera, live), (0, 0))
        return when, lane.part_id <= part_id, lane.part_id
