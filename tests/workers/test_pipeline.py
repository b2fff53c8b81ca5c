"""Frames through `lineside up`, with and without faults."""

import json
import os
import shutil
from base64 import b64encode
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import cv2
import numpy as np
import psutil
import pytest
from redis import AuthenticationError, Redis
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from lineside.infra.database import allow_pauses, connect
from lineside.models.bundles import Bundle
from lineside.models.posts.predictor import SHIPPED
from lineside.schemas.frames import FRAMES_STREAM
from lineside.schemas.settings import Settings
from lineside.tasks.app import create_app


@pytest.fixture(scope="module")
def up(lineside_for_module, tmp_path_factory, ride):
    env = {"LINESIDE_HOME": str(tmp_path_factory.mktemp("up") / "home"), "LINESIDE_LEASE_S": "2"}
    config = ride[0][0].with_name("lineside.toml")
    return lineside_for_module(os.environ | env | {"LINESIDE_CONCURRENCY": "2"}, "up", "--config", config)


@pytest.fixture(scope="module")
def gateway(up):
    return up.ready()


@pytest.fixture(scope="module")
def clean_run(gateway, ride):
    run = gateway.send(ride)
    gateway.summary(run)
    return run


def flower_page(gateway, path, password=None):
    login = gateway.stack.flower
    secret = b64encode(f"{login.user}:{password or login.password}".encode()).decode()
    request = Request(
        login.url + path, headers={} if password == "" else {"Authorization": f"Basic {secret}"}
    )
    with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
        return answer.read().decode()


def assert_as_if_nothing_happened(gateway, run, clean_run):
    assert gateway.summary(run)["frames"] == gateway.summary(clean_run)["frames"]
    assert gateway.summary(run)["problem"] is None
    assert gateway.observations(run) == gateway.observations(clean_run)
    assert gateway.observations(run, "rails") == gateway.observations(clean_run, "rails")
    assert gateway.alarms(run) == gateway.alarms(clean_run)
    assert gateway.sql("SELECT id FROM jobs UNION ALL SELECT frame_id FROM backlog") == []
    events = gateway.events()
    assert [event["sequence"] for event in events] == list(range(1, len(events) + 1))


def test_a_gateways_frames_correct_the_mileage(gateway, clean_run, ride):
    *corrections, finished = (event for event in gateway.events(clean_run) if "alarm" not in event["type"])
    assert finished["data"]["frames"]["done"] == len(ride)
    assert {event["type"] for event in corrections} == {"lineside.mileage.corrected"}
    assert corrections[-1]["data"]["direction"] == 1
    assert 12_050 < corrections[-1]["data"]["chainage_m"] < 12_550
    observations = gateway.observations(clean_run)
    assert [seq for seq, *_ in observations] == list(range(len(ride)))
    assert {checksum for _, _, _, checksum, _ in observations} == {Bundle.open(SHIPPED).checksum}


def test_a_person_on_the_track_is_one_critical_alarm_with_place_and_picture(gateway, clean_run):
    [(severity, chainage_m, seqs)] = gateway.alarms(clean_run)
    assert (severity, chainage_m) == ("critical", pytest.approx(12_350, abs=8))
    assert len(seqs) >= 3
    *_, last = (
        event["data"] for event in gateway.events(clean_run) if event["data"].get("state") == "active"
    )
    assert (last["kind"], last["camera"], last["chainage_m"]) == ("intrusion", "front", chainage_m)
    [(jpeg,)] = gateway.sql("SELECT jpeg FROM alarm_pictures WHERE alarm_id = :id", id=last["id"])
    assert cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR).shape == (720, 1280, 3)


def test_a_camera_that_freezes_and_then_stops_raises_both_while_its_run_is_open(gateway, ride, until):
    stuck = [(ride[0][0], 5.0 * seq) for seq in range(14)]
    run = gateway.send(stuck, camera="stuck", end=False)

    def told():
        return [(event["type"].split(".")[-1], event["data"].get("cause")) for event in gateway.events(run)]

    until(lambda: ("raised", "frozen") in told())
    gateway.sql("UPDATE parts SET heard_at = now() - interval '61 s' WHERE camera = 'stuck' RETURNING id")
    until(lambda: ("raised", "silent") in told())
    gateway.summary(gateway.send(stuck, camera="stuck", run=run))
    assert told() == [("raised", "frozen"), ("raised", "silent"), ("resolved", "silent"), ("finished", None)]


def test_flower_shows_the_chain_each_stage_on_its_own_queue(gateway, clean_run, until):
    def stages():
        tasks = json.loads(flower_page(gateway, "/api/tasks?state=SUCCESS"))
        return {(task["name"], tasks.get(task["parent_id"], {}).get("name")) for task in tasks.values()}

    assert "posts.read" in flower_page(gateway, "/broker")
    until(lambda: stages() >= {("posts.read", "posts.detect"), ("mileage.correct", "posts.read")})
    until(lambda: ("alarms.assess", "rails.detect") in stages())
    workers = flower_page(gateway, "/api/workers?refresh=1")
    [worker] = json.loads(workers).values()
    assert {queue["name"] for queue in worker["active_queues"]} == {
        "posts.detect",
        "posts.read",
        "mileage.correct",
        "rails.detect",
        "fasteners.detect",
        "clips.detect",
        "landmarks.detect",
        "alarms.assess",
    }
    assert "front" in flower_page(gateway, "/api/tasks")
    for page in (workers, flower_page(gateway, "/broker")):
        assert urlsplit(gateway.stack.running.redis_url).password not in page


def test_the_chains_stop_where_nothing_is_found(gateway, ride, until):
    blank = ride[0][0].with_name("blank.png")
    cv2.imwrite(str(blank), np.zeros((360, 640, 3), np.uint8))
    assert gateway.summary(gateway.send([(blank, 0)], camera="blind"))["frames"]["unseen"] == 1

    def tasks():
        found = json.loads(flower_page(gateway, "/api/tasks?state=SUCCESS")).values()
        own = [task for task in found if "blind" in task["args"] and task["name"] != "alarms.assess"]
        return [(task["name"], "rails.detect" in task["args"], task["children"]) for task in own]

    assert until(tasks) == [("posts.detect", True, [])], "one task does the work of both"


@pytest.mark.parametrize("path", ["/", "/api/tasks", "/metrics"])
@pytest.mark.parametrize("password", ["", "wrong"])
def test_flower_needs_its_password(gateway, path, password):
    with pytest.raises(HTTPError, match="401"):
        flower_page(gateway, path, password)
    assert flower_page(gateway, path)


def test_the_servers_are_private(up, gateway, clean_run):
    running = gateway.stack.running
    redis, postgres = urlsplit(running.redis_url), urlsplit(running.database_url)
    with pytest.raises(AuthenticationError):
        Redis(redis.hostname, redis.port, retry=None).ping()
    with pytest.raises(OperationalError, match="authentication failed"):
        connect(running.database_url.replace(postgres.password, "wrong")).connect()
    ports = {redis.port, postgres.port, urlsplit(running.flower.url).port}
    listening = [c.laddr for c in psutil.net_connections() if c.status == "LISTEN" and c.laddr.port in ports]
    assert {address.ip for address in listening} == {"127.0.0.1"}

    logs = [log.read_text() for log in up.home.logs.iterdir()]
    for secret in (redis.password, postgres.password, running.flower.password):
        assert up.named(secret) == []
        assert secret not in "".join([up.output, *logs])
    assert f"127.0.0.1:{redis.port}" in up.output
    assert running.redis_url in up.home.environment_file.read_text()
    own = [path for path in up.home.path.iterdir() if path.suffix != ".lock" and not path.is_symlink()]
    assert {path.stat().st_mode & 0o077 for path in own} == {0}
    assert gateway.redis.config_get("appendonly", "maxmemory-policy") == {
        "appendonly": "yes",
        "maxmemory-policy": "noeviction",
    }


def test_bad_input_is_recorded_and_the_rest_goes_on(gateway, ride, until):
    good, folder = ride[0][0], ride[0][0].parent
    (folder / "cut.jpg").write_bytes(good.read_bytes()[:5000])
    (folder / "text.jpg").write_text("not a picture")
    (folder / "out.jpg").symlink_to(__file__)
    gateway.redis.xadd(FRAMES_STREAM, {"json": "{\0"})
    gateway.redis.xadd(FRAMES_STREAM, {"frame": "{}"})
    names = [good.name, "cut.jpg", "text.jpg", "out.jpg", "never.jpg", "late.jpg"]
    run = gateway.send([(folder / name, 0) for name in names])
    until(lambda: gateway.sql("SELECT 1 FROM jobs WHERE state = 'ready'"))
    shutil.copy(good, folder / "late.jpg")

    assert gateway.summary(run)["frames"]["failed"] == 4
    assert [reason for _, _, reason, *_ in gateway.observations(run)] == [
        None,
        "the picture is cut off",
        "the file is not a picture in a known format (JPEG, PNG, TIFF, BMP, WEBP)",
        "the file is not under a frame root, or is a link that leads out of it",
        "the file cannot be read: No such file or directory",
        None,
    ]
    [(first,), (second,)] = gateway.sql("SELECT reason FROM refusals ORDER BY id")
    assert "not JSON" in first
    assert "no field named json" in second


def test_frames_wait_while_their_whole_root_is_away(up, gateway, ride, until):
    file = ride[0][0]
    share = file.parent.with_name(f"{file.parent.name}-share")
    run = gateway.send([(share / file.name, 0)])
    gateway.sql(
        "UPDATE frames SET received_at = now() - interval '1 day' WHERE state = 'pending' RETURNING id"
    )
    tried = set()
    until(lambda: tried.update(gateway.sql("SELECT id FROM jobs")) or len(tried) >= 3)
    assert f"{share} is not there" in up.home.log("worker").read_text()
    share.symlink_to(file.parent)
    assert gateway.summary(run)["frames"]["done"] == 1


def freeze_mid_batch(up, gateway, until):
    """Stop the worker's children at a moment when one holds a batch, so that a kill is sure to hit it."""

    def frozen():
        children = up.named("PoolWorker")
        for child in children:
            child.suspend()
        # A job whose row is locked is already being committed.
        if gateway.sql(
            "SELECT id FROM jobs WHERE state = 'running' AND detector IS NOT NULL FOR SHARE SKIP LOCKED"
        ):
            return children
        for child in children:
            child.resume()
        return None

    return until(frozen)


def batches_taken_back(up):
    return up.home.log("sweeper").read_text().count("Took back")


@pytest.mark.parametrize("victim", ["parent", "children"])
def test_sigkill_of_a_worker_mid_run_loses_no_frame_and_doubles_no_row(
    up, gateway, ride, clean_run, until, victim
):
    until(lambda: len(up.named("PoolWorker")) == 2)
    before = batches_taken_back(up)
    run = gateway.send(ride)
    children = freeze_mid_batch(up, gateway, until)
    for process in children if victim == "children" else up.named("MainProcess"):
        process.kill()
    assert_as_if_nothing_happened(gateway, run, clean_run)
    assert batches_taken_back(up) > before
    assert not any(child.is_running() for child in children)


def test_sigkill_while_an_alarm_is_half_written_doubles_no_alarm(up, gateway, ride, clean_run, until):
    until(lambda: len(up.named("PoolWorker")) == 2)
    with gateway.stack.engine.begin() as db:
        allow_pauses(db)
        # An alarm's history is written after its row and its picture.
        db.execute(text("LOCK TABLE alarm_history"))
        run = gateway.send(ride)
        until(
            lambda: gateway.sql(
                "SELECT 1 FROM pg_locks WHERE relation = 'alarm_history'::regclass AND NOT granted"
            )
        )
        for child in up.named("PoolWorker"):
            child.kill()
    assert_as_if_nothing_happened(gateway, run, clean_run)
    raised = [
        event["data"]["id"] for event in gateway.events(run) if event["type"] == "lineside.alarm.raised"
    ]
    stored = gateway.sql(
        "SELECT alarms.id FROM alarms JOIN runs ON runs.id = run_id WHERE name = :run", run=run
    )
    assert sorted(raised) == sorted(alarm_id for (alarm_id,) in stored)


def test_a_paused_worker_that_wakes_after_its_lease_writes_nothing(up, gateway, ride, clean_run, until):
    before = batches_taken_back(up)
    run = gateway.send(ride)
    children = freeze_mid_batch(up, gateway, until)
    until(lambda: batches_taken_back(up) > before)
    for child in children:
        child.resume()
    assert_as_if_nothing_happened(gateway, run, clean_run)


def test_losing_everything_in_redis_loses_no_frame_and_no_event(gateway, ride, clean_run):
    before = gateway.events()
    run = gateway.send(ride)
    gateway.redis.flushall()
    assert_as_if_nothing_happened(gateway, run, clean_run)
    assert gateway.events()[: len(before)] == before


def test_junk_on_celerys_queues_costs_no_frame(gateway, ride, clean_run):
    running = gateway.stack.running
    with create_app(Settings().with_urls(running.database_url, running.redis_url)) as app:
        app.send_task("of.a.later.release", queue="rails.detect")
        app.send_task("rails.detect", ["no ticket"], queue="rails.detect")
    gateway.redis.lpush("posts.detect", "no JSON")
    assert gateway.summary(gateway.send(ride[:3]))["frames"]["done"] == 3


@pytest.mark.parametrize(
    "titles",
    [
        ["lineside dispatcher", "lineside sweeper", "lineside relay", "lineside flower"],
        ["redis-server"],
        ["postgres -D"],
    ],
)
def test_children_that_are_killed_are_started_again(up, gateway, ride, clean_run, until, titles):
    def own(title):
        return [process for process in up.named(title) if process.ppid() == up.process.pid]

    run = gateway.send(ride)
    for title in titles:
        [victim] = own(title)
        victim.kill()
        until(lambda title=title, victim=victim: set(own(title)) - {victim})
    gateway.stack.engine.dispose()
    gateway.summary(gateway.send(ride[:1]))
    assert_as_if_nothing_happened(gateway, run, clean_run)
    assert flower_page(gateway, "/")
