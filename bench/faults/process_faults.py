"""Processes that are killed, paused or doubled. Each fault returns how it was seen to strike, or None."""

import signal
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from random import Random

import psutil

from ...schemas.frames import FRAMES_STREAM
from .rig import Rig
from .scripted import MODEL

_IN_TRANSACTION = """
    SELECT FROM pg_stat_activity WHERE client_port = ANY(:ports) AND xact_start IS NOT NULL
"""
_TAKEN_BACK = "Took back"


def spell_s(rig: Rig, rng: Random) -> float:
    """Some faults end before a lease does, and some after."""
    return rig.lease_s * rng.uniform(0.2, 1.5)


def send(processes: Sequence[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def paused(processes: Sequence[psutil.Process]) -> Iterator[None]:
    send(processes, signal.SIGSTOP)
    try:
        yield
    finally:
        send(processes, signal.SIGCONT)


def await_work(rig: Rig) -> bool:
    """Until a job is in flight."""
    return bool(rig.until(lambda: rig.sql("SELECT FROM jobs LIMIT 1"), rig.patience_s, 0.02))


def catch(rig: Rig, rng: Random, role: str) -> psutil.Process | None:
    """Stops a process in the act: a child that holds a job, or a service inside a transaction."""
    processes = rig.until(lambda: rig.named(role), rig.patience_s)

    def attempt() -> psutil.Process | None:
        with suppress(psutil.Error):
            if (process := rng.choice(processes)).status() == psutil.STATUS_RUNNING:
                process.suspend()
                if _holds_job(rig) if role == "child" else _is_in_transaction(rig, process):
                    return process
                process.resume()
        return None

    return rig.until(attempt, rig.patience_s, 0.003) if processes else None


def _holds_job(rig: Rig) -> bool:
    def tokens() -> set[object]:
        return {row.token for row in rig.sql("SELECT token FROM jobs WHERE state = 'running'")}

    if not (held := tokens()):
        return False
    rig.sleep(0.3)
    return bool(held & tokens())


def _is_in_transaction(rig: Rig, process: psutil.Process) -> bool:
    return bool(rig.sql(_IN_TRANSACTION, ports=[each.laddr.port for each in process.net_connections("tcp4")]))


Proof = Callable[[], str | None]
"""Asked once work has resumed."""


def _taken_back(rig: Rig) -> Proof:
    before = rig.logged("sweeper", _TAKEN_BACK)
    return lambda: "its job was taken back" if rig.logged("sweeper", _TAKEN_BACK) > before else None


def kill(role: str, rig: Rig, rng: Random) -> Proof | str | None:
    proof, is_service = _taken_back(rig), role not in ("worker", "child")
    if not (caught := catch(rig, rng, role if is_service else "child")):
        return None
    send(rig.named(role) if role == "worker" else [caught], signal.SIGKILL)
    return "it died inside a transaction" if is_service else proof


def pause(role: str, rig: Rig, rng: Random) -> str | None:
    is_service = role not in ("worker", "child")
    if not (caught := catch(rig, rng, role if is_service else "child")):
        return None
    # A worker is paused with its children, or alone.
    others = [*rig.named("worker"), *rig.named("child") * rng.randrange(2)] if role == "worker" else []
    with paused([caught, *others]):
        if len(others) == 1:
            caught.resume()
        rig.sleep(seconds := spell_s(rig, rng))
    return f"paused {seconds:.1f} s " + ("inside a transaction" if is_service else "with a job in hand")


def wake_after_redo(rig: Rig, rng: Random) -> str | None:
    proof = _taken_back(rig)
    if not (caught := catch(rig, rng, "child")):
        return None
    with paused([caught]):
        is_redone = rig.until(proof, 3 * rig.lease_s + 5) and rig.time_to_resume()
    return "it woke after its job was done by another" if is_redone else None


def kill_gateway(rig: Rig, rng: Random) -> str | None:
    gateway = _catch_gateway(rig)
    rig.gateway.kill()
    rig.gateway.wait()
    rig.sleep(spell_s(rig, rng) / 4)
    rig.start_gateway()
    return "it died with frames that had no receipt" if gateway else None


def pause_gateway(rig: Rig, rng: Random) -> str | None:
    with paused(gateway := _catch_gateway(rig)):
        rig.sleep(seconds := spell_s(rig, rng))
    return f"paused {seconds:.1f} s with frames that had no receipt" if gateway else None


def _catch_gateway(rig: Rig) -> list[psutil.Process]:
    """The dispatcher is held up until the gateway has sent something, so no receipt can have come."""
    with paused(rig.named("dispatcher")):
        has_sent = rig.until(lambda: rig.redis.xlen(FRAMES_STREAM), rig.patience_s, 0.02)
        send(gateway := rig.tree(rig.gateway.pid) if has_sent else [], signal.SIGSTOP)
    return gateway


def pause_all(rig: Rig, rng: Random) -> str | None:
    """As when a virtual machine is suspended. The gateway carries on."""
    is_busy = await_work(rig)
    with paused(rig.tree()):
        rig.sleep(seconds := spell_s(rig, rng))
    return f"paused {seconds:.1f} s with jobs in flight" if is_busy else None


def kill_all(rig: Rig, _: Random) -> str | None:
    """The fault ends with the next `lineside up`, whose start counts towards resuming."""
    is_busy = await_work(rig)
    send(rig.tree(), signal.SIGKILL)
    rig.supervisor.wait()
    rig.supervisor = rig.lineside("up", "--no-flower", "--no-web")
    return "it died with jobs in flight" if is_busy else None


@contextmanager
def beside(rig: Rig, *commands: str, **variables: str) -> Iterator[list[subprocess.Popen[bytes]]]:
    """More processes for the same stack, which are stopped as an operator would."""
    with ExitStack() as stack:
        processes = [stack.enter_context(rig.lineside(*it.split(), **variables)) for it in commands]
        for process in processes:
            stack.callback(process.terminate)
        yield processes


def twins(rig: Rig, rng: Random) -> str | None:
    def all_connected() -> bool:
        return all(len(each.net_connections("tcp4")) >= 2 for it in others for each in rig.tree(it.pid))

    with beside(rig, "service dispatcher", "service sweeper", "service relay") as others:
        rig.until(all_connected, rig.patience_s)
        before = len(rig.listeners.heard["stream"])
        rig.sleep(spell_s(rig, rng))
        # So that both sweepers see a run to its end, and both relays have events.
        is_sound = rig.time_to_resume() and all_connected() and all(it.poll() is None for it in others)
    return f"{len(rig.listeners.heard['stream']) - before} events passed meanwhile" if is_sound else None


def two_releases(rig: Rig, rng: Random) -> str | None:
    """The newer has other models, and has stored a configuration with a key that the older does not know."""

    def observed() -> int:
        return len(
            rig.sql("SELECT FROM observations WHERE frame_id > :after AND checksum = 'newer'", after=after)
        )

    after = rig.sql("SELECT max(id) AS id FROM frames")[0].id
    rig.sql("""
        INSERT INTO configs (shared, body)
        SELECT true, body || '{"from_a_later_release": 1}' FROM configs WHERE shared ORDER BY id DESC LIMIT 1
    """)
    with beside(rig, "worker --concurrency 1", **{MODEL: "newer"}):
        rig.until(observed, rig.patience_s, 0.5)
        rig.sleep(spell_s(rig, rng))
    return f"the newer made {made} observations" if (made := observed()) else None
