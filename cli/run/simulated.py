"""The demo: a simulated drive, played as any other run is, and compared with its truth."""

import select
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...schemas.config import Config
from ...schemas.lines import format_chainage
from ...schemas.settings import Settings
from ...simulator.drives import Drive, make_drive
from ...simulator.intruders import Intruder
from ...simulator.ride import render_ride
from ...simulator.routes import make_route
from ...web.report.findings import alarm_line, alarm_tally
from ...web.report.truth import TrueErrors
from ...web.wording import length
from ...workers.home import Home
from ...workers.stack import Stack, use_stack
from .closing import close
from .folders import writable
from .outputs import FILES, write_outputs
from .progress import say
from .replay import Replay, Request
from .sources import About, SpooledSource
from .spool import Spool, open_spool
from .stopping import Stop
from .video import VideoFrame

LENGTH_M = 1500
SCALE_ERROR = 0.03
SLIP_AT_M, SLIP_M = 800, 12
INTRUDER = Intruder(distance_m=1130, lateral_m=0.3)


class SimulatedSource(SpooledSource):
    def __init__(self, drive: Drive, seed: int, spool: Spool) -> None:
        super().__init__(spool)
        self._drive, self._seed = drive, seed
        self.about = About(
            title=f"simulated ride, seed {seed}",
            expected=len(drive),
            end_s=float(drive.time_s[-1]),
            simulated=True,
        )

    def shots(self) -> Iterator[tuple[VideoFrame, float]]:
        for number, pixels in enumerate(render_ride(self._drive, self._seed, intruders=[INTRUDER])):
            frame = VideoFrame(number=number, time_s=float(self._drive.time_s[number]), pixels=pixels)
            yield frame, float(self._drive.odometer_m[number])


def play_demo(out: Path, seed: int, started_s: float, stop: Stop) -> int:
    """Returns the exit code."""
    settings = Settings()
    route = make_route(seed, style="plus", length_m=LENGTH_M)
    drive = make_drive(
        route,
        seed,
        fps=4,
        scale_error=SCALE_ERROR,
        wander=0.01,
        slips=[(SLIP_AT_M, SLIP_M)],
        size_wh=(1280, 720),
    )
    say(
        f"A simulated run: {length(LENGTH_M)} of line, with an odometer that reads "
        f"about {(SCALE_ERROR + SLIP_M / LENGTH_M) * 100:.0f} % long, with a slip of {length(SLIP_M)}. "
        f"A simulated person stands on the track at {format_chainage(INTRUDER.chainage_m(drive))}."
    )
    with writable(out, "--out", FILES), open_spool() as spool, use_stack(settings, flower=True) as stack:
        flower = _flower(stack, settings)
        say(f"Watch the queues in Flower: {flower}")
        # The user's own lines and rules are not those of the simulated line.
        request = Request(started_s=started_s, config=Config())
        replay = Replay(stack, SimulatedSource(drive, seed, spool), request, label="simulated")
        outcome = replay.play(stop)
        outcome = replace(outcome, true_chainage_m=drive.chainage_m[: len(outcome.frames)])
        write_outputs(out, outcome, replay.crop)
        status = close(outcome)

        if errors := TrueErrors.of(outcome):
            print(f"\n{'Mileage error (simulated)':<26}{'median':>10}{'95 % within':>14}{'worst':>10}")
            for name, median, most, worst in errors.rows():
                print(f"{name:<26}{median:>10}{most:>14}{worst:>10}")
        print(
            f"\nSimulated intruder at {format_chainage(INTRUDER.chainage_m(drive))}: {alarm_tally(outcome)}"
        )
        for each in outcome.alarms:
            print(f"  {each.alarm.severity}: {alarm_line(outcome, each)}")
        if stack.flower and stack.running.on_demand and not _at_terminal():
            flower = f"was at {stack.flower.url}, and stops with the demo. `lineside up` keeps it running"
        print(f"\nReport  {(out / 'report.html').resolve().as_uri()}\nFlower  {flower}", flush=True)
        if stack.flower and _at_terminal():
            _wait(stop)
    return status


def _flower(stack: Stack, settings: Settings) -> str:
    if stack.flower is None:
        return "not running, since the stack in use was started without it"
    if _at_terminal():
        return f"{stack.flower.url}, user {stack.flower.user}, password {stack.flower.password}"
    # Output that is not on a terminal may end in a log.
    logins = Home(settings.home).environment_file
    return f"{stack.flower.url} while the stack runs, user {stack.flower.user}, password in {logins}"


def _at_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _wait(stop: Stop) -> None:
    if not stop.requested:
        say("\nFlower stays up until you press Enter.")
    while not stop.requested:
        if select.select([sys.stdin], [], [], 0.2)[0]:
            sys.stdin.readline()
            return
