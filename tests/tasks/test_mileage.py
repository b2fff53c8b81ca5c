"""The mileage rule on a real database."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from sqlalchemy import insert, text

from lineside.infra.mileage import load_correction, load_mileage
from lineside.infra.tables import FrameRow, ObservationRow, PartRow, RunRow
from lineside.schemas.config import Config
from lineside.schemas.lines import Line
from lineside.schemas.mileage import MILEAGE_CORRECTED, MileageCorrected
from lineside.simulator.drives import Halt, make_drive
from lineside.simulator.routes import make_route
from lineside.simulator.sightings import Flaws, as_sightings, observe
from lineside.tasks.mileage import correct
from lineside.tasks.rule_call import RuleCall
from lineside.track.corrections import convert
from lineside.track.estimator import estimate

START = datetime(2027, 1, 2, 8, 15, 2, 133_000, tzinfo=UTC)
LINE = Line(breaks=["K50+750 = K50+610"])


class StoredRun:
    """A simulated drive whose frames are accepted, and observed batch by batch."""

    def __init__(self, engine, name="trip", **options):
        route = make_route(1, length_m=2500, start_m=50_030, direction=1, breaks=LINE.breaks)
        self.engine, self.name, self.drive = engine, name, make_drive(route, 1, fps=3, **options)
        self.posts = observe(self.drive, 1, Flaws(caption=0.1))
        self.moments = [START + timedelta(seconds=time_s) for time_s in self.drive.time_s]
        self.batches = [range(i, min(i + 8, len(self.drive))) for i in range(0, len(self.drive), 8)]
        with engine.begin() as db:
            self.id = db.execute(insert(RunRow).values(name=name).returning(RunRow.id)).scalar()
            part = db.execute(
                insert(PartRow).values(run_id=self.id, camera="front").returning(PartRow.id)
            ).scalar()
            same = {"run_id": self.id, "part_id": part, "boot": "", "clash": "", "view": "forward", "uri": ""}
            frames = [
                same | {"seq": seq, "captured_at": moment, "odometer_m": None if np.isnan(count) else count}
                for seq, (moment, count) in enumerate(
                    zip(self.moments, self.drive.odometer_m.tolist(), strict=True)
                )
            ]
            adding = (
                insert(FrameRow).values(state="pending").returning(FrameRow.id, sort_by_parameter_order=True)
            )
            self.frame_ids = db.execute(adding, frames).scalars().all()

    def observe(self, batch):
        same = {"detector": "posts", "generation": 0, "run_id": self.id, "status": "done"}
        rows = [
            same
            | {
                "frame_id": self.frame_ids[i],
                "captured_at": self.moments[i],
                "width_px": 1920,
                "height_px": 1080,
            }
            | {"found": [post.model_dump(mode="json") for post in self.posts[i]] or None}
            for i in batch
        ]
        with self.engine.begin() as db:
            db.execute(insert(ObservationRow), rows)
        self.correct(batch)

    def correct(self, batch=(), final=False):
        frame_ids = tuple(self.frame_ids[i] for i in batch if self.posts[i])
        with self.engine.begin() as db:
            which = {"run_id": self.id, "run": self.name, "frame_ids": frame_ids, "final": final}
            correct(RuleCall(db=db, config=Config(), line=LINE, track=None, **which))

    def load(self, loader):
        with self.engine.begin() as db:
            return loader(db, self.id)

    def events(self):
        query = text("SELECT data FROM events WHERE type = :type AND subject = :run ORDER BY id")
        with self.engine.begin() as db:
            found = db.execute(query, {"type": MILEAGE_CORRECTED, "run": self.name}).scalars()
            return [MileageCorrected(**data) for data in found]

    def expected(self):
        time_s = [moment.timestamp() for moment in self.moments]
        sightings = [
            each.model_copy(update={"time_s": time_s[i]})
            for i, posts in enumerate(self.posts)
            for each in as_sightings(self.drive, i, posts)
        ]
        return estimate(time_s, self.drive.odometer_m, sightings, LINE)


@pytest.mark.parametrize(
    "options",
    [
        {"halts": [Halt(at_m=1200, back_m=200)], "reset_at_m": 1800, "odometer_missing": 0.1},
        {"odometer_missing": 1},
    ],
)
def test_shuffled_batches_end_as_the_pure_estimator_does(database, options):
    for seed in (1, 2):
        run = StoredRun(database, f"trip-{seed}", **options)
        for i in np.random.default_rng(seed).permutation(len(run.batches)):
            run.observe(run.batches[i])
        assert run.load(load_mileage) is None
        run.correct(final=True)
        stored = run.load(load_mileage)
        assert sum(fix.status == "accepted" for fix in stored.fixes) > 20
        assert stored == run.expected()


def test_corrections_go_out_live_and_a_repeated_job_adds_none(database):
    run = StoredRun(database)
    errors_m = []
    for batch in run.batches:
        run.observe(batch)
        sent = run.events()
        run.correct(batch)
        assert run.events() == sent
        if sent:
            chainage_m, _ = convert(sent[-1], 0, run.drive.odometer_m[batch[-1]])
            errors_m.append(abs(chainage_m - run.drive.chainage_m[batch[-1]]))
    assert len(errors_m) > 0.9 * len(run.batches)
    assert np.quantile(errors_m, 0.9) < 3

    run.correct(final=True)
    sent = run.events()
    run.correct(run.batches[-1])
    run.correct(final=True)
    assert run.events() == sent
    assert [event.revision for event in sent] == list(range(1, len(sent) + 1))
    assert run.load(load_correction) == sent[-1]


def test_late_frames_replace_the_finished_result(database):
    run = StoredRun(database)
    run.correct(final=True)
    assert [warning.kind for warning in run.load(load_mileage).warnings] == ["no_fix"]
    assert run.events() == []
    for batches in (run.batches[20:], run.batches[:20]):
        run.observe([i for batch in batches for i in batch])
        run.correct(final=True)
    assert run.load(load_mileage) == run.expected()


def test_no_post_is_skipped_in_frames_that_were_never_inspected(database):
    run = StoredRun(database)
    run.observe([i for i, distance_m in enumerate(run.drive.distance_m) if not 1400 < distance_m < 1900])
    run.correct(final=True)
    mileage = run.load(load_mileage)
    assert max(np.diff([fix.odometer_m for fix in mileage.fixes if fix.status == "accepted"])) > 400
    assert mileage.warnings == ()
