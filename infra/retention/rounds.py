"""A round of retention. It works in short transactions, and may be killed between any two."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from sqlalchemy import Connection, Engine

from ...schemas.config import Config
from ...schemas.retention import DAY_S, Expiry, Retention
from ...schemas.settings import Settings
from ..database import allow_pauses, lock
from . import clock, files, history, records
from .clock import Cutoff
from .pictures import Pictures, Work

Begin = Callable[[], AbstractContextManager[Connection]]

SETTLING_S = 60
"""A younger frame is left alone: its file may be incomplete, and one with a lower id uncommitted."""
_PAUSE_SHARE = 0.1
"""Time in which retention did not run counts up to this share of the shortest period."""
_RELEASE_EVERY_S = 600


class Rounds:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        self._engine, self._settings = engine, settings
        self._ticked_at: float | None = None
        self._release_at_s = self._rewind_at_s = 0.0
        self._after: dict[str, int] = dict.fromkeys(("frames", "events", "refusals", "alarms"), 0)
        """How far each table has been gone through. What had to stay is met again once a day."""
        self.unfinished = False
        """The last round ran out of time."""

    def run(self, config: Config, budget_s: float = math.inf) -> Expiry:
        """Pictures get `budget_s`, then rows as much again. Making room takes as long as it must."""
        return self._round(self._begin, config, budget_s, dry=False)

    def rehearse(self, config: Config) -> Expiry:
        """What `run` would delete now. The accounts are kept as usual, and rolled back."""
        with self._begin() as db:

            @contextmanager
            def begin() -> Iterator[Connection]:
                with db.begin_nested():
                    yield db

            expiry = Rounds(self._engine, self._settings)._round(begin, config, math.inf, dry=True)
            db.rollback()
        return expiry

    @contextmanager
    def _begin(self) -> Iterator[Connection]:
        with self._engine.begin() as db:
            allow_pauses(db, 300)  # A bucket may take its time.
            lock(db, "retention")
            yield db

    def _round(self, begin: Begin, config: Config, budget_s: float, *, dry: bool) -> Expiry:
        rules, deadline, self.unfinished = config.retention, time.monotonic() + budget_s, False

        def has_time() -> bool:
            self.unfinished |= (is_late := time.monotonic() > deadline)
            return not is_late

        work = Work(begin=begin, has_time=has_time, dry=dry)
        with begin() as db:
            now_s = self._tick(db, rules)
            settled = clock.cutoff(db, now_s, SETTLING_S)
            pictures_at, records_at, events_at, alarms_at = (
                clock.cutoff(db, now_s, days and max(days * DAY_S, SETTLING_S)) for days in _periods(rules)
            )
            if now_s >= self._release_at_s:
                self._release_at_s = now_s + _RELEASE_EVERY_S
                files.release_unwanted(db)
        pictures = Pictures(work, self._settings, config)
        noted_id = pictures.tend(settled.frame_id, pictures_at.frame_id)

        deadline = time.monotonic() + budget_s
        if now_s >= self._rewind_at_s:
            self._rewind_at_s, self._after = now_s + DAY_S, dict.fromkeys(self._after, 0)
        sealed = self._seal(work, now_s, records_at)
        frames = partial(records.expire, last_id=min(records_at.frame_id, noted_id), as_sealed=sealed)
        for name, step in (
            ("events", partial(history.expire_events, cutoff=events_at)),
            ("refusals", partial(history.expire_refusals, cutoff=records_at)),
            ("alarms", partial(history.expire_alarms, cutoff=alarms_at, kept_s=rules.alarms_days * DAY_S)),
            ("frames", frames),
        ):
            while True:
                with begin() as db:
                    batch = step(db, self._after[name], dry=dry)
                work.done[name] += batch.rows
                self._after[name] = batch.last_id or self._after[name]
                if batch.last_id is None or not has_time():
                    break
        return Expiry(**work.done, runs=len(sealed), problems=tuple(pictures.problems.values()))

    def _tick(self, db: Connection, rules: Retention) -> float:
        before, self._ticked_at = self._ticked_at, time.monotonic()
        shortest_s = min(filter(None, _periods(rules)), default=1) * DAY_S
        return clock.tick(db, _PAUSE_SHARE * shortest_s if before is None else self._ticked_at - before)

    def _seal(self, work: Work, now_s: float, cutoff: Cutoff) -> list[int]:
        with work.begin() as db:
            if not work.dry:
                records.note_finished(db, now_s)
            due = records.due_runs(db, cutoff.age_s)
        sealed: list[int] = []
        for run_id in due:
            with work.begin() as db:
                first_id = records.seal(db, run_id, cutoff.age_s, dry=work.dry)
            if first_id is not None:
                sealed.append(run_id)
                self._after["frames"] = min(self._after["frames"], first_id - 1)
            if not work.has_time():
                break
        return sealed


def _periods(rules: Retention) -> tuple[float, ...]:
    return rules.pictures_days, rules.records_days, rules.events_days, rules.alarms_days
