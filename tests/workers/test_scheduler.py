from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import text

from lineside.infra.configs import share_config
from lineside.infra.ledger import roster
from lineside.infra.ledger.intake import Intake
from lineside.schemas.config import Config
from lineside.schemas.frames import FrameMessage
from lineside.tasks.registry import DETECTORS, DETECTORS_BY_VIEW, QUEUES
from lineside.workers.scheduler import BATCH_S, LIVE_BATCH_S, MOST_JOBS_OF_A_PART, Scheduler

FULL, SHORT = (int(budget_s / DETECTORS[0].frame_cost_s) for budget_s in (BATCH_S, LIVE_BATCH_S))


@pytest.fixture
def db(database):
    """One transaction, in which the server's clock stands still."""
    with database.begin() as db:
        share_config(db, Config(frame_roots=(Path("/srv"),)))
        for process in "ab":
            roster.report_alive(db, process, "node", QUEUES, 60)
        yield db


@pytest.fixture
def scheduler():
    """Of one detector. Each has its own queue and its own turns."""
    return Scheduler(DETECTORS[:1], 60)


def arrive(db, camera, seqs, live=False, run="trip"):
    same = {"camera": camera, "run": run, "view": "forward", "uri": "file:///srv/1.jpg"}
    frames = [FrameMessage(seq=seq, captured_at=datetime(1970, 1, 1, tzinfo=UTC), **same) for seq in seqs]
    Intake(DETECTORS_BY_VIEW).accept(db, frames)
    if not live:
        db.execute(text("UPDATE backlog SET received_at = received_at - interval '1 hour'"))


def batches(db, scheduler, rounds):
    """Each batch's camera and frames, with workers that are done at once."""
    query = text("""
        SELECT array_agg(seq ORDER BY seq) FROM jobs, frames
        WHERE jobs.id = :id AND frames.id = ANY(frame_ids)
    """)
    sent = []
    for _ in range(rounds):
        sent += [(t["camera"], db.execute(query, {"id": t["job"]}).scalar()) for t, _ in scheduler.plan(db)]
        db.execute(text("DELETE FROM jobs"))
    return sent


def test_an_idle_queue_gets_a_single_frame_at_once(db, scheduler):
    arrive(db, "front", [0], live=True)
    [(ticket, stages)] = scheduler.plan(db)
    assert (ticket["frames"], list(stages)) == (1, ["posts.detect", "posts.read", "mileage.correct"])
    assert not scheduler.holds_back


def test_a_forward_frame_goes_along_each_detectors_chain(db):
    arrive(db, "front", [0], live=True)
    chains = [list(stages) for _, stages in Scheduler(DETECTORS, 60).plan(db)]
    assert chains == [["posts.detect", "posts.read", "mileage.correct"], ["rails.detect", "alarms.assess"]]


def test_a_backlog_stays_in_the_database_and_goes_out_in_full_batches(db, scheduler):
    arrive(db, "front", range(500))
    assert [ticket["frames"] for ticket, _ in scheduler.plan(db)] == [FULL] * 3
    assert scheduler.plan(db) == []
    assert scheduler.holds_back


def test_nothing_is_sent_to_a_queue_that_nobody_serves(db, scheduler):
    db.execute(text("UPDATE workers SET alive_until = now()"))
    arrive(db, "front", [0])
    assert scheduler.plan(db) == []


def test_cameras_take_turns_however_noisy_one_is(db, scheduler):
    for camera, frames in (("noisy", 1000), ("b", 100), ("c", 100)):
        arrive(db, camera, range(frames))
    assert [camera for camera, _ in batches(db, scheduler, 2)] == ["noisy", "b", "c"] * 2


def test_two_runs_of_one_camera_take_turns(db, scheduler):
    arrive(db, "front", range(500))
    arrive(db, "front", range(1000, 1500), run="other")
    assert [seqs[0] for _, seqs in batches(db, scheduler, 1)] == [0, 1000, FULL]


def test_live_frames_go_first_in_short_batches_and_the_backlog_keeps_a_share(db, scheduler):
    arrive(db, "old", range(200))
    arrive(db, "front", range(200))
    arrive(db, "front", range(200, 300), live=True)
    sent = batches(db, scheduler, 3)
    assert sent[0] == ("front", list(range(300 - SHORT, 300)))
    assert [(camera, seqs[0]) for camera, seqs in sent if seqs[0] < 200] == [("old", 0), ("front", 0)]


def test_a_camera_whose_jobs_are_stuck_holds_up_no_other(db, scheduler):
    arrive(db, "stuck", range(2000))
    while scheduler.plan(db):
        db.execute(text("UPDATE jobs SET state = 'ready', due_at = now() + interval '1 hour'"))
    assert db.execute(text("SELECT count(*) FROM jobs")).scalar() < 2 * MOST_JOBS_OF_A_PART
    arrive(db, "other", [0])
    assert batches(db, scheduler, 1) == [("other", [0])]


def test_a_stuck_detector_does_not_hold_up_the_same_cameras_others(db):
    scheduler = Scheduler(DETECTORS[:2], 60)
    arrive(db, "front", range(2000))
    while scheduler.plan(db):
        db.execute(text("DELETE FROM jobs WHERE detector = 'rails'"))
        db.execute(text("UPDATE jobs SET state = 'ready', due_at = now() + interval '1 hour'"))
    assert db.scalars(text("SELECT DISTINCT detector FROM backlog")).all() == ["posts"]
