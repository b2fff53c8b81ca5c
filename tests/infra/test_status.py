"""The status and requeuing, on a ledger that is played by hand."""

import pytest

from lineside.infra import runs
from lineside.infra.ledger import outcomes, requeuing, roster
from lineside.infra.status import flows, reports
from lineside.infra.status.reading import CORE_SERVICES, read_status
from lineside.schemas.config import Config

QUEUE = "posts.detect"


@pytest.fixture
def status(ledger, redis):
    for service in CORE_SERVICES:
        ledger.do(reports.report_step, service)
    ledger.do(roster.report_alive, "one", "node", [QUEUE], 600)
    return lambda: ledger.do(read_status, redis, Config())


def earlier(ledger, *columns, by="100 s"):
    for table, column in (each.split(".") for each in columns):
        ledger.sql(f"UPDATE {table} SET {column} = {column} - interval '{by}'")


def test_readiness_follows_progress_and_not_heartbeats(ledger, status):
    assert status().ready
    ledger.send_frames(range(10))
    ledger.send_frames(range(3), camera="rear")
    ledger.cut(size=2)
    assert [(it.camera, it.backlog) for it in status().cameras] == [("front", 10), ("rear", 3)]
    assert status().ready

    earlier(ledger, "backlog.received_at", "frames.received_at", "jobs.since", "workers.idle_since")
    stalled = status()
    assert [(it.workers, it.backlog, it.stalled) for it in stalled.queues] == [(1, 13, True)]
    assert stalled.queues[0].oldest_s >= 100
    assert (stalled.ready, stalled.workers[0].stuck) == (False, True)

    ledger.do(reports.tally, {(QUEUE, "front"): 30})
    ledger.do(reports.tally, {(QUEUE, "front"): 35})
    ledger.do(roster.report_alive, "one", "node", [QUEUE], 600, busy=True)
    behind = status()
    assert (behind.ready, behind.workers[0].stuck, len(behind.warnings)) == (True, False, 2)
    assert behind.cameras[0].frames_per_s == pytest.approx(2, abs=0.2)

    earlier(ledger, "services.stepped_at")
    assert [name for name in CORE_SERVICES if name in " ".join(status().faults)] == list(CORE_SERVICES)


def test_a_slot_that_comes_round_again_starts_afresh_and_the_total_goes_on(ledger, status):
    ledger.sql(f"INSERT INTO tallies SELECT '{QUEUE}', 'front', generate_series(0, 6), 900, 1000, now()")
    earlier(ledger, "tallies.counted_at", by="35 s")
    ledger.do(reports.tally, {(QUEUE, "front"): 65})
    assert (status().lanes[0].frames, status().lanes[0].frames_per_s) == (7065, pytest.approx(2, abs=0.2))
    earlier(ledger, "tallies.counted_at", by="25 h")
    ledger.do(reports.forget_idle)
    assert status().lanes == ()


def test_work_for_a_queue_with_no_worker_names_the_remedy(ledger, status):
    ledger.send_frames(range(2), view="fixed")
    earlier(ledger, "backlog.received_at", by="2 s")
    [fault] = status().faults
    assert "lineside worker --queues rails.detect" in fault


def test_the_status_reads_no_more_as_the_backlog_and_the_record_grow(ledger, status, redis):
    def rows_read():
        with ledger.engine.begin() as db:
            read = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"
            before = db.exec_driver_sql(read).scalar()
            found = read_status(db, redis, Config())
            return db.exec_driver_sql(read).scalar() - before, found.queues[0].backlog

    ledger.send_frames(range(1))
    ledger.sql("""
        INSERT INTO backlog SELECT 1, 'posts', generate_series(2, 60000);
        UPDATE parts SET accepted = 60000;
        INSERT INTO runs (name, state, finished_at)
            SELECT n, 'finished', now() - interval '2 days' FROM generate_series(1, 10000) AS n;
        INSERT INTO parts (run_id, camera) SELECT id, 'old' FROM runs WHERE state = 'finished';
        ANALYZE
    """)
    rows, backlog = rows_read()
    assert backlog == 60_000
    assert rows < flows.COUNTED + 1000


def test_a_retry_takes_only_what_failed_and_no_clash(ledger):
    ledger.send_frames(range(4))
    ledger.send(ledger.frame(0, captured_at="2030-01-01T00:00:00Z"), ledger.end(3))
    ledger.commit(ledger.claim(ledger.cut(size=1)), "failed", "cut off")
    ledger.commit(ledger.claim(ledger.cut(size=1)), "unseen", "dark")
    ledger.process()
    assert [it.retryable for it in ledger.do(outcomes.failed_frames, None, None, 10)] == [False, True]
    run_id = ledger.do(runs.find_run, "trip")
    assert ledger.do(requeuing.retry_failed, run_id, "rear") == []
    assert len(ledger.do(requeuing.retry_failed, run_id)) == 1
    assert ledger.do(requeuing.retry_failed, run_id) == []
    ledger.process()
    assert ledger.sql("SELECT done, failed, unseen FROM parts") == [(4, 1, 1)]


def test_reprocessing_loses_no_observation_to_a_file_that_has_gone_and_takes_no_new_frames(ledger):
    ledger.send_frames(range(3))
    ledger.send(ledger.end(2))
    run_id, views = ledger.do(runs.find_run, "trip"), {"forward": ["posts"]}
    with pytest.raises(requeuing.CannotRequeue, match="has not finished"):
        ledger.do(requeuing.reprocess, run_id, views)
    ledger.commit(ledger.claim(ledger.cut(size=1)), "unseen", "dark")
    ledger.process()
    ledger.pass_time(5)
    ledger.finish()

    assert ledger.do(requeuing.reprocess, run_id, views) == 3
    assert "being reprocessed" in ledger.send_frames([3])[0].reason
    ledger.commit(ledger.claim(ledger.cut(size=2)), "failed", "the file is gone")
    ledger.process()
    first, second = ledger.finish()
    assert (second["origin"], second["frames"]) == ("reprocessed", first["frames"])
    assert ledger.sql("SELECT status, generation FROM observations ORDER BY frame_id") == [
        ("unseen", 0),
        ("done", 0),
        ("done", 1),
    ]
    assert ledger.sql("SELECT frame_id, generation FROM superseded_observations") == [(3, 0)]
    assert ledger.send_frames([3])[0].status == "accepted"
