"""Which frames go next, how many together, and to which detectors at once."""

import math
import time
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from ..infra.database import try_lock
from ..infra.ledger import backlog, jobs, roster
from ..infra.ledger.jobs import JobState
from ..tasks.app import Ticket
from ..tasks.detector import Detector
from .crew import Crew
from .groups import Group, grouped

BATCH_S, ALERT_BATCH_S = 0.5, 0.06
"""A frame that may show an intrusion has to wait for a batch to end."""
ALERT_S = 5
"""For how long after such a frame the next is expected."""
BACKLOG_TURN = 4
"""One in this many turns takes the oldest frames, however many are live."""
MOST_FRAMES = 1000
_MOST_JUMPS = 3
_GATHER_S, _GATHER_BEHIND_S = 0.1, 0.3
_BEHIND_S = 2
"""For this long after live frames have more than filled a batch, throughput counts for more than delay."""
_BATCHES_IN_ORDER = 8
"""A camera that is not urgent and no further behind goes in order, since the rules pay for late frames."""

Prompt = tuple[Ticket, Sequence[str]]


class _Served(NamedTuple):
    turn: int = 0
    part_id: int = 0
    at_s: float = -math.inf
    batches: int = 0


class Scheduler:
    def __init__(self, detectors: Sequence[Detector], lease_s: float) -> None:
        self._detectors = {detector.name: detector for detector in detectors}
        self._lease_s = lease_s
        self.holds_back = False
        """Whether the last plan left work waiting."""
        self.is_full = False
        """Whether it left no room for any."""
        self._clock, self._turns, self._jumps = count(1), 0, 0
        self._behind_until_s = -math.inf
        self._alerts: dict[int, float] = {}
        """By part, until when its next urgent frame is expected."""
        self._pending = 0
        self._served: dict[tuple[str, str, bool], _Served] = {}
        self._riders: set[tuple[int, str]] = set()
        """The jobs, with their stages, that went in another's message."""

    @property
    def is_behind(self) -> bool:
        return time.monotonic() < self._behind_until_s

    def plan(self, db: Connection) -> list[Prompt]:
        """Mark as sent what the workers have room for. The caller sends it once that has committed."""
        self.holds_back, self.is_full = True, False
        # Two dispatchers would lock a batch's lanes in different orders.
        if not try_lock(db, "scheduler"):
            return []
        crew, existing, prompts = Crew(roster.processes(db)), jobs.all_jobs(db), []
        outstanding = {(job.id, job.stages[0]) for job in existing if job.outstanding}
        self._riders &= outstanding
        for _, queue in outstanding - self._riders:
            crew.give(queue)
        if not crew.is_full():
            lanes = backlog.lanes(db, list(self._detectors))
            groups = grouped(lanes, self._detectors, existing, crew)
            self.holds_back = sum(len(group.detectors) for group in groups) < len(lanes)
            self._pending = sum({group.lane.part_id: group.lane.pending for group in groups}.values())
            self._note_alerts(groups)
            prompts += self._out_of_turn(db, crew, groups)
            prompts += self._send_ready(db, crew, existing)
            prompts += self._in_turn(db, crew, groups)
            self.holds_back |= any(group.waiting for group in groups)
        self.is_full = crew.is_full()
        return prompts

    def _note_alerts(self, groups: Sequence[Group]) -> None:
        now_s, closed = time.monotonic(), {group.lane.part_id for group in groups if group.lane.closed}
        alerts = self._alerts | {group.lane.part_id: now_s + ALERT_S for group in groups if group.urgent}
        self._alerts = {part: end_s for part, end_s in alerts.items() if end_s > now_s and part not in closed}

    def _out_of_turn(self, db: Connection, crew: Crew, groups: Sequence[Group]) -> Iterator[Prompt]:
        """Urgent frames go first, but a camera that fills its batches with them gets only every other one."""
        while self._jumps < _MOST_JUMPS and (urgent := [it for it in self._able(groups, crew) if it.urgent]):
            group = min(urgent, key=partial(self._place_in_turn, live=True))
            if prompt := self._serve(db, crew, group, live=True):
                self._jumps += _MOST_JUMPS if group.urgent and group.waiting else 1
                yield prompt

    def _in_turn(self, db: Connection, crew: Crew, groups: Sequence[Group]) -> Iterator[Prompt]:
        while able := self._able(groups, crew):
            live = [] if self._turns % BACKLOG_TURN == BACKLOG_TURN - 1 else [it for it in able if it.live]
            group = min(live or able, key=partial(self._place_in_turn, live=bool(live)))
            if prompt := self._serve(db, crew, group, live=bool(live)):
                self._turns, self._jumps = self._turns + 1, 0
                yield prompt

    def _send_ready(self, db: Connection, crew: Crew, existing: Sequence[JobState]) -> list[Prompt]:
        """A run's rules take turns, so a second would only keep its process waiting."""
        ruled = {job.run_id for job in existing if job.outstanding and job.detector is None}
        prompts: list[Prompt] = []
        for job in (job for job in existing if job.due and not job.outstanding):
            can_go = crew.has_room(job.stages[0])
            if (
                can_go
                and (job.detector or job.run_id not in ruled)
                and jobs.mark_sent(db, job, self._lease_s)
            ):
                crew.give(job.stages[0])
                ruled |= set() if job.detector else {job.run_id}
                prompts.append((Ticket(job=job.id, camera=job.camera, frames=job.frames), job.stages))
            else:
                self.holds_back = True
        return prompts

    def _able(self, groups: Sequence[Group], crew: Crew) -> list[Group]:
        has_room = cache(crew.has_room)
        return [it for it in groups if it.waiting and has_room(it.queue) and not self._gathers(it, crew)]

    def _gathers(self, group: Group, crew: Crew) -> bool:
        """A batch costs more than a frame. Urgent frames wait for others only while live ones fall behind."""
        if not group.live:
            return False
        gather_s = _GATHER_BEHIND_S if self.is_behind else 0 if group.urgent else _GATHER_S
        is_recent = time.monotonic() < self._last(group, live=True).at_s + gather_s
        return is_recent and group.waiting < self._size(group, crew, live=True)

    def _size(self, group: Group, crew: Crew, live: bool) -> int:
        """Live frames go together as they have come, so batches grow when time is short."""
        cost_s = sum(crew.cost_s(it.stages[0]) or it.frame_cost_s for it in group.detectors)
        is_short = self._alerts and not (live or self.is_behind)
        size = min(int((ALERT_BATCH_S if is_short else BATCH_S) / cost_s), MOST_FRAMES)
        if not group.live:  # A lone camera's last frames are dealt to all processes.
            size = min(size, math.ceil(self._pending / len(crew.servers(group.queue))))
        return max(size, 1)

    def _serve(self, db: Connection, crew: Crew, group: Group, live: bool) -> Prompt | None:
        """Cut a batch. The group's detectors take turns to have its message on their own queue."""
        lane, last, size = group.lane, self._last(group, live), self._size(group, crew, live)
        lead = last.batches % len(group.detectors)
        chains = {
            it.name: it.stages if lane.reprocessing else it.chain
            for it in group.detectors[lead:] + group.detectors[:lead]
        }
        newest = live and (group.urgent or group.waiting > _BATCHES_IN_ORDER * size)
        cut = backlog.cut_batch(db, lane, chains, size=size, newest=newest, lease_s=self._lease_s)
        frames = cut[0].frames if cut else 0
        group.waiting = max(group.waiting - frames, 0) if newest or frames == size else 0
        group.live &= frames == size
        if live and frames == size and group.waiting:
            self._behind_until_s = time.monotonic() + _BEHIND_S
        if not cut:
            return None
        served = _Served(next(self._clock), lane.part_id, time.monotonic(), last.batches + 1)
        self._served[lane.detector, lane.camera, live] = served
        crew.give(group.queue)
        ticket = Ticket(job=cut[0].job_id, camera=lane.camera, frames=frames)
        if along := {chains[each.detector][0]: each.job_id for each in cut[1:]}:
            ticket["along"] = along
            self._riders |= {(job_id, stage) for stage, job_id in along.items()}
        return ticket, chains[cut[0].detector]

    def _last(self, group: Group, live: bool) -> _Served:
        return self._served.get((group.lane.detector, group.lane.camera, live), _Served())

    def _place_in_turn(self, group: Group, live: bool) -> tuple[int, bool, int]:
        """The camera that has waited longest goes first, and takes its runs in rotation."""
        last = self._last(group, live)
        return last.turn, group.lane.part_id <= last.part_id, group.lane.part_id
