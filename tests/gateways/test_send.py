import hashlib
import json
import os
from datetime import UTC, datetime
from urllib.parse import urlsplit
from uuid import uuid4

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.cli.run.gnss import GnssLog
from lineside.cli.run.odometer import OdometerLog
from lineside.cli.send import watching
from lineside.cli.send.following import LiveLogs
from lineside.cli.send.recordings import Folder, Logs, VideoFile
from lineside.cli.send.shots import Shot
from lineside.client import Gateway
from lineside.infra import runs

ZERO_S = 1_800_000_000
DEGREE_M = 111_229.0
"""Of latitude, at 50° north."""


def northwards(seconds):
    """Rows of a GNSS log at 20 m/s."""
    return "".join(f"{ZERO_S + s},{50 + 20 * s / DEGREE_M:.8f},4.5\n" for s in seconds)


@pytest.fixture
def folder(tmp_path, picture):
    (folder := tmp_path / "front").mkdir()
    for number in range(1, 13):
        (folder / f"{number}.jpg").write_bytes(picture(number))
    return folder


@pytest.fixture
def send(site, tmp_path):
    env = {"LINESIDE_TOKEN": site.token("gateway", "*"), "LINESIDE_HOME": str(tmp_path / "gateway")}
    return lambda *arguments: CliRunner().invoke(
        app, ["send", "--to", site.url, "--json", *map(str, arguments)], env=env
    )


@pytest.mark.parametrize("way", ["http", "redis"])
def test_a_gateway_that_is_cut_off_killed_and_restarted_has_every_frame_processed_once(
    stack, stack_site, cable, start_send, picture, until, tmp_path, way
):
    run, folder, share = uuid4().hex, tmp_path / "camera", tmp_path / "share"
    folder.mkdir()
    share.mkdir()
    (odometer := tmp_path / "odometer.csv").write_text("file,odometer_m\n")
    with stack.engine.begin() as db:
        run_id = runs.open_replay(db, run, [share])
    server = stack_site.url if way == "http" else stack.running.redis_url
    link = cable(urlsplit(server).port)
    url, token = (
        server.replace(f":{urlsplit(server).port}", f":{link.port}"),
        stack_site.token("gateway", "car7"),
    )
    arguments = [folder, "--watch", "--camera", "car7", "--view", "forward", "--run", run, "--to", url]
    arguments += [
        "--odometer",
        odometer,
        "--spool",
        tmp_path / "spool",
        *["--store", share] * (way == "redis"),
    ]

    def shoot(numbers):
        for number in numbers:
            with odometer.open("a") as log:
                log.write(f"{number}.jpg,{3 * number}\n")
            (folder / f"{number}.jpg").write_bytes(picture(number))

    def progress():
        with stack.engine.begin() as db:
            return runs.progress(db, run_id)

    def spooled(number):
        return f"{number}.jpg".encode() in (tmp_path / "spool" / "journal").read_bytes()

    first = start_send(*arguments, LINESIDE_TOKEN=token)
    shoot(range(10))
    first.until(lambda: progress().accepted == 10)
    link.state = "deaf"
    shoot(range(10, 15))
    first.until(lambda: "kept in the spool" in first.said)
    link.state = "cut"
    shoot(range(15, 25))
    first.until(lambda: spooled(24))
    first.process.kill()
    first.process.wait()
    for number in range(10, 25):  # Only the spool has these now.
        (folder / f"{number}.jpg").unlink()
    shoot(range(25, 30))

    second = start_send(*arguments, LINESIDE_TOKEN=token)
    second.until(lambda: spooled(29))
    assert progress().accepted <= 15
    link.state = "whole"
    second.until(lambda: progress().accepted >= 30)
    second.stop()
    assert (urlsplit(url).password or token) not in first.said + second.said

    with Gateway(url, token=token, spool=tmp_path / "spool") as gateway:
        gateway.end("car7", run)
        assert gateway.flush(120)
        status = gateway.status()
    assert (status.accepted + status.duplicate, status.dropped, status.refused) == (30, 0, 0)
    assert status.duplicate > 0
    until(lambda: progress().finished)
    [(summary,)] = until(
        lambda: stack_site.sql(
            "SELECT data FROM events WHERE subject = :run AND type LIKE '%finished'", run=run
        )
    )
    assert (summary["frames"]["accepted"], summary["frames"]["done"], summary["missing"]) == (30, 30, 0)
    observed = """
        SELECT odometer_m, sha256, array_agg(detector ORDER BY detector)
        FROM frames JOIN observations ON frame_id = id WHERE frames.run_id = :run GROUP BY id ORDER BY 1
    """
    assert stack_site.sql(observed, run=run_id) == [
        (3 * number, hashlib.sha256(picture(number)).hexdigest(), ["posts", "rails"]) for number in range(30)
    ]


def test_a_folder_is_sent_once_with_both_logs_joined(site, send, folder, tmp_path, picture):
    rows = "".join(f"{n}.jpg;{ZERO_S + n / 2};{1000 + 10 * n},5\n" for n in range(1, 13))
    (tmp_path / "odometer.csv").write_text(f"File;Time;Odometer (m)\n{rows}")
    (tmp_path / "gnss.csv").write_text(f"time,lat,lon\n{northwards(range(-30, 30))}")
    logs = ["--odometer", tmp_path / "odometer.csv", "--gnss", tmp_path / "gnss.csv"]

    refused = send(folder, *logs)
    assert (refused.exit_code, json.loads(refused.stdout)["refused"]) == (1, 12)
    assert "view: give forward" in refused.stderr
    logs += ["--view", "forward"]
    counts = [json.loads(send(folder, *logs, *more).stdout) for more in ([], [], ["--spool", tmp_path / "b"])]
    assert [(each["accepted"], each["duplicate"]) for each in counts] == [(12, 0), (0, 0), (0, 12)]
    found = site.sql(
        "SELECT odometer_m, latitude, extract(epoch FROM captured_at)::float FROM frames ORDER BY seq"
    )
    expected = [(1000.5 + 10 * n, 50 + 10 * n / DEGREE_M, ZERO_S + n / 2) for n in range(1, 13)]
    np.testing.assert_allclose(found, expected, rtol=0, atol=1e-6)
    assert site.sql("SELECT camera, end_seq FROM parts") == [("front", 11)]

    (folder / "0.jpg").touch()
    (folder / "13.jpg").write_bytes((folder / "1.jpg").read_bytes()[:-9])
    (folder / "14.png").write_text("This is no picture.")
    result = send(folder, "--view", "forward", "--run", "other")
    assert (result.exit_code, json.loads(result.stdout)["accepted"]) == (1, 12)
    for loss in ("0.jpg was not sent: it is empty", "13.jpg was not sent: the picture is cut off", "14.png"):
        assert loss in result.stderr


def test_a_corrected_watch_sends_what_was_refused_once_and_reports_it_no_more(site, start_send, folder):
    token = site.token("gateway", "car7")

    def watch(*arguments, until):
        send = start_send(folder, "--watch", "--to", site.url, *arguments, LINESIDE_TOKEN=token)
        send.until(lambda: site.sql(until) == [(True,)])
        send.process.terminate()
        return json.loads(send.process.communicate(timeout=60)[0])

    assert watch(until="SELECT count(*) >= 12 FROM refusals")["refused"] == 12
    (folder / "1.jpg").unlink()  # Only the spool has it now.
    lacks_view = "SELECT count(*) >= 12 FROM refusals WHERE camera = 'car7'"
    assert watch("--camera", "car7", until=lacks_view)["refused"] == 12
    counts = watch("--camera", "car7", "--view", "fixed", until="SELECT count(*) >= 12 FROM frames")
    assert [counts[key] for key in ("accepted", "refused", "dropped", "waiting")] == [12, 0, 0, 0]
    assert site.sql("SELECT count(DISTINCT sha256), min(seq), max(seq) FROM frames") == [(12, 0, 11)]


def test_a_corrected_command_does_not_send_what_was_spooled_with_the_mistake(site, send, folder, tmp_path):
    log = tmp_path / "odometer.csv"

    def attempt(url, step_m, started_s):
        log.write_text("file,odometer_m\n" + "".join(f"{n}.jpg,{step_m * n}\n" for n in range(1, 13)))
        at = datetime.fromtimestamp(started_s, UTC).isoformat()
        return send(folder, "--view", "forward", "--odometer", log, "--started-at", at, "--to", url)

    for mistake in [(1, ZERO_S), (10, ZERO_S - 3600)]:
        stopped = attempt(f"{site.url}/api", *mistake)
        assert (stopped.exit_code, "without /api" in stopped.stderr) == (2, True)
    said = [attempt(site.url, 10, ZERO_S).stderr for _ in range(2)]
    assert ["was sent before" in each for each in said] == [False, True]
    found = site.sql("SELECT odometer_m, extract(epoch FROM captured_at)::float FROM frames ORDER BY seq")
    assert found == [(10 * n, ZERO_S + n - 1) for n in range(1, 13)]


def test_a_named_spool_refuses_a_corrected_command(site, send, folder, tmp_path):
    same = folder, "--view", "forward", "--spool", tmp_path / "named"
    assert send(*same, "--fps", 1, "--to", f"{site.url}/api").exit_code == 2
    corrected = send(*same, "--fps", 2, "--to", site.url)
    assert (corrected.exit_code, "other times, logs or names" in corrected.stderr) == (2, True)
    assert "accepted" in send(*same, "--fps", 1, "--to", site.url).stderr
    assert site.sql("SELECT count(*) FROM frames") == [(12,)]


def test_a_mistake_is_named_and_no_password_is_shown(send, folder, tmp_path):
    (table := tmp_path / "cameras.csv").write_text("gate,rtsp://admin:hunter2@127.0.0.1/1\n")
    for arguments, cause in [
        ([], "Name one folder"),
        ([tmp_path / "absent"], "not a folder or a file"),
        ([folder, "--to", "127.0.0.1:1"], "must start with http://"),
        ([folder, "--run", "a\nb"], "run:"),
        ([folder, "--spool-limit", "1kB"], "at least"),
        ([folder, "--store", "ftp://admin:hunter2@127.0.0.1"], "s3://bucket"),
        ([folder, "--watch", "--fps", "5"], "their own times"),
        (["rtsp://admin:hunter2@127.0.0.1/1"], "NAME=rtsp"),
        (["a=rtsp:/admin:hunter2@127.0.0.1/1"], "not a folder or a file"),
        (["a=http://admin:hunter2@127.0.0.1/1"], "rtsp"),
        (["a=rtsp://127.0.0.1/1", "a=rtsp://127.0.0.1/2"], "2 cameras are named"),
        (["--cameras", table], "no header row"),
    ]:
        result = send(*arguments)
        assert (result.exit_code, cause in result.stderr, "hunter2" in result.output) == (2, True, False), (
            cause
        )


def test_gnss_stands_in_for_the_odometer_by_the_files_own_times(folder, tmp_path):
    (tmp_path / "gnss.csv").write_text(f"time,lat,lon\n{northwards([*range(20), *range(40, 60)])}")
    for number in range(1, 13):
        os.utime(folder / f"{number}.jpg", (0, ZERO_S + 4.5 * number))
    logs = Logs(odometer=None, gnss=GnssLog(tmp_path / "gnss.csv"))
    shots = Folder(folder, "front", logs, None, None, copy=False).shots("trip", {})
    in_the_open = [None if 19 < 4.5 * n < 40 else pytest.approx(90 * n, abs=0.1) for n in range(1, 13)]
    assert [shot.where.odometer_m for shot in shots] == in_the_open


def test_a_video_carries_on_where_it_stopped(tmp_path, picture):
    writer = cv2.VideoWriter(str(tmp_path / "ride.mp4"), cv2.VideoWriter.fourcc(*"mp4v"), 25, (64, 48))
    for number in range(100):
        writer.write(cv2.imdecode(np.frombuffer(picture(number), np.uint8), cv2.IMREAD_COLOR))
    writer.release()
    (tmp_path / "odometer.csv").write_text("frame,odometer_m\n" + "".join(f"{n},{n}\n" for n in range(100)))
    (tmp_path / "gnss.csv").write_text(f"time,lat,lon\n{northwards(range(60))}")

    def shots(marks):
        logs = Logs(odometer=OdometerLog(tmp_path / "odometer.csv"), gnss=GnssLog(tmp_path / "gnss.csv"))
        return list(VideoFile(tmp_path / "ride.mp4", "front", logs, 7, ZERO_S + 10).shots("trip", marks))

    whole = shots({})
    assert len(whole) == 28
    assert whole[7].where == pytest.approx((25, 50 + 220 / DEGREE_M, 4.5), abs=1e-6)
    for stopped in (0, 12, 20, 27):
        assert shots(whole[stopped].marks) == whole[stopped + 1 :]


def test_a_watched_file_is_sent_when_it_is_whole_and_only_then(tmp_path, picture, monkeypatch, until):
    monkeypatch.setattr(watching, "_QUIET_S", 0.05)
    monkeypatch.setattr(watching, "_GIVEN_UP_S", 0.1)
    source, marks, sent = watching.WatchedFolder(tmp_path, "front", LiveLogs(None, None), copy=True), {}, []
    shots = source.shots("trip", marks)

    def step():
        shot = next(shots)
        if isinstance(shot, Shot):
            sent.append(shot.picture)
            marks.update(shot.marks)
        for key in shot if isinstance(shot, dict) else ():
            del marks[key]

    files = {"1.JPG": picture(1), "夜/2.png": picture(2, ".png"), "3.jpg": picture(3)}
    (tmp_path / "夜").mkdir()
    (tmp_path / ".4.jpg").write_bytes(picture(4))
    for name, data in files.items():
        (tmp_path / name).write_bytes(data[:-200] + bytes(200 * (name == "3.jpg")))
    until(lambda: step() or len(source.losses) == 3)
    assert sent == []
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    until(lambda: step() or len(sent) == 3)
    (tmp_path / "3.jpg").unlink()
    (tmp_path / "1.JPG").write_bytes(picture(5))
    until(lambda: step() or (len(sent), len(marks)) == (4, 2))
    assert sorted(sent) == sorted([*files.values(), picture(5)])


def test_a_growing_log_is_followed_past_half_lines_and_torn_ones(tmp_path):
    (path := tmp_path / "gnss.csv").touch()
    logs = LiveLogs(None, path)

    def write(text):
        with path.open("a") as log:
            log.write(text)
        logs.follow()

    write(f"Car 7\ntime,lat,lon\n{northwards(range(3))}{northwards([3])[:14]}")
    assert logs.where("", ZERO_S + 2.5, waited_s=0) is None
    assert logs.where("", ZERO_S + 2.5, waited_s=9) == (None, None, None)
    write(f"{northwards([3])[14:]}{ZERO_S + 4},50.0{northwards(range(5, 9))}")
    for follower in (logs, LiveLogs(None, path)):
        for seconds in (2.5, 7.5):
            where = follower.where("", ZERO_S + seconds, waited_s=0)
            assert where == pytest.approx((20 * seconds, 50 + 20 * seconds / DEGREE_M, 4.5), rel=1e-4)
