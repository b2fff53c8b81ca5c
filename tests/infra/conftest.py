import json
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text

from lineside.infra import runs
from lineside.infra.configs import share_config
from lineside.infra.ledger import backlog, finishing, jobs, observations
from lineside.infra.ledger.intake import Intake
from lineside.infra.ledger.messages import parse
from lineside.infra.ledger.observations import Observation
from lineside.schemas.config import Config

CHAIN = ["posts.detect", "posts.read", "mileage.correct"]


class Ledger:
    """Plays the dispatcher's, a worker's and the sweeper's parts by hand, on a real database."""

    def __init__(self, engine):
        self.engine = engine
        self.intake = Intake({"forward": ["posts"], "fixed": ["posts", "rails"], "downward": []})
        self.configure()

    def do(self, function, *args, **kwargs):
        with self.engine.begin() as db:
            return function(db, *args, **kwargs)

    def sql(self, statement):
        with self.engine.begin() as db:
            result = db.execute(text(statement))
            return [tuple(row) for row in result] if result.returns_rows else None

    def configure(self, **fields):
        self.do(share_config, Config.model_validate({"frame_roots": ["/srv/frames"]} | fields))

    @staticmethod
    def frame(seq, /, **fields):
        captured_at = (datetime(2027, 1, 2, tzinfo=UTC) + timedelta(seconds=seq)).isoformat()
        usual = {"camera": "front", "run": "trip", "view": "forward", "uri": f"file:///srv/frames/{seq}.jpg"}
        return usual | {"seq": seq, "captured_at": captured_at} | fields

    @staticmethod
    def end(seq, /, **fields):
        return {"camera": "front", "run": "trip", "end": seq} | fields

    def send(self, *messages):
        raw = [
            message if isinstance(message, bytes) else json.dumps(message).encode() for message in messages
        ]
        return self.do(self.intake.accept, [parse(message) for message in raw])

    def send_frames(self, seqs, **fields):
        return self.send(*(self.frame(seq, **fields) for seq in seqs))

    def cut(self, size=100, detector="posts"):
        lane = self.do(backlog.lanes, [detector])[0]
        return self.do(backlog.cut_batch, lane, {detector: CHAIN}, size=size, newest=False, lease_s=60)[0][0]

    def claim(self, job_id, stage="posts.detect"):
        return next(iter(self.do(jobs.claim, {stage: job_id}, 60)), None)

    def commit(self, job, status="done", reason=None):
        seen = [Observation(frame_id=key, status=status, reason=reason) for key in job.frame_ids]
        with self.engine.begin() as db:
            jobs.finish(db, job)
            observations.record(db, observations.Report(job, seen, "sum"))

    def process(self):
        while self.do(backlog.lanes, ["posts"]):
            self.commit(self.claim(self.cut()))

    def pass_time(self, seconds):
        self.sql(f"UPDATE jobs SET due_at = due_at - interval '{seconds} s'")
        self.sql(f"UPDATE parts SET heard_at = heard_at - interval '{seconds} s'")

    def sweep(self):
        for run_id in self.do(finishing.settled_runs):
            self.do(finishing.move_on, run_id, ["mileage.correct"])

    def finish(self):
        """Take every run that is ready through its last pass. Returns all summaries so far."""
        self.sweep()
        for (job_id,) in self.sql("SELECT id FROM jobs WHERE part_id IS NULL"):
            self.do(jobs.finish, self.claim(job_id, "mileage.correct"))
        self.sweep()
        return [data for (data,) in self.sql("SELECT data FROM events ORDER BY id")]

    def progress(self, run="trip"):
        return self.do(runs.progress, self.do(runs.find_run, run))


@pytest.fixture
def ledger(database):
    return Ledger(database)
