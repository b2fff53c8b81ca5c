"""A stack with scripted detectors, a gateway and two subscribers: what a fault is let loose on."""

import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

import tomlkit

from ...schemas.settings import PREFIX
from ..stacks import OwnStack
from . import gateway, scripted
from .listeners import Listeners
from .traffic import Traffic
from .trips import UNDER, Take, make_trip

_PARCEL = 80
_CLOCK = """
    CREATE OR REPLACE FUNCTION public.now() RETURNS timestamptz STABLE LANGUAGE sql
    RETURN pg_catalog.now() + interval '{} s'
"""
_DEFAULTS = """
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_default ~ 'now\\(\\)'
"""
_NEWEST = "SELECT (SELECT max(id) FROM frames) AS frame, (SELECT coalesce(max(id), 0) FROM jobs) AS job"
_OLDER_WORK = """
    SELECT EXISTS (SELECT FROM backlog WHERE frame_id <= :frame)
        OR EXISTS (SELECT FROM jobs WHERE id <= :job OR :frame >= ANY(frame_ids)) AS is_left
"""


class Rig(OwnStack):
    def __init__(self, folder: Path, stopping: threading.Event, lease_s: float) -> None:
        self.lease_s, self.patience_s = lease_s, 60 + 10 * lease_s
        self.store, self.switches = folder / "frames", folder / "switches"
        self.switches.mkdir(parents=True)
        path = scripted.install(folder / "site")
        variables = {"PYTHONPATH": path, scripted.SWITCHES: str(self.switches)}
        super().__init__(folder, stopping, variables | {f"{PREFIX}LEASE_S": str(lease_s)})
        self.listeners = Listeners()
        self.env["TRIAL_SECRET"] = self.listeners.secret
        self._probes, self._clock_ahead_s = count(), 0.0

    def start(self, seeds: Sequence[int], length_m: float) -> None:
        trips = [make_trip(self.store, seed, length_m) for seed in seeds]
        self.traffic = Traffic(self.folder / "inbox", trips, self.listeners.finished)
        webhook = {"url": self.listeners.url, "secret": {"env": "TRIAL_SECRET"}, "start": "first"}
        config = {
            "frame_roots": [str(self.store)],
            "cameras": {UNDER.name: UNDER.settings.model_dump(exclude_defaults=True)},
            "subscribers": {"webhooks": {"trial": webhook}},
        }
        (self.folder / "lineside.toml").write_text(tomlkit.dumps(config))
        self.start_stack()
        self._take_over_clock()
        self.await_workers()
        self.listeners.follow(self.running.redis_url)
        self.start_gateway()

    def start_stack(self) -> None:
        self.up("--no-flower", "--no-web")

    def start_gateway(self) -> None:
        inbox, spool = str(self.folder / "inbox"), str(self.folder / "spool")
        self.gateway = self.python("gateway", "-m", gateway.__name__, inbox, spool)

    def close(self) -> None:
        if hasattr(self, "traffic"):
            self.traffic.stop()
        self.listeners.close()
        super().close()

    def step_clock(self, by_s: float) -> None:
        """That of the database server, by which every deadline goes."""
        self._clock_ahead_s += by_s
        self.sql(_CLOCK.format(self._clock_ahead_s))

    def _take_over_clock(self) -> None:
        """The machine's clock is left alone: a function of the database's own hides PostgreSQL's `now`."""
        self.step_clock(0)
        for each in self.sql(_DEFAULTS):
            self.sql(f"ALTER TABLE {each.table_name} ALTER {each.column_name} SET DEFAULT public.now()")
        self.sql("ALTER DATABASE postgres SET search_path = public, pg_catalog")
        self.sql("""
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()
        """)
        self.engine.dispose()

    def play(self, run: str, takes: Sequence[Take]) -> None:
        """Beside the steady traffic, and faster."""
        for first in range(0, len(takes), _PARCEL):
            self.traffic.send(run, takes[first:][:_PARCEL], end=() if takes[first + _PARCEL :] else takes)
            self.sleep(0.3)

    def await_end(self, run: str) -> bool:
        return self.until(lambda: run in self.listeners.finished, self.patience_s, 0.05)

    def logged(self, process: str, words: str) -> int:
        return self.home.log(process).read_text(errors="replace").count(words)

    def time_to_resume(self) -> float | None:
        """From now until all work that has been accepted is done, and a new run has been heard to finish."""
        began, run = time.monotonic(), f"probe-{next(self._probes)}"
        probe = [replace(self.traffic.trips[0].takes[0], camera="probe")]
        self.traffic.send(run, probe, end=probe)
        [newest] = self.sql(_NEWEST)
        has_resumed = self.until(
            lambda: (
                run in self.listeners.finished and not self.sql(_OLDER_WORK, **newest._mapping)[0].is_left
            ),
            self.patience_s,
            0.1,
        )
        return time.monotonic() - began if has_resumed else None
