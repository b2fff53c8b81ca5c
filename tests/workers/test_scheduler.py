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
from lineside.workers.groups import MOST_JOBS_OF_A_PART
from lineside.workers.scheduler import BATCH_S, Scheduler

FULL = int(BATCH_S / DETECTORS[1].frame_cost_s)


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
    """Of the urgent detector alone."""
    return Scheduler(DETECTORS[1:2], 60)


def arrive(db, camera, seqs, live=False, run="trip", view="forward"):
    same = {"camera": camera, "run": run, "view": view, "uri": "file:///srv/1.jpg"}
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
    assert (ticket["frames"], list(stages)) == (1, ["rails.detect", "alarms.assess"])
    assert not scheduler.holds_back


def test_detectors_that_one_worker_serves_share_a_message_and_take_turns_to_have_it(db):
    scheduler, sent = Scheduler(DETECTORS, 60), []
    for seq in range(2):
        arrive(db, "front", [seq], live=True)
        sent += [(list(stages), list(ticket["along"])) for ticket, stages in scheduler.plan(db)]
    assert sent == [
        (["posts.detect", "posts.read", "mileage.correct"], ["rails.detect"]),
        (["rails.detect", "alarms.assess"], ["posts.detect"]),
    ]


@pytest.mark.parametrize(
    "why",
    [
        "UPDATE workers SET queues = ARRAY[CASE id WHEN 'a' THEN 'posts.detect' ELSE 'rails.detect' END]",
        "INSERT INTO jobs (run_id, detector, stages, frame_ids, attempts, due_at) "
        "SELECT id, 'posts', '{posts.detect}', '{}', 1, now() + interval '1 hour' FROM runs",
    ],
)
def test_a_detector_with_workers_of_its_own_or_that_has_crashed_gets_its_own_message(db, why):
    arrive(db, "front", [0], live=True)
    db.execute(text(why))
    sent = {stages[0]: "along" in ticket for ticket, stages in Scheduler(DETECTORS, 60).plan(db)}
    assert sent == {"posts.detect": False, "rails.detect": False}


def test_a_detector_that_is_further_on_gets_no_frame_twice_and_the_other_none_too_few(db):
    arrive(db, "front", range(60))
    db.execute(text("DELETE FROM backlog WHERE detector = 'posts' AND frame_id % 3 = 0"))
    wanted = sorted(db.execute(text("SELECT detector, frame_id FROM backlog")))
    scheduler, given = Scheduler(DETECTORS, 60), []
    while scheduler.plan(db):
        given += db.execute(text("SELECT detector, unnest(frame_ids) FROM jobs")).all()
        db.execute(text("DELETE FROM jobs"))
    assert sorted(given) == wanted


def test_batches_are_sized_by_what_the_slowest_process_has_measured(db, scheduler):
    for process, cost_s in (("a", 0.001), ("b", 0.005)):
        roster.report_alive(db, process, "node", QUEUES, 60, costs_s={"rails.detect": cost_s})
    arrive(db, "front", range(500))
    assert scheduler.plan(db)[0][0]["frames"] == BATCH_S / 0.005


def test_a_frame_that_may_show_an_intrusion_goes_ahead_of_every_turn(db):
    scheduler = Scheduler(DETECTORS, 60)
    arrive(db, "bed", range(500), view="downward")
    arrive(db, "front", [0], live=True)
    assert [ticket["camera"] for ticket, _ in scheduler.plan(db)] == ["front", "bed"]
    for seq in range(1, 9):
        db.execute(text("DELETE FROM jobs"))
        arrive(db, "front", [seq], live=True)
        assert [ticket["camera"] for ticket, _ in scheduler.plan(db)] == ["front", "bed"]


@pytest.mark.parametrize("urgent_cameras", [1, 30])
def test_urgent_cameras_starve_no_other(db, urgent_cameras):
    arrive(db, "bed", range(500), view="downward")
    for camera in range(urgent_cameras):
        arrive(db, f"front-{camera}", range(900 // urgent_cameras**2), live=True)
    cameras = [camera for camera, _ in batches(db, Scheduler(DETECTORS, 60), 10)]
    assert "bed" in cameras


def test_only_a_lone_cameras_last_frames_are_dealt_to_all_processes(db, scheduler):
    arrive(db, "lone", range(6))
    assert [len(seqs) for _, seqs in batches(db, scheduler, 1)] == [3, 3]
    for camera in "abcd":
        arrive(db, camera, range(6))
    assert [len(seqs) for _, seqs in batches(db, scheduler, 1)] == [6, 6]


def test_old_frames_go_in_short_batches_only_while_an_urgent_camera_may_send_more(db, scheduler):
    arrive(db, "front", range(500))
    arrive(db, "front", [500], live=True)
    assert [len(seqs) for _, seqs in batches(db, scheduler, 1)] == [1, 3]
    db.execute(text("UPDATE parts SET end_seq = 500"))
    assert [len(seqs) for _, seqs in batches(db, scheduler, 1)] == [FULL] * 2


def test_a_run_is_sent_to_one_rule_at_a_time(db, scheduler):
    arrive(db, "front", [0])
    db.execute(text("DELETE FROM backlog"))
    for rule in ("alarms.assess", "mileage.correct"):
        order = "INSERT INTO jobs (run_id, stages, frame_ids) SELECT id, :stages, '{}' FROM runs"
        db.execute(text(order), {"stages": [rule]})
    assert [len(scheduler.plan(db)) for _ in range(2)] == [1, 0]
    assert scheduler.holds_back


def test_a_backlog_stays_in_the_database_and_goes_out_in_full_batches(db, scheduler):
    arrive(db, "front", range(500))
    assert [ticket["frames"] for ticket, _ in scheduler.plan(db)] == [FULL] * 2
    assert scheduler.plan(db) == []
    assert scheduler.holds_back


def test_nothing_is_sent_to_a_queue_that_nobody_serves(db, scheduler):
    db.execute(text("UPDATE workers SET alive_until = now()"))
    arrive(db, "front", [0])
    assert scheduler.plan(db) == []


def test_cameras_take_turns_however_noisy_one_is(db, scheduler):
    for camera, frames in (("noisy", 1000), ("b", 100), ("c", 100)):
        arrive(db, camera, range(frames))
    assert [camera for camera, _ in batches(db, scheduler, 3)] == ["noisy", "b", "c"] * 2


def test_two_runs_of_one_camera_take_turns(db, scheduler):
    arrive(db, "front", range(500))
    arrive(db, "front", range(1000, 1500), run="other")
    assert [seqs[0] for _, seqs in batches(db, scheduler, 2)] == [0, 1000, FULL, 1000 + FULL]


def test_live_frames_go_first_and_the_backlog_keeps_a_share(db, scheduler):
    arrive(db, "old", range(200))
    arrive(db, "front", range(200))
    arrive(db, "front", range(200, 600), live=True)
    sent = batches(db, scheduler, 8)
    assert sent[0] == ("front", list(range(600 - FULL, 600)))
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
