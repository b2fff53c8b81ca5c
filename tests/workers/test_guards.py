"""A stack with the default settings, watched from outside while it gets good and bad input."""

import hashlib
import io
import json
import os
import re
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import httpx
import numpy as np
import psutil
import pytest
from PIL import Image
from redis import RedisError
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.client.connection import connect
from lineside.schemas.frames import FRAMES_STREAM
from lineside.schemas.settings import Settings
from lineside.simulator.drives import make_drive
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route
from lineside.tasks.app import create_app
from lineside.workers.flower import DiscreetInspector

CAMERA = "<i id=x>'); DROP TABLE frames; --"
BROKEN = {"11.jpg": "empty", "12.jpg": "cut off", "13.jpg": "not a picture", "14.png": "64 million pixels"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One view of the post 12.5 as ten cameras write it, the clean one first, and four broken files."""
    folder = tmp_path_factory.mktemp("里程 pictures")
    route = make_route(0, length_m=40, start_m=12_470, direction=1, look_alikes_per_km=0)
    frames = render_ride(make_drive(route, 0, fps=3, size_wh=(1280, 720)), 0)
    pixels = [next(frames) for _ in range(4)][-1]
    image, exif = Image.fromarray(pixels[..., ::-1]), Image.Exif()
    exif[0x0112] = 6
    image.save(folder / "1.jpg", quality=92)
    image.save(folder / "2 progressive.JPG", quality=92, progressive=True)
    image.convert("L").save(folder / "3 里程 #1.jpg", quality=92)
    image.convert("CMYK").save(folder / "4.jpeg", quality=92)
    image.rotate(90, expand=True).save(folder / "5.jpg", quality=92, exif=exif)
    image.convert("RGBA").save(folder / "6.PNG", compress_level=1)
    image.save(folder / "7.bmp")
    image.convert("RGBA").save(folder / "8.tiff")
    cv2.imwrite(str(folder / "9.png"), pixels.astype(np.uint16) * 16)
    cv2.imwrite(str(folder / "10.tif"), pixels.astype(np.uint16) * 257, [cv2.IMWRITE_TIFF_COMPRESSION, 1])
    Image.new("1", (9000, 9000)).save(huge := io.BytesIO(), "PNG", compress_level=1)
    contents = (b"", (folder / "1.jpg").read_bytes()[:9000], b"file,odometer_m\n", huge.getvalue())
    for name, content in zip(BROKEN, contents, strict=True):
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture(scope="module")
def up(lineside_for_module, tmp_path_factory, folder):
    """Its home was there before, and is open to all. `strace` lists the addresses that it uses."""
    if shutil.which("strace") is None:
        pytest.skip("strace is not installed")
    (home := tmp_path_factory.mktemp("guarded") / "home").mkdir(0o755)
    (home.parent / "lineside.toml").write_text(f'frame_roots = ["{folder}"]')
    watched = "-D -f -qq --seccomp-bpf -s0 -e signal=none -e trace=socket,bind,connect"
    program = [
        "strace",
        *watched.split(),
        "-o",
        home.with_name("calls"),
        Path(sys.executable).with_name("lineside"),
    ]
    # OpenVINO would keep quiet of itself where CI is set.
    env = {name: value for name, value in os.environ.items() if name != "CI"}
    env |= {"LINESIDE_HOME": str(home), "LINESIDE_CONCURRENCY": "1"}
    return lineside_for_module(env, "up", program=program)


@pytest.fixture(scope="module")
def gateway(up):
    return up.ready()


@pytest.fixture(scope="module")
def cli(up, gateway):
    def invoke(*arguments, **variables):
        env = {"LINESIDE_HOME": str(up.home.path)} | variables
        return CliRunner().invoke(app, list(map(str, arguments)), env=env, catch_exceptions=False)

    return invoke


@pytest.fixture(scope="module")
def token(cli):
    return cli("tokens", "add", "http", "--role", "gateway", "--camera", "*").stdout.strip()


@pytest.fixture(scope="module")
def redis_user(cli):
    return cli("tokens", "add", "redis", "--role", "redis-gateway", "--camera", "*").stdout.strip()


@pytest.fixture(scope="module")
def web(gateway, token):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(base_url=gateway.stack.running.web_url, headers=headers, timeout=60)


@pytest.fixture(scope="module")
def played(gateway, cli, folder, token, redis_user, web, tmp_path_factory):
    """The folder by each way in, as a run of that name. Returns what each told its user."""
    naming = ("--camera", CAMERA, "--view", "forward", "--run")
    told = {
        "send": cli("send", folder, "--to", web.base_url, *naming, "send", LINESIDE_TOKEN=token).stderr,
        "redis": cli("send", folder, *naming, "redis", LINESIDE_REDIS_URL=redis_user).stderr,
        "upload": "",
    }
    same = {"camera": CAMERA, "run": "upload"}
    files = sorted(folder.iterdir(), key=lambda it: int(re.match(r"\d+", it.name)[0]))
    for seq, file in enumerate(files):
        fields = same | {"seq": seq, "view": "forward", "captured_at": f"2027-01-02T08:15:{seq:02}Z"}
        answer = web.post("/api/frames", params=fields, content=file.read_bytes())
        told["upload"] += f"{file.name}: {answer.json()['reason']}\n"
    web.post("/api/frames", json=same | {"end": seq})
    told["run"] = cli("run", folder, "--out", tmp_path_factory.mktemp("out")).stderr
    for way in ("redis", "upload"):
        for failure in gateway.summary(way)["failures"]:
            name = Path(failure["uri"]).name if way == "redis" else files[failure["seq"]].name
            told[way] += f"{name}: {failure['reason']}\n"
    gateway.summary("send")
    return told


def test_pictures_as_cameras_write_them_give_the_same_post_by_every_way_in(gateway, played, folder, cli):
    detected = cli("detect", "posts", folder, "--json")
    [clean] = json.loads(detected.stdout.splitlines()[0])["posts"]
    assert clean["text"] == "12.5"
    found = gateway.sql("""
        SELECT width_px, height_px, found FROM observations WHERE detector = 'posts' AND status <> 'failed'
    """)
    assert len(found) == 4 * 10
    for width_px, height_px, [post] in found:
        assert (width_px, height_px, post["text"]) == (1280, 720, clean["text"])
        assert post["box"] == pytest.approx(clean["box"], abs=3)
    tenth = hashlib.sha256((folder / "10.tif").read_bytes()).hexdigest()
    assert (
        gateway.sql("SELECT seq FROM frames WHERE sha256 = :it OR uri LIKE '%/10.tif'", it=tenth)
        == [(9,)] * 4
    )
    for way, told in (played | {"detect": detected.stderr}).items():
        for name, cause in BROKEN.items():
            assert re.search(f"{name}.*{cause}", told), (way, name, told)


def test_input_beyond_the_limits_is_refused_within_a_memory_cap(up, gateway, web, until):
    [dispatcher], [server] = up.named("lineside dispatcher"), up.named("lineside web")
    caps = {it: it.rlimit(psutil.RLIMIT_DATA) for it in (dispatcher, server)}
    for process, room_mib in ((dispatcher, 48), (server, 160)):
        process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + room_mib * 2**20, caps[process][1]))
    dispatcher.suspend()
    for _ in range(80):
        gateway.redis.xadd(FRAMES_STREAM, {"json": '{"camera": "large", "picture": "' + "A" * 2**20 + '"}'})
    dispatcher.resume()
    for kind in ("image/jpeg", "application/json"):
        endless = (bytes(2**20) for _ in range(200))
        assert web.post("/api/frames", content=endless, headers={"Content-Type": kind}).status_code == 413
    refusals = "SELECT count(*) FROM refusals WHERE camera = 'large' AND reason LIKE '%16384 bytes'"
    until(lambda: gateway.sql(refusals) == [(80,)] or "Restarting" in up.output)
    assert "Restarting" not in up.output
    for process, cap in caps.items():
        process.rlimit(psutil.RLIMIT_DATA, cap)


def test_flower_shows_names_as_text_and_no_secret_and_nothing_without_its_password(gateway, played, until):
    running = gateway.stack.running
    flower = httpx.Client(base_url=running.flower.url, auth=("lineside", running.flower.password), timeout=60)
    task = until(lambda: [key for key, it in flower.get("/api/tasks").json().items() if "<i " in it["args"]])[
        0
    ]
    [worker] = until(lambda: flower.get("/api/workers?refresh=1").json())
    pages = ("/", "/broker", "/tasks", f"/task/{task}", f"/worker/{worker}", "/metrics", "/tasks/datatable")
    shown = {}
    for path in (*pages, "/api/workers", "/api/tasks", "/api/queues/length"):
        assert flower.get(path, auth=None).status_code == 401, path
        shown[path] = flower.get(path).text
        for url in (running.redis_url, running.database_url):
            assert urlsplit(url).password not in shown[path], path
    assert ("&lt;i id=x" in shown[f"/task/{task}"], "<i id=x" in shown[f"/task/{task}"]) == (True, False)
    assert flower.post(f"/api/worker/shutdown/{worker}").status_code == 403


def test_flower_keeps_no_password_of_a_unix_socket():
    celery = create_app(Settings().with_urls("postgresql://", "unix://:hunter2@/nowhere/redis.sock"))
    inspector = DiscreetInspector(None, celery, 1)
    inspector._on_update("worker", "stats", {"broker": celery.connection().info()})
    assert ("redis.sock" in str(inspector.workers), "hunter2" in str(inspector.workers)) == (True, False)


def test_a_gateways_user_outlives_redis_and_no_secret_shows_meanwhile(
    up, gateway, played, token, redis_user, web, until
):
    running = gateway.stack.running
    urls = (running.redis_url, running.database_url, redis_user)
    secrets = [token, running.flower.password, *(urlsplit(url).password for url in urls)]
    assert [up.named(secret) for secret in secrets] == [[]] * 5

    def logs_in():
        with suppress(RedisError):
            return connect(redis_user).ping()

    [redis] = up.named("redis-server")
    redis.kill()
    until(lambda: "Restarting redis" in up.output and logs_in())
    with gateway.stack.engine.begin() as db:
        db.exec_driver_sql("ALTER TABLE tokens RENAME name TO lost")
    crashed = web.get("/alarms", headers={"Accept": "text/html"})
    with gateway.stack.engine.begin() as db:
        db.exec_driver_sql("ALTER TABLE tokens RENAME lost TO name")
    assert (crashed.status_code, crashed.text) == (500, "Internal Server Error")
    until(lambda: "Traceback" in up.home.log("web").read_text())
    logged = up.output + "".join(log.read_text() for log in up.home.logs.iterdir())
    assert [secret in logged for secret in secrets] == [False] * 5

    assert list(open_to_others(up.home.path)) == []


def open_to_others(folder):
    for path in folder.iterdir():
        facts = path.lstat()
        if facts.st_mode & 0o077 and stat.S_ISDIR(facts.st_mode):
            yield from open_to_others(path)
        elif facts.st_mode & 0o077 and stat.S_ISREG(facts.st_mode) and facts.st_size:
            yield path


def test_it_listens_and_connects_on_loopback_only(up, played):
    sockets = []
    for process in (psutil.Process(up.process.pid), *up.descendants()):
        with suppress(psutil.NoSuchProcess):
            sockets += process.net_connections("all")
    assert {it.laddr.ip for it in sockets if it.laddr} == {"127.0.0.1"}
    ports = {it.laddr.port for it in sockets if it.status == "LISTEN"}
    assert len(ports) == 4  # PostgreSQL, Redis, HTTP and Flower.

    calls = up.home.path.with_name("calls").read_text()
    assert set(re.findall(r"socket\(AF_INET6?, (\w+)", calls)) == {"SOCK_STREAM"}  # So no name is looked up.
    called = re.findall(r"connect\(.*sin6?_port=htons\((\d+)\)", calls)
    assert set() < set(map(int, called)) <= ports
    assert set(re.findall(r'inet_(?:addr\(|pton\(AF_INET6, )"([^"]*)"', calls)) <= {"127.0.0.1", "::1"}
