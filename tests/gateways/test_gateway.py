import threading
from datetime import UTC, datetime

import pytest

from lineside.client import Denied, Frame, Gateway
from lineside.infra.configs import share_config
from lineside.infra.frame_store import read_frame
from lineside.schemas.config import Camera, Config
from lineside.workers.dispatcher import Dispatcher

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


def frame(number, **fields):
    usual = {"camera": "front", "run": "trip", "view": "forward", "picture": b"%5000d" % number}
    return Frame(**usual | {"odometer_m": number, "captured_at": LONG_AGO} | fields)


@pytest.fixture
def token(site):
    return site.token("gateway", "front", "rear")


def test_after_an_outage_the_newest_go_first_and_lost_receipts_double_nothing(
    site, token, cable, tmp_path, until
):
    link = cable(site.settings.web_port)
    link.state, receipts = "deaf", []
    url = f"http://127.0.0.1:{link.port}"
    with Gateway(url, token=token, spool=tmp_path / "spool") as gateway:
        gateway.send(*map(frame, range(30)), marks={"read to": "30"})
        gateway.end("front", "trip")
        until(lambda: gateway.status().problem)
        assert (gateway.flush(0), gateway.status().waiting) == (False, 31)
    link.state = "whole"
    with Gateway(
        url, token=token, spool=tmp_path / "spool", on_receipt=lambda _, r: receipts.append(r)
    ) as gateway:
        assert gateway.marks == {"read to": "30"}
        assert gateway.flush(60)
        assert (gateway.status().accepted, gateway.status().duplicate) == (29, 1)
    assert [(r.seq, r.end) for r in (*receipts[:2], receipts[-1])] == [(29, None), (25, None), (None, 29)]
    assert site.sql("SELECT seq, odometer_m FROM frames ORDER BY seq") == [(n, n) for n in range(30)]
    assert len(list((site.settings.home / "uploads").rglob("0*"))) == 30
    assert list((tmp_path / "spool").glob("*.pictures")) == []


def test_threads_share_a_gateway_and_a_new_spool_clashes_with_nothing(site, token, tmp_path):
    for spool in ("old", "new"):
        with Gateway(site.url, token=token, spool=tmp_path / spool) as gateway:
            threads = [
                threading.Thread(target=gateway.send, args=[frame(n, captured_at=datetime.now(UTC))])
                for n in range(8)
            ]
            for step in (threading.Thread.start, threading.Thread.join):
                list(map(step, threads))
            gateway.flush(60)
    assert site.sql("SELECT count(DISTINCT boot), count(*), max(seq) FROM frames WHERE clash = ''") == [
        (2, 16, 7)
    ]


def test_refused_frames_wait_for_the_configuration_and_hold_up_no_other(site, token, tmp_path):
    with Gateway(site.url, token=token, spool=tmp_path / "spool") as gateway:
        gateway.send(frame(0, view=None), frame(1, camera="rear"))
        gateway.flush(60)
        status = gateway.status()
        assert (status.accepted, status.refused, status.refusal[:5]) == (1, 1, "view:")
    with site.engine.begin() as db:
        share_config(db, Config(cameras={"front": Camera(view="fixed")}))
    with (
        pytest.raises(Denied, match="unknown or revoked"),
        Gateway(site.url, token="x", spool=tmp_path / "spool") as gateway,
    ):
        gateway.flush(60)
    with Gateway(site.url, token=token, spool=tmp_path / "spool") as gateway:
        gateway.flush(60)
        assert (gateway.status().accepted, gateway.status().refused) == (2, 0)


@pytest.mark.parametrize("live", [True, False])
def test_a_full_spool_drops_a_live_cameras_frames_but_never_a_recordings(
    site, token, cable, tmp_path, caplog, live
):
    link = cable(site.settings.web_port)
    link.state = "cut"
    url = f"http://127.0.0.1:{link.port}"
    with Gateway(url, token=token, spool=tmp_path / "spool", limit_bytes=100_000, live=live) as gateway:
        for number in range(30):
            if not live and not gateway.has_room(7000):
                threading.Timer(0.05, setattr, [link, "state", "whole"]).start()
            gateway.send(frame(number))
        link.state = "whole"
        gateway.flush(60)
        dropped = gateway.status().dropped
    assert (dropped > 0) == ("oldest frames are dropped" in caplog.text) == live
    assert site.sql("SELECT seq FROM frames ORDER BY seq") == [(seq,) for seq in range(dropped, 30)]


def test_it_waits_when_told_429(site, token, tmp_path, until):
    with Gateway(site.url, token=token, spool=tmp_path / "spool") as gateway:
        gateway.send(frame(0))
        gateway.flush(60)
        site.sql("UPDATE backlog SET received_at = now() - interval '61 s'")
        site.sql("UPDATE parts SET heard_at = now() + interval '1 h'")
        gateway.send(frame(1))
        assert "429" in until(lambda: gateway.status().problem)
        assert gateway.status().waiting == 1


def test_through_redis_pictures_wait_for_the_share_to_be_mounted(site, tmp_path, until):
    share, redis_url = tmp_path / "share", site.settings.urls()[1]
    with site.engine.begin() as db:
        share_config(db, Config(frame_roots=(share,)))
    with pytest.raises(ValueError, match="store"), Gateway(redis_url, spool=tmp_path / "spool") as gateway:
        gateway.send(frame(0))
    dispatcher = Dispatcher(site.settings)
    with Gateway(redis_url, spool=tmp_path / "spool", store=share) as gateway:
        gateway.send(frame(0, run=".."), frame(1, picture=None, uri=(share / "own.jpg").as_uri()))
        assert "is not there" in until(lambda: dispatcher.step() or gateway.status().problem)
        share.mkdir()
        until(lambda: dispatcher.step() or gateway.flush(0))
    dispatcher.engine.dispose()
    stored, own = site.sql("SELECT uri, sha256 FROM frames ORDER BY odometer_m")
    assert read_frame(stored[0], [share], stored[1]) == frame(0).picture
    assert own == ((share / "own.jpg").as_uri(), None)
