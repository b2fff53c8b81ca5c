"""A real stack at three times its capacity, with a detector that sleeps."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import httpx
import psutil

from ..client import Frame, Gateway
from ..infra.servers.programs import StackError
from ..infra.tokens import add_token
from ..schemas.access import Caller
from ..schemas.frames import FRAMES_STREAM
from ..schemas.settings import PREFIX
from ..simulator.looks import CAMERA, Body, Shot, looks
from .faults import scripted
from .stacks import OwnStack, role_of

FRAME_S = 0.05
"""One process, and so 20 frames a second."""
RATES = {"quiet": 2, "http": 19, "redis": 19, "rude": 20}
"""Frames a second. All but `rude` use Lineside's gateway; that one posts, and looks at nothing but a 429."""
_TICK_S = 0.25
_PATIENCE_S = 240
_QUEUE = "rails.detect"

_PARTS = "SELECT camera, ARRAY[accepted, done, failed] AS counts FROM parts"
_OVERTAKEN = """
    SELECT camera,
        (SELECT count(*) FROM backlog WHERE frame_id < CAST(anchor #>> '{at,2}' AS bigint)) AS overtaken,
        (SELECT date_part('epoch', min(time) - first_seen_at) FROM alarm_history WHERE alarm_id = alarms.id)
            AS delay_s
    FROM alarms WHERE kind = 'intrusion'
"""


def bench_overload(
    _frames: Path | None = None, seconds: float = 60, max_backlog_s: float = 30
) -> dict[str, object]:
    """`ratio` is that of the most grown process's memory at the end to its memory a third of the way."""
    with TemporaryDirectory(prefix="lineside-bench-") as name, ExitStack() as held:
        load = _Load(held, Path(name), max_backlog_s)
        load.offer(seconds / 3)
        early_mb, early = load.memory_mb(), load.parts()
        load.offer(seconds / 2)
        late = load.parts()
        load.offer(seconds / 6, intruded=True)
        late_mb, held_back = load.memory_mb(), load.held_back()
        load.wait(lambda: len(load.alarms) == 2 and load.pending("quiet") == 0 == load.held_back()["quiet"])
        behind = sum(map(load.pending, RATES))
        unsent = load.stop()
        load.wait(lambda: not any(map(load.pending, RATES)))
        parts = load.parts()
    return {
        "ratio": round(max(late_mb[role] / early_mb[role] for role in early_mb), 2),
        "offered": dict(load.offered),
        "done_per_s": {it: round((late[it][1] - early[it][1]) / (seconds / 2), 1) for it in RATES},
        "held_back_by_gateways": held_back,
        "answered_429": load.busy,
        "backlog_left_when_quiet_is_done": behind,
        "intrusions": load.alarms,
        "most_in_redis": dict(load.most),
        "lost": sum(max(0, load.offered[it] - unsent[it] - parts[it][1]) for it in RATES),
        "memory_mb": {role: [early_mb[role], late_mb[role]] for role in early_mb},
    }


class _Load:
    def __init__(self, held: ExitStack, folder: Path, max_backlog_s: float) -> None:
        self.offered, self.most, self.busy = Counter[str](), Counter[str](), 0
        self.alarms: dict[str, dict[str, float]] = {}
        self.switch, self._folder = folder / "switches" / scripted.SLOW, folder
        self._unsent: list[dict[str, object]] = []
        self._seconds = 0.0
        self._stack = stack = held.enter_context(closing(self._prepare(max_backlog_s)))
        stack.up("--no-flower")
        stack.until(lambda: stack.sql("SELECT FROM workers"), _PATIENCE_S)
        with stack.engine.begin() as db:
            token = add_token(db, Caller(name="bench", role="gateway", cameras=("*",)))
        web, headers = stack.running.web_url or "", {"Authorization": f"Bearer {token}"}
        self._http = held.enter_context(
            httpx.Client(base_url=web, headers=headers, timeout=60, trust_env=False)
        )
        self._gateways = {
            camera: held.enter_context(closing(Gateway(url, spool=folder / camera, token=token)))
            for camera, url in (("quiet", web), ("http", web), ("redis", stack.running.redis_url))
        }

    def _prepare(self, max_backlog_s: float) -> OwnStack:
        folder = self._folder
        self.switch.parent.mkdir()
        self.switch.touch()
        path = scripted.install(folder / "site")
        (folder / "lineside.toml").write_text('frame_roots = ["."]\ndetectors = ["rails"]\n')
        small = replace(CAMERA, focal_px=CAMERA.focal_px / 4, vanishing_xy=(240, 120), size_wh=(480, 270))
        for name, bodies in (("clear", []), ("intruded", [Body(along_m=20)])):
            [look] = looks(lambda _: Shot(along_m=0, camera=small), 1, 1, bodies)
            script = {_QUEUE: {"found": look.found, "measured": look.measured}}
            scripted.write_picture(folder / f"{name}.png", small.size_wh, script)  # pyright: ignore[reportArgumentType]
        own = {"PYTHONPATH": path, scripted.SWITCHES: str(self.switch.parent), scripted.FRAME_S: str(FRAME_S)}
        own |= {f"{PREFIX}CONCURRENCY": "1", f"{PREFIX}MAX_BACKLOG_S": str(max_backlog_s)}
        return OwnStack(folder, threading.Event(), own)

    def offer(self, seconds: float, *, intruded: bool = False) -> None:
        """An intruder shows before the quiet camera, and before one that is far behind."""
        began, before_s = time.monotonic(), self._seconds
        while self._seconds < before_s + seconds:
            time.sleep(_TICK_S)
            self._seconds = before_s + min(seconds, time.monotonic() - began)
            for camera, rate in RATES.items():
                file = "intruded.png" if intruded and camera in ("quiet", "redis") else "clear.png"
                self._send(
                    camera, range(self.offered[camera], round(rate * self._seconds)), self._folder / file
                )
            self._watch()

    def _send(self, camera: str, seqs: range, file: Path) -> None:
        self.offered[camera] += len(seqs)
        same = {
            "camera": camera,
            "run": camera,
            "view": "forward",
            "captured_at": datetime.now(UTC).isoformat(),
        }
        picture = {"picture": file.read_bytes()} if camera in ("quiet", "http") else {"uri": file.as_uri()}
        frames = [{**same, **picture, "seq": seq} for seq in seqs]
        if camera == "rude":
            self._unsent += frames
        elif frames:
            self._gateways[camera].send(*map(Frame.model_validate, frames))

    def _watch(self) -> None:
        if batch := self._unsent[:100]:
            answer = self._http.post("/api/frames", json=batch)
            self.busy += answer.status_code == 429
            del self._unsent[: 0 if answer.status_code == 429 else len(answer.raise_for_status().json())]
        redis = self._stack.redis
        self.most |= Counter(
            batches=cast(int, redis.llen(_QUEUE)),
            unread=cast(int, redis.xlen(FRAMES_STREAM)),
            kilobytes=cast(dict[str, int], redis.info("memory"))["used_memory"] // 1000,
        )
        for it in self._stack.sql(_OVERTAKEN):
            self.alarms.setdefault(it.camera, {"overtaken": it.overtaken, "delay_s": round(it.delay_s, 2)})

    def stop(self) -> dict[str, int]:
        """The detector sleeps no longer, and nothing more is sent. Returns what the gateways still hold."""
        for gateway in self._gateways.values():
            gateway.close()
        unsent, self._unsent = self.held_back(), []
        self.switch.unlink()
        return unsent

    def wait(self, condition: Callable[[], bool]) -> None:
        if not self._stack.until(lambda: self._watch() or condition(), _PATIENCE_S, _TICK_S):
            raise StackError(f"the stack has stopped working: {self.parts()}, alarms {self.alarms}")

    def parts(self) -> dict[str, list[int]]:
        return {it: [0, 0, 0] for it in RATES} | {it.camera: it.counts for it in self._stack.sql(_PARTS)}

    def pending(self, camera: str) -> int:
        accepted, done, failed = self.parts()[camera]
        return accepted - done - failed

    def held_back(self) -> dict[str, int]:
        return {name: it.status().waiting for name, it in self._gateways.items()} | {
            "rude": len(self._unsent)
        }

    def memory_mb(self) -> dict[str, float]:
        """PostgreSQL is left out: its shared buffers have a fixed size, and fill slowly."""
        roles: dict[str, psutil.Process] = {role_of(it) or "postgres": it for it in self._stack.tree()}
        return {
            role: round(it.memory_info().rss / 1e6, 1) for role, it in roles.items() if role != "postgres"
        }
