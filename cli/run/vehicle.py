"""A simulated vehicle with two cameras as a source of frames, and its run beside the truth."""

import heapq
import secrets
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np
from sqlalchemy import Engine
from sqlalchemy.exc import OperationalError

from ...infra.landmarks import register
from ...models.landmarks.crops import crop
from ...schemas.config import Config
from ...schemas.landmarks import Survey
from ...schemas.lines import Line
from ...schemas.pictures import Picture
from ...simulator.drives import Drive
from ...simulator.intruders import Intruder
from ...simulator.ride import render_ride
from ...simulator.trackbed.inspection import Frame, Inspection
from ...simulator.trackbed.scoring import Report, paired
from ...web.report.outcome import Outcome, Planted, Truth
from ...web.report.page import Crop
from ...workers.stack import Stack
from .replay import Replay, Request
from .sources import About, SourceFrame, SpooledSource
from .spool import Spool
from .stopping import Stop
from .video import VideoFrame

UNDER = "lineside-simulated-under"
_SAME_FAULT_M = 5.0
"""An alarm this near a planted fault, and for its seat, is that fault's."""


class Vehicle(SpooledSource):
    def __init__(
        self, drive: Drive, seed: int, inspection: Inspection, intruders: Sequence[Intruder], spool: Spool
    ) -> None:
        super().__init__(spool)
        self._drive, self._seed, self._inspection, self._intruders = drive, seed, inspection, intruders
        self._cameras: list[str | None] = []
        self.max_waiting = len(drive) + len(inspection) + 1
        self.about = About(
            title=f"simulated ride, seed {seed}",
            expected=len(drive) + len(inspection),
            end_s=float(drive.time_s[-1]),
            simulated=True,
            cameras={UNDER: "downward"},
        )

    def shots(self) -> Iterator[tuple[VideoFrame, float]]:
        drive, ride = self._drive, render_ride(self._drive, self._seed, intruders=self._intruders)
        ahead = (
            (frame, None) for frame in map(Frame, drive.time_s.tolist(), drive.odometer_m.tolist(), ride)
        )
        under = ((frame, UNDER) for frame in self._inspection.frames())
        for number, (frame, camera) in enumerate(heapq.merge(ahead, under, key=lambda each: each[0].time_s)):
            self._cameras.append(camera)
            yield VideoFrame(number=number, time_s=frame.time_s, pixels=frame.pixels), frame.odometer_m

    def frames(self) -> Generator[SourceFrame]:
        for number, frame in enumerate(super().frames()):
            yield replace(frame, camera=self._cameras[number])

    def play(self, stack: Stack, started_s: float, stop: Stop) -> tuple[Outcome, Crop]:
        with self._surveyed_line(stack.engine) as line:
            # The user's own lines and rules are not those of the simulated line.
            config = Config(cameras={UNDER: self._inspection.settings}, lines={line: Line()})
            replay = Replay(stack, self, Request(started_s=started_s, config=config), label="simulated")
            outcome = replay.play(stop)
        return replace(outcome, truth=self._truth(outcome)), replay.crop

    @contextmanager
    def _surveyed_line(self, engine: Engine) -> Iterator[str]:
        """A line of its own, whose landmarks are in the register for as long as the run lasts."""
        line = register.SIMULATED_LINES + secrets.token_hex(3)
        with engine.begin() as db:
            for name, label, chainage_m, pictures in self._inspection.survey():
                crops = [crop(Picture.full(pixels), box) for pixels, box in pictures]
                register.add(db, Survey(name=name, line=line, chainage_m=chainage_m), label, crops, by="demo")
        try:
            yield line
        finally:
            with suppress(OperationalError), engine.begin() as db:
                for survey in register.surveys(db, line):
                    register.remove(db, line, survey.name)

    def _truth(self, outcome: Outcome) -> Truth:
        drive, faults = self._drive, self._inspection.faults()
        alarms = [
            Report(
                at_m=np.nan if alarm.chainage_m is None else alarm.chainage_m,
                rail=alarm.rail,
                side=alarm.side,
                cause=alarm.cause,
            )
            for alarm in (each.alarm for each in outcome.alarms)
            if alarm.kind in ("fastener", "clip")
        ]
        own, strays = paired(faults, alarms, _SAME_FAULT_M)
        portals_m = sorted(drive.route.chainage_at(np.array(drive.route.tunnel_m or [], float)).tolist())
        return Truth(
            chainage_m=np.interp(outcome.frames.time_s - outcome.zero_s, drive.time_s, drive.chainage_m),
            tunnel_m=(portals_m[0], portals_m[1]) if portals_m else None,
            planted=[
                Planted(
                    cause=fault.cause,
                    chainage_m=fault.at_m,
                    rail=fault.rail,
                    side=fault.side,
                    errors_m=[abs(alarm.at_m - fault.at_m) for alarm in its],
                )
                for fault, its in zip(faults, own, strict=True)
            ],
            strays=len(strays),
        )
