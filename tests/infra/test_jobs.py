from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from lineside.infra import results, runs
from lineside.infra.ledger import jobs, recovery, rules
from lineside.infra.ledger.jobs import StaleToken


@pytest.fixture
def job(ledger):
    ledger.send_frames(range(3))
    return ledger.claim(ledger.cut())


def expire(ledger):
    ledger.pass_time(100)
    return ledger.do(recovery.recover_expired)


def job_ids(ledger):
    return [job_id for (job_id,) in ledger.sql("SELECT id FROM jobs ORDER BY id")]


def rule_job(ledger, seq):
    ledger.send_frames([seq])
    job_id = ledger.cut()
    for stage, carried in (("posts.detect", {}), ("posts.read", None)):
        job = ledger.claim(job_id, stage)
        ledger.do(jobs.advance, job, job.frame_ids, carried, 60)
    return job_id


def test_of_many_copies_of_a_message_one_gets_the_job(ledger):
    ledger.send_frames([0])
    with ThreadPoolExecutor(4) as pool:
        claims = list(pool.map(ledger.claim, [ledger.cut()] * 8))
    assert sum(claim is not None for claim in claims) == 1


def test_a_message_for_a_stage_that_is_over_gets_nothing(ledger, job):
    ledger.do(jobs.advance, job, job.frame_ids[:1], {job.frame_ids[0]: [{"score": 1}]}, 60)
    assert ledger.claim(job.id) is None
    assert ledger.claim(job.id, "posts.read").carried == {str(job.frame_ids[0]): [{"score": 1}]}


def test_a_stale_token_writes_nothing(ledger, job):
    ledger.do(jobs.give_back, job)
    successor = ledger.claim(job.id)
    with pytest.raises(StaleToken):
        ledger.commit(job, "failed")
    with pytest.raises(StaleToken):
        ledger.do(jobs.advance, job, job.frame_ids, {}, 60)
    with pytest.raises(StaleToken):
        ledger.do(recovery.crashed, job, "late")
    assert ledger.sql("SELECT count(*) FROM observations") == [(0,)]
    assert successor.attempts == 0
    ledger.commit(successor)
    assert ledger.progress().done == 3


def test_a_renewed_lease_is_left_alone(ledger, job):
    ledger.pass_time(100)
    ledger.do(jobs.renew, job, 60)
    assert ledger.do(recovery.recover_expired) is None


def test_a_lost_message_is_sent_again_as_a_whole_batch(ledger):
    ledger.send_frames(range(3))
    ledger.cut()
    assert ledger.do(recovery.ready_unclaimed) == 0
    ledger.pass_time(100)
    assert ledger.do(recovery.ready_unclaimed) == 1
    assert [(state.frames, state.outstanding, state.due) for state in ledger.do(jobs.all_jobs)] == [
        (3, False, True)
    ]


def test_only_the_frame_that_kills_its_process_fails(ledger, job):
    expire(ledger)
    assert ledger.claim(*job_ids(ledger)).frame_ids == job.frame_ids
    expire(ledger)
    first, _, last = job_ids(ledger)
    for innocent in (first, last):
        ledger.commit(ledger.claim(innocent))
    for _ in range(recovery.MAX_ATTEMPTS):
        ledger.pass_time(1)
        assert ledger.claim(job_ids(ledger)[0]).frame_ids == job.frame_ids[1:2]
        expire(ledger)
    assert job_ids(ledger) == []
    assert ledger.sql("SELECT state, reason FROM frames ORDER BY seq") == [
        ("done", None),
        ("failed", "posts.detect failed 3 times: its process died or hung"),
        ("done", None),
    ]


@pytest.mark.parametrize(
    ("first", "second", "ending"),
    [("done", "done", (1, 0, 0)), ("unseen", "done", (1, 0, 1)), ("failed", "unseen", (0, 1, 0))],
)
def test_a_frame_ends_when_all_its_detectors_have_reported(ledger, first, second, ending):
    ledger.send_frames([0], view="fixed")
    ledger.commit(ledger.claim(ledger.cut(detector="posts")), first, "why")
    assert ledger.sql("SELECT state FROM frames") == [("pending",)]
    ledger.commit(ledger.claim(ledger.cut(detector="rails")), second, "why")
    progress = ledger.progress()
    assert (progress.done, progress.failed, progress.unseen) == ending
    assert ledger.sql("SELECT status FROM observations ORDER BY detector") == [(first,), (second,)]


def test_a_rules_turn_takes_in_the_runs_other_waiting_jobs(ledger):
    first, second, _ = (rule_job(ledger, seq) for seq in range(3))
    job, rival = ledger.claim(first, "mileage.correct"), ledger.claim(second, "mileage.correct")
    with ledger.engine.begin() as db:
        turn = rules.begin_turn(db, job)
        jobs.finish(db, job)
        rules.end_turn(db, turn)
    assert len(turn.frame_ids) == 3
    assert job_ids(ledger) == []
    with pytest.raises(StaleToken):
        ledger.do(rules.begin_turn, rival)


def test_a_rule_does_not_wait_for_a_run_that_another_has(ledger):
    job, rival = (ledger.claim(rule_job(ledger, seq), "mileage.correct") for seq in range(2))
    with ledger.engine.begin() as db:
        assert rules.begin_turn(db, job)
        assert ledger.do(rules.begin_turn, rival) is None


def test_a_worker_paused_inside_a_rule_loses_the_runs_lock(ledger):
    job = ledger.claim(rule_job(ledger, 0), "mileage.correct")
    with ledger.engine.connect() as paused:
        rules.begin_turn(paused, job)
        expire(ledger)
        ledger.pass_time(1)
        successor = ledger.claim(job_ids(ledger)[0], "mileage.correct")
        assert ledger.do(rules.begin_turn, successor).frame_ids == tuple(job.frame_ids)
        with pytest.raises(OperationalError):
            paused.execute(text("SELECT 1"))


def test_a_rule_that_always_fails_is_reported_and_holds_nothing_up(ledger):
    rule_job(ledger, 0)
    for _ in range(recovery.MAX_ATTEMPTS):
        ledger.do(recovery.crashed, ledger.claim(job_ids(ledger)[0], "mileage.correct"), "a\0bug")
        ledger.pass_time(1)
    assert job_ids(ledger) == []
    assert ledger.progress().problem == "mileage.correct failed 3 times: a\\0bug"


def test_cancelling_keeps_what_is_done_and_drops_the_rest(ledger):
    ledger.send_frames(range(6))
    ledger.commit(ledger.claim(ledger.cut(2)))
    running = ledger.claim(ledger.cut(2))
    ledger.do(runs.cancel, running.run_id)
    with pytest.raises(StaleToken):
        ledger.commit(running)
    assert ledger.send_frames([6])[0].reason == "the run was cancelled"
    [summary] = ledger.finish()
    assert summary["frames"] == {"accepted": 6, "done": 2, "failed": 0, "cancelled": 4, "unseen": 0}
    with ledger.engine.begin() as db:
        frames = list(results.frame_results(db, running.run_id, "front", first_seq=1, last_seq=4))
    assert [frame.state for frame in frames] == ["done", "cancelled", "cancelled", "cancelled"]
