"""An operator's day, on the services of docker-compose.yml."""

import json
import re
import shutil
import subprocess
import threading
from contextlib import suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import cv2
import httpx
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families
from redis.exceptions import ConnectionError, NoPermissionError

from lineside.client.connection import connect
from lineside.infra.alarms import actions, queries
from lineside.models.bundles import shipped
from lineside.simulator.drives import make_drive
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Defect, Stretch
from lineside.simulator.trackbed.views import View
from lineside.tasks.registry import DETECTORS, QUEUES

MONITORING = Path(__file__).resolve().parents[2] / "infra" / "monitoring"
FRONT, UNDER = 3, 12


def jpeg(pixels):
    return cv2.imencode(".jpg", pixels)[1].tobytes()


@pytest.fixture(scope="module")
def played(deployment, until):
    """A run of two cameras, uploaded but for the last forward frame, whose file is no picture."""
    drive = make_drive(make_route(3, length_m=100), 3, fps=3, size_wh=(640, 360))
    ride = render_ride(drive, 3)
    stretch = Stretch(DEVELOPMENT_SEEDS + 1, defects=[Defect(4, "left", "gauge", "missing")], clutter=0)
    camera, file = Camera(stretch, View(turns=2)), deployment.folder / "frames" / "late.jpg"
    file.write_text("not a picture")

    def frame(name, view, seq):
        at = datetime.fromtimestamp(1.8e9 + seq / 10, UTC).isoformat()
        return {
            "camera": name,
            "run": "trip",
            "view": view,
            "seq": seq,
            "captured_at": at,
            "odometer_m": 0.45 * seq,
        }

    front = [jpeg(next(ride)) for _ in range(FRONT)]
    uploads = [(frame("front", "forward", seq), front[seq]) for seq in range(FRONT - 1)]
    uploads += [(frame("under", "downward", n), jpeg(camera.shoot(0.45 * n).pixels)) for n in range(UNDER)]
    with deployment.client("gateway", "--camera", "*") as gateway:
        for fields, picture in uploads:
            sent = gateway.post(
                "/api/frames", params=fields, content=picture, headers={"Content-Type": "image/jpeg"}
            )
            assert sent.status_code == 200, sent.text
        ends = [
            {"camera": name, "run": "trip", "end": n - 1} for name, n in (("front", FRONT), ("under", UNDER))
        ]
        gateway.post(
            "/api/frames", json=[frame("front", "forward", FRONT - 1) | {"uri": file.as_uri()}, *ends]
        )
    until(lambda: deployment.sql("SELECT 1 FROM runs WHERE state = 'finished'"))
    return file, front[-1]


def test_the_file_is_safe_by_default_and_serves_every_queue(deployment, compose):
    for missing in deployment.passwords:
        refused = compose(deployment.passwords | {missing: ""})
        assert refused.returncode
        assert missing in refused.stderr
    services = deployment.services
    assert {port["host_ip"] for each in services.values() for port in each.get("ports", [])} == {"127.0.0.1"}
    assert {name for name, each in services.items() if "healthcheck" not in each} == {"migrate", "cli"}
    assert all("user" in each or each["image"].startswith("lineside:") for each in services.values())
    assert re.findall("^USER (.*)", (MONITORING.parent / "Dockerfile").read_text(), re.M) == ["10001:10001"]
    assert {queue["queue"] for queue in deployment.status()["queues"] if queue["workers"]} == set(QUEUES)
    on_gpu = services["worker-gpu"]["command"][-1].split(",")
    assert on_gpu == [stage for detector in DETECTORS for stage in detector.stages]


def test_health_checks_pass_and_flower_needs_its_password(deployment):
    for name in ("configurer", "dispatcher", "sweeper", "relay", "worker-rails"):
        _, _, *arguments = deployment.services[name]["healthcheck"]["test"]
        assert deployment.cli(*arguments).exit_code == 0
    assert deployment.is_healthy("dispatcher")
    url = f"http://127.0.0.1:{deployment.flower_port}/api/tasks"
    assert httpx.get(url).status_code == 401
    assert httpx.get(url, auth=("lineside", deployment.passwords["FLOWER_PASSWORD"])).status_code == 200
    assert httpx.get(f"{deployment.url}/api/ready").json() == {"ready": True}


def test_a_failed_frame_is_shown_logged_and_tried_again(deployment, played, until):
    file, picture = played
    until(
        lambda: (
            sum(lane["frames"] for lane in deployment.status()["lanes"] if lane["camera"] == "under")
            == 3 * UNDER
        )
    )
    shown = deployment.cli("status").stdout
    assert shown.startswith("Ready.\nWarning: Failed frames")
    assert re.search(rf"^front .* {FRONT - 1} +\d +1$", shown, re.M)
    [failed] = map(json.loads, deployment.cli("failed", "list", "--json").stdout.splitlines())
    assert (failed["run"], failed["camera"], failed["seq"]) == ("trip", "front", FRONT - 1)
    _, logged = (json.loads(line) for line in deployment.log("worker-rails").splitlines())
    assert logged.items() >= {"level": "WARNING", "service": "worker", "reason": failed["reason"]}.items()

    file.write_bytes(picture)
    retried = deployment.cli("failed", "retry")
    assert (retried.exit_code, retried.stdout) == (0, "1 frame tried again, 1 now done.\n")
    assert deployment.sql("SELECT sum(done), sum(failed) FROM parts") == [(FRONT + UNDER, 0)]
    assert deployment.sql("SELECT state, revision FROM runs") == [("finished", 2)]


def test_a_newer_model_gives_new_observations_keeps_verdicts_and_pages_nobody(deployment, played, until):
    with deployment.engine.begin() as db:
        alarm = next(each for each in queries.list_alarms(db, "standing") if each.cause == "missing")
        actions.review(db, alarm.id, "confirmed", "ann")
        alarm = actions.acknowledge(db, alarm.id, "ann")
    [(last_event,)] = deployment.sql("SELECT max(id) FROM events")
    newer = shutil.copytree(shipped("parts"), deployment.folder / "models" / "parts")
    with (newer / "manifest.json").open("a") as manifest:
        manifest.write("\n")
    assert deployment.cli("models", "add", str(newer), "--name", "newer").exit_code == 0
    assert deployment.cli("models", "use", "newer", "--untested").exit_code == 0
    file, picture = played
    file.write_bytes(picture)
    deployment.cli("failed", "retry")
    file.write_text("expired")

    done = deployment.cli("reprocess", "trip")
    models = {name: before != now for name, _, before, now in map(str.split, done.stdout.splitlines()[1:6])}
    assert models == {"clips": True, "fasteners": True, "landmarks": False, "posts": False, "rails": False}
    assert " 0 new, 0 withdrawn" in done.stdout
    assert (done.exit_code, done.stdout.endswith("could not be read or judged: 2.\n")) == (1, True)
    assert deployment.sql("SELECT sum(done), sum(failed) FROM parts") == [(FRONT + UNDER, 0)]
    renewed = 2 * (FRONT - 1) + 3 * UNDER
    assert deployment.sql("SELECT count(*) FROM observations GROUP BY generation ORDER BY generation") == [
        (2,),
        (renewed,),
    ]
    assert deployment.sql("SELECT count(*) FROM superseded_observations WHERE status <> 'failed'") == [
        (renewed,)
    ]
    with deployment.engine.begin() as db:
        assert queries.get_alarm(db, alarm.id) == alarm
    told = deployment.sql(
        "SELECT type, data ->> 'origin' FROM events WHERE id > :id ORDER BY id", id=last_event
    )
    assert told[-1] == ("lineside.run.finished", "reprocessed")
    assert {type for type, _ in told} == {"lineside.run.finished"}


def test_a_changed_configuration_is_applied_and_a_bad_one_refused(deployment, played, until, tmp_path):
    heard = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            heard.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    def stored():
        return deployment.sql("SELECT body FROM configs WHERE shared ORDER BY id DESC LIMIT 1")[0][0]

    (tmp_path / "cameras.csv").write_text("Camera;View\nmast;Fixed\n")
    assert deployment.cli("cameras", "import", tmp_path / "cameras.csv").exit_code == 0
    until(lambda: "mast" in stored()["cameras"])
    good, in_force = deployment.config.read_text(), stored()
    with ThreadingHTTPServer(("127.0.0.1", 0), Hook) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hook = f'[subscribers.webhooks.control]\nurl = "http://127.0.0.1:{server.server_port}"\n'
        hook += f'start = "first"\nsecret = {{ file = "{tmp_path}/key" }}\n'
        for bad, cause in (
            ("", "is empty"),
            (good + "offset = 1", "unknown key"),
            (good + hook, "key cannot be read"),
        ):
            deployment.config.write_text(bad)
            until(lambda cause=cause: cause in (deployment.status()["config_refused"] or ""))
            assert stored() == in_force
        assert deployment.cli("doctor").exit_code == 1
        (tmp_path / "key").touch(0o600)
        (tmp_path / "key").write_text("whsec_" + "A" * 32)
        deployment.config.touch()
        until(lambda: any(event["type"] == "lineside.run.finished" for event in heard))
        until(lambda: (status := deployment.status())["ready"] and status["subscribers"][0]["lag"] == 0)
        server.shutdown()
    assert {event["data"]["origin"] for event in heard} == {"live"}
    assert deployment.cli("doctor").exit_code == 0


def promtool(*arguments, **options):
    if shutil.which("promtool") is None:
        pytest.skip("promtool is not installed")
    done = subprocess.run(["promtool", *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def test_rules_and_dashboard_name_only_what_is_exported(deployment, played, tmp_path):
    assert httpx.get(f"{deployment.url}/metrics").status_code == 401
    with deployment.client("viewer") as viewer:
        page = viewer.get("/metrics").text
    families = {
        it.name + "_total" * (it.type == "counter"): it for it in text_string_to_metric_families(page)
    }
    assert {it.labels["queue"] for it in families["lineside_frames_total"].samples} >= {"clips.detect"}
    dashboard = json.loads((MONITORING / "dashboard.json").read_text())
    plotted = [target["expr"] for panel in dashboard["panels"] for target in panel["targets"]]
    named = re.findall(r"lineside_\w+", json.dumps(dashboard) + (MONITORING / "alerts.yml").read_text())
    assert set(named) == set(families)

    rules = [
        {"record": f"panel{n}", "expr": it.replace("$__rate_interval", "1m")} for n, it in enumerate(plotted)
    ]
    (tmp_path / "panels.yml").write_text(yaml.dump({"groups": [{"name": "panels", "rules": rules}]}))
    promtool("check", "metrics", input=page)
    promtool("check", "rules", tmp_path / "panels.yml")
    promtool("check", "config", "--syntax-only", MONITORING / "prometheus.yml")
    promtool("test", "rules", Path(__file__).with_name("alerts_test.yml"))


def test_a_gateways_redis_user_outlives_a_restart_of_redis(deployment, until):
    url = deployment.cli("tokens", "add", "car7", "--role", "redis-gateway", "--camera", "*").stdout.strip()
    command, first = deployment.services["redis"]["command"], deployment.processes["redis"]
    first.terminate()
    first.wait()
    deployment.start("redis", *first.args[len(command) :])

    def reads_receipts():
        with suppress(ConnectionError):
            return connect(url).xrange("lineside:receipts:car7") == []

    until(reads_receipts)
    with pytest.raises(NoPermissionError):
        connect(url).xrange("lineside:events")
