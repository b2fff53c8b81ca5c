"""`lineside alarms`."""

import getpass
import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from sqlalchemy import insert, text
from typer.testing import CliRunner

from lineside.cli.alarms import watching
from lineside.cli.main import app
from lineside.infra import outbox, runs
from lineside.infra.alarms.changes import revise
from lineside.infra.alarms.tables import AlarmPictureRow, AlarmRow
from lineside.infra.configs import share_config
from lineside.schemas.config import Config
from lineside.schemas.filters import Filter
from lineside.schemas.settings import Settings
from lineside.workers import stack
from lineside.workers.home import Home

SEEN = datetime(2027, 1, 2, 8, tzinfo=UTC)


def raise_alarm(engine, **fields):
    usual = {"kind": "intrusion", "cause": "person", "message": "A person", "severity": "critical"}
    usual |= {"camera": "front", "line": "main", "chainage_m": 12_345.0, "uncertainty_m": 4.0}
    adding_run = """
        INSERT INTO runs (name, state) VALUES ('trip', 'finished')
        ON CONFLICT (name) DO UPDATE SET name = 'trip' RETURNING id
    """
    with engine.begin() as db:
        usual |= {"run_id": db.scalar(text(adding_run)), "first_seen_at": SEEN, "last_seen_at": SEEN}
        return revise(
            db, db.scalar(insert(AlarmRow).values(usual | fields).returning(AlarmRow.id)), "raised"
        ).id


class Alarms:
    def __init__(self, **env):
        self.env = env

    def __call__(self, *arguments, status=0):
        result = CliRunner().invoke(app, ["alarms", *map(str, arguments)], env=self.env | {"COLUMNS": "200"})
        assert result.exit_code == status, result.output
        return result.stderr if status else result.stdout

    def json(self, *arguments):
        return [json.loads(line) for line in self(*arguments, "--json").splitlines()]

    def ids(self, *arguments):
        return [alarm["id"] for alarm in self.json("list", *arguments)]


@pytest.fixture
def alarms(database, blank_database_url):
    return Alarms(LINESIDE_DATABASE_URL=blank_database_url)


def test_alarms_are_listed_acknowledged_reviewed_and_resolved(database, alarms):
    assert alarms("list") == ""
    raise_alarm(database, camera="车头[red]\x1b[2J")
    raise_alarm(database, kind="camera", severity="warning", chainage_m=None)
    assert alarms.ids() == [2, 1]
    assert (
        alarms.ids("--kind", "Camera,clip")
        == alarms.ids("--limit", 1)
        == alarms.ids("--camera", "front")
        == [2]
    )
    assert alarms.ids("--min-severity", "critical", "--run", "trip") == [1]
    assert r"main K12+345 ±4 m  车头[red]\x1b[2J" in alarms("list")

    assert "no alarm 9" in alarms("ack", 1, 9, status=2)
    assert alarms.json("show", 1)[0]["acknowledged_by"] is None
    assert [alarm["acknowledged_by"] for alarm in alarms.json("ack", 2, 1, "--by", "Ana")] == ["Ana", "Ana"]
    assert "active, acknowledged, false" in alarms("review", "false", 1, "--note", "a shadow")
    assert alarms.json("resolve", 1)[0]["state"] == "cleared"
    assert (alarms.ids(), alarms.ids("all")) == ([2], [2, 1])
    assert [(entry["action"], entry["by"]) for entry in alarms.json("show", 1)[0]["history"]] == [
        ("raised", None),
        ("acknowledged", "Ana"),
        ("reviewed", getpass.getuser()),
        ("resolved", getpass.getuser()),
    ]
    assert "false: a shadow" in alarms("show", 1)


def test_an_alarm_tells_its_origin_and_a_simulated_one_is_listed_only_if_asked_for(database, alarms):
    raise_alarm(database, chainage_m=None, distance_m=41.6)
    for name in ("clip", "demo"):
        with database.begin() as db:
            run_id = runs.open_replay(db, name, [], simulated=name == "demo")
        raise_alarm(database, run_id=run_id)
    assert [alarm["origin"] for alarm in alarms.json("list", "all")] == ["simulated", "recording", "live"]
    assert alarms.ids() == [2, 1]
    assert alarms.ids("--run", "demo") == alarms.ids("--origin", "simulated") == [3]
    assert all(words in alarms("list") for words in ("recording", "42 m ahead"))
    alarms("review", "false", 1)
    with database.begin() as db:
        outbox.number_events(db, 10)
        events = outbox.events_after(db, 0, 10)
    assert [event.data["id"] for event in events if Filter().passes(event)] == [1, 2, 1]
    assert "live       active, false  main 42 m ahead" in watching._line(events[-1])


def test_a_picture_is_saved_and_replaces_no_file(database, alarms, tmp_path):
    raise_alarm(database)
    assert "has no picture" in alarms("picture", 1, tmp_path, status=2)
    with database.begin() as db:
        db.execute(insert(AlarmPictureRow).values(alarm_id=1, jpeg=b"jpeg"))
    alarms("picture", 1, tmp_path)
    assert (tmp_path / "alarm-1.jpg").read_text() == alarms("picture", 1, "-") == "jpeg"
    assert "there is no folder" in alarms("picture", 1, tmp_path / "missing/a.jpg", status=2)
    assert "already there" in alarms("picture", 1, tmp_path, status=2)


def test_a_possession_shelves_its_stretch_and_can_be_lifted(database, alarms):
    raise_alarm(database)
    raise_alarm(database, chainage_m=13_000.0)
    with database.begin() as db:
        share_config(db, Config(lines={"main": {}, "branch": {}}))
    shelve = (
        "shelve",
        "K12+500",
        "12.3km",
        "--starts",
        "2027-01-02 08:30+01:00",
        "--ends",
        "2999-01-01T00:00Z",
    )
    for line in ([], ["--line", "mian"]):
        assert "--line must name one of" in alarms(*shelve, *line, status=2)
    assert "K12+500 to K12+300" in alarms(*shelve, "--line", "main")
    assert alarms.ids() == [2]
    assert len(alarms.json("possessions")) == 1
    assert alarms.json("lift", 1, "--by", "Ana")[0]["lifted_by"] == "Ana"
    assert (len(alarms.json("possessions")), len(alarms.json("possessions", "--all"))) == (0, 1)


@pytest.fixture
def in_berlin():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


def test_a_mistake_is_named(alarms, in_berlin):
    for arguments, cause in {
        "list --kind intruder": "'intrusion'",
        "list --run tirp": "no run 'tirp'",
        f"ack {2**63}": "Invalid value",
        "shelve 0 500 --hours 1": "K12+300",
        "shelve K1+000 K2+000": "--ends or --hours",
        "shelve K1+000 K2+000 --hours nan": "above 0",
        "shelve K1+000 K2+000 --ends 01/02/2027": "2027-01-02T22:30",
        "shelve K1+000 K2+000 --ends 2001-01-01T00:00": "must end after",
        "shelve K1+000 K2+000 --ends 2027-10-31T02:30": "clocks change",
        "shelve K1+000 K2+000 --starts 2001-01-01T00:00 --hours 1": "already over",
        "shelve K1+000 K2+000 --hours 1 --line mian": "no run has named 'mian'",
        "list --origin demo": "'simulated'",
        "watch --after 7": "last event is number 0",
    }.items():
        assert cause in alarms(*arguments.split(), status=2)


def test_watch_prints_the_wanted_events_as_they_happen(
    database, blank_database_url, lineside, new_env, until
):
    def number():
        with database.begin() as db:
            outbox.number_events(db, 10)

    raise_alarm(database)
    number()
    env = new_env | {"LINESIDE_DATABASE_URL": blank_database_url}
    watch = lineside(env, "alarms", "watch", "--json", "--kind", "intrusion")
    from_the_first = lineside(env, "alarms", "watch", "--after", "0")
    until(lambda: "Watching" in watch.output and "raised" in from_the_first.output)
    with database.begin() as db:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        db.execute(text(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}"))
    database.dispose()
    raise_alarm(database, kind="camera")
    raise_alarm(database)
    number()
    lines = until(lambda: [line for line in watch.output.splitlines() if line.endswith("}")])
    assert [json.loads(line)["data"]["id"] for line in lines] == [3]
    assert watch.stop(signal.SIGINT) == 0
    until(lambda: from_the_first.output.count("raised") == 3)


def test_with_no_stack_running_the_embedded_database_is_used_and_nobody_is_called(tmp_path, receiver):
    settings = Settings(home=tmp_path / "home")
    hook = {"url": receiver.url, "secret": {"env": "HOOK_SECRET"}, "start": "first"}
    with stack.use_stack(settings, worker=False) as running:
        raise_alarm(running.engine)
        with running.engine.begin() as db:
            share_config(db, Config(subscribers={"webhooks": {"office": hook}}))
    assert Alarms(LINESIDE_HOME=str(settings.home)).json("ack", 1)[0]["revision"] == 2
    assert Home(settings.home).running() is None
    assert (receiver.seen(), list(settings.home.glob("logs/deliverer*"))) == ([], [])


def test_a_run_does_not_take_over_a_stack_that_has_no_worker(tmp_path, monkeypatch, until):
    settings, waited = Settings(home=tmp_path / "home", concurrency=1), []
    outwait = stack._outwait
    monkeypatch.setattr(stack, "_outwait", lambda *given: (waited.append(True), outwait(*given)))

    def run():
        with stack.use_stack(settings) as running:
            return running.running.worker

    with ThreadPoolExecutor() as pool:
        with stack.use_stack(settings, worker=False):
            has_worker = pool.submit(run)
            until(lambda: waited or has_worker.done())
        assert has_worker.result()
