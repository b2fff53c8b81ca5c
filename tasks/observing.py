"""One step of any detector over one batch: open the frames, look at them, commit."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..infra import streams
from ..infra.database import storable
from ..infra.frame_store import StoreAway, read_frame
from ..infra.ledger import deferral, jobs, observations, sightings
from ..infra.ledger.jobs import Found, Job
from ..infra.ledger.observations import Observation, Source
from ..infra.pictures import IncompletePicture, PictureError, decode
from ..schemas.config import FrameRoot
from ..schemas.pictures import Picture
from .control import run_control
from .detector import Batch, Finding
from .member import Member
from .registry import STAGE_OWNERS

log = logging.getLogger(__name__)

FILE_WAIT_S = 5.0
"""A gateway's message may overtake its file by this much."""
_RETRY_S = 0.5
_MOST_BYTES_HELD = 64 * 2**20


@dataclass
class _Outcome:
    ended: list[Observation] = field(default_factory=list)
    carried: dict[int, Found] = field(default_factory=dict)
    """For the detector's next step."""
    later: list[int] = field(default_factory=list)
    """Frames whose files are not there yet."""


def observe(member: Member, job: Job) -> int:
    """Returns how many frames go on along the chain."""
    with member.engine.begin() as db:
        sources = observations.sources(db, job)
        config = member.configs.get(db, job.config_id)

    detector = STAGE_OWNERS[job.stages[0]]
    model = member.models.get(detector.name, sources[0].camera if sources else "", job.switch_id)
    step = model.steps[detector.stages.index(job.stages[0])]
    if job.has_crashed or job.doubted:
        run_control(member, Batch(engine=member.engine, job=job, config=config), model, step)
    if model.prepare:
        model.prepare(member.engine)
    outcome = _Outcome()
    is_last = job.stages[0] == detector.stages[-1]
    fixed = {source.id: source for source in sources if model.fixed and source.view == "fixed"}
    others = [source for source in sources if source.id not in fixed]
    for pictures in _open(job, others, config.frame_roots, step.long_side_px, outcome, grey=step.grey):
        with member.watchdog.over(job):
            findings = step.look(list(pictures.values()), [job.carried.get(str(key), []) for key in pictures])
        _note(pictures, findings, is_last, outcome)
    if model.fixed:
        batch = Batch(engine=member.engine, job=job, config=config)
        for pictures in _open(
            job, list(fixed.values()), config.frame_roots, model.fixed.long_side_px, outcome
        ):
            with member.watchdog.over(job):
                findings = model.fixed.look(batch, [fixed[key] for key in pictures], list(pictures.values()))
            _note(pictures, findings, is_last, outcome)
    checksum = model.fixed.checksum if model.fixed and not others else model.checksum

    onward = list(outcome.carried)
    if is_last and len(job.stages) > 1:
        onward = [observation.frame_id for observation in outcome.ended if observation.found]
    with member.engine.begin() as db:
        if onward:
            jobs.advance(db, job, onward, None if is_last else outcome.carried, member.lease_s)
        else:
            jobs.finish(db, job)
        if outcome.later:
            jobs.spin_off(
                db, job, outcome.later, suspect=job.suspect, attempts=job.attempts, delay_s=_RETRY_S
            )
        quiet = [each.frame_id for each in outcome.ended if each.measured and not each.found]
        if quiet and len(job.stages) > 1:
            deferral.defer(db, job, quiet)
        completed = observations.record(db, job, outcome.ended, checksum)
        if told := [each.frame_id for each in outcome.ended if each.found and model.announces]:
            sightings.announce(db, job, told)
    if told:
        streams.ring(member.redis, "relay")
    if dealt_with := len(sources) - len(outcome.later):
        member.tally(job.stages[0], sources[0].camera, dealt_with)
    if completed:
        streams.ring(member.redis, "sweeper")
    return len(onward)


def _open(
    job: Job,
    sources: Sequence[Source],
    roots: Sequence[FrameRoot],
    long_side_px: int | None,
    outcome: _Outcome,
    *,
    grey: bool = False,
) -> Iterator[dict[int, Picture]]:
    """The pictures by frame id, a bounded number of bytes at a time. What will not open goes to `outcome`."""
    pictures: dict[int, Picture] = {}
    for source in sources:
        try:
            pictures[source.id] = decode(
                read_frame(source.uri, roots, source.sha256), long_side_px, grey=grey
            )
        except (PictureError, StoreAway) as error:
            if _may_still_come(job, source, error):
                outcome.later.append(source.id)
            else:
                outcome.ended.append(
                    Observation(frame_id=source.id, status="failed", reason=storable(str(error)))
                )
        if sum(picture.pixels.nbytes for picture in pictures.values()) >= _MOST_BYTES_HELD:
            yield pictures
            pictures.clear()
    if pictures:
        yield pictures


def _may_still_come(job: Job, source: Source, error: Exception) -> bool:
    if job.replay:
        return False
    if isinstance(error, StoreAway):
        _warn_once(f"Frames are waiting because {error}.")
        return True
    return isinstance(error, IncompletePicture) and source.age_s < FILE_WAIT_S


@cache
def _warn_once(message: str) -> None:
    log.warning(message)


def _note(pictures: dict[int, Picture], findings: list[Finding], is_last: bool, outcome: _Outcome) -> None:
    for (frame_id, picture), finding in zip(pictures.items(), findings, strict=True):
        if finding.failed:
            outcome.ended.append(
                Observation(frame_id=frame_id, status="failed", reason=storable(finding.failed))
            )
            continue
        found = None if finding.unseen else finding.found or None
        if found and not is_last:
            outcome.carried[frame_id] = found
            continue
        width_px, height_px = picture.source_size_wh
        outcome.ended.append(
            Observation(
                frame_id=frame_id,
                status="unseen" if finding.unseen else "done",
                reason=finding.unseen,
                width_px=width_px,
                height_px=height_px,
                found=found,
                measured=finding.measured,
            )
        )
