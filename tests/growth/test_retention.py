"""What goes with age, and what never does."""

import json
import os
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra import consumers, decisions, outbox, runs, subscribers, verdicts
from lineside.infra.alarms import actions, queries
from lineside.infra.configs import shared_config
from lineside.infra.defects import coverage
from lineside.infra.ledger import requeuing
from lineside.infra.mileage import load_mileage
from lineside.infra.retention import history
from lineside.infra.retention.rounds import Rounds
from lineside.schemas.config import Config
from lineside.schemas.frames import EndMessage
from lineside.schemas.retention import Expiry
from lineside.workers import home
from lineside.workers.configurer import Configurer


def alarms(depot):
    return depot.do(queries.list_alarms, "all")[::-1]


def test_a_trip_loses_its_pictures_then_its_frames_and_keeps_its_results(depot, site):
    depot.play(range(520))
    depot.finish("trip")
    still_open, judged, closed = alarms(depot)
    depot.do(actions.review, judged.id, "false", "ann")
    for alarm in (judged, closed):
        depot.do(actions.resolve, alarm.id, "ann")
    fix = depot.do(load_mileage, 1).fixes[3]
    depot.do(decisions.reject_fix, 1, fix.id, "ann")
    depot.finish("trip")

    def results():
        pictures = [depot.do(queries.picture, it.id) for it in (still_open, judged)]
        return (
            alarms(depot),
            pictures,
            *(depot.do(it, 1) for it in (load_mileage, coverage.coverage, runs.progress)),
        )

    before, best = results(), depot.sql("SELECT (anchor #>> '{at,1}')::int FROM alarms ORDER BY id")
    assert all(before[1])
    assert depot.tend(29) == Expiry()
    assert depot.tend(2) == Expiry(pictures=511, bytes=511_000)
    wanted = depot.kept()
    assert {*best[:2], fix.seq} < set(wanted)
    assert best[2] not in wanted
    assert depot.tend(58) == Expiry()
    depot.wait(2)
    due = depot.rounds.rehearse(depot.config)
    assert (due.runs, due.frames, len(depot.sql("SELECT id FROM frames"))) == (1, 511, 520)
    assert depot.rounds.run(depot.config) == due
    assert depot.sql("SELECT seq FROM frames ORDER BY 1") == depot.kept() == wanted
    assert depot.sql("SELECT count(*) FROM observations UNION ALL SELECT count(*) FROM checkpoints") == [
        18,
        0,
    ]
    assert results() == before

    again = depot.send([*depot.frames([0, wanted[0], 520]), EndMessage(camera="front", run="trip", end=600)])
    assert [it.status for it in again] == ["duplicate", "duplicate", "refused", "refused"]
    assert "expired" in again[2].reason
    with pytest.raises(decisions.DecisionError, match="expired"):
        depot.do(decisions.request_mileage, 1)
    with pytest.raises(requeuing.CannotRequeue, match="expired"):
        depot.do(requeuing.reprocess, 1, {"forward": ["posts"]})
    assert depot.sql("SELECT state FROM runs") == ["finished"]
    with site.client("reviewer") as web:
        pages = ["/runs/trip", "/line", "/api/runs/trip/fixes", *(f"/alarms/{it.id}" for it in before[0])]
        assert {page: web.get(page).status_code for page in pages} == dict.fromkeys(pages, 200)

    depot.do(actions.resolve, still_open.id, "ann")
    assert depot.tend(2).frames == 4
    assert depot.tend(1095).alarms == 2
    assert [it.id for it in alarms(depot)] == [judged.id]
    assert depot.sql("SELECT count(DISTINCT thing) FROM marks") == [1]


def test_defects_comparisons_and_a_verdicts_frames_outlast_their_runs(depot, site):
    for run in ("may", "june"):
        depot.send([*depot.frames(range(90), run=run, track="up"), *depot.under(range(30), run)])
        depot.work()
        depot.finish(run)
    depot.do(actions.review, alarms(depot)[0].id, "confirmed", "ann")
    paths = "/api/defects", "/api/defects/1/alarms", "/api/comparison?earlier=may&later=june"
    with site.client("viewer") as web:
        before = [web.get(path).raise_for_status().json() for path in (*paths, "/api/runs/may/coverage")]
        assert '"runs": 2' in json.dumps(before[0])
        sightings = list(depot.do(verdicts.chosen_sightings, verdicts.Scope(), 5))
        assert depot.tend(2000).frames > 220
        assert [web.get(path).json() for path in (*paths, "/api/runs/may/coverage")] == before
        assert list(depot.do(verdicts.chosen_sightings, verdicts.Scope(), 5)) == sightings != []
        assert {web.get(f"/api/frames/{it.mark.at.frame_id}/picture").status_code for it in sightings} == {
            200
        }


def test_a_queued_frame_and_an_unfinished_trips_rows_stay_for_ever(depot):
    depot.play(range(10))
    depot.send(depot.frames(range(10, 20)))
    assert depot.tend(1000) == Expiry(pictures=10, bytes=10_000)
    assert depot.kept() == list(range(10, 20))
    depot.work()
    assert depot.tend().pictures == 10
    assert list(depot.uploads.iterdir()) == []
    depot.finish("trip")
    assert depot.tend(89).frames == 0
    assert depot.tend(2).frames == 20


@pytest.mark.parametrize("rock", [range(20, 500), range(20, 110)])
def test_a_fixed_camera_whose_run_never_ends_loses_old_frames_and_no_alarm(depot, rock):
    depot.rock = rock
    depot.play([seq for seq in range(100) if seq not in (7, 50)], "mast")
    depot.wait(50)
    depot.play(range(100, 200), "mast")
    [before] = alarms(depot)
    assert depot.tend(45).frames > 90
    assert len(depot.sql("SELECT id FROM marks WHERE time_s < 1.8e9 + 90")) < 10
    assert depot.sql("SELECT count(*) FROM checkpoints WHERE time_s < 1.8e9 + 100") == [0]

    assert [it.status for it in depot.send(depot.frames([0, 99, 7], "mast"))] == [
        *["duplicate"] * 2,
        "accepted",
    ]
    restarted = depot.frames([1], "mast", captured_at=datetime(2028, 1, 1, tzinfo=UTC), boot=None)
    depot.work()
    depot.finish("trip")
    assert alarms(depot) == [before]
    [gaps] = depot.sql("SELECT data -> 'gaps' FROM events WHERE type ~ 'finished'")
    assert [(gap["first_seq"], gap["last_seq"]) for gap in gaps] == [(50, 50)]
    assert depot.tend(100).runs == 0
    assert depot.send(restarted)[0].status == "accepted"


def test_only_files_that_are_handed_over_and_were_sent_are_deleted(depot, tmp_path):
    ours, outside = depot.root / "ours", tmp_path / "outside"
    depot.play([0], name="theirs/{}.jpg")
    depot.play(range(1, 7), name="ours/夜 %20{}.jpg")
    depot.play([7], name="ours/moved/{}.jpg")
    file = {seq: ours / f"夜 %20{seq}.jpg" for seq in range(1, 7)}
    file[2].unlink()
    file[2].symlink_to(depot.root / "theirs" / "0.jpg")
    (ours / "notes.txt").write_text("never sent")
    assert depot.tend(1) == Expiry()

    depot.configure(owned_roots=[ours])
    depot.wait(1)
    os.utime(file[3], (1, 1))  # Written again, for a frame that has yet to be sent.
    (ours / "moved").rename(outside)
    (ours / "moved").symlink_to(outside)
    depot.send([depot.frames([0], run="next", uri=file[4].as_uri())[0]])
    depot.wait(29)
    depot.send([depot.frames([1], run="next", uri=file[5].as_uri())[0]])
    assert depot.rounds.run(depot.config).pictures == 2
    assert [seq for seq in file if file[seq].exists()] == [2, 3, 4, 5]
    assert all(it.exists() for it in (ours / "notes.txt", outside / "7.jpg", depot.root / "theirs" / "0.jpg"))

    depot.configure()
    depot.work()
    depot.tend(100)
    assert [seq for seq in file if file[seq].exists()] == [2, 3, 4, 5]


def test_a_place_that_is_away_is_reported_and_tried_again(depot):
    depot.configure(owned_roots=[depot.root])
    depot.play([0], name="{}.jpg")
    depot.play([1])
    depot.wait(1)
    depot.wait(31)
    away = depot.root.rename(depot.root.with_name("away"))
    done = depot.rounds.run(depot.config)
    assert (done.pictures, done.problems) == (1, (f"the folder {depot.root} is not there",))
    away.rename(depot.root)
    assert depot.tend() == Expiry(pictures=1, bytes=1000)


def test_an_empty_database_wipes_nothing(depot):
    depot.configure({"keep_free_gb": 1e6, "pictures_gb": 1e-9}, owned_roots=[depot.root])
    depot.frames(range(3))
    depot.frames(range(3), name="{}.jpg")
    assert depot.tend(10_000) == Expiry()
    assert (depot.kept(), len(list(depot.root.iterdir()))) == ([0, 1, 2], 3)


@pytest.mark.parametrize("restarted", [False, True])
def test_a_clock_that_jumps_forward_wipes_nothing(depot, restarted):
    depot.configure({"pictures_days": 1, "records_days": 1, "events_days": 1})
    depot.play(range(120))
    depot.finish("trip")
    depot.wait(0.5)
    columns = "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'public'"
    for table, column in depot.sql(f"{columns} AND data_type ~ 'timestamp'"):
        depot.sql(f"UPDATE {table} SET {column} = {column} - interval '50 years'")
    rounds = Rounds(depot.engine, depot.settings) if restarted else depot.rounds
    assert [rounds.run(depot.config) for _ in range(3)] == [Expiry()] * 3
    assert depot.tend(0.6).frames > 100


def test_events_wait_for_the_slowest_subscriber_and_keep_their_numbering(depot):
    def add(count):
        adding = "INSERT INTO events (type, subject, data) SELECT 'lineside.run.finished', 'r', '{}'"
        depot.sql(f"{adding} FROM generate_series(1, {count})")
        return depot.do(outbox.number_events, 100)

    def left(after_days=0):
        depot.tend(after_days)
        return depot.sql("SELECT sequence FROM events ORDER BY 1")

    add(9)
    depot.sql("INSERT INTO subscribers (name, cursor) VALUES ('control', 4)")
    depot.do(consumers.store, {"office": 7})
    depot.do(subscribers.bury, "control", 2, "refused")
    assert left(89) == [*range(1, 10)]
    assert left(2) == [2, *range(4, 10)]
    depot.do(subscribers.advance, "control", 9)
    assert left() == [2, 7, 8, 9]
    depot.do(subscribers.forget, "control")
    depot.do(consumers.forget, "office")
    assert left(1) == [9]
    assert add(1) == 10
    assert [depot.do(outbox.has_event, sequence, "other") for sequence in (3, 9, 11)] == [True, False, False]


def test_refusals_go_by_age_and_by_number(depot, monkeypatch):
    monkeypatch.setattr(history, "MOST_REFUSALS", 3)
    depot.sql(
        "INSERT INTO refusals (entry, message, reason) SELECT n, '', '' FROM generate_series(1, 5) AS n"
    )
    assert depot.rounds.run(depot.config).refusals == 2
    assert depot.tend(91).refusals == 3


def test_a_configuration_file_that_goes_missing_shortens_no_period(depot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    depot.configure({"pictures_days": 0}, owned_roots=[depot.root])
    Configurer(depot.settings, None).apply(Config())
    assert depot.do(shared_config) == Config(retention=depot.config.retention)


def test_a_log_loses_its_older_half_and_is_written_on(tmp_path, monkeypatch):
    monkeypatch.setattr(home, "LOG_BYTES", 100)
    own = home.Home(tmp_path).create()
    with own.log("worker").open("a", buffering=1) as log:
        log.writelines(f"line {number:04}\n" for number in range(11))
        own.shorten_logs()
        log.write("later\n")
    assert own.log("worker").read_text().splitlines() == [*(f"line {n:04}" for n in range(7, 11)), "later"]


def test_the_command_deletes_only_when_told_to(depot, tmp_path, monkeypatch):
    def retention(*arguments):
        done = CliRunner().invoke(app, ["retention", *map(str, arguments)], catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    monkeypatch.setenv("LINESIDE_DATABASE_URL", depot.settings.urls()[0])
    depot.play(range(5))
    depot.wait(10)
    (tmp_path / "short.toml").write_text("[retention]\npictures_days = 7\nkeep_free_gb = 0")
    assert json.loads(retention("--json"))["due"]["pictures"] == 0
    assert "5 pictures" in retention("--config", tmp_path / "short.toml")
    depot.wait(21)
    assert "5 pictures" in retention()
    assert len(depot.kept()) == 5
    assert json.loads(retention("--apply", "--json"))["deleted"]["bytes"] == 5000
    assert depot.kept() == []
