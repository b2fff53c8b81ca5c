import signal
import subprocess
from urllib.parse import unquote

import pytest


@pytest.mark.parametrize("version", ["5", "3.1.1"])
def test_events_and_a_heartbeat_arrive_at_qos_1(events, mosquitto, subscriber, until, version):
    office = subscriber(url=mosquitto.start().listen().url, version=version)
    events.emit(2, numbered=True)
    events.emit(type="lineside.run.finished", numbered=True)
    office.drain()
    until(mosquitto.heartbeats)
    assert mosquitto.seen("id") == events.ids()
    assert {(message.topic, message.qos) for message in mosquitto.messages} == {
        ("lineside/alarm/intrusion/front", 1),
        ("lineside/run/trip", 1),
        ("lineside/heartbeat", 1),
    }
    assert mosquitto.heartbeats()[0].keys() == {"type", "time", "interval_s", "cursor", "lag"}


def test_a_name_stays_one_level_of_its_topic(events, mosquitto, subscriber, until):
    names = ["a/b", "+", "#", "100%2F", "$SYS", "车头 1", "\x85\uffff\ufdd0"]
    office = subscriber(url=mosquitto.start().listen().url)
    for name in names:
        events.emit(camera=name, numbered=True)
    office.drain()
    until(lambda: len(mosquitto.seen()) == len(names))
    topics = [message.topic.split("/") for message in mosquitto.messages if "alarm" in message.topic]
    assert [unquote(camera) for _, _, _, camera in topics] == names
    assert topics[5][3] == "车头 1"


def test_the_cursor_waits_for_the_brokers_acknowledgement(events, mosquitto, subscriber, until):
    office = subscriber(url=mosquitto.start().listen().url, timeout_s=1, max_backoff_s=0.1)
    events.emit(numbered=True)
    until(lambda: office.drain().cursor)
    mosquitto.process.send_signal(signal.SIGSTOP)
    events.emit(numbered=True)
    standing = office.drain()
    assert (standing.cursor, standing.problem) == (1, "no answer within 1 s")
    mosquitto.process.send_signal(signal.SIGCONT)
    until(lambda: office.drain().cursor == 2 and 2 in mosquitto.seen())


def test_what_the_broker_does_not_allow_waits_and_is_not_lost(events, mosquitto, subscriber, tmp_path):
    rules = tmp_path / "acl"
    rules.write_text("topic write lineside/alarm/#\n")
    office = subscriber(url=mosquitto.start(f"acl_file {rules}").url)
    standing = office.drain()
    assert (standing.problem, standing.retry_at) == ("heartbeat: the broker says: Not authorized", None)
    events.emit(numbered=True)
    events.emit(type="lineside.run.finished", numbered=True)
    standing = office.drain()
    assert (standing.cursor, standing.dead_letters, standing.problem) == (
        1,
        0,
        "the broker says: Not authorized",
    )


def test_an_event_too_large_for_the_broker_is_dead_lettered(events, mosquitto, subscriber):
    office = subscriber(url=mosquitto.start("max_packet_size 1000").url)
    events.emit(padding="x" * 1000, numbered=True)
    events.emit(numbered=True)
    assert office.drain().cursor == 2
    assert list(office.dead()) == [1]


def test_a_login_over_tls(events, mosquitto, subscriber, certificate, tmp_path, monkeypatch):
    users = tmp_path / "users"
    subprocess.run(["mosquitto_passwd", "-c", "-b", users, "lineside", "hush hush"], check=True)
    mosquitto.start(f"certfile {certificate}", f"keyfile {certificate}", f"password_file {users}")
    login = {
        "url": mosquitto.url.replace("mqtt:", "mqtts:"),
        "username": "lineside",
        "password": {"env": "WORD"},
    }
    monkeypatch.setenv("WORD", "wrong")
    office = subscriber(**login)
    events.emit(numbered=True)
    assert "certificate is not trusted" in office.drain().problem
    assert "refuses the connection" in subscriber(**login, ca_file=certificate).replay().problem
    monkeypatch.setenv("WORD", "hush hush")
    assert subscriber(**login, ca_file=certificate).replay().cursor == 1
