"""What a token may do, and how much of it."""

import socket
from contextlib import suppress

import pytest

from lineside.infra import runs
from lineside.web import limits


def frame(seq, camera="front", run="trip"):
    return {
        "camera": camera,
        "run": run,
        "seq": seq,
        "view": "forward",
        "captured_at": "2027-01-02T08:15:02Z",
    }


def upload(client, fields, size=1):
    return client.post("/api/frames", params=fields, content=bytes(size))


def begin(site, head):
    connection = socket.create_connection(("127.0.0.1", site.settings.web_port), timeout=60)
    connection.sendall(f"POST /api/frames?camera=front HTTP/1.1\r\nHost: h\r\n{head}".encode())
    return connection


def test_a_token_neither_ends_nor_reopens_the_run_of_other_cameras(site, tmp_path):
    front, under, mast = (site.client("gateway", camera) for camera in ("front", "under", "mast"))
    assert upload(front, frame(0)).status_code == upload(under, frame(0, "under")).status_code == 200
    assert mast.post("/api/frames", json={"camera": "front", "run": "trip", "end": 0}).status_code == 403
    site.sql("UPDATE runs SET state = 'finished'")
    with site.engine.begin() as db:
        runs.open_replay(db, "recording", [tmp_path])
    assert upload(front, frame(0, run="recording")).status_code == 200

    for run in ("trip", "recording"):
        end = mast.post("/api/frames", json={"camera": "mast", "run": run, "end": 0})
        for answer in (end, upload(mast, frame(0, "mast", run))):
            assert (answer.status_code, "other cameras" in answer.json()["reason"]) == (403, True)
    assert site.sql("SELECT DISTINCT camera, end_seq FROM parts ORDER BY 1") == [
        ("front", None),
        ("under", None),
    ]
    assert list(site.settings.home.glob("uploads/*/mast/*")) == []
    assert site.sql("SELECT state FROM runs WHERE name = 'trip'") == [("finished",)]
    assert upload(under, frame(1, "under")).status_code == 200
    assert site.sql("SELECT state FROM runs WHERE name = 'trip'") == [("open",)]


def test_a_token_that_sends_too_fast_waits_and_holds_up_no_other(site):
    site.stop()
    site.settings = site.settings.model_copy(update={"max_rate": 0.1})
    site.start()
    fast, other = site.client("gateway", "front"), site.client("gateway", "front")
    assert fast.post("/api/frames", json=[{}] * 100).status_code == 200
    answer = upload(fast, frame(0))
    assert (answer.status_code, "0.1 messages a second" in answer.text) == (429, True)
    assert 900 < int(answer.headers["Retry-After"]) <= 1000 - limits.BURST_S + 1
    assert upload(other, frame(0)).json()["status"] == "accepted"


@pytest.mark.parametrize(("limit", "for_others"), [("MOST_HELD_BYTES_EACH", 200), ("MOST_HELD_BYTES", 429)])
def test_uploads_hold_only_so_much_memory_and_only_while_they_last(
    site, until, monkeypatch, limit, for_others
):
    monkeypatch.setattr(limits, limit, 1000)
    own, other = site.client("gateway", "front"), site.client("gateway", "front")
    head = f"Authorization: {own.headers['Authorization']}\r\nContent-Length: 900\r\n"
    with begin(site, head + "Expect: 100-continue\r\n\r\n" + "x" * 100) as slow:
        assert slow.recv(100).startswith(b"HTTP/1.1 100")
        assert "at once" in upload(own, frame(0), 950).json()["detail"]
        assert upload(other, frame(0), 950).status_code == for_others
        monkeypatch.setattr(limits, "LONGEST_SILENCE_S", 0.2)
        slow.sendall(b"x")
        assert slow.recv(100).startswith(b"HTTP/1.1 408")
        monkeypatch.setattr(limits, "LONGEST_SILENCE_S", 60)
        until(lambda: upload(own, frame(1), 1000).status_code == 200)


def test_headers_have_a_limit_that_no_body_counts_towards(site):
    gateway = site.client("gateway", "front")
    assert [upload(gateway, frame(seq), 2**20).status_code for seq in range(2)] == [200, 200]
    with begin(site, "Cookie: ") as connection:
        with suppress(ConnectionError):
            connection.sendall(b"x" * 100_000)
        assert connection.recv(1000).endswith(b"limit of 64 KiB.")
