"""One step of some detectors over one batch: open its frames once, let each look at them, commit."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from sqlalchemy import Connection

from ..infra import streams
from ..infra.database import storable
from ..infra.frame_store import StoreAway
from ..infra.ledger import deferral, jobs, observations, sightings
from ..infra.ledger.jobs import Found, Job, Onward
from ..infra.ledger.observations import Observation, Report, Source
from ..infra.pictures import IncompletePicture
from ..schemas.pictures import Picture
from .control import run_control
from .detector import Batch, Decoding, Detector, Finding, Model, Step
from .member import Member
from .opening import Lot, Unopened, opened
from .registry import QUEUES, STAGE_OWNERS

log = logging.getLogger(__name__)

FILE_WAIT_S = 5.0
"""A gateway's message may overtake its file by this much."""
_RETRY_S = 0.5
_MOST_BYTES_KEPT = 2**26


@dataclass(kw_only=True)
class _Work:
    """One job, and what has come of it so far."""

    batch: Batch
    detector: Detector
    model: Model
    step: Step
    sources: dict[int, Source]
    spent_s: float = 0
    ended: list[Observation] = field(default_factory=list)
    carried: dict[int, Found] = field(default_factory=dict)
    """For the detector's next step."""
    later: list[int] = field(default_factory=list)
    """Frames whose files are not there yet."""

    @property
    def job(self) -> Job:
        return self.batch.job

    @property
    def is_last(self) -> bool:
        return self.job.stages[0] == self.detector.stages[-1]

    def is_fixed(self, source: Source) -> bool:
        return self.model.fixed is not None and source.view == "fixed"

    def decoding(self, source: Source) -> Decoding:
        if self.model.fixed and self.is_fixed(source):
            return Decoding(self.model.fixed.long_side_px)
        return self.step.decoding


def observe(member: Member, *held: Job) -> list[Onward]:
    """The jobs are of one camera's part."""
    with member.engine.begin() as db:
        sources = observations.sources(db, *held)
        config = member.configs.get(db, held[0].config_id)
    works = [
        _begin(member, Batch(engine=member.engine, job=job, config=config), sources)
        for job in sorted(held, key=lambda job: QUEUES.index(job.stages[0]))
    ]
    _look(member, works, sources)
    with member.engine.begin() as db:
        onward = [Onward(work.job, frames) for work in works if (frames := _hand_on(db, member, work))]
        completed = observations.record(db, *map(_report, works))
        told = [work for work in works if work.model.announces and _found_in(work)]
        for work in told:
            sightings.announce(db, work.job, _found_in(work))
    if told:
        streams.ring(member.redis, "relay")
    for work in works:
        if dealt_with := len(work.sources) - len(work.later):
            member.tally(work.job.stages[0], sources[0].camera, dealt_with, work.spent_s)
    if completed:
        streams.ring(member.redis, "sweeper")
    return onward


def _begin(member: Member, batch: Batch, sources: Sequence[Source]) -> _Work:
    job, own = batch.job, set(batch.job.frame_ids)
    detector = STAGE_OWNERS[job.stages[0]]
    model = member.models.get(detector.name, sources[0].camera if sources else "", job.switch_id)
    step = model.steps[detector.stages.index(job.stages[0])]
    if job.has_crashed or job.doubted:
        run_control(member, batch, model, step)
    if model.prepare:
        model.prepare(member.engine)
    return _Work(
        batch=batch,
        detector=detector,
        model=model,
        step=step,
        sources={source.id: source for source in sources if source.id in own},
    )


def _look(member: Member, works: Sequence[_Work], sources: Sequence[Source]) -> None:
    """Steps that want a frame decoded alike are shown the same picture."""
    wanted: dict[Decoding, dict[int, list[_Work]]] = {}
    for work in works:
        for source in work.sources.values():
            wanted.setdefault(work.decoding(source), {}).setdefault(source.id, []).append(work)
    kept, member.kept, kept_bytes = member.kept, {}, 0
    for how, lookers in wanted.items():
        own = [source for source in sources if source.id in lookers]
        began_s = time.monotonic()
        for lot in opened(own, works[0].batch.config.frame_roots, how, kept.get((works[0].job.id, how), {})):
            opening_s = (time.monotonic() - began_s) / len(works)
            for work in works:
                began_s = time.monotonic()
                _show(
                    member, work, {key: it for key, it in lot.items() if any(w is work for w in lookers[key])}
                )
                work.spent_s += opening_s + time.monotonic() - began_s
                # The chain's next link mostly comes to this process, since the others are still busy.
                for key, picture in lot.items():
                    if key in work.carried and isinstance(picture, Picture) and kept_bytes < _MOST_BYTES_KEPT:
                        member.kept.setdefault((work.job.id, how), {})[key] = replace(picture, shared=None)
                        kept_bytes += picture.pixels.nbytes
            began_s = time.monotonic()


def _show(member: Member, work: _Work, lot: Lot) -> None:
    for frame_id, error in lot.items():
        if isinstance(error, Picture):
            continue
        if _may_still_come(work.job, work.sources[frame_id], error):
            work.later.append(frame_id)
        else:
            work.ended.append(Observation(frame_id=frame_id, status="failed", reason=storable(str(error))))
    pictures = {frame_id: each for frame_id, each in lot.items() if isinstance(each, Picture)}
    if not pictures:
        return
    sources, shown = [work.sources[frame_id] for frame_id in pictures], list(pictures.values())
    with member.watchdog.over(work.job):
        if work.model.fixed and work.is_fixed(sources[0]):
            findings = work.model.fixed.look(work.batch, sources, shown)
        else:
            findings = work.step.look(shown, [work.job.carried.get(str(key), []) for key in pictures])
    for (frame_id, picture), finding in zip(pictures.items(), findings, strict=True):
        _note(work, frame_id, picture, finding)


def _note(work: _Work, frame_id: int, picture: Picture, finding: Finding) -> None:
    found = None if finding.unseen else finding.found or None
    if finding.failed:
        work.ended.append(Observation(frame_id=frame_id, status="failed", reason=storable(finding.failed)))
    elif found and not work.is_last:
        work.carried[frame_id] = found
    else:
        work.ended.append(
            Observation(
                frame_id=frame_id,
                status="unseen" if finding.unseen else "done",
                reason=finding.unseen,
                width_px=picture.source_size_wh[0],
                height_px=picture.source_size_wh[1],
                found=found,
                measured=finding.measured,
            )
        )


def _found_in(work: _Work) -> list[int]:
    return [each.frame_id for each in work.ended if each.found]


def _hand_on(db: Connection, member: Member, work: _Work) -> int:
    """Returns how many frames go on along the chain."""
    job, onward, waiting = work.job, list(work.carried), list[int]()
    if work.is_last and len(job.stages) > 1:
        onward, waiting = _found_in(work), [it.frame_id for it in work.ended if it.measured and not it.found]
        if onward and not work.detector.urgent and member.prompted_lately(job):
            onward, waiting = [], onward + waiting
    if onward:
        jobs.advance(db, job, onward, None if work.is_last else work.carried, member.lease_s)
    else:
        jobs.finish(db, job)
    if work.later:
        jobs.spin_off(db, job, work.later, suspect=job.suspect, attempts=job.attempts, delay_s=_RETRY_S)
    if waiting:
        deferral.defer(db, job, waiting)
    return len(onward)


def _report(work: _Work) -> Report:
    fixed = work.model.fixed
    is_fixed = fixed and all(map(work.is_fixed, work.sources.values()))
    return Report(work.job, work.ended, fixed.checksum if fixed and is_fixed else work.model.checksum)


def _may_still_come(job: Job, source: Source, error: Unopened) -> bool:
    if job.replay:
        return False
    if isinstance(error, StoreAway):
        _warn_once(f"Frames are waiting because {error}.")
        return True
    return isinstance(error, IncompletePicture) and source.age_s < FILE_WAIT_S


@cache
def _warn_once(message: str) -> None:
    log.warning(message)
