"""The real intake, scheduler, ledger, rules and sweeper in one process, with a script for the detectors."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import text

from ..infra import database
from ..infra.ledger import deferral, finishing, jobs, observations, roster
from ..infra.ledger.intake import Intake
from ..infra.ledger.jobs import Job, Onward
from ..infra.ledger.messages import Parsed
from ..infra.ledger.observations import Observation, Report, Source
from ..schemas.frames import Receipt
from ..schemas.settings import Settings
from ..tasks.member import Member
from ..tasks.registry import DETECTORS, DETECTORS_BY_VIEW, QUEUES, RULES
from ..tasks.ruling import apply_rule
from ..workers.scheduler import Scheduler
from ..workers.sweeper import Sweeper

Script = Callable[[str, Source], Observation]
"""From a detector's name and a frame."""

_LEASE_S = 3600


class Pipeline:
    """Adds up what `gauge` reads, by stage, in `spent`. A `speed` above 1 makes the batches larger."""

    def __init__(self, settings: Settings, script: Script, speed: float = 1) -> None:
        self.settings, self.engine = settings, database.connect(settings.urls()[0], keeps_plans=True)
        self.gauge: Callable[[], float] = float
        self.spent, self._script = Counter[str](), script
        self._intake = Intake(DETECTORS_BY_VIEW)
        detectors = [
            replace(it, stages=it.stages[:1], frame_cost_s=it.frame_cost_s / speed) for it in DETECTORS
        ]
        self._scheduler = Scheduler(detectors, _LEASE_S)
        self._member, self._sweeper = Member(settings, "script", list(RULES)), Sweeper(settings)
        # One connection serves all, so that a gauge has one process to look at.
        self._member.engine = self._sweeper.engine = self.engine
        self._sweeper.steady_since = -_LEASE_S
        with self.engine.begin() as db:
            roster.report_alive(db, "script", "script", QUEUES, settings.lease_s)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        before = self.gauge()
        yield
        self.spent[name] += self.gauge() - before  # pyright: ignore[reportArgumentType]

    def send(self, messages: Sequence[Parsed]) -> list[Receipt]:
        """A picture under `upload:` counts as stored by Lineside."""
        uploaded = [i for i, it in enumerate(messages) if getattr(it, "uri", "").startswith("upload:")]
        with self.stage("intake"), self.engine.begin() as db:
            return self._intake.accept(db, messages, uploaded)

    def work(self) -> None:
        """Until nothing waits."""
        self._drain()
        with self.stage("sweeper"):
            self._sweeper.sweep()
            with self.engine.begin() as db:
                deferral.release_due(db, after_s=0)
                finishing.settled_runs(db)
        self._drain()

    def finish(self, run: str) -> None:
        """As if its cameras had been silent for long."""
        silence = text("""
            UPDATE parts SET heard_at = now() - interval '1 day', end_seq = coalesce(end_seq, accepted - 1)
            WHERE run_id = (SELECT id FROM runs WHERE name = :run) RETURNING run_id
        """)
        with self.engine.begin() as db:
            run_id = db.scalars(silence, {"run": run}).all()[0]
        spent = self.spent.copy()
        with self.stage("finishing"):
            for _ in range(2):
                with self.engine.begin() as db:
                    database.allow_pauses(db)
                    finishing.move_on(db, run_id, list(RULES))
                self._drain()
            self.spent = spent

    def _drain(self) -> None:
        while True:
            with self.engine.begin() as db:
                roster.report_alive(db, "script", "script", QUEUES, self.settings.lease_s)
            with self.stage("scheduling"), self.engine.begin() as db:
                prompts = self._scheduler.plan(db)
            if not prompts:
                return
            waiting = [
                each
                for ticket, stages in prompts
                for each in ({stages[0]: ticket["job"]} | ticket.get("along", {})).items()
            ]
            for name, job_id in waiting:
                with self.stage(name if name in RULES else "commit"):
                    links = self._member.work_on(
                        {name: job_id}, apply_rule if name in RULES else self._observe
                    )
                waiting += [(job.stages[1], job.id) for job, _ in links or []]

    def _observe(self, member: Member, job: Job) -> list[Onward]:
        with member.engine.begin() as db:
            seen = [self._script(job.detector or "", source) for source in observations.sources(db, job)]
            ruled = seen if len(job.stages) > 1 else []
            if onward := [each.frame_id for each in ruled if each.found]:
                jobs.advance(db, job, onward, None, _LEASE_S)
            else:
                jobs.finish(db, job)
            if quiet := [each.frame_id for each in ruled if each.measured and not each.found]:
                deferral.defer(db, job, quiet)
            observations.record(db, Report(job, seen, "script"))
        return [Onward(job, len(onward))] if onward else []
