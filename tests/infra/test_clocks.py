"""Clocks that jump: cameras', and the database server's."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.infra.ledger import clocks, deferral, finishing, jobs, recovery, roster, server_clock
from lineside.infra.ledger.clocks import Tick, steady

START = datetime(2027, 1, 2, tzinfo=UTC)
TO_1970_S = -START.timestamp()


def drive(count=40, every_s=0.2, speed_mps=20, first=0):
    return [
        Tick("", seq, START + timedelta(seconds=every_s * seq), speed_mps and speed_mps * every_s * seq)
        for seq in range(first, count)
    ]


def off(ticks, by_s, first=0, until=1000):
    by = timedelta(seconds=by_s)
    return [tick._replace(at=tick.at + by) if first <= tick.seq < until else tick for tick in ticks]


def times(ticks):
    return [tick.at for tick in ticks]


@pytest.mark.parametrize(
    ("by_s", "first", "until"),
    [
        pytest.param(-3600, 20, 1000, id="summer time ends"),
        pytest.param(3600, 20, 1000, id="summer time begins"),
        pytest.param(-0.5, 20, 1000, id="a small step back"),
        pytest.param(TO_1970_S, 0, 20, id="starts in 1970"),
        pytest.param(TO_1970_S, 10, 20, id="falls back to 1970 and is set again"),
        pytest.param(86_400, 20, 21, id="one frame from tomorrow"),
        pytest.param(-86_400, 20, 21, id="one frame from yesterday"),
    ],
)
def test_a_jump_is_closed(by_s, first, until):
    assert times(steady(off(drive(), by_s, first, until))) == times(drive())


@pytest.mark.parametrize(
    "ticks",
    [
        pytest.param(off(drive(speed_mps=1), 600, 20), id="a stop, with a camera that goes by distance"),
        pytest.param(off(drive(speed_mps=None), 600, 20), id="a pause, with no odometer"),
        pytest.param(off(drive(every_s=0.04), -0.1, 20, 21), id="jitter"),
        pytest.param([*drive(20), *drive(900, first=880)], id="frames lost in a tunnel"),
        pytest.param([*drive(20), *off(drive(65_536, first=65_500), -13_200, until=10**6)], id="a wrap"),
    ],
)
def test_these_are_no_jumps(ticks):
    assert steady(ticks) == ticks


def test_a_camera_that_starts_after_the_jump_or_has_no_odometer_follows_the_other():
    for by_s in (-5, -3600, 3600):
        peers = sorted(steady(off(drive(200), by_s, 50)), key=lambda tick: tick.own_time)
        late = drive(120, first=100)
        assert times(steady(off(late, by_s), peers=peers)) == times(late)
    blind = drive(200, speed_mps=None)
    assert times(steady(off(blind, 3600, 50), peers=peers)) == times(blind)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.datetimes(datetime(1900, 1, 1), datetime(9000, 1, 1), timezones=st.just(UTC)), max_size=12),  # noqa: DTZ001
    st.none() | st.floats(-1e9, 1e9),
)
def test_any_clock_keeps_its_own_times_and_a_second_look_changes_nothing(moments, step_m):
    ticks = [Tick("", seq, at, step_m and step_m * seq) for seq, at in enumerate(moments)]
    steadied = steady(ticks)
    assert [tick.own_time for tick in steadied] == moments
    assert steady(steadied) == steadied


def send(ledger, ticks, **fields):
    return ledger.send(
        *(
            ledger.frame(tick.seq, captured_at=tick.at.isoformat(), odometer_m=tick.odometer_m, **fields)
            for tick in ticks
        )
    )


def stored(ledger, table="frames"):
    return [at for (at,) in ledger.sql(f"SELECT captured_at FROM {table} ORDER BY 1")]


def test_time_runs_on_as_frames_arrive_and_a_repeat_is_still_no_clash(ledger):
    ticks = off(drive(), -3600, 20)
    for first in range(0, 40, 5):
        send(ledger, ticks[first : first + 5])
    assert stored(ledger) == times(drive())
    assert {receipt.status for receipt in send(ledger, ticks)} == {"duplicate"}

    send(ledger, off(drive(5), TO_1970_S), boot="after a restart")
    assert stored(ledger) == times(drive(45))
    ledger.do(clocks.settle, 1)
    assert stored(ledger) == times(drive(45))


def test_the_order_of_arrival_leaves_no_trace_after_the_last_pass(ledger):
    ticks = Random(1).sample(off(off(drive(), TO_1970_S, until=10), -3, 25), 40)
    for first in range(0, 40, 5):
        send(ledger, ticks[first : first + 5])
    ledger.process()
    assert stored(ledger) != times(drive())
    ledger.do(clocks.settle, 1)
    assert stored(ledger) == stored(ledger, "observations") == times(drive())
    assert {receipt.status for receipt in send(ledger, ticks)} == {"duplicate"}


def test_nothing_waits_for_a_server_clock_that_was_set_back(ledger):
    ledger.send(ledger.end(0, run="over"))
    ledger.send_frames([0])
    ledger.do(deferral.defer, job := ledger.claim(ledger.cut()), job.frame_ids)
    ledger.do(jobs.spin_off, job, job.frame_ids, suspect=False, attempts=0, delay_s=0)
    ledger.do(roster.report_alive, "dead", "node", ["posts.detect"], 10)
    deadlines = ("jobs", "due_at"), ("parts", "heard_at"), ("deferred", "since"), ("workers", "alive_until")

    def move(seconds):
        for table, column in deadlines:
            ledger.sql(f"UPDATE {table} SET {column} = {column} + interval '{seconds} s'")

    move(3600)
    ledger.sql("INSERT INTO subscribers (name, cursor, retry_at) VALUES ('depot', 0, now() + interval '1 h')")
    now = ledger.do(server_clock.pull_in_deadlines, 10)
    assert ledger.sql("SELECT retry_at > now() FROM subscribers") == [(True,)]
    ledger.do(server_clock.pull_in_deadlines, 10, now + timedelta(hours=1))
    assert ledger.sql("SELECT retry_at > now() FROM subscribers") == [(False,)]
    assert [each.due for each in ledger.do(jobs.all_jobs)] == [False, True]
    move(-11)
    assert ledger.do(recovery.recover_expired).id == job.id
    assert ledger.do(deferral.release_due) == len(ledger.do(finishing.settled_runs)) == 1
    assert not ledger.do(roster.processes_by_queue)
