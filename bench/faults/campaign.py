"""Each stack plays its trips with no faults, then over and over under one fault after another."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Literal

from ...infra.servers.programs import StackError
from . import frame_faults as frames
from . import process_faults as processes
from . import server_faults as servers
from .checking import Finding, Outcome, check_events, compare, outcome_of
from .rig import Rig
from .trips import POISONED_STAGE

Fault = Callable[[Rig, Random], processes.Proof | str | None]
"""Returns when the fault is over."""
Without = Literal["sweeper", "keys"]

_ROLES = ("worker", "child", "dispatcher", "sweeper", "relay")
FAULTS: dict[str, Fault] = {
    **{f"{role}-killed": partial(processes.kill, role) for role in _ROLES},
    **{f"{role}-paused": partial(processes.pause, role) for role in _ROLES},
    "child-wakes-late": processes.wake_after_redo,
    "gateway-killed": processes.kill_gateway,
    "gateway-paused": processes.pause_gateway,
    "stack-killed": processes.kill_all,
    "stack-paused": processes.pause_all,
    "twin-services": processes.twins,
    "two-releases": processes.two_releases,
    "redis-killed": partial(servers.kill_server, "redis"),
    "redis-flushed": servers.flush_redis,
    "redis-full": servers.fill_redis,
    "postgres-killed": partial(servers.kill_server, "postgres"),
    "commits-cut": servers.cut_commits,
    "store-away": servers.take_store_away,
    "disk-full": servers.fill_disk,
    "model-hangs": frames.hang_model,
    "model-broken": frames.break_model,
    "frame-poisoned": frames.poison_frame,
    "frames-shuffled": frames.shuffle,
    "frames-repeated": frames.repeat,
    "frames-late": frames.delay,
    "camera-clock-back": partial(frames.step_camera_clock, -1),
    "camera-clock-on": partial(frames.step_camera_clock, 1),
    "server-clock-back": partial(servers.step_server_clock, -1),
    "server-clock-on": partial(servers.step_server_clock, 1),
}
_TRIES = 5
_FAULT_LEASES = 1.6
"""About how long a fault and its recovery take, so that the frames can be spread over the trial."""
_NO_KEYS = """
    CREATE FUNCTION no_identity() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN NEW.boot := txid_current(); RETURN NEW; END';
    CREATE TRIGGER no_identity BEFORE INSERT ON frames FOR EACH ROW EXECUTE FUNCTION no_identity()
"""
_UNSETTLED = """
    SELECT FROM runs WHERE state <> 'finished' UNION ALL SELECT FROM events WHERE sequence IS NULL LIMIT 1
"""


@dataclass(frozen=True, kw_only=True)
class Plan:
    kinds: Sequence[str]
    faults: int
    frames: int
    stacks: int
    seed: int
    lease_s: float
    without: Without | None = None


@dataclass(frozen=True, kw_only=True)
class Strike:
    kind: str
    proof: str | None
    """How it was seen to strike work in flight. With none, it does not count."""
    resume_s: float | None
    """None if work never resumed."""


@dataclass
class Result:
    strikes: list[Strike] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    runs: int = 0
    frames: int = 0
    alarms: int = 0
    events: int = 0


def run_campaign(plan: Plan, folder: Path, on_strike: Callable[[Strike], None]) -> list[Result]:
    kinds, stopping = list(islice(_deal(plan.kinds, Random(plan.seed)), plan.faults)), threading.Event()

    def one(number: int) -> Result:
        rig = Rig(folder / f"stack-{number}", stopping, plan.lease_s)
        try:
            return _try_stack(rig, plan, number, kinds[number :: plan.stacks], on_strike)
        except BaseException:
            stopping.set()
            raise
        finally:
            rig.close()

    with ThreadPoolExecutor(plan.stacks) as pool:
        try:
            futures = [pool.submit(one, number) for number in range(plan.stacks)]
            errors = [error for each in futures if isinstance(error := each.exception(), Exception)]
        finally:
            stopping.set()
    if errors:
        raise errors[0]
    return [each.result() for each in futures]


def _deal(kinds: Sequence[str], rng: Random) -> Iterator[str]:
    while True:
        yield from rng.sample(kinds, len(kinds))


def _try_stack(
    rig: Rig, plan: Plan, number: int, kinds: Sequence[str], on_strike: Callable[[Strike], None]
) -> Result:
    is_long, result = plan.frames > 10_000, Result()
    first = 100 * plan.seed + 10 * number
    rig.start(range(first, first + (3 if is_long else 1)), 1200 if is_long else 600)
    clean = {trip.name: _clean_run(rig, index) for index, trip in enumerate(rig.traffic.trips)}
    traffic, wanted = rig.traffic, plan.frames / plan.stacks
    if plan.without == "sweeper":
        processes.send(rig.named("sweeper"), signal.SIGSTOP)
    elif plan.without == "keys":
        rig.sql(_NO_KEYS)

    def sent() -> int:
        return sum(len(trip.takes) for trip in list(traffic.runs.values()))

    traffic.start()
    for index, kind in enumerate(kinds):
        left_s = (len(kinds) - index) * _FAULT_LEASES * plan.lease_s
        traffic.fps = min(max(12, (wanted - sent()) / left_s), 100)
        for attempt in range(_TRIES):
            proof = FAULTS[kind](rig, Random(f"{plan.seed} {number} {index} {attempt}"))
            resume_s = rig.time_to_resume()
            strike = Strike(kind=kind, proof=proof() if callable(proof) else proof, resume_s=resume_s)
            result.strikes.append(strike)
            on_strike(strike)
            if strike.proof or resume_s is None:
                break
        if result.strikes[-1].resume_s is None:
            break
    else:
        rig.until(lambda: sent() >= wanted, wanted)
    traffic.stop()
    _check(rig, clean, result)
    return result


def _clean_run(rig: Rig, index: int) -> Outcome:
    rig.play(run := f"clean-{index}", rig.traffic.trips[index].takes)
    rig.await_end(run)
    with rig.engine.begin() as db:
        outcome = outcome_of(db, run)
    if not (outcome.finished and outcome.alarms and outcome.mileage and outcome.mileage.calibration.segments):
        raise StackError(f"the run with no faults gave nothing to compare with; see {rig.home.logs}")
    return outcome


def _check(rig: Rig, clean: dict[str, Outcome], result: Result) -> None:
    def is_settled() -> bool:
        if not rig.listeners.finished >= rig.traffic.runs.keys() or rig.sql(_UNSETTLED):
            return False
        result.events = rig.sql("SELECT count(*) AS events FROM events")[0].events
        return all(len(set(heard)) >= result.events for heard in rig.listeners.heard.values())

    rig.until(is_settled, 2 * rig.patience_s if result.strikes[-1].resume_s else 0, 0.5)
    for run, trip in rig.traffic.runs.items():
        bad = trip.poisoned.camera, trip.poisoned.seq, POISONED_STAGE.partition(".")[0]
        with rig.engine.begin() as db:
            tried = outcome_of(db, run)
        findings = compare(clean[trip.name], tried, [bad] if run in rig.traffic.poisoned else [])
        result.findings += (Finding(harm, f"{rig.folder.name}, run {run}: {what}") for harm, what in findings)
        result.runs, result.frames = result.runs + 1, result.frames + len(trip.takes)
        result.alarms += len(tried.alarms)
    with rig.engine.begin() as db:
        result.findings += check_events(db, rig.listeners.heard)
