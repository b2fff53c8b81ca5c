import base64
import getpass
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path
from uuid import uuid4

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion
from pydantic import create_model
from sqlalchemy import text

from lineside.infra import outbox, subscribers
from lineside.infra.servers.access import listen
from lineside.schemas.settings import Settings
from lineside.schemas.subscribers import Subscribers
from lineside.workers.delivery.deliverer import Deliverer

HERE = Path(__file__).parent
SECRET = "whsec_" + base64.b64encode(b"a secret that is only for these tests").decode()
Data = create_model("Data", kind=str, severity=str, camera=str, origin=(str, "live"), padding=(str, ""))


class Events:
    """A database's outbox."""

    def __init__(self, engine):
        self.engine = engine

    def emit(self, count=1, type="lineside.alarm.raised", *, numbered=False, run="trip", **fields):
        data = Data(**{"kind": "intrusion", "severity": "critical", "camera": "front"} | fields)
        with self.engine.begin() as db:
            for _ in range(count):
                outbox.emit(db, type, run, data)
            if numbered:
                outbox.number_events(db, count)

    def ids(self):
        with self.engine.begin() as db:
            return [str(key) for key in db.scalars(text("SELECT uuid FROM events ORDER BY sequence, id"))]


@pytest.fixture(scope="session")
def events_of():
    return Events


@pytest.fixture
def events(database):
    return Events(database)


def _lines(path):
    """Those that are complete."""
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


class Process:
    def __init__(self, folder, until):
        self.folder, self.until, self.process = folder, until, None
        folder.mkdir()

    def launch(self, *command, env=os.environ):
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(list(map(str, command)), env=env, stdout=output, stderr=output)
        return self

    @property
    def output(self):
        return (self.folder / "output").read_text()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


class Server(Process):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        with listen(0) as free:
            self.port = free.getsockname()[1]

    def serve(self, *command, env=os.environ):
        self.launch(*command, env=env)
        self.until(self._listens)
        return self

    def _listens(self):
        assert self.process.poll() is None, self.output
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Receiver(Server):
    secret = SECRET

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/hook"

    def start(self, *certificate):
        self.answer({})
        command = sys.executable, HERE / "receiver.py", self.port, self.folder, *certificate
        return self.serve(*command, env=os.environ | {"SECRET": SECRET})

    def answer(self, answers):
        """By sequence number, or for `all`: a status, or a status and headers."""
        full = {key: answer if isinstance(answer, tuple) else (answer, {}) for key, answer in answers.items()}
        (self.folder / "draft").write_text(json.dumps(full))
        (self.folder / "draft").replace(self.folder / "answers")

    def requests(self):
        return _lines(self.folder / "requests")

    def seen(self, field="sequence"):
        return [request["event"][field] for request in self.requests()]


class Consumer(Process):
    def start(self, env, name, *stuck_at):
        return self.launch(
            sys.executable, HERE / "consumer.py", name, self.folder / "handled", *stuck_at, env=env
        )

    def seen(self, field="sequence"):
        return [event[field] for event in _lines(self.folder / "handled")]


class Mosquitto(Server):
    """A broker that saves every change, and a client of it with a lasting session."""

    client = None

    @property
    def url(self):
        return f"mqtt://127.0.0.1:{self.port}"

    def start(self, *settings):
        usual = [
            f"user {getpass.getuser()}",
            "persistence true",
            f"persistence_location {self.folder}/",
            "autosave_interval 1",
            "autosave_on_changes true",
            "max_inflight_messages 0",
            "set_tcp_nodelay true",
            "allow_anonymous true",
            f"listener {self.port} 127.0.0.1",
        ]
        (self.folder / "conf").write_text("\n".join([*usual, *settings, ""]))
        return self.serve(_mosquitto(), "-c", self.folder / "conf")

    def listen(self):
        self.messages, subscribed = [], threading.Event()
        self.client = Client(CallbackAPIVersion.VERSION2, client_id="office", clean_session=False)
        self.client.on_message = lambda _, __, message: self.messages.append(message)
        self.client.on_subscribe = lambda *_: subscribed.set()
        self.client.reconnect_delay_set(1, 1)
        self.client.connect("127.0.0.1", self.port)
        self.client.subscribe("#", qos=1)
        self.client.loop_start()
        assert subscribed.wait(60)
        return self

    def heartbeats(self):
        return [json.loads(m.payload) for m in self.messages if m.topic == "lineside/heartbeat"]

    def seen(self, field="sequence"):
        return [json.loads(m.payload)[field] for m in self.messages if m.topic != "lineside/heartbeat"]


def _mosquitto():
    return shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")


@pytest.fixture
def made(tmp_path, until):
    processes = []

    def make(kind):
        processes.append(kind(tmp_path / uuid4().hex[:8], until))
        return processes[-1]

    yield make
    for process in processes:
        if client := getattr(process, "client", None):
            client.disconnect()
            client.loop_stop()
        process.kill()


@pytest.fixture
def new_receiver(made, monkeypatch):
    monkeypatch.setenv("HOOK_SECRET", SECRET)
    return lambda: made(Receiver)


@pytest.fixture
def receiver(new_receiver):
    return new_receiver().start()


@pytest.fixture
def consumer(made):
    return made(Consumer)


@pytest.fixture
def mosquitto(made):
    """Not yet started."""
    if _mosquitto() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the MQTT broker mosquitto is not installed")
    return made(Mosquitto)


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A self-signed certificate for 127.0.0.1 and its key, in one file."""
    if shutil.which("openssl") is None:
        pytest.skip("openssl is not installed")
    path = tmp_path_factory.mktemp("tls") / "both.pem"
    options = "-x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", "req", *options.split(), "-keyout", path, "-out", path], check=True)
    return path


@pytest.fixture
def subscriber(database, blank_database_url, redis_url):
    """Enrols `office`, a webhook or a broker, and returns a deliverer to it."""

    class Watched(Deliverer):
        def drain(self):
            while self.deliver() == 0:
                pass
            return self.standing()

        def standing(self):
            with database.begin() as db:
                return subscribers.standings(db, Subscribers())[0]

        def replay(self, *sequences, after=None):
            with database.begin() as db:
                subscribers.replay(db, "office", sequences, after=after)
            return self.drain()

        def dead(self):
            with database.begin() as db:
                return {letter.sequence: letter.reason for letter in subscribers.dead_letters(db)}

    deliverers = []

    def enrol(**keys):
        if (keys.get("url") or "").startswith("mqtt"):
            configured = Subscribers(mqtt={"office": keys})
        else:
            configured = Subscribers(webhooks={"office": {"secret": {"env": "HOOK_SECRET"}} | keys})
        with database.begin() as db:
            subscribers.enrol(db, configured)
        settings = Settings().with_urls(blank_database_url, redis_url)
        deliverers.append(Watched(settings, "office", configured.by_name()["office"]))
        return deliverers[-1]

    yield enrol
    for deliverer in deliverers:
        deliverer.destination.close()
        deliverer.engine.dispose()
