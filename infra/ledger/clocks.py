"""Cameras' clocks jump. A frame's stored time is shifted so that its camera's time runs on unbroken."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import groupby, pairwise
from operator import attrgetter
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
_SAME_PLACE_M = 100
_NONE = timedelta()
_OWN_TIME = attrgetter("own_time")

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
_PARTS = text("""
    SELECT parts.id, is_uneven FROM parts JOIN runs ON runs.id = run_id, LATERAL (
        SELECT count(*) AS frames, bool_or(view = 'forward') AS is_forward,
            bool_or(clock_shift IS NOT NULL OR rebooted OR step NOT BETWEEN :least AND :most) AS is_uneven
        FROM (
            SELECT view, clock_shift, boot <> lag(boot) OVER w AS rebooted,
                captured_at - lag(captured_at) OVER w AS step
            FROM frames WHERE part_id = parts.id AND clash = '' WINDOW w AS (ORDER BY boot, seq)
        ) AS steps WHERE view <> 'fixed'
    ) AS its
    WHERE run_id = :run AND NOT replay AND NOT thinned AND frames > 0
    ORDER BY is_forward DESC, frames DESC, camera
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

    @property
    def own_time(self) -> datetime:
        return self.at - self.shift

    def shifted(self, by: timedelta) -> "Tick":
        is_possible = by and _EARLIEST - self.at <= by <= _LATEST - self.at
        return self._replace(at=self.at + by, shift=self.shift + by) if is_possible else self


def steady(ticks: Iterable[Tick], before: Sequence[Tick] = (), peers: Sequence[Tick] = ()) -> list[Tick]:
    """One camera's ticks, in the order taken, with its clock's jumps closed.

    Steady already are `before`, its own last ones, and `peers`, those of cameras that may share its clock,
    sorted by their own time.
    """
    known = list(before)
    for tick in (each.shifted(-each.shift) for each in ticks):
        if not known:
            known.append(tick.shifted(_peers_shift(peers, tick) or _NONE))
            continue
        last = known[-1]
        due, shift = last.at + _usual(known) * _frames(last, tick), last.shift
        if last.at < _UNSET <= tick.at:
            known, shift = [each.shifted(tick.at - due) for each in known], _NONE
        elif tick.at > last.at and abs(tick.at - due) < shift / 2:  # The clock is right again.
            shift = _NONE
        elif not -_JITTER <= tick.at - last.own_time <= _LEAST_LEAP:
            shift = shift if (theirs := _peers_shift(peers, tick)) is None else theirs
        is_near, tick = tick.at < _UNSET or _frames(last, tick) <= _MOST_MISSING, tick.shifted(shift)
        if is_near and (tick.at < known[-1].at - _JITTER or _has_leapt(known, tick)):
            tick = tick.shifted(due - tick.at)
        known.append(tick)
    return known[len(before) :]


def _peers_shift(peers: Sequence[Tick], tick: Tick) -> timedelta | None:
    """That of the frame which another camera took at the same time and place, if there is one."""

    def apart(peer: Tick) -> tuple[float, timedelta]:
        counts_m = peer.odometer_m, tick.odometer_m
        return abs(counts_m[0] - counts_m[1]) if counts_m[0] and counts_m[1] else 0, abs(peer.at - tick.at)

    first, last = (bisect_left(peers, tick.at + way * _LEAST_LEAP, key=_OWN_TIME) for way in (-1, 1))
    nearest = min(peers[first:last], key=apart, default=None)
    return nearest.shift if nearest and apart(nearest)[0] <= _SAME_PLACE_M else None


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
    parts = db.execute(_PARTS, {"run": run_id, "least": -_JITTER, "most": _LEAST_LEAP}).all()
    peers: list[Tick] = []
    for part_id, _ in parts if any(part.is_uneven for part in parts) else []:
        rows = db.execute(_OF_PART, {"part": part_id})
        boots = [{row.id: Tick(*row[1:]) for row in own} for _, own in groupby(rows, lambda row: row.boot)]
        stored = {frame_id: tick for boot in _in_order(boots) for frame_id, tick in boot.items()}
        ticks = dict(zip(stored, steady(stored.values(), peers=peers), strict=True))
        peers = peers or sorted(ticks.values(), key=_OWN_TIME)
        if moved := [{"id": key, "at": tick.at} for key, tick in ticks.items() if tick != stored[key]]:
            # A detector takes this lock before it copies a frame's time.
            db.execute(text("SELECT FROM parts WHERE id = :part FOR UPDATE"), {"part": part_id})
            db.execute(_RETIME, {"rows": as_json(moved)})
            db.execute(_FORGET, {"run": run_id})


def _in_order(boots: list[dict[int, Tick]]) -> list[dict[int, Tick]]:
    """By their own times if those can be believed, else as they arrived."""

    def span(boot: dict[int, Tick]) -> tuple[datetime, datetime]:
        times = [tick.own_time for tick in boot.values()]
        return times[0], times[-1]

    by_time = sorted(boots, key=span)
    is_sound = all(_UNSET <= span(one)[1] <= span(other)[0] for one, other in pairwise(by_time))
    return by_time if is_sound else sorted(boots, key=min)
