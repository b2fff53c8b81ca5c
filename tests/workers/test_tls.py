"""A stack whose every connection is TLS, under an authority of its own."""

import shutil
import ssl
import subprocess
from urllib.parse import quote, urlsplit

import cv2
import httpx
import numpy as np
import pytest
from redis import RedisError
from sqlalchemy import text
from sqlalchemy.exc import OperationalError
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.client import Frame, Gateway, subscribe
from lineside.client.connection import connect
from lineside.infra import database
from lineside.infra.servers.access import listen
from lineside.infra.servers.programs import redis_program
from lineside.schemas.settings import Settings
from lineside.tasks.app import create_app

PASSWORD = "p/a@ss;word"


@pytest.fixture
def pem(tmp_path):
    """A certificate for 127.0.0.1, and so not for `localhost`, with its key."""
    if shutil.which("openssl") is None:
        pytest.skip("openssl is not installed")
    path = tmp_path / "both.pem"
    options = "-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    options += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", "req", *options.split(), "-keyout", path, "-out", path], check=True)
    return path


@pytest.fixture
def rediss(pem, tmp_path):
    """A Redis with no plain port."""
    with listen(0) as free:
        port = free.getsockname()[1]
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no --requirepass {PASSWORD}"
    command = [redis_program(Settings()), *options.split(), "--tls-cert-file", pem, "--tls-key-file", pem]
    with subprocess.Popen(command, cwd=tmp_path) as server:
        yield f"rediss://:{quote(PASSWORD, safe='')}@127.0.0.1:{port}?db=2&ssl_ca_certs={pem}"
        server.kill()


@pytest.fixture
def postgres(servers, blank_database_url, pem, until):
    """The shared PostgreSQL, which offers TLS meanwhile."""
    data = servers._home.path / "postgres"
    for name in ("server.crt", "server.key"):
        shutil.chown(shutil.copy(pem, data / name), data.stat().st_uid)
        (data / name).chmod(0o600)
    with servers.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as db:
        db.execute(text("ALTER SYSTEM SET ssl = on"))
        db.execute(text("SELECT pg_reload_conf()"))
        until(lambda: db.scalar(text("SHOW ssl")) == "on")
        yield f"{blank_database_url}?sslmode=verify-full&sslrootcert={pem}"
        db.execute(text("ALTER SYSTEM RESET ssl"))
        db.execute(text("SELECT pg_reload_conf()"))


def test_frames_go_in_and_events_come_out_and_no_other_certificate_passes(
    pem, rediss, postgres, lineside, new_env, tmp_path, monkeypatch, until
):
    env = new_env | {"LINESIDE_DATABASE_URL": postgres, "LINESIDE_REDIS_URL": rediss}
    env |= {"LINESIDE_WEB_CERTIFICATE": str(pem), "LINESIDE_CONCURRENCY": "1"}
    (tmp_path / "lineside.toml").write_text('frame_roots = ["."]')
    up = lineside(env, "up")
    stack = up.ready()
    running = stack.stack.running

    def cli(*arguments):
        return CliRunner().invoke(app, arguments, env=env, catch_exceptions=False).stdout.strip()

    token = cli("tokens", "add", "http", "--role", "gateway", "--camera", "front")
    user = cli("tokens", "add", "redis", "--role", "redis-gateway", "--camera", "front")
    picture = cv2.imencode(".jpg", np.zeros((90, 160), np.uint8))[1].tobytes()
    with Gateway(running.web_url, token=token, spool=tmp_path / "https") as untrusting:
        untrusting.send(Frame(camera="front", run="https", view="forward", picture=picture))
        assert "CERTIFICATE_VERIFY_FAILED" in until(lambda: untrusting.status().problem)
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    for run, url, store in (("https", running.web_url, None), ("rediss", user, tmp_path)):
        with Gateway(url, token=token, spool=tmp_path / run, store=store) as gateway:
            gateway.send(Frame(camera="front", run=run, view="forward", picture=picture))
            gateway.end("front", run)
            assert gateway.flush(120)
    monkeypatch.delenv("SSL_CERT_FILE")
    events = subscribe("office", types=["lineside.run.finished"], url=rediss, idle_s=120)
    done = {event.subject: event.data["frames"]["done"] for event in (next(events), next(events))}
    assert done == {"https": 2, "rediss": 1}
    encrypted = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)"
    assert stack.sql(f"{encrypted} WHERE datname = current_database()") == [(True,)]

    flower = httpx.Client(base_url=running.flower.url, auth=("lineside", running.flower.password), timeout=60)
    until(lambda: flower.get("/api/tasks").json())
    shown = until(lambda: flower.get("/api/workers?refresh=1").json())
    assert flower.get("/api/queues/length").status_code == 200
    logged = up.output + "".join(log.read_text() for log in up.home.logs.iterdir())
    assert "insecure" not in logged
    for secret in (PASSWORD, urlsplit(rediss).password, urlsplit(postgres).password):
        assert secret not in f"{shown}{flower.get('/broker').text}{logged}"

    key = cli("users", "add", "Wei", "--role", "viewer").partition("key=")[2]
    browser = httpx.Client(
        base_url=running.web_url, verify=ssl.create_default_context(cafile=pem), timeout=60
    )
    login = browser.post(
        "/api/session/invitation", json={"key": key, "name": "Wei", "password": PASSWORD * 2}
    )
    assert "; Secure" in login.headers["Set-Cookie"]
    with browser.stream("GET", "/api/events", headers={"Last-Event-ID": "0"}) as stream:
        assert any("lineside.run.finished" in line for line in stream.iter_lines())

    for wrong in (rediss.partition("&")[0], rediss.replace("127.0.0.1", "localhost")):
        with pytest.raises(RedisError, match="CERTIFICATE_VERIFY_FAILED"):
            connect(wrong).ping()
        with pytest.raises(RedisError, match="CERTIFICATE_VERIFY_FAILED"):
            create_app(Settings().with_urls(postgres, wrong)).connection().channel()
    with pytest.raises(OperationalError, match="does not match host name"):
        database.connect(postgres.replace("127.0.0.1", "localhost") + "&hostaddr=127.0.0.1").connect()
