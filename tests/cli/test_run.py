"""`lineside run` and `lineside demo` as a user runs them, on the real stack."""

import base64
import csv
import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
import urllib.request
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import psutil
import pytest

from lineside.cli.run.sources import SpooledSource
from lineside.infra.database import connect
from lineside.schemas.mileage import Calibration
from lineside.simulator.drives import make_drive
from lineside.simulator.intruders import Intruder
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route
from lineside.workers.home import Home

LINESIDE = str(Path(sys.executable).with_name("lineside"))
FPS = 4
SEED = 3
INTRUDER = Intruder(distance_m=330)


def lineside(env, cwd, *arguments):
    command = [LINESIDE, *map(str, arguments)]
    return subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True, stdin=subprocess.DEVNULL)


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def summary(out):
    return json.loads((out / "summary.json").read_text(encoding="utf-8"))


def chainages(out):
    return np.array([float(row["chainage_m"] or "nan") for row in table(out / "positions.csv")])


def processes_of(env):
    home, found = env["LINESIDE_HOME"], []
    for process in psutil.process_iter(["environ", "cmdline", "cwd"]):
        facts = [
            *(process.info["environ"] or {}).values(),
            *(process.info["cmdline"] or ()),
            process.info["cwd"],
        ]
        found += [process] if any(home in (fact or "") for fact in facts) else []
    return found


def write_video(path, pictures, fps):
    height, width = pictures[0].shape[:2]
    writer = cv2.VideoWriter(str(path), cv2.CAP_FFMPEG, cv2.VideoWriter.fourcc(*"MJPG"), fps, (width, height))
    for pixels in pictures:
        writer.write(pixels)
    writer.release()
    return path


@pytest.fixture(scope="module")
def ride(tmp_path_factory):
    """A simulated ride past five posts and a person on the track, with an odometer that reads 4 % long."""
    folder = tmp_path_factory.mktemp("ride")
    route = make_route(SEED, style="decimal", length_m=480, start_m=12_340, direction=1, look_alikes_per_km=0)
    drive = make_drive(route, SEED, fps=FPS, scale_error=0.04, size_wh=(1280, 720))
    pictures = list(render_ride(drive, SEED, intruders=[INTRUDER]))
    names = [
        f"上行 {1 + number // 50}/{number}.{'JPG' if number % 2 else 'jpg'}" for number in range(len(drive))
    ]
    for name, pixels in zip(names, pictures, strict=True):
        (folder / "frames" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "frames" / name).write_bytes(cv2.imencode(".jpg", pixels)[1])
    (folder / "frames" / "notes.txt").write_text("not a picture")
    rows = [
        f"{name};{reading:.2f}".replace("/", "\\")
        for name, reading in zip(names, drive.odometer_m, strict=True)
    ]
    rows = [re.sub(r"\.(\d+)$", r",\1", row) for row in reversed(rows)]
    (folder / "odometer.csv").write_text("\n".join(["Run 7", "", "File;Odometer (m)", *rows]), "utf-8-sig")
    return SimpleNamespace(
        drive=drive,
        names=names,
        pictures=pictures,
        frames=folder / "frames",
        odometer=folder / "odometer.csv",
        video=write_video(folder / "cab.avi", pictures, FPS),
    )


def test_a_folder_is_located_drawn_and_reported(ride, stack_env, tmp_path):
    done = lineside(
        stack_env,
        tmp_path,
        "run",
        ride.frames,
        "--odometer",
        ride.odometer,
        "--out",
        "out",
        "--draw",
        "drawn",
    )
    assert (done.returncode, done.stdout) == (0, "out/report.html\n"), done.stderr
    out, frames = tmp_path / "out", len(ride.drive)

    counts = {"accepted": frames, "done": frames, "failed": 0, "unseen": 0}
    assert counts.items() <= summary(out)["frames"].items()
    assert (summary(out)["partial"], summary(out)["simulated"]) == (False, False)
    listed = lineside(stack_env, tmp_path, "alarms", "list", "all", "--run", summary(out)["run"], "--json")
    alarms = [json.loads(line) for line in listed.stdout.splitlines()]
    assert {alarm["origin"] for alarm in alarms} == {"recording"}
    began = datetime.strptime(summary(out)["run"][4:19], "%Y%m%d-%H%M%S").replace(tzinfo=UTC)
    assert max(datetime.fromisoformat(alarm["last_seen_at"]) for alarm in alarms) <= began
    positions = table(out / "positions.csv")
    assert [row["file"] for row in positions] == ride.names
    assert [float(row["odometer_m"]) for row in positions] == pytest.approx(ride.drive.odometer_m, abs=0.01)
    assert chainages(out) == pytest.approx(ride.drive.chainage_m, abs=4)
    accepted = [row for row in table(out / "fixes.csv") if row["status"] == "accepted"]
    assert len(accepted) >= 4
    assert all(float(row["chainage_m"]) == pytest.approx(1000 * float(row["text"])) for row in accepted)
    assert Calibration.model_validate_json((out / "calibration.json").read_bytes()).segments
    alarms, true_m = table(out / "alarms.csv"), INTRUDER.chainage_m(ride.drive)
    # The model can take a far, leaning mast for a person.
    assert summary(out)["alarms"] == len(alarms) <= 2
    [alarm] = (row for row in alarms if abs(float(row["chainage_m"]) - true_m) < 100)
    evidence = [row for row in table(out / "observations.csv") if row["alarm_id"] == alarm["id"]]
    assert (alarm["kind"], alarm["severity"]) == ("intrusion", "critical")
    assert float(alarm["chainage_m"]) == pytest.approx(true_m, abs=8)
    assert (alarm["first_file"], alarm["last_file"]) == (evidence[0]["file"], evidence[-1]["file"])
    for row in evidence:
        range_m = INTRUDER.distance_m - ride.drive.distance_m[ride.names.index(row["file"])]
        x, y = ride.drive.camera.point(0, 0.9, range_m)
        assert float(row["x1"]) < x < float(row["x2"])
        assert float(row["y1"]) < y < float(row["y2"])
    drawn = cv2.imdecode(np.fromfile(tmp_path / "drawn" / alarm["last_file"], np.uint8), cv2.IMREAD_COLOR)
    assert ((drawn[..., 2] > 220) & (drawn[..., 1] < 110)).sum() > 1000
    assert (out / "report.html").read_text(encoding="utf-8").count("data:image/jpeg") >= len(accepted)
    assert all((tmp_path / "drawn" / name).exists() for name in ride.names)


def test_a_video_needs_no_options(ride, stack_env, tmp_path):
    (tmp_path / "lineside-cab").mkdir()
    done = lineside(stack_env, tmp_path, "run", ride.video)
    assert (done.returncode, done.stdout) == (0, "lineside-cab-2/report.html\n"), done.stderr
    out = tmp_path / "lineside-cab-2"
    positions = table(out / "positions.csv")
    assert [(row["file"], row["odometer_m"]) for row in positions] == [
        (str(n), "") for n in range(len(ride.drive))
    ]
    assert chainages(out)[15:80] == pytest.approx(ride.drive.chainage_m[15:80], abs=10)
    # The frames were deleted as they were processed.
    report = (out / "report.html").read_text(encoding="utf-8")
    assert re.search(r'class="alarm critical">\s*<img src="data:image/jpeg', report)
    assert 'alt="The sign read as' in report


def test_part_of_a_video_is_joined_by_time_on_a_configured_line(ride, stack_env, tmp_path):
    times_s = np.arange(0, ride.drive.time_s[-1], 0.4)
    readings = np.interp(times_s, ride.drive.time_s, ride.drive.odometer_m)
    rows = (
        f"2027-01-31 08:15:{time_s:06.3f},{reading:.2f}"
        for time_s, reading in zip(times_s, readings, strict=True)
    )
    (tmp_path / "log.csv").write_text("\n".join(["time,odometer_m", *rows]))
    posts = ", ".join(f"{{shows_m = {m}, stands_m = {m + 30}}}" for m in range(12_400, 12_900, 100))
    (tmp_path / "lines.toml").write_text(f"[lines.up]\nposts = [{posts}]\n[lines.down]\n")
    arguments = ["run", ride.video, "--odometer", "log.csv", "--config", "lines.toml", "--out", "out"]
    assert "--line" in lineside(stack_env, tmp_path, *arguments).stderr

    done = lineside(
        stack_env, tmp_path, *arguments, "--line", "up", "--start", "0:05", "--duration", "15", "--draw", "d"
    )
    assert done.returncode == 0, done.stderr
    assert [int(row["file"]) for row in table(tmp_path / "out/positions.csv")] == list(range(20, 80))
    assert chainages(tmp_path / "out") == pytest.approx(ride.drive.chainage_m[20:80] + 30, abs=4)
    drawn = {int(path.stem) for path in (tmp_path / "d").glob("*.jpg")}
    assert {int(row["file"]) for row in table(tmp_path / "out/fixes.csv")} <= drawn < set(range(20, 80))


def test_a_cut_off_video_is_reported(ride, stack_env, tmp_path):
    data = ride.video.read_bytes()
    (tmp_path / "cut.avi").write_bytes(data[: len(data) // 5])
    done = lineside(stack_env, tmp_path, "run", "cut.avi", "--out", "out")
    assert done.returncode == 1, done.stderr
    assert "cut.avi is cut off" in done.stderr
    assert any("cut off" in warning for warning in summary(tmp_path / "out")["warnings"])


def test_broken_pictures_fail_by_name_and_no_fix_is_explained(ride, stack_env, tmp_path):
    folder, whole = tmp_path / "frames", (ride.frames / ride.names[0]).read_bytes()
    folder.mkdir()
    contents = {
        "=1+1.jpg": whole,
        "<b>empty.jpg": b"",
        "cut.jpg": whole[: len(whole) // 2],
        "dark.png": cv2.imencode(".png", np.zeros((360, 640, 3), np.uint8))[1],
        os.fsdecode(b"latin-\xe9.jpg"): whole,
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    done = lineside(stack_env, tmp_path, "run", folder, "--out", "out", "--device", "cuda")
    assert done.returncode == 1, done.stderr
    assert "--device cuda is ignored: the stack in use runs its models on cpu" in done.stderr
    logged = Home(Path(stack_env["LINESIDE_HOME"])).log("worker").read_text()
    assert re.search(r"Frame \d of camera .* failed: .*cut off.*cut\.jpg", logged)
    out = tmp_path / "out"

    assert {"accepted": 5, "done": 3, "failed": 2, "unseen": 1}.items() <= summary(out)["frames"].items()
    assert summary(out)["unseen_by_detector"] == {"posts": 1, "rails": 1}
    failed = {failure["file"]: failure["reason"] for failure in summary(out)["failed"]}
    assert "empty" in failed["<b>empty.jpg"]
    assert "cut off" in failed["cut.jpg"]
    assert "Failed: cut.jpg" in done.stderr
    rows = {row["file"]: (row["state"], row["chainage_m"]) for row in table(out / "positions.csv")}
    assert (rows["'=1+1.jpg"], rows["dark.png"], rows["cut.jpg"]) == (
        ("done", ""),
        ("unseen", ""),
        ("failed", ""),
    )
    assert summary(out)["no_fix"] in done.stderr
    assert "&lt;b&gt;empty.jpg" in (out / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing"], "does not exist"),
        (["empty"], "holds no pictures"),
        (["bad.csv"], "not a video that can be decoded. Give a video or a folder"),
        (["frames", "--view", "up"], "'--view': 'up' is not one of"),
        (["frames", "--odometer", "bad.csv"], "bad.csv, line 2: odometer_m 'twelve'"),
        (["frames", "--odometer", "missing.csv"], "Cannot read missing.csv"),
        (["frames", "--odometer", "positions.csv", "--out", "."], "an input of this run"),
        (["frames", "--out", "bad.csv"], "it is a file"),
        (["frames", "--out", "bad.csv/below"], "Cannot write"),
        (["frames", "--draw", "frames/drawn"], "would mix"),
        (["frames", "--draw", "other"], "could be overwritten"),
        (["frames", "--config", "bad.csv"], "not valid TOML"),
        (["frames", "--start", "1"], "--fps"),
        (["frames", "--fps", "nan"], "not a rate"),
        (["frames", "--duration", "1:75"], "not a time"),
    ],
)
def test_what_cannot_run_is_refused_before_a_server_starts(new_env, tmp_path, arguments, cause):
    for folder in ("empty", "frames", "other"):
        (tmp_path / folder).mkdir()
    (tmp_path / "frames/1.jpg").touch()
    (tmp_path / "other/1.jpg").touch()
    (tmp_path / "bad.csv").write_text("file,odometer_m\n1.jpg,twelve\n")
    (tmp_path / "positions.csv").write_text("file,odometer_m\n1.jpg,12\n")
    before = set(tmp_path.rglob("*"))
    done = lineside(new_env | {"COLUMNS": "200"}, tmp_path, "run", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert set(tmp_path.rglob("*")) == before


def test_ctrl_c_keeps_a_partial_report_and_the_spool_stays_small(ride, new_env, tmp_path):
    video = write_video(tmp_path / "long.avi", [cv2.resize(ride.pictures[0], (320, 180))] * 6000, 15)
    (temporary := tmp_path / "tmp").mkdir()
    command = [LINESIDE, "run", video, "--out", tmp_path / "out"]
    env = new_env | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        spooled, most = [], 0
        while max(spooled, default=0) < 2 * SpooledSource.max_waiting and process.poll() is None:
            spooled = [int(path.stem) for path in temporary.glob("lineside-frames-*/*.jpg")]
            most = max(most, len(spooled))
            time.sleep(0.05)
        assert processes_of(new_env)
        os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate()[1]
    assert process.returncode == 130, errors
    assert most < 1.5 * SpooledSource.max_waiting

    result = summary(tmp_path / "out")
    assert result["partial"]
    assert SpooledSource.max_waiting / 2 < result["frames"]["done"] < 6000
    assert result["frames"]["done"] + result["frames"]["cancelled"] == len(
        table(tmp_path / "out/positions.csv")
    )
    assert "Partial report" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    states = [row["state"] for row in table(tmp_path / "out/positions.csv")]
    assert "cancelled" not in states[: result["frames"]["done"]]
    assert not list(temporary.iterdir())
    assert not processes_of(new_env)


def test_a_stack_that_dies_leaves_a_partial_report_with_chainage(ride, new_env, tmp_path):
    still = [cv2.resize(ride.pictures[-1], (320, 180))]
    (folder := tmp_path / "frames").mkdir()
    for number, pixels in enumerate(ride.pictures + still * 1500):
        cv2.imwrite(str(folder / f"{number}.jpg"), pixels)
    readings = np.pad(ride.drive.odometer_m, (0, 1500), mode="edge")
    rows = (f"{number},{reading:.2f}" for number, reading in enumerate(readings))
    (tmp_path / "log.csv").write_text("\n".join(["frame,odometer_m", *rows]))
    command = [LINESIDE, "run", folder, "--odometer", "log.csv", "--fps", str(FPS), "--out", "out"]
    home = Home(Path(new_env["LINESIDE_HOME"]))
    with subprocess.Popen(command, env=new_env, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        while not (running := home.running()):
            assert process.poll() is None
            time.sleep(0.1)
        with connect(running.database_url).execution_options(isolation_level="AUTOCOMMIT").connect() as db:
            while (db.exec_driver_sql("SELECT sum(done) FROM parts").scalar() or 0) < len(ride.drive) + 150:
                time.sleep(0.05)
            db.invalidate()
        os.kill(running.pid, signal.SIGKILL)
        errors = process.communicate()[1]
    assert process.returncode == 2, errors
    assert "The run ended early: the stack has stopped" in errors
    assert summary(tmp_path / "out")["partial"]
    assert summary(tmp_path / "out")["frames"]["cancelled"]
    assert chainages(tmp_path / "out")[: len(ride.drive)] == pytest.approx(ride.drive.chainage_m, abs=4)


def test_the_demo_ends_by_itself_and_needs_no_torch(new_env, tmp_path):
    (blocked := tmp_path / "blocked").mkdir()
    (blocked / "torch.py").write_text("raise ImportError('torch is not installed')")
    path = os.pathsep.join(filter(None, [str(blocked), new_env.get("PYTHONPATH")]))
    done = lineside(new_env | {"PYTHONPATH": path}, tmp_path, "demo")
    assert done.returncode == 0, done.stderr
    before_m, after_m = (
        float(re.search(rf"^{name} +(\S+) m", done.stdout, re.MULTILINE)[1])
        for name in ("Odometer alone", "Corrected")
    )
    assert after_m < 2 < 15 < before_m
    assert re.search(r"Flower  was at http://127.0.0.1:\d+, and stops with the demo", done.stdout)
    report = (tmp_path / "lineside-demo/report.html").read_text(encoding="utf-8")
    said, shown = (float(re.search(r"([\d.]+) % long", words)[1]) for words in (done.stderr, report))
    assert said == round(shown)
    assert summary(tmp_path / "lineside-demo")["simulated"]
    assert float(re.search(r"^Corrected, in the tunnel +(\S+) m", done.stdout, re.MULTILINE)[1]) < 1
    assert (
        len(re.findall(r"^\w+ +K\d+\+\d+ +\w+ rail, \w+ side +1 +0\.\d+ m$", done.stdout, re.MULTILINE)) == 5
    )
    assert re.search(r"Simulated intruder at K\d+\+\d+: 1 alarm \(1 critical\)", done.stdout)
    assert '"origin":"simulated"' in lineside(
        new_env, tmp_path, "alarms", "list", "all", "--json"
    ).stdout.replace(" ", "")
    assert "Simulated run" in (tmp_path / "lineside-demo/report.html").read_text(encoding="utf-8")
    assert not processes_of(new_env)


def test_at_a_terminal_the_demo_keeps_flower_and_the_console_up_until_enter(stack_env, tmp_path):
    keyboard, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with subprocess.Popen([LINESIDE, "demo"], env=stack_env, cwd=tmp_path, **streams) as process:
        os.close(terminal)
        screen = b""
        try:
            while b"press Enter" not in screen:
                screen += os.read(keyboard, 4096)
            url, user, password = re.search(
                r"Flower  (\S+), user (\S+), password (\S+)", screen.decode()
            ).groups()
            login = base64.b64encode(f"{user}:{password}".encode()).decode()
            request = urllib.request.Request(url, headers={"Authorization": f"Basic {login}"})
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as page:
                assert b"Flower" in page.read()
            console = re.search(r"Console (\S+)", screen.decode())[1]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(console) as page:
                assert b'name="password"' in page.read()
            assert process.poll() is None
        finally:
            os.write(keyboard, b"\n")
    os.close(keyboard)
    assert process.returncode == 0
    assert b" left" in screen


@pytest.mark.parametrize("stretch", [1, 1.05])
def test_the_real_dutch_ride_is_located(real_data, stack_env, tmp_path, stretch):
    ride = real_data / "dutch-ride"
    rows = (f"{row['file']},{float(row['odometer_m']) * stretch:.2f}" for row in table(ride / "odometer.csv"))
    (tmp_path / "odometer.csv").write_text("\n".join(["file,odometer_m", *rows]))
    done = lineside(stack_env, tmp_path, "run", ride / "frames", "--odometer", "odometer.csv", "--out", "out")
    assert done.returncode == 0, done.stderr

    boards = [board for board in table(ride / "boards.csv") if board["kind"] == "km_board"]
    placed_m = {
        row["file"]: float(row["chainage_m"] or "nan") for row in table(tmp_path / "out/positions.csv")
    }
    for board in boards:
        if board["file"] >= "0023" and int(board["x2"]) - int(board["x1"]) >= 30:
            assert placed_m[board["file"]] == pytest.approx(1000 * float(board["text"]), abs=60), board

    # Not every board is labelled, so a fix is judged by where the labelled ones put it.
    fixes = [row for row in table(tmp_path / "out/fixes.csv") if row["status"] == "accepted"]
    odometer_m = {row["file"]: float(row["odometer_m"]) for row in table(tmp_path / "odometer.csv")}
    for fix in fixes:
        nearest = min(boards, key=lambda board: abs(odometer_m[board["file"]] - odometer_m[fix["file"]]))
        ahead_m = odometer_m[fix["file"]] - odometer_m[nearest["file"]]
        assert float(fix["chainage_m"]) == pytest.approx(1000 * float(nearest["text"]) - ahead_m, abs=60), fix
    others = {board["text"] for board in table(ride / "boards.csv") if board["kind"] != "km_board"}
    assert not others & {fix["text"] for fix in fixes}

    fixed_m = list(dict.fromkeys(round(float(fix["chainage_m"])) for fix in fixes))
    assert 1500 in fixed_m
    jump = fixed_m.index(1500) + 1
    assert fixed_m[jump] == 13_100
    assert all(part == sorted(part, reverse=True) for part in (fixed_m[:jump], fixed_m[jump:]))
    assert any("jump" in warning for warning in summary(tmp_path / "out")["warnings"])


def test_the_real_dutch_ride_alarms_on_each_intruder_and_on_no_clear_frame(real_data, stack_env, tmp_path):
    ride = real_data / "dutch-ride"
    done = lineside(
        stack_env, tmp_path, "run", ride / "frames", "--odometer", ride / "odometer.csv", "--out", "out"
    )
    assert done.returncode == 0, done.stderr
    out = tmp_path / "out"
    critical = {alarm["id"] for alarm in table(out / "alarms.csv") if alarm["severity"] == "critical"}
    evidence = [row for row in table(out / "observations.csv") if row["alarm_id"] in critical]

    def overlap(first, second):
        edges = (("x1", "x2"), ("y1", "y2"))
        return first["file"] == second["file"] and all(
            float(first[low]) < float(second[high]) and float(second[low]) < float(first[high])
            for low, high in edges
        )

    intruders = table(ride / "intrusions.csv")
    assert intruders
    missed = [each for each in intruders if not any(overlap(each, row) for row in evidence)]
    # Road users cross in frames 0105 to 0141, where only the plain cases are labelled.
    in_clear_frames = [row for row in evidence if not 105 <= int(Path(row["file"]).stem) <= 141]
    assert (missed, in_clear_frames) == ([], [])
    assert summary(out)["frames"]["unseen"] < 0.05 * summary(out)["frames"]["accepted"]
