"""`alarms.assess` on a real database."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import cv2
import numpy as np
import pytest
from sqlalchemy import event, insert, text

from lineside.infra import runs
from lineside.infra.alarms import actions, possessions, queries, silence
from lineside.infra.alarms.queries import AlarmError
from lineside.infra.configs import share_config
from lineside.infra.ledger.jobs import NotNow
from lineside.infra.tables import FrameRow, ObservationRow, PartRow, RunRow
from lineside.schemas.alarms import Alarm, Possession
from lineside.schemas.config import Config
from lineside.simulator.drives import make_drive
from lineside.simulator.looks import CAMERA, START_S, Body, Shot, looks
from lineside.simulator.routes import make_route
from lineside.simulator.sightings import observe
from lineside.tasks.alarms.assess import ASSESS, assess
from lineside.tasks.mileage import correct
from lineside.tasks.rule_call import RuleCall


def moment(time_s):
    return datetime.fromtimestamp(START_S + time_s, UTC)


def standing_train(time_s):
    return Shot(along_m=0)


class Run:
    """A run whose frames are all accepted, and are observed as a test chooses."""

    def __init__(self, engine, seen, name="trip", posts=None, uri="", **config):
        self.engine, self.seen, self.name, self.posts = engine, seen, name, posts
        self.config = Config.model_validate(config)
        with engine.begin() as db:
            self.id = db.execute(insert(RunRow).values(name=name).returning(RunRow.id)).scalar()
            part = insert(PartRow).values(run_id=self.id, camera="front").returning(PartRow.id)
            same = {"run_id": self.id, "part_id": db.execute(part).scalar(), "boot": "", "clash": ""}
            adding = insert(FrameRow).values(state="done", view="forward", uri=uri, **same)
            rows = [
                {"seq": at.seq, "captured_at": moment(at.time_s - START_S), "odometer_m": at.odometer_m}
                for at in (look.at for look in seen)
            ]
            self.ids = db.scalars(adding.returning(FrameRow.id, sort_by_parameter_order=True), rows).all()

    def do(self, function, *arguments, **options):
        with self.engine.begin() as db:
            return function(db, *arguments, **options)

    def observe(self, *batches):
        for batch in batches:
            rows = [row for seq in batch for row in self._rows(seq)]
            self.do(lambda db, rows=rows: db.execute(insert(ObservationRow), rows))
            self.turn(batch)

    def _rows(self, seq):
        look = self.seen[seq]
        same = {"frame_id": self.ids[seq], "run_id": self.id, "captured_at": moment(look.at.time_s - START_S)}
        same |= {"generation": 0, "width_px": 1920, "height_px": 1080, "camera": "front", "status": "done"}
        found = {"found": look.found or None, "measured": look.measured, "reason": look.unseen}
        yield same | {"detector": "rails"} | found
        if self.posts and self.posts[seq]:
            found = [post.model_dump(mode="json") for post in self.posts[seq]]
            yield same | {"detector": "posts", "found": found, "measured": None, "reason": None}

    def turn(self, batch=(), final=False, **more):
        which = {"run_id": self.id, "run": self.name, "frame_ids": tuple(self.ids[seq] for seq in batch)}
        for rule in (correct, assess) if self.posts else (assess,):
            with self.engine.begin() as db:
                rule(RuleCall(db=db, final=final, config=self.config, line=None, track=None, **which, **more))

    def batches(self, size):
        return [range(first, min(first + size, len(self.seen))) for first in range(0, len(self.seen), size)]

    def alarms(self, which="standing"):
        return self.do(queries.list_alarms, which, run=self.name)[::-1]

    def outcome(self):
        """All that must not depend on the order of arrival."""
        return sorted(
            (
                [(each.seq, each.box) for each in self.do(queries.evidence, alarm)],
                alarm.model_dump_json(exclude={"id", "revision", "run"}),
            )
            for alarm in self.alarms()
        )

    def events(self):
        query = text("SELECT type, data FROM events WHERE subject = :run AND type ~ 'alarm' ORDER BY id")
        rows = self.do(lambda db: db.execute(query, {"run": self.name}).all())
        return [(type.removeprefix("lineside.alarm."), Alarm(**data)) for type, data in rows]

    def told(self):
        return [type for type, _ in self.events()]


def busy_scene(seed):
    """A stop at a crossing, then on past things on the track, through a fault of each kind."""

    def shot_at(time_s):
        along_m = 15 * max(time_s - 35, 0)
        if 70 <= time_s < 85:
            return Shot(along_m=along_m, frozen_at_m=1)
        if 90 <= time_s < 110:
            return Shot(along_m=along_m, unseen="blank", grey=200)
        turned = replace(CAMERA, vanishing_xy=(1250, 480))
        return Shot(along_m=along_m, camera=turned if time_s > 118 else CAMERA)

    rng = np.random.default_rng(seed)
    crossing = [
        Body(
            along_m=rng.uniform(15, 30),
            across_m=-4 * way,
            crossing_mps=1.4 * way,
            from_s=from_s,
            detected=0.8,
        )
        for way, from_s in zip(rng.choice([-1, 1], 5), rng.uniform(0, 20, 5), strict=True)
    ]
    lying = [
        Body(along_m=along_m, across_m=rng.uniform(-2.4, 2.4), kind="unknown", detected=0.6)
        for along_m in (50, *rng.uniform(100, 500, 4))
    ]
    return looks(shot_at, 155, 2, crossing + lying, odometer=seed % 2 == 0, seed=seed)


@pytest.mark.parametrize("seed", range(3))
def test_shuffled_and_repeated_batches_end_as_frames_in_order_do(database, seed):
    seen, rng = busy_scene(seed), np.random.default_rng(seed)
    rules = {"alarms": {"blinded_s": 10, "frozen_s": 10}}
    orderly, shuffled = (Run(database, seen, name, rules=rules) for name in ("orderly", "shuffled"))
    orderly.observe(range(len(seen)))
    orderly.turn(final=True)
    assert {alarm.cause for alarm in orderly.alarms()} == {
        "person",
        "unknown",
        "frozen",
        "blinded",
        "knocked",
    }

    # Half of the frames come in stretches, and half scattered singly among them.
    batches = [[seq for seq in batch if seq % 2] for batch in shuffled.batches(12)]
    batches += np.array_split(rng.permutation(range(0, len(seen), 2)), 12)
    for index in rng.permutation(len(batches)):
        shuffled.observe(batches[index])
        if index % 4 == 0:
            before = shuffled.events()
            shuffled.turn(batches[index])
            assert shuffled.events() == before
    assert [evidence for evidence, _ in shuffled.outcome()] == [evidence for evidence, _ in orderly.outcome()]
    shuffled.turn(final=True)
    assert shuffled.outcome() == orderly.outcome()

    events = shuffled.events()
    for alarm in shuffled.alarms("all"):
        own = [(type, data) for type, data in events if data.id == alarm.id]
        assert [data.revision for _, data in own] == list(range(1, alarm.revision + 1))
        assert [type == "raised" for type, _ in own] == [True] + [False] * (len(own) - 1)
        assert (own[-1][1].state, own[-1][1].severity) == (alarm.state, alarm.severity)
        assert alarm.merged_into is None or alarm.merged_into < alarm.id
    shuffled.turn(final=True)
    assert shuffled.events() == events


def test_a_merge_keeps_the_oldest_id_and_a_verdict(database):
    run = Run(database, looks(standing_train, 20, 1, [Body(along_m=20, across_m=-2.2, crossing_mps=0.22)]))
    run.observe(range(16, 20), range(4))
    first, second = run.alarms()
    run.do(actions.review, second.id, "confirmed", "ann")
    run.observe(range(4, 16))
    [kept], (_, merged) = run.alarms(), run.alarms("all")
    assert (kept.id, kept.verdict, kept.severity) == (first.id, "confirmed", "critical")
    assert (merged.merged_into, merged.resolution, merged.state) == (first.id, "merged", "cleared")
    with pytest.raises(AlarmError, match=f"merged into alarm {first.id}"):
        run.do(actions.acknowledge, second.id, "ann")


def test_an_alarm_that_loses_its_evidence_is_withdrawn(database):
    def glimpses(time_s):
        return Shot(along_m=20 * time_s, **({} if time_s % 20 == 10 else {"unseen": "blank", "grey": 250}))

    run = Run(database, looks(glimpses, 100, 1))
    run.observe([seq for seq in range(100) if seq % 20 != 10])
    assert [alarm.cause for alarm in run.alarms()] == ["blinded"]
    run.observe(range(10, 100, 20))
    assert run.alarms() == []
    assert [(type, data.resolution) for type, data in run.events()] == [
        ("raised", None),
        ("resolved", "withdrawn"),
    ]


def test_a_critical_alarm_has_no_evidence_in_a_clear_frame_and_few_events(database):
    run = Run(database, looks(standing_train, 20, 10, [Body(along_m=20, across_m=-3.5, crossing_mps=1)]))
    run.observe(*run.batches(3))
    [alarm] = run.alarms()
    seqs = [each.seq for each in run.do(queries.evidence, alarm)]
    # The person is 0.6 m wide, so touches the zone from 1.6 s to 5.4 s.
    assert 16 <= seqs[0] <= 19
    assert 51 <= seqs[-1] <= 54
    assert [(type, data.severity) for type, data in run.events()] == [
        ("raised", "warning"),
        ("updated", "critical"),
        ("resolved", "critical"),
    ]


def test_state_acknowledgement_and_verdict_are_separate_and_have_a_history(database):
    run = Run(
        database, looks(standing_train, 30, 2, [Body(along_m=20, across_m=-2.4, crossing_mps=0.3, until_s=8)])
    )

    def facts():
        [alarm] = run.alarms()
        return alarm.severity, alarm.state, alarm.acknowledged_by, alarm.verdict

    run.observe(range(2))
    [alarm] = run.alarms("open")
    for name in ("ann", "bob"):
        run.do(actions.acknowledge, alarm.id, name, "looking")
    assert facts() == ("warning", "active", "ann", None)
    run.do(actions.resolve, alarm.id, "ann")
    run.observe([2])
    assert facts() == ("warning", "cleared", "ann", None)
    run.observe(range(3, 16))
    assert facts() == ("critical", "active", None, None)
    run.do(actions.review, alarm.id, "false", "cy\0")
    run.observe(range(16, 60))
    assert facts() == ("critical", "cleared", None, "false")
    assert len(run.alarms("open")) == 1
    run.do(actions.acknowledge, alarm.id, "bob")
    assert run.alarms("open") == []
    assert [(entry.action, entry.by) for entry in run.do(queries.history, alarm.id)] == [
        ("raised", None),
        ("acknowledged", "ann"),
        ("resolved", "ann"),
        ("updated", None),
        ("reviewed", "cy\\0"),
        ("resolved", None),
        ("acknowledged", "bob"),
    ]
    with pytest.raises(AlarmError, match="no alarm 99"):
        run.do(actions.resolve, 99, "ann")


@pytest.mark.parametrize("batches", [[[seq] for seq in range(5, 17)], [range(9, 17), range(5, 9)]])
@pytest.mark.parametrize("kind", ["person", "vehicle"])
def test_a_closed_alarm_swallows_no_later_sighting(database, kind, batches):
    bodies = [Body(along_m=30, until_s=6), Body(along_m=30, kind=kind, from_s=9)]
    run = Run(database, looks(standing_train, 20, 1, bodies))
    run.observe(range(5))
    [first] = run.alarms()
    run.do(actions.acknowledge, first.id, "ann")
    run.do(actions.review, first.id, "false", "ann")
    run.do(actions.resolve, first.id, "ann")
    before = len(run.events())
    run.observe(*batches)
    [alarm] = [each for each in run.alarms("open") if each.state == "active"]
    assert (alarm.cause, alarm.acknowledged_by, alarm.verdict) == (kind, None, None)
    assert [data.id for _, data in run.events()[before:]].count(alarm.id) in (1, 2)

    run.do(actions.resolve, alarm.id, "ann")
    before = run.events()
    run.observe(*([seq] for seq in range(17, 20)))
    assert run.events() == before
    run.turn(final=True)
    assert {each.state for each in run.alarms()} == {"cleared"}


def test_a_closed_alarm_swallows_no_active_one_by_a_merge(database):
    run = Run(database, looks(standing_train, 20, 1, [Body(along_m=20, across_m=-1.3, crossing_mps=0.14)]))
    run.observe(range(4), range(16, 20))
    first, _ = run.alarms()
    run.do(actions.resolve, first.id, "ann")
    run.observe(range(4, 16))
    assert [(alarm.id, alarm.state) for alarm in run.alarms()] == [(first.id, "active")]


def test_the_picture_is_of_a_near_view_and_outlasts_its_frames(database, tmp_path):
    cv2.imwrite(str(file := tmp_path / "frame.jpg"), np.full((1080, 1920, 3), 128, np.uint8))
    seen = looks(lambda time_s: Shot(along_m=10 * time_s), 9, 2, [Body(along_m=85)])
    run = Run(database, seen, uri=file.as_uri(), frame_roots=[tmp_path])
    run.observe(*run.batches(2))
    file.unlink()
    run.turn(final=True)
    run.do(lambda db: db.execute(text("DELETE FROM frames")))
    run.turn(final=True)
    [alarm] = run.alarms()
    assert alarm.picture_url == run.events()[0][1].picture_url == f"/api/alarms/{alarm.id}/picture"
    pixels = cv2.imdecode(np.frombuffer(run.do(queries.picture, alarm.id), np.uint8), cv2.IMREAD_COLOR)
    is_red = (pixels[..., 2] > 200) & (pixels[..., 1] < 120)
    # The box of a person within 12 m has sides over 140 px long, where no zone's edge is upright.
    assert is_red.sum(axis=0).max() > 140
    assert len(run.do(queries.evidence, alarm)) == sum(bool(look.found) for look in seen)


def test_an_alarm_that_was_raised_while_the_store_was_away_gets_its_picture(database, tmp_path):
    file = tmp_path / "share" / "frame.jpg"
    seen = looks(lambda time_s: Shot(along_m=10 * time_s), 9, 2, [Body(along_m=85)])
    run = Run(database, seen, uri=file.as_uri(), frame_roots=[file.parent])
    run.observe(range(len(seen)))
    with pytest.raises(NotNow):
        run.turn(final=True, patient=True)
    run.turn(final=True)
    assert [alarm.picture_url for alarm in run.alarms()] == [None]
    file.parent.mkdir()
    cv2.imwrite(str(file), np.full((1080, 1920, 3), 128, np.uint8))
    run.turn(final=True, patient=True)
    assert run.alarms()[0].picture_url


def located_run(engine, bodies, name="trip", hidden_m=(0, 0), scale_error=0.03, **config):
    """1.5 km up from K20+030, past posts."""
    route = make_route(1, length_m=1500, start_m=20_030, direction=1)
    drive = make_drive(route, 1, fps=3, scale_error=scale_error)
    seen = looks(lambda t: Shot(along_m=drive.distance_m[round(3 * t)]), len(drive) / 3, 3, bodies)
    seen = [
        replace(look, at=look.at._replace(odometer_m=count_m))
        for look, count_m in zip(seen, drive.odometer_m.tolist(), strict=True)
    ]
    hidden = (hidden_m[0] <= drive.distance_m) & (drive.distance_m < hidden_m[1])
    posts = [[] if is_hidden else found for found, is_hidden in zip(observe(drive, 1), hidden, strict=True)]
    return Run(engine, seen, name, posts, **config)


def test_a_place_is_null_with_no_fix_and_improves_with_later_posts(database):
    run = located_run(database, [Body(along_m=40), Body(along_m=1000)], hidden_m=(400, 1020))
    run.observe(*run.batches(6))
    (_, early), *_ = run.events()
    assert (early.chainage_m, early.uncertainty_m) == (None, None)
    assert [alarm.chainage_m for alarm in run.alarms()] == pytest.approx([20_070, 21_030], abs=6)
    late = [data for _, data in run.events() if data.id != early.id]
    assert late[0].chainage_m == pytest.approx(21_030, abs=late[0].uncertainty_m)
    assert late[-1].uncertainty_m < late[0].uncertainty_m / 2

    run.turn(final=True)
    assert [alarm.chainage_m for alarm in run.alarms()] == pytest.approx([20_070, 21_030], abs=3)
    assert {data.id: data.chainage_m for _, data in run.events()} == {
        a.id: a.chainage_m for a in run.alarms()
    }
    assert len(run.events()) <= 10


def test_mileage_alarms_are_raised_on_the_way_and_keep_their_ids(database):
    options = {"hidden_m": (450, 1250), "scale_error": 0.12, "rules": {"alarms": {"no_fix_m": 600}}}
    live, late = (located_run(database, [], name, **options) for name in ("live", "late"))
    live.observe(*live.batches(9))
    before = [(alarm.id, alarm.cause, alarm.state, alarm.severity) for alarm in live.alarms()]
    assert [facts[1:] for facts in before] == [
        ("drift", "active", "warning"),
        ("no_fix", "cleared", "warning"),
    ]
    late.observe(*late.batches(30)[::-1])
    for run in (live, late):
        run.turn(final=True)
    assert [(alarm.id, alarm.cause, alarm.state, alarm.severity) for alarm in live.alarms("all")] == before
    assert late.outcome() == live.outcome()


def test_a_possession_shelves_only_its_stretch_and_time(database):
    bodies = [Body(along_m=along_m) for along_m in (500, 700, 900, 1300)]
    run = located_run(database, bodies)
    last_s = {round(look.at.odometer_m / 1.03, -1): look.at.time_s - START_S for look in run.seen}
    until_s = next(time_s for along_m, time_s in last_s.items() if along_m > 770)
    works = Possession(from_m="K21+100", to_m="K20+600", starts_at=moment(0), ends_at=moment(until_s))
    stored = run.do(possessions.shelve, works, "ann")
    run.do(possessions.shelve, works.model_copy(update={"from_m": 0, "track": "down"}), "ann")
    run.observe(*run.batches(12))
    run.turn(final=True)
    before, inside, afterwards, beyond = run.alarms()
    assert [alarm.shelved_by for alarm in run.alarms()] == [None, stored.id, None, None]
    assert {data.id for _, data in run.events()} == {before.id, afterwards.id, beyond.id}
    assert run.alarms("open") == [before, afterwards, beyond]
    assert "shelved" in run.do(queries.history, inside.id)[0].note

    entered_late = works.model_copy(update={"from_m": 21_200, "to_m": 21_500, "ends_at": moment(1e9)})
    second = run.do(possessions.shelve, entered_late, "bob")
    type, data = run.events()[-1]
    assert (type, data.id, data.shelved_by) == ("updated", beyond.id, second.id)
    assert run.do(possessions.lift, second.id, "cy").lifted_by == "cy"
    assert second.id not in [each.id for each in run.do(possessions.list_possessions)]


def test_what_is_left_when_a_possession_ends_is_raised(database):
    seen = looks(standing_train, 10, 1, [Body(along_m=30, kind="unknown")])
    run = Run(database, seen, cameras={"front": {"chainage_m": 500}})
    run.do(possessions.shelve, Possession(from_m=0, to_m=900, starts_at=moment(0), ends_at=moment(6)), "ann")
    run.observe(range(6))
    assert run.events() == []
    run.observe(range(6, 10))
    assert [(type, data.shelved_by) for type, data in run.events()] == [("raised", None)]


def test_a_silent_camera_has_one_alarm_until_it_is_heard_in_any_run(database):
    run = Run(database, looks(standing_train, 2, 1))
    run.do(share_config, Config.model_validate({"rules": {"alarms": {"silent_s": 100}}}))

    def prompts(change):
        run.do(lambda db: db.execute(text(f"DELETE FROM jobs; {change}")))
        return [run.do(silence.prompt, ASSESS) for _ in range(2)]

    assert prompts("UPDATE parts SET heard_at = now() - interval '90 s'") == [0, 0]
    assert prompts("UPDATE parts SET heard_at = now() - interval '110 s', end_seq = 1") == [0, 0]
    assert prompts("UPDATE parts SET end_seq = NULL; UPDATE runs SET replay = true") == [0, 0]
    assert prompts("UPDATE runs SET replay = false") == [1, 0]
    run.turn()
    run.turn(final=True)
    [alarm] = run.alarms()
    assert (alarm.kind, alarm.cause, alarm.severity, alarm.state) == ("camera", "silent", "warning", "active")
    assert datetime.now(UTC) - alarm.first_seen_at >= timedelta(seconds=110)
    assert prompts("UPDATE runs SET state = 'finished'") == [0, 0]

    later = Run(database, run.seen, "next day")
    assert prompts("") == [1, 0]
    assert run.do(lambda db: db.scalar(text("SELECT run_id FROM jobs"))) == run.do(runs.find_run, "next day")
    later.turn()
    assert run.told() == ["raised", "resolved"]
    assert prompts("") == [0, 0]


def test_a_turn_reads_no_more_late_in_a_run_even_with_a_thing_always_in_view(database):
    run = Run(database, looks(standing_train, 260, 5, [Body(along_m=30)]))
    returned = []
    event.listen(database, "after_cursor_execute", lambda _, cursor, *__: returned.append(cursor.rowcount))

    def rows_for(*seqs):
        returned.clear()
        run.observe(*([seq] for seq in seqs))
        return sum(map(abs, returned))

    run.observe([seq for seq in range(160) if seq != 130])
    early = rows_for(130, *range(160, 164))
    run.observe([seq for seq in range(164, 1280) if seq != 200])
    assert rows_for(200, *range(1280, 1284)) < 2 * early < 1200
    assert run.told() == ["raised"]


def test_after_reprocessing_a_verdict_follows_its_thing_and_not_its_name(database):
    bodies = [Body(along_m=20, across_m=-1), Body(along_m=20, across_m=1)]
    run = Run(database, looks(standing_train, 10, 1, bodies))
    run.observe(range(10))
    run.turn(final=True)
    left, right = sorted(run.alarms(), key=lambda alarm: run.do(queries.evidence, alarm)[0].box)
    run.do(actions.review, left.id, "false", "ann")
    run.do(actions.acknowledge, right.id, "ann")
    before = {alarm.id: (alarm.verdict, alarm.acknowledged_by) for alarm in run.alarms()}

    # The newer model sees only the right one in the first frame, which so takes the name of the left one.
    with database.begin() as db:
        only_right = "jsonb_agg(it ORDER BY it #> '{box,0}' DESC) - 1 FROM jsonb_array_elements(found) AS it"
        changing = f"UPDATE observations SET found = (SELECT {only_right}) WHERE frame_id = :first"
        db.execute(text(changing), {"first": run.ids[0]})
        which = {"run_id": run.id, "run": run.name, "frame_ids": (), "line": None, "track": None}
        assess(RuleCall(db=db, final=True, reprocessed=True, config=run.config, **which))
    assert {alarm.id: (alarm.verdict, alarm.acknowledged_by) for alarm in run.alarms("all")} == before
    seen = {alarm.id: len(run.do(queries.evidence, alarm)) for alarm in run.alarms()}
    assert seen == {left.id: 9, right.id: 10}
