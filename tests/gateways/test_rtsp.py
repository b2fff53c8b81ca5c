import json

import cv2
import numpy as np
import psutil
import pytest

from lineside.cli.send.cameras import StreamClock

PASSWORD = "hunter2"


@pytest.fixture
def rtsp(server_from_conda_forge, tmp_path):
    """MediaMTX, playing a film of 20 frames a second over and over."""
    writer = cv2.VideoWriter(str(tmp_path / "film.mp4"), cv2.VideoWriter.fourcc(*"vp09"), 20, (64, 48))
    for number in range(20):
        writer.write(np.full((48, 64, 3), (10 * number, 0, 200), np.uint8))
    writer.release()
    server = server_from_conda_forge("mediamtx", "1.17.*", "mediamtx", tmp_path)
    config = dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False) | {
        "rtspAddress": f"127.0.0.1:{server.port}",
        "rtspTransports": ["tcp"],
        "authInternalUsers": [{"user": "admin", "pass": PASSWORD, "permissions": [{"action": "read"}]}],
        "paths": {"film": {"alwaysAvailable": True, "alwaysAvailableFile": "film.mp4"}},
    }
    (tmp_path / "mediamtx.yml").write_text(json.dumps(config))
    server.start("mediamtx.yml")
    yield server
    server.stop()


def test_one_process_serves_forty_cameras_within_the_rate_and_reconnects(site, rtsp, start_send, tmp_path):
    rows = [f"mast-{n};rtsp://admin:{PASSWORD}@127.0.0.1:{rtsp.port}/film;Fixed" for n in range(40)]
    (tmp_path / "cameras.csv").write_text("\n".join(["Camera;URL;View", *rows]))
    locked = f"locked=rtsp://admin:not-{PASSWORD}@127.0.0.1:{rtsp.port}/film?password={PASSWORD}"
    arguments = [locked, "--cameras", tmp_path / "cameras.csv", "--fps", "2", "--to", site.url]
    send = start_send(*arguments, LINESIDE_TOKEN=site.token("gateway", "*"))

    def all_have(frames, since):
        site.sql("DELETE FROM backlog")  # As workers would. Without them the gateway slows down.
        query = "SELECT FROM frames WHERE captured_at > :since GROUP BY part_id HAVING count(*) >= :frames"
        return len(site.sql(query, frames=frames, since=since)) == 40

    send.until(lambda: all_have(4, "epoch"))
    assert PASSWORD not in str(psutil.Process(send.process.pid).cmdline())
    rtsp.stop()
    send.until(lambda: send.said.count("has stopped") == 40)
    [(cut_at,)] = site.sql("SELECT now()")
    rtsp.start()
    send.until(lambda: all_have(1, cut_at) and "cannot be opened" in send.said)
    assert send.stop()["dropped"] == 0

    assert (send.said.count("is back"), send.said.count("cannot be opened")) == (40, 1)
    assert PASSWORD not in send.said + (next(tmp_path.rglob("journal"))).read_text()
    before = """
        SELECT count(*), max(seq) + 1, extract(epoch FROM max(captured_at) - min(captured_at))::float
        FROM frames WHERE captured_at < :cut_at AND view = 'fixed' GROUP BY part_id
    """
    assert all(
        frames == numbered <= 2 * span_s + 2 for frames, numbered, span_s in site.sql(before, cut_at=cut_at)
    )
    pixels = cv2.imread(str(next((site.settings.home / "uploads").rglob("*.jpg"))))
    assert (pixels.shape, abs(int(pixels[0, 0, 2]) - 200) < 10) == ((48, 64, 3), True)


def test_frames_that_arrive_in_bursts_get_even_times_and_a_new_stream_starts_afresh():
    clock = StreamClock()
    times_s = [clock.time_of(number / 10, 100 + (number // 5 + 1) / 2) for number in range(30)]
    assert np.diff(times_s[5:]) == pytest.approx(0.1, abs=1e-3)
    assert clock.time_of(0, 200) == 200
