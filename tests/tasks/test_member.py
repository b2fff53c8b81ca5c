"""A worker process's dealings with the ledger, on real servers."""

import time

import pytest
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from lineside.infra.ledger import jobs, recovery
from lineside.schemas.settings import Settings
from lineside.tasks.member import Member

STAGE = "mileage.correct"


@pytest.fixture
def member(database, blank_database_url, redis_url):
    with database.begin() as db:
        db.execute(text("INSERT INTO runs (name) VALUES ('trip')"))
        db.execute(text("INSERT INTO jobs (run_id, stages, frame_ids) VALUES (1, :s, '{}')"), {"s": [STAGE]})
    member = Member(Settings(lease_s=2).with_urls(blank_database_url, redis_url), "node", [STAGE])
    stop = member.start_heartbeat()
    yield member
    stop.set()
    member.engine.dispose()


def job_states(database):
    with database.begin() as db:
        return [tuple(row) for row in db.execute(text("SELECT state, attempts FROM jobs"))]


def test_a_slow_job_keeps_its_lease_while_its_process_lives(member, database):
    def slow(member, job):
        time.sleep(1.5 * member.lease_s)
        with database.begin() as db:
            assert recovery.recover_expired(db) is None
            jobs.finish(db, job)
        return "done"

    assert member.work_on({STAGE: 1}, slow) == "done"


def test_an_error_counts_as_an_attempt(member, database):
    with pytest.raises(ZeroDivisionError):
        member.work_on({STAGE: 1}, lambda *_: 1 / 0)
    assert job_states(database) == [("ready", 1)]


def test_a_lost_connection_does_not(member, database):
    def cut_off(member, _):
        with member.engine.begin() as db:
            db.execute(text("SELECT pg_terminate_backend(pg_backend_pid())"))

    with pytest.raises(OperationalError):
        member.work_on({STAGE: 1}, cut_off)
    while job_states(database) == [("running", 0)]:
        time.sleep(0.05)
    assert job_states(database) == [("ready", 0)]
