"""The runs that a trial's gateway is given: a steady stream of them, and any that a fault adds."""

import threading
from collections.abc import Container, Sequence
from datetime import UTC, datetime
from itertools import count, cycle
from pathlib import Path

from ...client.gateway import Frame
from .gateway import Parcel
from .trips import Take, Trip

_BURST_S = 2.0
"""The steady frames go in bursts, since a batch costs far more than a small frame."""
_MOST_OPEN = 3
"""Further steady runs wait, so that a slow machine is given faults to bear and not an overload."""


class Traffic:
    def __init__(self, inbox: Path, trips: Sequence[Trip], finished: Container[str]) -> None:
        inbox.mkdir()
        self.trips, self.fps, self._finished = trips, 0.0, finished
        self.runs: dict[str, Trip] = {}
        """Each run that is to end as its trip does with no faults."""
        self.poisoned: set[str] = set()
        self._inbox, self._parcels, self._lock = inbox, count(), threading.Lock()
        self._ending = threading.Event()
        self._thread = threading.Thread(target=self._flow, daemon=True)

    def open_run(self, trip: Trip, purpose: str) -> str:
        with self._lock:
            self.runs[run := f"{len(self.runs)}-{purpose}"] = trip
        return run

    def send(self, run: str, takes: Sequence[Take], *, end: Sequence[Take] = ()) -> None:
        """`end` closes the cameras of those frames. Each run has a line to itself, and so its own defects."""
        frames = [
            Frame(
                run=run,
                line=run,
                camera=take.camera,
                view=take.view,
                boot=take.boot,
                seq=take.seq,
                captured_at=datetime.fromtimestamp(take.time_s, UTC),
                odometer_m=take.odometer_m,
                uri=take.file.as_uri(),
            )
            for take in takes
        ]
        parcel = Parcel(frames=tuple(frames), ends=tuple({(take.camera, run) for take in end}))
        with self._lock:
            (self._inbox / "draft").write_text(parcel.model_dump_json(exclude_none=True))
            (self._inbox / "draft").rename(self._inbox / str(next(self._parcels)))

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """The rest of the run in hand is sent at once."""
        self._ending.set()
        if self._thread.is_alive():
            self._thread.join()

    def _flow(self) -> None:
        begun: list[str] = []
        for trip in cycle(self.trips):
            while len(begun := [run for run in begun if run not in self._finished]) >= _MOST_OPEN:
                if self._ending.wait(0.2):
                    return
            run, takes = self.open_run(trip, "steady"), trip.takes
            begun.append(run)
            while takes:
                size = len(takes) if self._ending.wait(_BURST_S) else round(self.fps * _BURST_S)
                self.send(run, takes[:size], end=() if takes[size:] else trip.takes)
                takes = takes[size:]
            if self._ending.is_set():
                return
