"""`lineside backup` and `lineside restore`, between an external PostgreSQL and an embedded one."""

import json
import stat
from uuid import uuid4

import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from lineside.bench.servers import new_database
from lineside.cli.main import app
from lineside.infra import outbox
from lineside.infra.backups import dumps
from lineside.infra.config_file import load_config
from lineside.infra.configs import put_in_force
from lineside.infra.database import connect
from lineside.schemas.alarms import ALARM_RAISED
from lineside.schemas.events import EVENTS_STREAM
from lineside.schemas.replays import REQUESTS_STREAM, Mark, Replay, ReplayRequest, reply_list
from lineside.schemas.settings import Settings
from lineside.workers.relay import Relay
from lineside.workers.stack import use_stack

KEPT = "runs", "frames", "observations", "alarms", "alarm_pictures", "marks", "fixes", "events", "subscribers"


def lineside(*arguments, home, url=None, redis_url=None):
    env = {"LINESIDE_HOME": str(home), "LINESIDE_DATABASE_URL": url, "LINESIDE_REDIS_URL": redis_url}
    return CliRunner().invoke(app, list(map(str, arguments)), env=env, catch_exceptions=False)


def contents(engine):
    with engine.begin() as db:
        return {it: sorted(db.scalars(text(f"SELECT CAST(it AS text) FROM {it} AS it"))) for it in KEPT}


def files(folder):
    return {str(it.relative_to(folder)): it.read_bytes() for it in folder.rglob("*") if it.is_file()}


@pytest.fixture
def saved(depot, tmp_path):
    """A backup of a trip with an alarm, from a home with a configuration and a secret."""
    home = depot.settings.home
    depot.play(range(110))
    depot.finish("trip")
    (home / "hook.key").write_text("whsec_" + "A" * 32)
    hook = '[subscribers.webhooks.{}]\nurl = "https://control.example"\nsecret = {{ {} }}\n'
    (home / "lineside.toml").write_text(
        hook.format("a", 'file = "hook.key"') + hook.format("b", 'env = "KEY"')
    )
    depot.do(put_in_force, load_config(home / "lineside.toml", depot.settings))
    depot.do(outbox.number_events, 100)
    done = lineside("backup", tmp_path / "saved", home=home, url=depot.settings.urls()[0])
    assert done.exit_code == 0, done.output
    assert "2 files and 110 pictures" in done.output
    assert "Not in it: the variable KEY" in done.output
    return tmp_path / "saved"


def test_a_home_comes_back_in_an_embedded_server_and_goes_on_to_an_external_one(depot, saved, tmp_path):
    assert {stat.S_IMODE(it.stat().st_mode) for it in (saved, *saved.iterdir(), *saved.glob("files/*"))} == {
        0o600,
        0o700,
    }
    home = tmp_path / "new"
    assert "has no database" in lineside("backup", tmp_path / "nothing", home=home).output
    done = lineside("restore", saved, home=home)
    assert done.exit_code == 0, done.output
    assert files(home / "uploads") == files(depot.uploads)
    for name in ("hook.key", "lineside.toml"):
        assert (home / name).read_bytes() == (depot.settings.home / name).read_bytes()
    assert "there is a database already" in lineside("restore", saved, home=home).output

    with use_stack(Settings(home=home), worker=False) as stack:
        assert contents(stack.engine) == contents(depot.engine)
        assert "stop it first" in lineside("restore", saved, home=home).output
        assert lineside("backup", tmp_path / "again", "--no-pictures", home=home).exit_code == 0
    other = new_database(depot.settings, "restored", migrated=False).urls()[0]
    assert lineside("restore", tmp_path / "again", home=tmp_path / "third", url=other).exit_code == 0
    assert (tmp_path / "third" / "access.json").read_bytes() == (home / "access.json").read_bytes()
    engine = connect(other)
    assert contents(engine) == contents(depot.engine)
    engine.dispose()


@pytest.mark.parametrize("in_place", [False, True])
def test_after_going_back_in_time_a_subscriber_misses_nothing_and_meets_no_alarms_id_twice(
    depot, saved, redis, tmp_path, in_place
):
    def go_on(stack, run):
        stack.play(range(110), run=run)
        relay = Relay(stack.settings)
        relay.publish()
        return relay, [json.loads(fields[b"json"]) for _, fields in redis.xrange(EVENTS_STREAM)]

    def alarm_of(events, run):
        return next(it["data"]["id"] for it in events if (it["type"], it["subject"]) == (ALARM_RAISED, run))

    last = depot.do(outbox.last_number)
    relay, lost = go_on(depot, "lost")
    relay.engine.dispose()
    settings = new_database(depot.settings, f"earlier_{in_place}".lower(), migrated=False)
    url, redis_url = settings.urls()
    if in_place:
        dumps.load(settings, url, depot.do(dumps.server_version), saved / "database.dump")
    done = lineside(
        "restore", "--in-place" if in_place else saved, home=settings.home, url=url, redis_url=redis_url
    )
    assert f"Its last event is {last}," in done.output

    (tmp_path / "later").mkdir()
    relay, events = go_on(restored := type(depot)(settings, tmp_path / "later"), "later")
    assert events[:last] == lost[:last]
    assert [event["sequence"] for event in events] == [*range(1, len(events) + 1)]
    assert alarm_of(events, "later") > alarm_of(lost, "lost")
    seen = Mark(sequence=lost[-1]["sequence"], id=lost[-1]["id"])
    request = ReplayRequest(token=uuid4(), name="office", start="first", after=seen)
    redis.xadd(REQUESTS_STREAM, {"json": request.model_dump_json()})
    relay.step()
    replay = Replay.model_validate_json(redis.lpop(reply_list(request.token)))
    assert {str(event.id) for event in replay.events} >= {event["id"] for event in events[last:]}
    for each in (relay, restored):
        each.engine.dispose()


def test_a_backup_that_is_not_whole_or_has_no_place_is_refused_by_name(depot, saved, tmp_path):
    def fault(**servers):
        done = lineside("restore", saved, home=tmp_path / "new", **servers)
        assert (done.exit_code, (tmp_path / "new" / "uploads").exists()) == (2, False)
        return done.output

    url, manifest = depot.settings.urls()[0], saved / "backup.json"
    assert "is not empty" in lineside("backup", saved, home=depot.settings.home, url=url).output
    assert "has tables already" in fault(url=url)
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"revision": "9999"}))
    assert "of a later Lineside" in fault()
    next((saved / "uploads").rglob("*.jpg")).unlink()
    assert "only 109 of its 110 pictures" in fault()
    (saved / "database.dump").write_bytes(b"cut off")
    assert "database.dump is missing or damaged" in fault()
    manifest.unlink()
    assert "unfinished" in fault()
