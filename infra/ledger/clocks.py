"""Cameras' clocks jump. A frame's stored time is shifted so that its camera's time runs on unbroken."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import groupby, pairwise
from typing import NamedTuple

from sqlalchemy import Connection, text

from ..database import as_json

_UNSET = datetime(2000, 1, 1, tzinfo=UTC)
"""A clock that shows an earlier time has never been set."""
_EARLIEST, _LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(9001, 1, 1, tzinfo=UTC)
_JITTER = timedelta(seconds=0.2)
_LEAST_LEAP = timedelta(seconds=2)
_BRAKING_MPS2 = 10
"""Far beyond any train's, so that a stop is never taken for a leap of the clock."""
_MOST_MISSING = 1000
"""Across a wider gap, the counter is as likely to have jumped as the clock."""
_NONE = timedelta()

_TICK = "boot, seq, captured_at, odometer_m, coalesce(clock_shift, '0') AS shift"
_BEFORE = text(f"""
    SELECT place, earlier.* FROM json_to_recordset(CAST(:rows AS json))
        AS given(place int, part_id bigint, boot text, seq bigint, unset boolean)
    JOIN parts ON parts.id = given.part_id JOIN runs ON runs.id = run_id AND NOT replay LEFT JOIN LATERAL (
        (SELECT {_TICK} FROM frames WHERE part_id = given.part_id AND boot = given.boot AND seq < given.seq
            AND clash = '' ORDER BY seq DESC LIMIT 2)
        UNION ALL
        (SELECT {_TICK} FROM frames WHERE given.unset AND run_id = runs.id AND part_id = given.part_id
            AND boot <> given.boot AND clash = '' ORDER BY captured_at DESC LIMIT 2)
        LIMIT 2
    ) AS earlier ON true ORDER BY place, captured_at, seq
""")
_UNEVEN = text("""
    SELECT parts.id FROM parts JOIN runs ON runs.id = run_id
    WHERE run_id = :run AND NOT replay AND NOT thinned AND EXISTS (
        SELECT FROM (
            SELECT view, clock_shift, boot <> lag(boot) OVER w AS rebooted,
                captured_at - lag(captured_at) OVER w AS step
            FROM frames WHERE part_id = parts.id AND clash = '' WINDOW w AS (ORDER BY boot, seq)
        ) AS steps WHERE view <> 'fixed'
            AND (clock_shift IS NOT NULL OR rebooted OR step < -CAST(:jitter AS interval) OR step > :leap)
    ) ORDER BY 1
""")
_OF_PART = text(f"SELECT id, {_TICK} FROM frames WHERE part_id = :part AND clash = '' ORDER BY boot, seq")
_RETIME = text("""
    WITH moved AS (
        UPDATE frames SET captured_at = given.at,
            clock_shift = nullif(coalesce(clock_shift, '0') + (given.at - captured_at), '0')
        FROM json_to_recordset(CAST(:rows AS json)) AS given(id bigint, at timestamptz)
        WHERE frames.id = given.id RETURNING frames.id, captured_at
    )
    UPDATE observations SET captured_at = moved.captured_at FROM moved WHERE frame_id = moved.id
""")
_FORGET = text("DELETE FROM checkpoints WHERE watch_id IN (SELECT id FROM watches WHERE run_id = :run)")


class Tick(NamedTuple):
    """When a frame was taken."""

    boot: str
    seq: int
    at: datetime
    odometer_m: float | None
    shift: timedelta = _NONE
    """What was added to the camera's own time."""

    def shifted(self, by: timedelta) -> "Tick":
        is_possible = _EARLIEST - self.at <= by <= _LATEST - self.at
        return self._replace(at=self.at + by, shift=self.shift + by) if is_possible else self


def steady(ticks: Iterable[Tick], before: Sequence[Tick] = ()) -> list[Tick]:
    """One camera's ticks, in the order taken, with its clock's jumps closed. `before` are steady already."""
    known = list(before)
    for tick in (each.shifted(-each.shift) for each in ticks):
        if known:
            last = known[-1]
            due = last.at + _usual(known) * _frames(last, tick)
            if last.at < _UNSET <= tick.at:
                known = [each.shifted(tick.at - due) for each in known]
            elif not (tick.at > last.at and abs(tick.at - due) < last.shift / 2):  # Or it is right again.
                is_unset, tick = tick.at < _UNSET, tick.shifted(last.shift)
                is_near = is_unset or _frames(last, tick) <= _MOST_MISSING
                if is_near and (tick.at < last.at - _JITTER or _has_leapt(known, tick)):
                    tick = tick.shifted(due - tick.at)
        known.append(tick)
    return known[len(before) :]


def _frames(first: Tick, second: Tick) -> int:
    return min(max(second.seq - first.seq, 1), _MOST_MISSING + 1) if first.boot == second.boot else 1


def _usual(known: Sequence[Tick]) -> timedelta:
    lapse = (known[-1].at - known[-2].at) / _frames(*known[-2:]) if len(known) > 1 else _NONE
    return min(max(lapse, timedelta(milliseconds=1)), timedelta(minutes=1))


def _has_leapt(known: Sequence[Tick], tick: Tick) -> bool:
    """Time has passed, though the vehicle was too fast to have stopped within the way that it has come."""
    if len(known) < 2 or tick.at - known[-1].at <= _LEAST_LEAP or tick.boot != known[-1].boot:
        return False
    first, last = known[-2:]
    if first.odometer_m is None or last.odometer_m is None or tick.odometer_m is None or last.at <= first.at:
        return False
    speed_mps = (last.odometer_m - first.odometer_m) / (last.at - first.at).total_seconds()
    gone_m = tick.odometer_m - last.odometer_m
    return (
        gone_m * speed_mps > 0
        and speed_mps**2 > 2 * _BRAKING_MPS2 * abs(gone_m)
        and (tick.at - last.at - _LEAST_LEAP).total_seconds() > 2 * gone_m / speed_mps
    )


def on_arrival(db: Connection, arrivals: Sequence[tuple[int, Tick]]) -> list[timedelta]:
    """The shift of each new frame, given with its part, as far as the frames before it tell."""
    series: dict[tuple[int, str], list[int]] = {}
    for index, (part_id, tick) in sorted(enumerate(arrivals), key=lambda each: each[1][1].seq):
        series.setdefault((part_id, tick.boot), []).append(index)
    members = list(series.values())
    firsts = [
        {"place": place, "part_id": part_id, "boot": tick.boot, "seq": tick.seq, "unset": tick.at < _UNSET}
        for place, (part_id, tick) in enumerate(arrivals[own[0]] for own in members)
    ]
    shifts = [_NONE] * len(arrivals)
    for place, rows in groupby(db.execute(_BEFORE, {"rows": as_json(firsts)}), lambda row: row.place):
        before, own = [Tick(*row[1:]) for row in rows if row.seq is not None], members[place]
        for index, tick in zip(own, steady((arrivals[index][1] for index in own), before), strict=True):
            shifts[index] = tick.shift
    return shifts


def settle(db: Connection, run_id: int) -> None:
    """Before a run's last pass: a vehicle's times from all its frames, whatever order they came in."""
    uneven = db.scalars(_UNEVEN, {"run": run_id, "jitter": _JITTER, "leap": _LEAST_LEAP}).all()
    for part_id in uneven:
        rows = db.execute(_OF_PART, {"part": part_id})
        boots = [{row.id: Tick(*row[1:]) for row in own} for _, own in groupby(rows, lambda row: row.boot)]
        stored = {frame_id: tick for boot in _in_order(boots) for frame_id, tick in boot.items()}
        moved = [
            {"id": frame_id, "at": new.at}
            for (frame_id, old), new in zip(stored.items(), steady(stored.values()), strict=True)
            if new != old
        ]
        if moved:
            # A detector takes this lock before it copies a frame's time.
            db.execute(text("SELECT FROM parts WHERE id = :part FOR NO KEY UPDATE"), {"part": part_id})
            db.execute(_RETIME, {"rows": as_json(moved)})
            db.execute(_FORGET, {"run": run_id})


def _in_order(boots: list[dict[int, Tick]]) -> list[dict[int, Tick]]:
    """By their own times if those can be believed, else as they arrived."""

    def span(boot: dict[int, Tick]) -> tuple[datetime, datetime]:
        times = [tick.at - tick.shift for tick in boot.values()]
        return times[0], times[-1]

    by_time = sorted(boots, key=span)
    is_sound = all(_UNSET <= span(one)[1] <= span(other)[0] for one, other in pairwise(by_time))
    return by_time if is_sound else sorted(boots, key=min)
