"""Worker processes, played in this one, with models that crash or hang."""

import json
import math
import time
from dataclasses import replace

import cv2
import numpy as np
import pytest
from sqlalchemy.exc import DBAPIError

from lineside.bench.faults.proxy import CuttingProxy
from lineside.infra.ledger import halts, jobs, recovery, roster
from lineside.infra.status.reading import read_status
from lineside.schemas.config import Config
from lineside.schemas.settings import Settings
from lineside.tasks.detector import Decoding, Finding, Model, Step
from lineside.tasks.member import Member
from lineside.tasks.observing import observe
from lineside.tasks.registry import DETECTORS
from lineside.tasks.watchdog import Watchdog

STAGE = "posts.detect"


class Worker:
    """Its model raises on the frames whose seq is in `bad`, and finds `found` in the others."""

    def __init__(self, ledger, settings, node):
        self.ledger, self.bad, self.found = ledger, (), {}
        step = Step(look=self._look, decoding=Decoding())
        model = Model(checksum="sum", steps=(step, replace(step)))
        with pytest.MonkeyPatch.context() as patch:
            posts = replace(DETECTORS[0], load=lambda *_: model, bundles=())
            patch.setattr("lineside.tasks.member.DETECTORS", [posts])
            self.member = Member(settings, node, [STAGE])
        ledger.do(roster.report_alive, node, node, [STAGE], 600)

    def _look(self, pictures, _):
        seqs = [int(picture.pixels[0, 0, 0]) for picture in pictures]
        if any(seq in self.bad for seq in seqs):
            raise RuntimeError("no good")
        return [Finding(found=self.found.get(seq, [])) for seq in seqs]

    def work(self, rounds=1):
        """On every job of a detector, with each wait already over."""
        for _ in range(rounds):
            self.ledger.sql("UPDATE halts SET retry_at = now()")
            for job_id, stage in self.ledger.sql(
                "SELECT id, stages[1] FROM jobs WHERE detector > '' ORDER BY 1"
            ):
                self.ledger.pass_time(10)
                try:
                    self.member.work_on({stage: job_id}, observe)
                except (RuntimeError, DBAPIError):
                    continue


@pytest.fixture
def worker(ledger, blank_database_url, redis_url, tmp_path):
    """Frames 0 to 5 wait in one batch."""
    ledger.configure(frame_roots=[tmp_path])
    for seq in range(6):
        cv2.imwrite(str(file := tmp_path / f"{seq}.png"), np.full((8, 8), seq, np.uint8))
        ledger.send_frames([seq], uri=file.as_uri())
    ledger.cut()
    made = []

    def make(node="node", url=blank_database_url):
        made.append(Worker(ledger, Settings(lease_s=1).with_urls(url, redis_url), node))
        return made[-1]

    yield make
    for each in made:
        each.member.engine.dispose()


def failed(ledger):
    return [seq for (seq,) in ledger.sql("SELECT seq FROM frames WHERE state = 'failed' ORDER BY 1")]


def test_a_model_that_crashes_on_everything_is_reported_and_fails_no_frame(worker, ledger, redis):
    broken = worker()
    broken.bad = range(6)
    broken.work(rounds=3 * recovery.MAX_ATTEMPTS)
    assert failed(ledger) == []
    faults = ledger.do(read_status, redis, Config()).faults
    assert [fault for fault in faults if STAGE in fault and "RuntimeError: no good" in fault]

    broken.bad = [2]
    broken.work(rounds=2 * recovery.MAX_ATTEMPTS)
    assert (failed(ledger), ledger.progress().done, ledger.do(halts.standing)) == ([2], 5, [])


def test_many_bad_frames_in_a_row_are_not_taken_for_a_broken_model(worker, ledger):
    sound = worker()
    sound.bad = range(1, 6)
    while len(failed(ledger)) < 5:  # The controls are drawn by chance.
        sound.work()
    assert (failed(ledger), ledger.do(halts.standing)) == ([1, 2, 3, 4, 5], [])


def test_one_worker_with_a_broken_model_leaves_the_frames_to_the_others(worker, ledger):
    broken, sound = worker("new"), worker("old")
    broken.bad = range(6)
    broken.work(rounds=2 * recovery.MAX_ATTEMPTS)
    assert [(halt.node, halt.everywhere) for halt in ledger.do(halts.standing)] == [("new", False)]
    sound.work()
    assert ledger.progress().done == 6


def test_a_process_that_dies_on_its_control_costs_the_frame_no_attempt(worker, ledger):
    ledger.do(recovery.crashed, ledger.claim(1), "died")
    job = ledger.claim(2)
    assert ledger.do(halts.begin_control, job, "node", "sum") == "begun"
    ledger.pass_time(100)
    assert ledger.do(recovery.recover_expired).id == job.id
    assert ledger.sql("SELECT DISTINCT state, attempts FROM jobs") == [("ready", job.attempts)]
    assert [halt.cause for halt in ledger.do(halts.standing)] == ["its process died or hung"]


def test_a_finding_that_postgresql_cannot_store_fails_only_its_frame(worker, ledger):
    odd = worker()
    odd.found = {1: [{"score": math.nan}], 4: [{"text": "\0"}]}
    odd.work(rounds=2 * recovery.MAX_ATTEMPTS)
    assert (failed(ledger), ledger.progress().done) == ([1, 4], 4)


def test_a_configuration_from_a_later_release_stops_no_older_worker(worker, ledger):
    later = json.dumps({"new_key": 1, "rules": {"new_rule": {}}}).replace(":", r"\:")
    ledger.sql(f"UPDATE configs SET body = body || '{later}'")
    worker().work()
    assert ledger.progress().done == 6


def test_a_claim_that_is_cut_at_its_commit_is_given_back_either_way(
    worker, ledger, blank_database_url, until
):
    proxy = CuttingProxy(blank_database_url, seed=0)
    cut_off = worker(url=proxy.url)
    while len(proxy.cuts) < 2:
        ledger.sql("UPDATE jobs SET state = 'sent'")
        proxy.share = 1
        cut_off.work()
        proxy.share = 0
        stop = cut_off.member.start_heartbeat()
        until(lambda: ledger.sql("SELECT state, suspect FROM jobs") == [("ready", False)])
        stop.set()
    proxy.close()


def test_a_last_pass_goes_on_to_the_alarms_when_the_mileage_keeps_failing(ledger):
    ledger.send(ledger.end(0))
    ledger.sql("INSERT INTO jobs (run_id, stages, frame_ids, attempts) VALUES (1, '{one,two}', '{}', 2)")
    ledger.do(recovery.crashed, ledger.claim(1, "one"), "a bug")
    assert [job.stages for job in ledger.do(jobs.all_jobs)] == [["two"]]


@pytest.mark.parametrize(
    ("doing", "attempts", "is_hung"),
    [("blocking", 0, True), ("spinning", 0, True), ("working", 0, False), ("blocking", 2, False)],
)
def test_a_call_that_uses_no_cpu_or_too_much_has_hung_unless_it_is_a_last_try(
    monkeypatch, doing, attempts, is_hung
):
    used_s = iter(np.arange(100) * {"blocking": 0, "spinning": 2, "working": 0.01}[doing])
    monkeypatch.setattr(time, "process_time", lambda: next(used_s))
    monkeypatch.setattr(time, "thread_time", lambda: 0)
    watchdog, job = Watchdog(lease_s=10), type("Job", (), {"stages": [STAGE], "attempts": attempts})

    def beats():
        with watchdog.over(job):
            return [watchdog.hung() for _ in range(20)]

    assert not any(beats()), "the first call may be loading something"
    assert any(beats()) == is_hung
    assert watchdog.hung() is None
