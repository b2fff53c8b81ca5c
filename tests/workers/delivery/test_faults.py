"""`lineside up` with subscribers of every kind, and each part killed in turn while events keep coming."""

import json
import signal
import threading
from contextlib import contextmanager

from typer.testing import CliRunner

from lineside.cli.main import app

CONFIG = """
[subscribers.webhooks.hanging]
url = "{hanging.url}"
secret = {{ env = "HOOK_SECRET" }}
timeout_s = 60

[subscribers.webhooks.control-room]
url = "{receiver.url}"
secret = {{ file = "hook.secret" }}
max_backoff_s = 0.2

[subscribers.mqtt.depot]
url = "{mosquitto.url}"
max_backoff_s = 0.2
heartbeat_s = 1
"""


@contextmanager
def flowing(events):
    stop = threading.Event()

    def flow():
        while not stop.wait(0.05):
            events.emit(2)

    thread = threading.Thread(target=flow)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def test_every_event_arrives_in_order_whatever_is_killed(
    lineside, new_env, tmp_path, new_receiver, receiver, mosquitto, consumer, events_of, until
):
    hanging = new_receiver().start()
    hanging.answer({"all": "hang"})
    mosquitto.start().listen()
    (tmp_path / "lineside.toml").write_text(
        CONFIG.format(hanging=hanging, receiver=receiver, mosquitto=mosquitto)
    )
    (tmp_path / "hook.secret").touch(0o600)
    (tmp_path / "hook.secret").write_text(receiver.secret)
    env = new_env | {"HOOK_SECRET": receiver.secret, "LINESIDE_EVENTS_KEPT": "10"}
    up = lineside(env, "up", "--no-worker", "--no-flower")
    gateway = up.ready()
    events = events_of(gateway.stack.engine)
    readers = receiver, mosquitto, consumer

    def move_on(*these, by=5):
        goal = len(events.ids()) + by
        until(lambda: all(max(reader.seen(), default=0) >= goal for reader in these))

    def command(*arguments):
        result = CliRunner().invoke(app, ["subscribers", *arguments], env=env)
        assert result.exit_code == 0, result.output
        return result.stdout

    def standings():
        return {row["name"]: row for row in map(json.loads, command("--json").splitlines())}

    consumer.start(env, "office", 8)
    with flowing(events):
        move_on(receiver, mosquitto)
        until(lambda: hanging.seen() and "stuck" in consumer.output)
        assert hanging.seen() == [1]

        consumer.kill()
        move_on(receiver, mosquitto, by=30)
        assert gateway.events()[0]["sequence"] > 8
        consumer.start(env, "office")
        move_on(*readers)

        receiver.kill()
        move_on(mosquitto, consumer)
        until(lambda: standings()["control-room"]["problem"] == "Connection refused")
        receiver.start()
        move_on(*readers)

        # Stopped first, so that it dies with an event that it has not acknowledged.
        mosquitto.process.send_signal(signal.SIGSTOP)
        move_on(receiver, consumer)
        mosquitto.kill()
        mosquitto.start()
        move_on(*readers)

        for titles in (["deliverer-control-room", "deliverer-depot", "lineside relay"], ["redis-server"]):
            for title in titles:
                up.named(title)[0].kill()
            move_on(*readers)
        gateway.redis.flushall()
        move_on(*readers)

    assert up.stop(signal.SIGKILL)
    hanging.answer({})
    up = lineside(env, "up", "--no-worker", "--no-flower")
    gateway = up.ready()
    events = events_of(gateway.stack.engine)
    events.emit(3)
    for reader in (*readers, hanging):
        until(lambda reader=reader: len(events.ids()) in reader.seen())
        assert list(dict.fromkeys(reader.seen("id"))) == events.ids()
    until(lambda: {row["lag"] for row in standings().values()} == {0})
    assert {name: row["channel"] for name, row in standings().items()} == {
        "control-room": "webhook",
        "depot": "mqtt",
        "hanging": "webhook",
        "office": "stream",
    }
    until(lambda: mosquitto.heartbeats()[-1]["cursor"] == len(events.ids()))

    receiver.answer({"all": 422})
    events.emit()
    letter = json.loads(until(lambda: command("dead", "--json")))
    assert (letter["subscriber"], letter["id"]) == ("control-room", events.ids()[-1])
    receiver.answer({})
    command("replay", "control-room")
    until(lambda: not command("dead"))
    assert receiver.seen("id")[-2:] == [letter["id"]] * 2

    written = [log.read_text() for log in up.home.logs.iterdir()]
    written += [up.output, str(gateway.sql("SELECT * FROM configs")), command()]
    assert "Connection refused" in "".join(written)
    assert receiver.secret[6:-2] not in "".join(written)
