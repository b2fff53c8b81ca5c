"""The register, the mileage rule and people's decisions on a real database, with made-up sightings."""

from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pytest
from sqlalchemy import event, insert, text

from lineside.infra import decisions
from lineside.infra.alarms import queries, silence
from lineside.infra.alarms.tables import AlarmRow
from lineside.infra.landmarks import register
from lineside.infra.mileage import load_correction, load_mileage
from lineside.infra.mileage_inputs import frame_log
from lineside.infra.tables import FrameRow, ObservationRow, PartRow, RunRow
from lineside.schemas.config import Config
from lineside.schemas.decisions import Stated
from lineside.schemas.evidence import Mark, Moment
from lineside.schemas.landmarks import Crop
from lineside.simulator.landmark_trips import CAMERA, CHECKSUM, Trip, appearance, scattered
from lineside.tasks.alarms.assess import assess
from lineside.tasks.landmarks import Describer
from lineside.tasks.mileage import correct
from lineside.tasks.rule_call import RuleCall
from lineside.track.corrections import convert
from lineside.track.odometry import split

START_S = 1_798_877_700
CONFIG = Config(cameras={"bed": CAMERA}, rules={"alarms": {"max_drift": 0.03}})


def enter(engine, things, checksum=CHECKSUM):
    """Each crop's name stands in for its pixels. Returns those that the model had to describe."""
    described = []

    def describe(crop):
        described.append(crop.file)
        return appearance(int(crop.file), np.random.default_rng(1))

    with engine.begin() as db:
        for thing in things:
            register.add(
                db, thing.survey, "marker", [Crop(jpeg=b"", box=(0,) * 4, file=str(thing.look))], "ann"
            )
    Describer(checksum, describe)(engine)
    return described


class StoredTrip:
    """Every tenth frame, and those with a landmark."""

    def __init__(self, engine, trip, name="trip"):
        self.engine, self.trip, self.name, self.found = engine, trip, name, {}
        for seq, landmark in trip.made_up():
            self.found.setdefault(seq, []).append(landmark.model_dump(mode="json"))
        self.id = self.do(lambda db: db.scalar(insert(RunRow).values(name=name).returning(RunRow.id)))
        self.ids = self.accept("bed", "downward", sorted({*self.found, *range(0, len(trip.drive), 10)}))

    def do(self, function, *arguments, **options):
        with self.engine.begin() as db:
            return function(db, *arguments, **options)

    def moment(self, seq, late_s=0):
        return datetime.fromtimestamp(START_S + self.trip.drive.time_s[seq] + late_s, UTC)

    def accept(self, camera, view, seqs, late_s=0):
        with self.engine.begin() as db:
            part = db.scalar(insert(PartRow).values(run_id=self.id, camera=camera).returning(PartRow.id))
            same = {"run_id": self.id, "part_id": part, "boot": "", "clash": "", "uri": "", "state": "done"}
            rows = [
                {
                    "seq": seq,
                    "captured_at": self.moment(seq, late_s),
                    "odometer_m": self.trip.drive.odometer_m[seq],
                }
                for seq in seqs
            ]
            adding = insert(FrameRow).values(view=view, **same).returning(FrameRow.seq, FrameRow.id)
            return dict(db.execute(adding, rows).all())

    def observe(self, seqs):
        same = {"detector": "landmarks", "generation": 0, "run_id": self.id, "status": "done"}
        adding = insert(ObservationRow).values(checksum=CHECKSUM, width_px=768, height_px=384, **same)
        rows = [
            {"frame_id": self.ids[i], "captured_at": self.moment(i), "found": self.found[i]} for i in seqs
        ]
        self.do(lambda db: db.execute(adding, rows))
        self.turn(seqs)

    def turn(self, seqs=(), final=False, rule=correct):
        which = {"run_id": self.id, "run": self.name, "frame_ids": tuple(self.ids[seq] for seq in seqs)}
        self.do(lambda db: rule(RuleCall(db=db, config=CONFIG, line=None, track=None, final=final, **which)))

    def finish(self):
        self.turn(final=True)
        return self.do(load_mileage, self.id)


def named(mileage):
    return [fix.text for fix in mileage.fixes if fix.status == "accepted"]


def test_landmarks_correct_live_at_a_steady_cost_and_end_alike_in_any_order(database):
    things = scattered(1, 36)
    things[30:] = [replace(thing, look=3) for thing in things[30:]]
    twin = replace(things[20], name="twin", at_m=things[20].at_m - 4)
    enter(database, things)
    trip = Trip([*things, twin])
    run, errors_m, rows = StoredTrip(database, trip), [], []
    event.listen(database, "after_cursor_execute", lambda _, cursor, *__: rows.append(cursor.rowcount))
    for seqs in np.array_split(sorted(run.found), 45):
        run.observe(seqs.tolist())
        if latest := run.do(load_correction, run.id):
            chainage_m, _ = convert(latest, 0, trip.drive.odometer_m[seqs[-1]])
            errors_m.append(abs(chainage_m - trip.drive.chainage_m[seqs[-1]]))
    assert len(errors_m) >= 42
    assert max(errors_m) < 0.5
    assert latest.chainage_m == pytest.approx(things[-1].survey.chainage_m, abs=0.1)
    assert sum(count > 20 for count in rows) == 1  # The register, once.

    shuffled = StoredTrip(database, trip, "shuffled")
    for seqs in np.array_split(np.random.default_rng(1).permutation(sorted(run.found)), 4):
        shuffled.observe(seqs.tolist())
    assert shuffled.finish() == run.finish()
    assert named(run.finish()) == [thing.name for thing in things]


def test_a_change_in_the_register_reaches_later_runs_and_a_new_model_describes_it_afresh(database):
    things = scattered(2, 5)
    run = StoredTrip(database, Trip(things, scale_error=0.05))
    run.observe(list(run.found))
    assert named(run.finish()) == []
    assert enter(database, things[:3], "older") == list("012")
    assert named(run.finish()) == []
    assert enter(database, things[3:]) == list("01234")
    assert enter(database, []) == []
    run.do(register.remove, "main", "L1")
    assert named(run.finish()) == ["L0", "L2", "L3", "L4"]
    run.turn(final=True, rule=assess)
    assert run.do(lambda db: db.scalar(text("SELECT message FROM alarms"))) == "The odometer reads 5 % long"
    with pytest.raises(register.RegisterError, match="has a landmark 'L0' already"):
        enter(database, things[:1])

    # A second camera whose clock is 1.5 s late must not make the odometer seem to jump about.
    run.accept("front", "forward", range(0, len(run.trip.drive), 4), late_s=1.5)
    log = run.do(frame_log, run.id)
    assert len(split(log.time_s[log.time_s > START_S + 2], log.odometer_m[log.time_s > START_S + 2])) == 1


def test_a_decision_about_an_open_run_moves_its_alarms_and_its_recorders(database):
    things = scattered(3, 4)
    enter(database, things)
    run = StoredTrip(database, Trip(things))
    run.observe(list(run.found))
    seq, last = max(run.found), things[-1].survey.chainage_m
    at = Moment(run.moment(seq).timestamp(), seq, run.ids[seq], run.trip.drive.odometer_m[seq])
    told = {"kind": "clip", "cause": "loose", "message": "", "severity": "warning"}
    seen = {
        "first_seen_at": run.moment(seq),
        "last_seen_at": run.moment(seq),
        "camera": "bed",
        "run_id": run.id,
    }
    adding = insert(AlarmRow).values(
        anchor=Mark(case="", at=at, **told).model_dump(mode="json"), **told, **seen
    )
    alarm_id = run.do(lambda db: db.scalar(adding.returning(AlarmRow.id)))

    def places_m():
        assert run.do(decisions.is_pending, run.id)
        run.turn()
        assert not run.do(decisions.is_pending, run.id)
        return run.do(queries.get_alarm, alarm_id).chainage_m, run.do(load_correction, run.id).chainage_m

    run.do(decisions.request_mileage, run.id)
    assert run.do(lambda db: db.scalar(text("SELECT stages FROM jobs"))) == ["mileage.correct"]
    places_m()
    fix = run.do(load_mileage, run.id).fixes[-1]
    made = run.do(decisions.change_fix, run.id, fix.id, Stated(chainage_m=last + 12), "ann", "re-surveyed")
    assert places_m() == pytest.approx((last + 12, last + 12), abs=1)
    assert run.finish().fixes[-1].reason == "changed by ann: re-surveyed"
    assert run.do(decisions.undo, run.id, made.id, "bob").undone_by == "bob"
    assert places_m() == pytest.approx((last, last), abs=1)
    assert run.do(load_mileage, run.id).fixes[-1] == fix

    # A run that ended long ago finishes again, and its camera is not taken to have fallen silent.
    run.do(lambda db: db.execute(text("UPDATE parts SET heard_at = now() - interval '1 day'")))
    run.do(lambda db: db.execute(text("UPDATE runs SET state = 'finished', finished_at = now()")))
    run.do(decisions.reject_fix, run.id, fix.id, "ann")
    assert run.do(lambda db: db.scalar(text("SELECT state FROM runs"))) == "open"
    assert run.do(silence.fallen_silent, run.id) == []
    with pytest.raises(decisions.DecisionError, match="no fix 'abc'"):
        run.do(decisions.reject_fix, run.id, "abc", "ann")
