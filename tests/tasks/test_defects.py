"""Fastener alarms and defects across runs, on a real database, placed by simulated posts."""

import csv
import json
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import openpyxl
import pytest
from sqlalchemy import event, insert, text
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra import decisions
from lineside.infra.alarms import queries
from lineside.infra.defects import actions
from lineside.infra.defects.coverage import coverage
from lineside.infra.defects.queries import get_defect, list_defects
from lineside.infra.mileage import load_mileage
from lineside.infra.tables import FrameRow, ObservationRow, PartRow, RunRow
from lineside.schemas.config import Config
from lineside.schemas.defects import DEFECT_STATES
from lineside.schemas.evidence import Moment
from lineside.simulator.drives import make_drive
from lineside.simulator.routes import make_route
from lineside.simulator.seat_looks import Rig, seat_looks
from lineside.simulator.sightings import observe
from lineside.simulator.trackbed.stretch import SEATS, Defect, Stretch
from lineside.tasks.alarms.assess import assess
from lineside.tasks.mileage import correct
from lineside.tasks.rule_call import RuleCall
from lineside.web.defects.comparing import compare

START_S, START_M, LENGTH_M = 1_800_000_000, 20_030, 540
SPAN_M = 200, 330
"""Where the downward cameras are switched on."""
UNDER = Rig(offset_m=-4)


def at(along_m, rail="left", side="gauge", state="missing"):
    return Defect(Stretch(1).sleeper_at(along_m), rail, side, state)


def chainage_m(defect):
    return START_M + Stretch(1).sleeper_m(defect.sleeper)


class Trip:
    """A vehicle with a forward camera and downward ones. Only the posts have been observed so far."""

    def __init__(self, engine, name, defects, day=0, way=1, drift=0.02, track="up", rigs=(UNDER,), **how):
        self.engine, self.name = engine, name
        self.config = Config(cameras={rig.name: rig.settings for rig in rigs})
        route = make_route(1, length_m=LENGTH_M, start_m=START_M + (way < 0) * LENGTH_M, direction=way)
        drive = make_drive(route, day, fps=5, scale_error=drift)
        time_s = START_S + 86_400 * day + drive.time_s - drive.time_s[0]
        along_m = drive.distance_m if way > 0 else LENGTH_M - drive.distance_m
        self.id = self.do(
            lambda db: db.scalar(insert(RunRow).values(name=name, track=track).returning(RunRow.id))
        )
        ids = self._frames("front", "forward", time_s, drive.odometer_m, along_m if how.get("gnss") else None)
        posts = [
            {
                "frame_id": frame_id,
                "captured_at": moment(at_s),
                "found": [it.model_dump(mode="json") for it in found],
            }
            for frame_id, at_s, found in zip(ids, time_s, observe(drive, day), strict=True)
            if found
        ]
        self._insert([row | {"detector": "posts", "width_px": 1920, "height_px": 1080} for row in posts])
        self._turn(correct, [row["frame_id"] for row in posts])

        places_m = np.arange(*how.get("span_m", SPAN_M), how.get("step_m", 0.6))[::way]
        times_s, counts_m = (
            np.interp(places_m, along_m[::way], it[::way]) for it in (time_s, drive.odometer_m)
        )
        self.looks = []
        for rig in rigs:
            ids = self._frames(rig.name, "downward", times_s, counts_m, None)
            moments = map(Moment, times_s.tolist(), range(len(ids)), ids, counts_m.tolist())
            frames = zip(moments, places_m.tolist(), strict=True)
            self.looks += seat_looks(Stretch(1, defects=defects), frames, rig, way, how.get("judge"))
        self.dark = []
        if dark_m := how.get("dark_m"):
            self.dark = [it.at.frame_id for it in self.looks if dark_m[0] < places_m[it.at.seq] < dark_m[1]]
            self.do(
                lambda db: db.execute(
                    text("UPDATE frames SET unseen = true WHERE id = ANY(:it)"), {"it": self.dark}
                )
            )

    def do(self, function, *arguments, **options):
        with self.engine.begin() as db:
            return function(db, *arguments, **options)

    def reprocess(self, found_in):
        """As if another model had found `found_in(look)` in each frame."""
        self.do(lambda db: db.execute(text("DELETE FROM observations WHERE detector <> 'posts'")))
        self._store([replace(it, found=found_in(it)) for it in self.looks])
        self.do(lambda db: db.execute(text("UPDATE runs SET reprocessing = true")))
        for rule in (correct, assess):
            self._turn(rule, [], final=True, reprocessed=True)
        self.do(lambda db: db.execute(text("UPDATE runs SET reprocessing = false")))

    def observe(self, looks):
        self._turn(assess, self._store(looks))
        return self

    def _store(self, looks):
        rows = [
            {"frame_id": it.at.frame_id, "captured_at": moment(it.at.time_s), "detector": it.detector}
            | {"camera": it.camera, "width_px": it.size_wh[0], "height_px": it.size_wh[1]}
            | (
                {"status": "unseen", "reason": "too dark", "found": None, "measured": {}}
                if it.at.frame_id in self.dark
                else {"status": "done", "reason": None, "found": it.found or None, "measured": it.measured}
            )
            for it in looks
        ]
        self._insert(rows)
        return [row["frame_id"] for row in rows]

    def finish(self):
        for rule in (correct, assess):
            self._turn(rule, [], final=True)
        self.do(
            lambda db: db.execute(text("UPDATE runs SET state = 'finished' WHERE id = :id"), {"id": self.id})
        )
        return self

    def play(self):
        return self.observe(self.looks).finish()

    def alarms(self, which="standing"):
        return sorted(self.do(queries.list_alarms, which, run=self.name), key=lambda it: it.chainage_m or 0)

    def told(self):
        query = text("SELECT type FROM events WHERE subject = :run AND type ~ 'alarm' ORDER BY id")
        return [
            type.rpartition(".")[2]
            for type in self.do(lambda db: db.scalars(query, {"run": self.name}).all())
        ]

    def since(self, earlier):
        return [(it.change, it.reason) for it in self.do(compare, earlier.name, self.name).differences]

    def _frames(self, camera, view, times_s, counts_m, north_m):
        rows = [
            {"seq": seq, "captured_at": moment(at_s), "odometer_m": float(counts_m[seq])}
            | ({} if north_m is None else {"latitude": 52 + north_m[seq] / 111_000, "longitude": 5})
            for seq, at_s in enumerate(times_s)
        ]
        with self.engine.begin() as db:
            part_id = db.scalar(insert(PartRow).values(run_id=self.id, camera=camera).returning(PartRow.id))
            same = {"run_id": self.id, "part_id": part_id, "boot": "", "clash": "", "uri": "", "view": view}
            adding = insert(FrameRow).values(state="done", **same)
            return db.scalars(adding.returning(FrameRow.id, sort_by_parameter_order=True), rows).all()

    def _insert(self, rows):
        same = {"run_id": self.id, "generation": 0, "status": "done"}
        self.do(lambda db: db.execute(insert(ObservationRow), [same | row for row in rows]))

    def _turn(self, rule, frame_ids, final=False, **how):
        which = {"run_id": self.id, "run": self.name, "frame_ids": tuple(frame_ids), "final": final} | how
        self.do(lambda db: rule(RuleCall(db=db, config=self.config, line=None, track=None, **which)))


def moment(time_s):
    return datetime.fromtimestamp(time_s, UTC)


def test_two_runs_in_opposite_directions_compare_exactly_and_the_other_track_repairs_nothing(database):
    lasting = [at(230), at(230.6), at(262, "right", "field", "broken"), at(300, "right", "gauge")]
    mended, fresh = at(250, "right", "field"), at(251, "left", "field")
    first = Trip(database, "first", [*lasting, mended], gnss=True).play()
    planted = sorted([*lasting, mended], key=lambda it: it.sleeper)
    assert [(it.cause, it.rail, it.side) for it in first.alarms()] == [
        (it.state, it.rail, it.side) for it in planted
    ]
    assert [it.chainage_m for it in first.alarms()] == pytest.approx(
        [chainage_m(it) for it in planted], abs=2
    )
    ids = [alarm.defect_id for alarm in first.alarms()]
    assert (first.do(get_defect, ids[2]).latitude - 52) * 111_000 == pytest.approx(250, abs=1)

    other = Trip(database, "other", [], day=1, track="down").play()
    assert other.since(first) == [("not_reinspected", "the run was on another track")] * 5
    assert [it.id for it in other.do(list_defects)] == ids

    second = Trip(database, "second", [*lasting, fresh], day=2, way=-1, drift=-0.03).play()
    for _ in range(2):
        changes = {it.defect.id: it.change for it in second.do(compare, "first", "second").differences}
        assert [changes.pop(each) for each in ids] == ["persisting"] * 2 + ["repaired"] + ["persisting"] * 2
        ((new_id, change),) = changes.items()
        new = second.do(get_defect, new_id)
        assert (change, new.rail, new.side, new.runs) == ("new", "left", "field", 1)
        assert [it.defect_id for it in second.alarms()] == [*ids[:2], new_id, *ids[3:]]
        assert [(it.id, it.repaired_in) for it in second.do(list_defects, ["repaired"])] == [
            (ids[2], "second")
        ]
        assert [it.resolution for it in first.alarms()] == [None, None, "gone", None, None]
        # As after a late frame, or a fix by hand.
        first.finish()
        second.finish()
    assert first.told().count("raised") == second.told().count("raised") == 5


def test_what_was_unseen_covered_or_not_passed_is_not_repaired(database):
    first = Trip(database, "first", [at(215), at(250), at(280), at(325)]).play()
    blanket = [at(along_m, *seat, "covered") for along_m in (279.4, 280, 280.6) for seat in SEATS]
    second = Trip(database, "second", blanket, day=1, span_m=(180, 305), dark_m=(252, 256)).play()
    assert second.since(first) == [
        ("repaired", None),
        ("not_reinspected", "frames unseen: too dark"),
        ("not_reinspected", "a seat there was covered, doubtful or out of view"),
        ("not_reinspected", "the run did not pass it"),
    ]
    assert len(second.do(list_defects)) == 3
    seen = [it for it in second.do(coverage, second.id) if it.camera == UNDER.name]
    assert [(it.sight, it.reason) for it in seen] == [("seen", None), ("unseen", "too dark"), ("seen", None)]
    ends_m = [end_m - START_M - UNDER.offset_m for it in seen for end_m in (it.from_m, it.to_m)]
    assert ends_m == pytest.approx([180, 252, 252, 256, 256, 305], abs=2)


def test_one_rejected_as_false_pages_nobody_again_but_another_fault_there_does(database):
    short = {"span_m": (230, 290)}
    first = Trip(database, "first", [at(250, state="broken")], **short).play()
    (false,) = first.do(list_defects)
    assert first.do(actions.review_defect, false.id, "false", "ann").state == "rejected"

    second = Trip(database, "second", [at(250, state="broken")], day=1, way=-1, **short).play().finish()
    assert (second.told(), second.alarms("open"), second.do(list_defects)) == ([], [], [])
    assert second.since(first) == [("rejected", None)]

    third = Trip(database, "third", [at(250, state="missing")], day=2, **short).play()
    assert third.told()[0] == "raised"
    assert sorted(third.since(second)) == [("new", None), ("rejected", None)]

    assert second.do(actions.review_defect, false.id, "confirmed", "bob").state == "open"
    assert second.told() == ["raised"]


def test_a_run_that_names_no_track_repairs_nothing_and_a_repair_by_hand_lasts_until_it_is_seen_again(
    database,
):
    how = {"span_m": (230, 270), "track": None}
    first = Trip(database, "first", [at(250)], **how).play()
    second = Trip(database, "second", [], day=1, **how).play()
    assert "Neither run names its track" in second.do(compare, "first", "second").warnings[0]
    (defect,) = second.do(list_defects)
    assert second.do(actions.mark_repaired, defect.id, "ann").repaired_by == "ann"
    assert first.finish().do(list_defects) == []
    third = Trip(database, "third", [at(250)], day=36_500, **how).play()
    assert [(it.id, it.runs) for it in third.do(list_defects, DEFECT_STATES)] == [(defect.id, 2)]
    assert third.do(get_defect, defect.id).state == "open"


def flickering(seed):
    def judge(seat, at, true):
        luck = np.random.default_rng([seed, seat.sleeper, at.seq, SEATS.index(seat.id[1:])]).random()
        odd = {"state": "normal" if true.state != "normal" else "broken", "review": luck < 0.004}
        return true.model_copy(update=odd) if luck < 0.012 else None if luck > 0.97 else true

    return judge


@pytest.mark.parametrize("seed", range(2))
def test_the_order_of_batches_leaves_no_trace(database, seed):
    rng = np.random.default_rng(seed)
    defects = [
        at(rng.uniform(232, 268), *SEATS[n % 4], ("missing", "covered")[n % 3 == 0]) for n in range(12)
    ]
    defects += [at(250), at(250.6), at(251.2), Defect(at(240).sleeper, "right", "gauge", slide_m=0.03)]
    how = {
        "rigs": (UNDER, Rig(name="rear", offset_m=-5 - 6 * seed)),
        "span_m": (232, 280),
        "judge": flickering(seed),
    }
    orderly = Trip(database, "orderly", defects, **how).play()
    shuffled = Trip(database, "shuffled", defects, track="down", **how)
    looks = sorted(shuffled.looks, key=lambda it: (it.camera, it.detector))
    for first in rng.permutation(range(0, len(looks), 13)):
        shuffled.observe(looks[first : first + 13])
    shuffled.finish()

    def outcome(trip):
        return sorted(
            (
                it.model_dump_json(exclude={"id", "revision", "run", "track", "defect_id"}),
                sorted((each.seq, each.box) for each in trip.do(queries.evidence, it)),
            )
            for it in trip.alarms()
        )

    assert {it.severity for it in orderly.alarms()} == {"info", "warning", "critical"}
    assert outcome(shuffled) == outcome(orderly)


def test_an_odd_frame_at_a_batchs_edge_waits_for_its_neighbours(database):
    def judge(seat, at, true):
        return true.model_copy(update={"state": "missing"}) if at.seq == 20 and seat.side == "gauge" else true

    trip = Trip(database, "trip", [at(245)], span_m=(240, 255), step_m=0.3, judge=judge)
    for seqs in (range(20, 50), range(20)):
        trip.observe([look for look in trip.looks if look.at.seq in seqs])
    assert trip.told() == ["raised"]
    assert len(trip.finish().alarms("all")) == 1


def test_a_turn_reads_no_more_late_in_a_run_than_early(database):
    trip, rows = Trip(database, "trip", [at(along_m) for along_m in range(205, 330, 10)]), []
    event.listen(
        database, "after_cursor_execute", lambda _, cursor, *__: rows.append(max(cursor.rowcount, 1))
    )
    costs = []
    for first in range(0, len(trip.looks) - 64, 64):
        rows.clear()
        trip.observe(trip.looks[first : first + 64])
        costs.append(sum(rows))
    assert costs[-1] < 1.3 * costs[1]


def test_an_engineer_lists_compares_and_exports(database, blank_database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("LINESIDE_DATABASE_URL", blank_database_url)
    monkeypatch.chdir(tmp_path)
    how, name = {"span_m": (235, 275), "track": "=上行+1"}, "<b>0012</b>"
    Trip(database, "first", [at(245), at(255, "right")], **how).play()
    Trip(database, name, [at(245), at(260, side="field")], day=1, gnss=True, **how).play()

    def lineside(*arguments, code=0):
        result = CliRunner().invoke(app, list(arguments))
        assert result.exit_code == code, result.output
        return result

    told = lineside("compare", "first", name, "--out", "changes.CSV")
    assert [row.split()[0] for row in told.stdout.splitlines()[1:]] == ["persisting", "repaired", "new"]
    assert "left rail, field side" in told.stdout
    assert "the run given as later" in lineside("compare", name, "first").stderr
    assert "the latest are" in lineside("compare", "first", "nonesuch", code=2).stderr
    near = lineside("defects", "list", "all", "--from", "K20+300", "--to", "20.280", "--json").stdout
    assert [json.loads(row)["state"] for row in near.splitlines()] == ["repaired", "open"]

    for file in ("work.csv", "work.xlsx", "work.geojson"):
        lineside("export", file)
    rows = list(csv.DictReader((tmp_path / "work.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["track"], row["runs"]) for row in rows] == [("'=上行+1", "2"), ("'=上行+1", "1")]
    header, *cells = openpyxl.load_workbook(tmp_path / "work.xlsx").active.rows
    first = {head.value: cell for head, cell in zip(header, cells[0], strict=True)}
    assert [(first[key].value, first[key].data_type) for key in ("track", "run")] == [
        ("=上行+1", "s"),
        (name, "s"),
    ]
    assert first["chainage_m"].value == float(rows[0]["chainage_m"])
    assert first["last_seen_at"].is_date
    points = [
        it["geometry"]["coordinates"]
        for it in json.loads((tmp_path / "work.geojson").read_text())["features"]
    ]
    assert points == [[5, float(row["latitude"])] for row in rows]
    assert [(north - 52) * 111_000 for _, north in points] == pytest.approx([245, 260], abs=1)

    lineside("export", "report.html", "--run", name)
    page = (tmp_path / "report.html").read_text()
    assert (page.count('<figure class="alarm'), name in page) == (2, False)
    assert "Its fasteners were checked in 67 frames" in page
    assert "Odometer drift" in page
    for wrong in (["report.html"], ["work.pdf"], ["nowhere/work.csv"], ["work.csv", "--from", "here"]):
        lineside("export", *wrong, code=2)

    assert "上行" in lineside("export", "work.csv", "--track", "up", code=2).stderr
    lineside("export", "none.csv", "--track", how["track"], "--from", "K90+000")
    lineside("defects", "review", "false", rows[0]["id"], "--by", "ann")
    lineside("defects", "repaired", rows[1]["id"], "--by", "ann")
    assert lineside("defects", "list").stdout == ""
    assert len(lineside("defects", "show", rows[0]["id"], "--json").stdout.splitlines()) == 3


def test_reprocessing_keeps_what_people_decided_and_calls_nobody(database):
    trip = Trip(database, "trip", [at(along_m) for along_m in range(210, 280, 10)])

    def model(shift_px, misses):
        def found_in(look):
            if round((SPAN_M[0] + 0.6 * look.at.seq - 210) / 10) in misses:
                return []
            return [it | {"box": [edge + shift_px for edge in it["box"]]} for it in look.found]

        return found_in

    def told_after(last_id):
        query = text("SELECT type, data ->> 'origin' FROM events WHERE id > :id AND type ~ 'alarm'")
        return {tuple(row) for row in trip.do(lambda db: db.execute(query, {"id": last_id}).all())}

    trip.observe([replace(it, found=model(0, {6})(it)) for it in trip.looks]).finish()
    first = trip.alarms()
    for index, verdict in ((0, "confirmed"), (1, "false"), (3, "confirmed")):
        trip.do(actions.review_defect, first[index].defect_id, verdict, "ann")
    trip.do(actions.mark_repaired, first[2].defect_id, "bob")
    fix = trip.do(load_mileage, trip.id).fixes[0]
    trip.do(decisions.reject_fix, trip.id, fix.id, "ann")
    trip.finish()

    def judged():
        return [
            (it.id, it.verdict, it.state, it.defect_id, trip.do(get_defect, it.defect_id).state)
            for it in trip.alarms()
        ]

    before, last_id = judged(), trip.do(lambda db: db.scalar(text("SELECT max(id) FROM events")))
    # Every box moves. A confirmed defect and an unjudged one are missed, and one is found that was not.
    trip.reprocess(model(4, {3, 4}))
    *kept, new = judged()
    assert kept == before[:4] + before[5:]
    assert new[0] > before[-1][0]
    assert trip.do(queries.get_alarm, before[4][0]).resolution == "withdrawn"
    assert "rejected by ann" in trip.do(load_mileage, trip.id).fixes[0].reason
    assert {type for type, origin in told_after(last_id) if origin == "live"} == {"lineside.alarm.resolved"}
    assert ("lineside.alarm.raised", "reprocessed") in told_after(last_id)

    # The next last pass changes nothing, and a third model finds the confirmed one under its own alarm.
    last_id = trip.do(lambda db: db.scalar(text("SELECT max(id) FROM events")))
    trip.finish()
    assert told_after(last_id) == set()
    trip.reprocess(model(-3, {4}))
    assert judged() == [*kept, new]
    assert trip.do(queries.evidence, trip.alarms()[3])
