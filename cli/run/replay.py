"""Plays a source through a running stack as a new run, and gathers what came of it."""

import math
import secrets
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from ...infra import runs
from ...infra.configs import shared_config
from ...infra.database import allow_pauses
from ...infra.mileage import load_mileage
from ...infra.model_store import results
from ...infra.references import Owner
from ...infra.results import stored_frames
from ...schemas.config import Config
from ...schemas.detectors import BUILT_IN
from ...schemas.devices import Device
from ...schemas.frames import View
from ...schemas.lines import Line
from ...schemas.mileage import Mileage
from ...schemas.pictures import BoxXyxy
from ...schemas.runs import Progress
from ...track.positions import locate
from ...web.report.outcome import Frames, Outcome, State
from ...web.report.stored import run_alarms
from ...workers.stack import Stack, StackError
from .errors import CannotRun
from .feed import Feed, Identity, Settled
from .first_view import store_reference
from .progress import say
from .results import Ahead, tracks_ahead
from .salvage import estimate_here
from .sources import Source
from .stopping import Stop


@dataclass(frozen=True, kw_only=True)
class Request:
    started_s: float
    """When the command began, by `time.monotonic`."""
    camera: str | None = None
    view: View | None = None
    line: str | None = None
    track: str | None = None
    device: Device | None = None
    config: Config | None = None
    """If None, that of the running stack."""

    def check_names(self, config: Config) -> None:
        """A run on the wrong line would silently go without its chain breaks and surveyed posts."""
        for option, name, known in (
            ("camera", self.camera, config.cameras),
            ("line", self.line, config.lines),
        ):
            if name is not None and name not in known:
                choices = ", ".join(known) or "none"
                raise CannotRun(f"The configuration has no {option} {name!r}. Its {option}s: {choices}.")
        if self.track is not None and not (
            self.track.strip() and self.track.isprintable() and len(self.track) <= 200
        ):
            raise CannotRun("--track takes a name of up to 200 characters, such as up or down.")
        if len(config.lines) > 1 and not (self.line or config.camera(self.camera or "").line):
            raise CannotRun(f"Say with --line which line this is: {', '.join(config.lines)}.")


class Replay:
    def __init__(self, stack: Stack, source: Source, request: Request, *, label: str = "run") -> None:
        self._stack, self._source, self._request = stack, source, request
        if request.device not in (None, stack.running.device):
            own = f"runs its models on {stack.running.device}" if stack.running.device else "has no worker"
            say(f"Warning: --device {request.device} is ignored: the stack in use {own}.")
        now = datetime.now(UTC).replace(microsecond=0)
        name = f"{label}-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        camera = request.camera or f"lineside-{label}"
        with stack.engine.begin() as db:
            config = request.config or shared_config(db)
            request.check_names(config)
            self.config = config
            self._line = request.line or config.camera(camera).line or next(iter(config.lines), None)
            run_id = runs.open_replay(
                db,
                name,
                [source.root],
                config,
                self._line,
                request.track or config.camera(camera).track,
                simulated=source.about.simulated,
            )
        log = source.about.log
        # A recording with no clock of its own ends now, so that nothing is dated in the future.
        nominal = now - timedelta(seconds=math.ceil(source.about.end_s))
        self._identity = Identity(
            run_id=run_id,
            run=name,
            camera=camera,
            view=request.view or config.camera(camera).view or "forward",
            zero=datetime.fromtimestamp(log.started_s, UTC) if log and log.started_s else nominal,
            others=source.about.cameras,
        )
        if self._identity.view == "fixed":
            store_reference(stack.engine, Owner(camera=camera, run_id=run_id), source, self._identity.zero)
        self._feed = Feed(stack, source, self._identity)
        self.sent = self._feed.sent

    def play(self, stop: Stop) -> Outcome:
        try:
            return self._play(stop)
        except StackError as error:
            if not self._feed.settled:
                raise
            return self._salvage(error)

    def _salvage(self, error: StackError) -> Outcome:
        """What had come back before the stack failed. It asks the stack nothing."""
        settled, name = self._feed.settled, self._line
        line = self.config.lines.get(name or "", Line())
        mileage = estimate_here(self._identity, self.sent, settled, line, self.config)
        settled += [Settled(state=State.CANCELLED)] * (len(self.sent) - len(settled))
        outcome = self._gather(mileage, str(error), interrupted=True)
        return replace(outcome, alarms_known=False, losses=[f"The run ended early: {error}", *outcome.losses])

    def _play(self, stop: Stop) -> Outcome:
        try:
            finished = self._feed.play(stop)
            if finished is None:
                say("Stopping, and keeping what is done. Press Ctrl-C again to leave at once.")
            progress = finished or self._feed.cancel()
        except BaseException:
            # The spool is about to go, and nobody waits for the rest.
            with suppress(OperationalError):
                self._feed.abandon()
            raise
        return self._outcome(progress, interrupted=finished is None)

    def crop(self, seq: int, box: BoxXyxy) -> bytes | None:
        return self._source.crop(self.sent[seq], box)

    def tracks(self) -> dict[int, Ahead]:
        """By `seq`, for the frames whose files are still there."""
        with self._stack.engine.begin() as db:
            tracks = tracks_ahead(db, self._identity)
            return {seq: ahead for seq, ahead in tracks if Path(self.sent[seq].path).exists()}

    def _outcome(self, progress: Progress, *, interrupted: bool) -> Outcome:
        with self._stack.engine.begin() as db:
            allow_pauses(db)
            mileage = load_mileage(db, self._identity.run_id) or Mileage()
            if not self._identity.others:
                outcome = self._with_models(
                    db, self._gather(mileage, progress.problem, interrupted=interrupted)
                )
                return replace(outcome, alarms=run_alarms(db, self._identity.run, outcome.frames))
            stored, numbers = stored_frames(db, self._identity.run_id), self._feed.numbers
            fixes = tuple(
                fix.model_copy(update={"seq": numbers[fix.camera][fix.seq]}) for fix in mileage.fixes
            )
            mileage = mileage.model_copy(update={"fixes": fixes})
            outcome = self._with_models(db, self._gather(mileage, progress.problem, interrupted=interrupted))
            by_id = {frame.id: numbers[frame.camera][frame.seq] for frame in stored}
            return replace(
                outcome,
                alarms=run_alarms(db, self._identity.run, outcome.frames, by_id),
                frames_by_view=Counter(frame.view for frame in stored if frame.state == "done"),
            )

    def _with_models(self, db: Connection, outcome: Outcome) -> Outcome:
        models = results.frames_by_model(db, run_id := self._identity.run_id)
        found = (it for name in models if name not in BUILT_IN for it in results.observed(db, run_id, name))
        plugged_in = [(self._feed.numbers[it.camera][it.seq], it) for it in found]
        return replace(outcome, models=models, plugged_in=plugged_in)

    def _gather(self, mileage: Mileage, problem: str | None, *, interrupted: bool) -> Outcome:
        about, frames = self._source.about, self._frames(mileage)
        return Outcome(
            run=self._identity.run,
            source=about.title,
            frames=frames,
            mileage=mileage,
            view=self._identity.view,
            unseen_by=self._feed.unseen_by,
            seconds=time.monotonic() - self._request.started_s,
            zero_s=self._identity.zero.timestamp(),
            line=self._line,
            timed=about.timed,
            interrupted=interrupted,
            problem=problem,
            losses=about.losses,
            notes=about.log.remarks(frames.odometer_m) if about.log else (),
        )

    def _frames(self, mileage: Mileage) -> Frames:
        sent, settled = self.sent, self._feed.settled
        time_s = np.array([self._identity.captured_at(frame).timestamp() for frame in sent])
        odometer_m = np.array([math.nan if frame.odometer_m is None else frame.odometer_m for frame in sent])
        positions = locate(mileage.calibration, time_s, odometer_m)
        states = np.array([one.state for one in settled], dtype=np.int8)
        # Nobody has looked for a junction in the frames that were dropped.
        dropped = states == State.CANCELLED
        return Frames(
            names=[frame.name for frame in sent],
            time_s=time_s,
            odometer_m=odometer_m,
            chainage_m=np.where(dropped, np.nan, positions.chainage_m),
            uncertainty_m=np.where(dropped, np.nan, positions.uncertainty_m),
            states=states,
            reasons=[one.reason for one in settled],
            posts=[one.posts for one in settled],
        )
