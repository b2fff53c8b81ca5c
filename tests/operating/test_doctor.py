import json
import shutil

import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.database import connect
from lineside.infra.migrations import migrate
from lineside.infra.servers.access import listen
from lineside.models.bundles import shipped


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    def doctor(**settings):
        env = {f"LINESIDE_{name.upper()}": str(it) for name, it in ({"home": tmp_path} | settings).items()}
        result = CliRunner().invoke(app, ["doctor", "--json"], env=env, catch_exceptions=False)
        found = [json.loads(line) for line in result.stdout.splitlines()]
        assert result.exit_code == any(it["level"] == "fault" for it in found)
        return "\n".join(f"{it['level']}: {it['message']}" for it in found if it["level"] != "ok")

    monkeypatch.chdir(tmp_path)
    return doctor


def test_a_new_machine_is_sound_and_nothing_is_started_on_it(doctor, tmp_path):
    assert "fault" not in doctor()
    assert CliRunner().invoke(app, ["status"], env={"LINESIDE_HOME": str(tmp_path)}).exit_code == 2
    assert list(tmp_path.iterdir()) == []


def test_each_mistake_on_the_machine_is_named(doctor, tmp_path, monkeypatch):
    (tmp_path / "lineside.toml").write_text('frame_roots = ["share"]\n[cameras.mast]\nview = "fixed"')
    damaged = shutil.copytree(shipped("fixed"), tmp_path / "own" / "fixed") / "change.bin"
    damaged.write_bytes(b"")
    monkeypatch.setattr("lineside.cli.operating.machine_checks.shipped", lambda name: damaged.parent)
    said = doctor(concurency=2, web_host="0.0.0.0", uploads=tmp_path / "none", models=tmp_path / "own")
    for words in (
        "Did you mean LINESIDE_CONCURRENCY?",
        "without TLS",
        "cameras.mast has no chainage_m",
        f"fault: {tmp_path}/share is not there",
        "fault: LINESIDE_UPLOADS",
        f"fault: {damaged} is missing or does not match",
        "Workers do not read LINESIDE_MODELS",
    ):
        assert words in said


def test_each_mistake_in_the_servers_is_named_and_no_password_shown(
    doctor, blank_database_url, redis_url, redis
):
    assert "Run `lineside migrate`" in doctor(database_url=blank_database_url, redis_url=redis_url)
    migrate(engine := connect(blank_database_url))
    engine.dispose()
    careless = f"{blank_database_url}?options=-c%20synchronous_commit%3Doff"
    redis.config_set("maxmemory-policy", "allkeys-lru")
    try:
        said = doctor(database_url=careless, redis_url=redis_url)
    finally:
        redis.config_set("maxmemory-policy", "noeviction")
    for words in ("Set maxmemory-policy noeviction", "Set synchronous_commit = on", "No worker is running"):
        assert words in said

    with listen(0) as closed:
        place = f"u:hunter2@127.0.0.1:{closed.getsockname()[1]}"
    said = doctor(database_url=f"postgresql://{place}/x", redis_url=f"redis://{place}")
    assert ("LINESIDE_DATABASE_URL" in said, "LINESIDE_REDIS_URL" in said, "hunter2" in said) == (
        True,
        True,
        False,
    )
