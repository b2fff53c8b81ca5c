"""The report of any finished run, from the database alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from urllib.parse import unquote

import numpy as np
from sqlalchemy import Connection

from ...infra import runs
from ...infra.alarms import queries
from ...infra.alarms.queries import AlarmError
from ...infra.configs import Configs
from ...infra.crops import crop_jpeg
from ...infra.database import allow_pauses
from ...infra.frame_store import StoreAway, read_frame
from ...infra.mileage import load_mileage
from ...infra.pictures import PictureError, decode
from ...infra.results import stored_frames
from ...infra.retention.expired import is_sealed
from ...schemas.alarms import SEVERITIES
from ...schemas.frames import View
from ...schemas.mileage import Mileage
from ...schemas.pictures import BoxXyxy
from ...schemas.runs import StoredFrame
from ...track.positions import locate
from ..defects.comparing import finished_run
from .outcome import MAX_PICTURES, Frames, Outcome, RunAlarm, State
from .page import render_report

_STATES = {"done": State.INSPECTED, "failed": State.FAILED}


def stored_report(db: Connection, run: str) -> str:
    """One self-contained page. A sign has its picture for as long as its frame's file is there."""
    allow_pauses(db)
    run_id = finished_run(db, run)
    if is_sealed(db, run_id):
        raise AlarmError(f"the frames of the run {run!r} have expired, and a report needs them")
    if not (stored := stored_frames(db, run_id)):
        raise AlarmError(f"the run {run!r} has no frames")
    about, mileage = runs.about(db, run_id), load_mileage(db, run_id) or Mileage()
    config, frames = Configs().get(db, about.config_id), _frames(stored, mileage)
    numbers = {(frame.camera, frame.seq): number for number, frame in enumerate(stored)}
    fixes = (
        fix.model_copy(update={"seq": numbers.get((fix.camera, fix.seq), frames.nearest(fix.time_s))})
        for fix in mileage.fixes
    )
    done: Counter[View] = Counter(frame.view for frame in stored if frame.state == "done")
    outcome = Outcome(
        run=run,
        source=run,
        frames=frames,
        mileage=mileage.model_copy(update={"fixes": tuple(fixes)}),
        seconds=about.seconds,
        zero_s=stored[0].time_s,
        alarms=run_alarms(db, run, frames, {frame.id: number for number, frame in enumerate(stored)}),
        view="forward" if "forward" in done else stored[0].view,
        frames_by_view=done,
        unseen_by=Counter(name for frame in stored if frame.state == "done" for name in frame.unseen or ()),
        line=about.line or config.only_line,
        interrupted=about.cancelled,
        problem=about.problem,
        drawn=about.simulated,
    )

    def crop(number: int, box: BoxXyxy) -> bytes | None:
        try:
            data = read_frame(stored[number].uri, config.frame_roots, stored[number].sha256)
            return crop_jpeg(decode(data).pixels, box) if any(box) else None
        except (PictureError, StoreAway):
            return None

    return render_report(outcome, crop)


def run_alarms(
    db: Connection, run: str, frames: Frames, numbers: Mapping[int, int] | None = None
) -> list[RunAlarm]:
    """Those that stand, in the order met. The most severe bring their pictures.

    `numbers` gives each frame's place in `frames` by its id, where that is not its `seq`.
    """
    alarms = queries.list_alarms(db, "standing", run=run)
    alarms.sort(key=lambda alarm: (-SEVERITIES.index(alarm.severity), alarm.first_seen_at, alarm.id))
    found: list[RunAlarm] = []
    for place, alarm in enumerate(alarms):
        evidence = queries.evidence(db, alarm)
        if numbers is not None:
            evidence = [
                it.model_copy(update={"seq": numbers[it.frame_id]})
                for it in evidence
                if it.frame_id in numbers
            ]
        times = alarm.first_seen_at, alarm.last_seen_at
        seqs = [each.seq for each in evidence] or [frames.nearest(time.timestamp()) for time in times]
        picture = queries.picture(db, alarm.id) if place < MAX_PICTURES else None
        found.append(
            RunAlarm(alarm=alarm, first_seq=min(seqs), last_seq=max(seqs), evidence=evidence, picture=picture)
        )
    return sorted(found, key=lambda each: (each.first_seq, each.alarm.id))


def _frames(stored: Sequence[StoredFrame], mileage: Mileage) -> Frames:
    time_s, odometer_m = np.array([(frame.time_s, frame.odometer_m) for frame in stored], np.float64).T
    at, several = locate(mileage.calibration, time_s, odometer_m), len({it.camera for it in stored}) > 1
    states = (_STATES.get(frame.state, State.CANCELLED) for frame in stored)
    return Frames(
        names=[f"{it.camera}: " * several + unquote(it.uri.rpartition("/")[2]) for it in stored],
        time_s=time_s,
        odometer_m=odometer_m,
        chainage_m=at.chainage_m,
        uncertainty_m=at.uncertainty_m,
        states=np.array(
            [max(state, it.unseen is not None) for state, it in zip(states, stored, strict=True)], np.int8
        ),
        reasons=[it.reason or "; ".join(dict.fromkeys((it.unseen or {}).values())) or None for it in stored],
        posts=[()] * len(stored),
    )
