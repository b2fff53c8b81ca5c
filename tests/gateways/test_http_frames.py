import hashlib
import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.configs import share_config
from lineside.infra.frame_store import StoreAway, read_frame
from lineside.infra.pictures import PictureError
from lineside.schemas.config import Config
from lineside.schemas.frames import MAX_BATCH, MAX_UPLOAD_BYTES

PICTURE = b"\xff\xd8 a picture"


def frame(seq, **fields):
    usual = {"camera": "car7-front", "run": "trip", "view": "forward", "captured_at": "2027-01-02T08:15:02Z"}
    return usual | {"seq": seq} | fields


def uploads(site):
    return [path for path in (site.settings.home / "uploads").rglob("*") if path.is_file()]


@pytest.fixture
def post(site):
    with site.engine.begin() as db:
        share_config(db, Config(frame_roots=("/srv",)))
    client = site.client("gateway", "car7-*", "mast")
    return lambda **request: client.post("/api/frames", **request)


def test_an_object_is_answered_once_it_is_on_record(site, post):
    message = frame(0, uri="file:///srv/0.jpg", latitude=50.9, longitude=4.5)
    answers = [
        post(json=message),
        post(content=json.dumps(message), headers={"Content-Type": "application/x-www-form-urlencoded"}),
        post(json=message | {"captured_at": "2027-01-02T09:00:00Z"}),
        post(json=frame(1, uri="file:///elsewhere/1.jpg")),
        post(json=frame(1, uri="upload:trip/other/1.jpg")),
        post(json=frame(1, uri="file:///srv/1.jpg", latitude=50.9)),
        post(json=frame(1)),
        post(json=frame(1, uri="file:///srv/1.jpg", camera="mast-2")),
        post(json={"camera": "car7-front", "run": "trip", "end": 0}),
    ]
    assert [(answer.status_code, answer.json()["status"]) for answer in answers] == [
        (200, "accepted"),
        (200, "duplicate"),
        (409, "clash"),
        *[(422, "refused")] * 4,
        (403, "refused"),
        (200, "accepted"),
    ]
    assert site.sql("SELECT latitude, longitude FROM frames WHERE clash = ''") == [(50.9, 4.5)]
    assert site.sql("SELECT camera, end_seq FROM parts") == [("car7-front", 0)]
    assert site.sql("SELECT count(*) FROM refusals") == [(5,)]


def test_a_picture_is_kept_once_and_workers_can_read_it(site, post, monkeypatch):
    fields = frame(0, run="../../夜", boot=7, odometer_m=-2.5)
    statuses = [post(params=fields, content=PICTURE).json()["status"] for _ in range(2)]
    assert statuses == ["accepted", "duplicate"]
    for fault in ({"sha256": "0" * 64}, {"view": "sideways"}, {"camera": "other"}):
        assert post(params=frame(1, **fault), content=PICTURE).json()["status"] == "refused"
    assert "empty" in post(params=frame(1), content=b"").json()["reason"]
    assert [path.read_bytes() for path in uploads(site)] == [PICTURE]
    [(uri, sha256, odometer_m)] = site.sql("SELECT uri, sha256, odometer_m FROM frames")
    assert (sha256, odometer_m) == (hashlib.sha256(PICTURE).hexdigest(), -2.5)

    with pytest.raises(StoreAway):  # As for a worker on a machine that lacks the folder.
        read_frame(uri, [], sha256)
    monkeypatch.setenv("LINESIDE_HOME", str(site.settings.home))
    assert read_frame(uri, [], sha256) == PICTURE
    with pytest.raises(PictureError, match="not under"):
        read_frame("upload:../stack.env", [], None)


def test_a_batch_pairs_pictures_with_the_frames_that_have_no_uri(site, post):
    batch = [frame(0), frame(1, uri="file:///srv/1.jpg"), frame(2, camera="other"), 7, frame(3)]
    files = [("picture", ("any", bytes([seq]))) for seq in (0, 2, 3)]
    receipts = post(data={"json": json.dumps(batch)}, files=files).json()
    assert [r["status"] for r in receipts] == ["accepted", "accepted", "refused", "refused", "accepted"]
    assert {int(path.name[:8]): path.read_bytes() for path in uploads(site)} == {0: b"\0", 3: b"\3"}
    assert post(data={"json": json.dumps(batch)}, files=files[:2]).status_code == 400
    assert post(content=PICTURE).status_code == 400


def test_a_picture_that_cannot_be_stored_gets_no_receipt(site, post):
    site.settings.home.mkdir()
    (site.settings.home / "uploads").write_text("not a folder")
    answer = post(params=frame(0), content=PICTURE)
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
    assert site.sql("SELECT FROM frames") == []


def test_what_is_too_large_is_refused_before_it_is_sent(site, post):
    assert post(json=[{}] * (MAX_BATCH + 1)).status_code == 413
    assert post(content=iter([b" " * 2**20, b" {}"])).status_code == 413
    token = site.token("gateway", "*")
    for kind in ("image/jpeg", "application/json", "multipart/form-data; boundary=b"):
        with socket.create_connection(("127.0.0.1", site.settings.web_port)) as connection:
            connection.sendall(
                f"POST /api/frames HTTP/1.1\r\nHost: h\r\nAuthorization: Bearer {token}\r\n"
                f"Content-Type: {kind}\r\nContent-Length: {2 * MAX_UPLOAD_BYTES}\r\n\r\n".encode()
            )
            assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_only_a_camera_that_is_behind_is_told_to_wait_and_never_for_good(site, post):
    post(params=frame(0), content=PICTURE)
    site.sql("UPDATE backlog SET received_at = now() - interval '61 s'")
    site.sql("UPDATE parts SET heard_at = now() + interval '1 h'")
    answer = post(params=frame(1), content=PICTURE)
    assert (answer.status_code, answer.headers["Retry-After"], len(uploads(site))) == (429, "2", 1)
    assert post(params=frame(1, camera="mast"), content=PICTURE).status_code == 200
    site.sql("UPDATE parts SET heard_at = now() - interval '2 s'")
    assert post(params=frame(1), content=PICTURE).json()["backlog_s"] > 60


def test_tokens_are_stored_hashed_and_open_only_their_role(site, blank_database_url, monkeypatch):
    monkeypatch.setenv("LINESIDE_DATABASE_URL", blank_database_url)

    def tokens(*arguments):
        return CliRunner().invoke(app, ["tokens", *arguments])

    def status(method, path, token):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with httpx.stream(method, site.url + path, headers=headers, json=[], verify=False) as answer:
            return answer.status_code

    car = tokens("add", "car7", "--role", "gateway", "--camera", "car7-*").stdout.strip()
    wall = tokens("add", "wall", "--role", "viewer").stdout.strip()
    assert car not in str(site.sql("SELECT * FROM tokens")) + tokens("list").stdout
    assert [json.loads(line)["cameras"] for line in tokens("list", "--json").stdout.splitlines()] == [
        ["car7-*"],
        [],
    ]
    for mistake in (["wall", "--role", "viewer"], ["x", "--role", "gateway"], ["x", "--role", "king"]):
        assert tokens("add", *mistake).exit_code == 2
    assert [status("POST", "/api/frames", token) for token in (car, wall, "wrong", None)] == [
        200,
        403,
        401,
        401,
    ]
    assert [status("GET", "/api/events", token) for token in (car, wall, None)] == [403, 200, 401]
    assert [tokens("revoke", "car7").exit_code for _ in range(2)] == [0, 2]
    assert status("POST", "/api/frames", car) == 401
    assert tokens("add", "car7", "--role", "reviewer").exit_code == 0
    assert [status("GET", path, None) for path in ("/api/health", "/api/openapi.json", "/redoc")] == [
        200,
        200,
        404,
    ]


def test_the_command_serves_a_stack_that_has_no_http_of_its_own(stack, stack_env):
    assert stack.running.web_url is None
    command = [Path(sys.executable).with_name("lineside"), "web"]
    with subprocess.Popen(command, env=stack_env, stderr=subprocess.PIPE, text=True) as web:
        try:
            url = re.search(r"http://127\.0\.0\.1:(\d+)", web.stderr.readline())
            assert httpx.get(f"{url[0]}/api/health", timeout=60).json() == {"status": "ok"}
        finally:
            web.terminate()
