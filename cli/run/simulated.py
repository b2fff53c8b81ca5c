"""The demo: a simulated drive, played as any other run is, and compared with its truth."""

import select
import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from ...schemas.lines import format_chainage
from ...schemas.settings import Settings
from ...simulator.drives import make_drive
from ...simulator.intruders import Intruder
from ...simulator.routes import make_route
from ...simulator.trackbed.inspection import Inspection
from ...web.report.findings import alarm_line, alarm_tally
from ...web.report.outcome import Outcome
from ...web.report.truth import TrueErrors, planted_rows
from ...web.wording import count, length
from ...workers.home import Home
from ...workers.stack import Stack, use_stack
from ..users import way_in
from ..web import web_meanwhile
from .closing import close
from .folders import writable
from .outputs import FILES, write_outputs
from .progress import say
from .spool import open_spool
from .stopping import Stop
from .vehicle import Vehicle

LENGTH_M = 1500
SCALE_ERROR = 0.03
SLIP_AT_M, SLIP_M = 800, 12
INTRUDER = Intruder(distance_m=1130, lateral_m=0.3)
TUNNEL_M = (690, 910)
"""The downward camera takes only this, which keeps the demo short."""
CAMERA_OFFSET_M = -9.0
FAULTS_AT_M = (716, 743, 772, 863, 887)
LANDMARKS_AT_M = range(700, 905, 20)


def play_demo(out: Path, seed: int, started_s: float, stop: Stop) -> int:
    """Returns the exit code."""
    settings = Settings()
    route = make_route(seed, style="plus", length_m=LENGTH_M, tunnel_m=TUNNEL_M)
    drive = make_drive(
        route,
        seed,
        fps=4,
        scale_error=SCALE_ERROR,
        wander=0.01,
        slips=[(SLIP_AT_M, SLIP_M)],
        size_wh=(1280, 720),
    )
    inspection = Inspection(drive, seed, TUNNEL_M, CAMERA_OFFSET_M, FAULTS_AT_M, LANDMARKS_AT_M)
    say(
        f"A simulated run: {length(LENGTH_M)} of line, with an odometer that reads "
        f"about {(SCALE_ERROR + SLIP_M / LENGTH_M) * 100:.0f} % long, with a slip of {length(SLIP_M)}. "
        f"The slip is in a tunnel with no posts, where a camera under the train passes "
        f"{count(len(LANDMARKS_AT_M), 'landmark')} and {count(len(FAULTS_AT_M), 'faulty fastener')}. "
        f"A simulated person stands on the track at {format_chainage(INTRUDER.chainage_m(drive))}."
    )
    with writable(out, "--out", FILES), open_spool() as spool, use_stack(settings, flower=True) as stack:
        flower = _flower(stack, settings)
        say(f"Watch the queues in Flower: {flower}")
        outcome, crop = Vehicle(drive, seed, inspection, [INTRUDER], spool).play(stack, started_s, stop)
        write_outputs(out, outcome, crop)
        status = close(outcome)

        _compare(outcome, INTRUDER.chainage_m(drive))
        if stack.flower and stack.running.on_demand and not _at_terminal():
            flower = f"was at {stack.flower.url}, and stops with the demo. `lineside up` keeps it running"
        print(f"\nReport  {(out / 'report.html').resolve().as_uri()}\nFlower  {flower}", flush=True)
        if _at_terminal():
            _show_console(stack, settings, stop)
        else:
            print(f"Console {stack.running.web_url or 'is served by `lineside up`'}", flush=True)
    return status


def _compare(outcome: Outcome, intruder_m: float) -> None:
    if errors := TrueErrors.of(outcome):
        print(f"\n{'Mileage error (simulated)':<26}{'median':>10}{'95 % within':>14}{'worst':>10}")
        for name, median, most, worst in errors.rows():
            print(f"{name:<26}{median:>10}{most:>14}{worst:>10}")
    if outcome.truth and outcome.truth.planted:
        print(f"\n{'Planted fault':<15}{'true chainage':<15}{'seat':<24}{'alarms':>6}{'placed within':>15}")
        for cause, chainage, seat, alarms, error in planted_rows(outcome):
            print(f"{cause:<15}{chainage:<15}{seat:<24}{alarms:>6}{error:>15}")
        print(f"{count(outcome.truth.strays, 'alarm')} for fasteners or clips that are sound")
    intrusions = replace(outcome, alarms=[each for each in outcome.alarms if each.alarm.kind == "intrusion"])
    print(f"\nSimulated intruder at {format_chainage(intruder_m)}: {alarm_tally(intrusions)}")
    for each in intrusions.alarms:
        print(f"  {each.alarm.severity}: {alarm_line(outcome, each)}")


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


def _show_console(stack: Stack, settings: Settings, stop: Stop) -> None:
    running = stack.running
    joined = settings.with_urls(running.database_url, running.redis_url)
    with nullcontext(running.web_url) if running.web_url else web_meanwhile(joined) as url:
        print(f"Console {way_in(running.database_url, url)}", flush=True)
        _wait(stop)


def _wait(stop: Stop) -> None:
    if not stop.requested:
        say("\nThey stay up until you press Enter.")
    while not stop.requested:
        if select.select([sys.stdin], [], [], 0.2)[0]:
            sys.stdin.readline()
            return
