"""A whole stack with a gateway in front of it, and a meter on all its processes."""

import json
import os
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, cast

import psutil
from redis import Redis

from ...infra.servers.programs import StackError
from ...infra.streams import Entry
from ...schemas.events import EVENTS_STREAM, RUN_FINISHED
from ...schemas.frames import FRAMES_STREAM
from ...schemas.settings import PREFIX
from ..stacks import OwnStack, role_of
from .footage import Camera, Footage

PATIENCE_S = 100
_UNDONE = """
    SELECT CAST(greatest(
        (SELECT sum(accepted - done - failed - cancelled) FROM parts),
        (SELECT sum(cardinality(frame_ids)) FROM jobs WHERE detector IS NULL), 0
    ) AS int) AS frames
"""


class Spent(NamedTuple):
    wall_s: float
    cpu_s: Counter[str]
    """By the processes' roles."""


class System:
    def __init__(self, stack: OwnStack, footage: Footage) -> None:
        self.stack, self.footage = stack, footage
        self._runs = count()
        self._heard = b"0"

    def new_run(self) -> str:
        return f"run-{next(self._runs)}"

    def play(self, counts: Mapping[Camera, int]) -> Spent:
        """A run that is sent all at once, until it has finished: the rules' last pass is in it."""
        run = self.new_run()
        messages = self.footage.messages(run, counts)
        messages += [
            json.dumps({"camera": it, "run": run, "end": frames - 1}) for it, frames in counts.items()
        ]
        with metered(self.stack) as spent:
            offer(self.stack.redis, messages)
            summary = self._summary(run)
        if summary["frames"]["done"] != sum(counts.values()):
            raise StackError(f"not every frame was done: {summary['frames']} {summary['failures'][:1]}")
        return spent[0]

    def frames_per_s(self, counts: Mapping[Camera, int]) -> float:
        """From the first message until no frame waits for a detector or in a rule's queue."""
        messages = self.footage.messages(self.new_run(), counts)
        began_s = time.monotonic()
        offer(self.stack.redis, messages)
        self.drain()
        return len(messages) / (time.monotonic() - began_s)

    def undone(self) -> int:
        unread = cast(int, self.stack.redis.xlen(FRAMES_STREAM))
        return unread + self.stack.sql(_UNDONE)[0].frames

    def drain(self) -> None:
        if not self.stack.until(lambda: not self.undone(), PATIENCE_S, every_s=0.1):
            raise StackError(f"{self.undone()} frames were still waiting after {PATIENCE_S} s")

    def events(self, wait_s: float) -> list[dict]:
        """The next few, as a consumer of the stream gets them."""
        reply = self.stack.redis.xread({EVENTS_STREAM: self._heard}, block=round(1000 * wait_s))
        entries = [entry for _, found in cast(list[tuple[bytes, list[Entry]]], reply) for entry in found]
        self._heard = entries[-1][0] if entries else self._heard
        return [json.loads(fields[b"json"]) for _, fields in entries]

    def memory_mb(self) -> int:
        """Pages that several processes share count once."""
        return round(sum(process.memory_full_info().pss for process in self.stack.tree()) / 10**6)

    def described(self) -> dict[str, object]:
        made = self.stack.sql(
            "SELECT DISTINCT detector, checksum FROM observations WHERE checksum IS NOT NULL"
        )
        about = {"precision": "int8", "checksum": {row.detector: row.checksum for row in made}}
        return about | self.footage.described() | {"memory_mb": self.memory_mb()}

    def _summary(self, run: str) -> dict:
        deadline_s = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline_s:
            for event in self.events(1):
                if (event["type"], event["subject"]) == (RUN_FINISHED, run):
                    return event["data"]
        raise StackError(f"a run had not finished after {PATIENCE_S} s")


def offer(redis: Redis, messages: Sequence[str]) -> None:
    for first in range(0, len(messages), 500):
        pipeline = redis.pipeline(transaction=False)
        for message in messages[first : first + 500]:
            pipeline.execute_command("XADD", FRAMES_STREAM, "*", "json", message)
        pipeline.execute()


@contextmanager
def metered(stack: OwnStack, *others: int) -> Iterator[list[Spent]]:
    """Gives a list, which holds what was spent once the block has ended. `others` are further processes."""
    spent, pids = list[Spent](), (stack.supervisor.pid, *others)
    before, began_s = _cpu_s(stack, pids), time.monotonic()
    yield spent
    spent.append(Spent(time.monotonic() - began_s, _cpu_s(stack, pids) - before))


def _cpu_s(stack: OwnStack, pids: Iterable[int]) -> Counter[str]:
    """A process that has ended counts with its parent."""
    cpu_s = Counter[str]()
    for process in (each for pid in pids for each in stack.tree(pid)):
        with suppress(psutil.Error):
            role = role_of(process) or ("postgres" if "postgres" in process.name() else "other")
            cpu_s[role] += sum(process.cpu_times()[:4])  # pyright: ignore[reportArgumentType]
    return cpu_s


@contextmanager
def pinned(cores: int) -> Iterator[None]:
    """This process, and all that it starts meanwhile."""
    allowed = os.sched_getaffinity(0)
    if len(allowed) < cores:
        raise StackError(f"this benchmark needs {cores} cores")
    os.sched_setaffinity(0, sorted(allowed)[:cores])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


@contextmanager
def own_stack(folder: Path, config: str, **variables: str) -> Iterator[OwnStack]:
    folder.mkdir()
    (folder / "lineside.toml").write_text(config, encoding="utf-8")
    with closing(OwnStack(folder, threading.Event(), {f"{PREFIX}DEVICE": "cpu", **variables})) as stack:
        yield stack


@contextmanager
def running(
    folder: Path, footage: Footage, cores: int = 2, config: str = "", **variables: str
) -> Iterator[System]:
    """All of `lineside up`, with Flower and HTTP, once its networks are compiled for the footage."""
    variables[f"{PREFIX}CONCURRENCY"] = str(cores)
    root = json.dumps(str(footage.files["forward"][0].parent))
    with pinned(cores), own_stack(folder, f"frame_roots = [{root}]\n{config}", **variables) as stack:
        stack.up()
        stack.await_workers(cores)
        system = System(stack, footage)
        system.play({camera: cores * len(files) for camera, files in footage.files.items()})
        yield system
