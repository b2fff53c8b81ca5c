"""Subscribers' configuration and filters, and `lineside subscribers`."""

import json
from datetime import UTC, datetime
from typing import get_args
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from lineside import schemas
from lineside.cli.main import app
from lineside.infra import consumers, event_stream, subscribers
from lineside.infra.config_file import ConfigError, load_config
from lineside.infra.configs import share_config
from lineside.schemas.config import Config
from lineside.schemas.events import Event
from lineside.schemas.filters import EventType, Filter
from lineside.schemas.settings import Settings
from lineside.workers.delivery.deliverer import open_destination

HOOK = '[subscribers.webhooks.a]\nurl = "http://127.0.0.1/"\n'
SIGNED = '[subscribers.webhooks.a]\nsecret = {env = "GOOD"}\n'
BROKER = '[subscribers.mqtt.a]\nurl = "mqtt://127.0.0.1"\n'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HOOK, "secret: Field required"),
        (HOOK + 'secret = "hush"', "must not be in this file"),
        (HOOK + 'secret = {env = "whsec_hush"}', "must not be in this file"),
        (HOOK + 'secret = {env = "UNSET"}', "subscribers.webhooks.a.secret: the variable UNSET is not set"),
        (HOOK + 'secret = {env = "WEAK"}', "at least 24 bytes"),
        (HOOK + 'secret = {file = "open"}', "open to other users"),
        (HOOK + 'secret = {file = "utf-16"}', "not UTF-8"),
        (HOOK + 'secret = {file = "absent"}', "No such file"),
        (HOOK + 'secret = {file = "."}', "small file"),
        (SIGNED, "either url or secret_url"),
        (SIGNED + 'url = "http://me:hush@127.0.0.1/"', "secret_url"),
        (SIGNED + 'url = "http://127.0.0.1/?key=hush"', "secret_url"),
        (SIGNED + 'url = "http://127.0.0.1:hush/"', "port"),
        (SIGNED + 'url = "127.0.0.1/hush"', "starts with https://"),
        (SIGNED + 'secret_url = {env = "WEAK"}', "secret_url: must be a URL"),
        (SIGNED + 'url = "https://127.0.0.1/"\nca_file = "open"', "ca_file"),
        (SIGNED + 'url = "http://127.0.0.1/"\n' + BROKER, "both"),
        (BROKER + 'kinds = ["intruder"]', "'intrusion'"),
        (BROKER + 'topic = "rail/#"', "no + or #"),
        (BROKER + 'username = "me"\npassword = "hush"', "must not be in this file"),
        (BROKER + 'password = {env = "GOOD"}', "needs a username"),
        (BROKER.replace("//", "//me:hush@"), "use the keys username"),
        (BROKER.replace(".a]", '."../a"]'), "letters, digits"),
    ],
)
def test_a_fault_is_named_and_no_secret_is_quoted(tmp_path, monkeypatch, content, cause):
    monkeypatch.setenv("GOOD", "hush" * 11)
    monkeypatch.setenv("WEAK", "hush, a passphrase that is long but is not base64")
    for name, mode, encoding in (("open", 0o644, "utf-8"), ("utf-16", 0o600, "utf-16")):
        (tmp_path / name).write_text("hush" * 11, encoding=encoding)
        (tmp_path / name).chmod(mode)
    (tmp_path / "lineside.toml").write_text(content)
    with pytest.raises(ConfigError) as error:
        open_destination("a", load_config(tmp_path / "lineside.toml", Settings()).subscribers.by_name()["a"])
    assert cause in str(error.value)
    assert "hush" not in str(error.value).replace(str(tmp_path), "")


def test_up_does_not_start_without_a_subscribers_secret(lineside, new_env, tmp_path):
    (tmp_path / "lineside.toml").write_text(HOOK + 'secret = {env = "UNSET"}')
    up = lineside(new_env, "up")
    assert up.process.wait(120) == 2
    assert "Error: subscribers.webhooks.a.secret: the variable UNSET is not set" in up.output


EVENTS = {
    "A": ("alarm.raised", "intrusion", "critical"),
    "B": ("alarm.updated", "intrusion", "warning"),
    "C": ("alarm.resolved", "intrusion", "info"),
    "D": ("alarm.raised", "mileage", "warning"),
    "E": ("mileage.corrected", None, None),
    "F": ("run.finished", None, None),
    "G": ("alarm.resolved", "clip", "info", "simulated"),
    "H": ("mileage.corrected", None, None, "simulated"),
    "I": ("run.finished", None, None, "live"),
}


@pytest.mark.parametrize(
    ("keys", "passing"),
    [
        ({}, "ABCDEFI"),
        ({"origins": "Simulated"}, "GH"),
        ({"origins": ["live"]}, "I"),
        ({"kinds": " Intrusion"}, "ABC"),
        ({"kinds": ["mileage"]}, "D"),
        ({"types": ["mileage"]}, "E"),
        ({"types": ["lineside.alarm.raised", "run"]}, "ADFI"),
        ({"kinds": ["intrusion"], "types": ["alarm", "run.finished"]}, "ABCFI"),
        ({"min_severity": "critical"}, "AC"),
        ({"min_severity": "warning", "types": ["alarm.raised"]}, "AD"),
    ],
)
def test_a_filter_passes_what_it_names(keys, passing):
    def passes(type, kind, severity, origin="recording"):
        data = {"kind": kind, "severity": severity, "origin": origin} if kind else {"origin": origin}
        same = {"id": uuid4(), "subject": "trip", "time": datetime.now(UTC), "sequence": 1}
        return Filter(**keys).passes(Event(type=f"lineside.{type}", data=data, **same))

    assert "".join(letter for letter, event in EVENTS.items() if passes(*event)) == passing


def test_a_filter_can_name_every_type_of_event():
    values = [
        value
        for module in (schemas.alarms, schemas.detectors, schemas.events, schemas.mileage)
        for value in vars(module).items()
    ]
    types = {value for name, value in values if name.isupper() and str(value).startswith("lineside.")}
    types.remove("lineside.detectors")  # The group of entry points.
    assert types == {f"lineside.{name}" for name in get_args(EventType) if "." in name}


def test_the_command_shows_and_mends_what_is_stored(database, blank_database_url, redis, redis_url, events):
    def command(*arguments, status=0):
        env = {"LINESIDE_DATABASE_URL": blank_database_url, "LINESIDE_REDIS_URL": redis_url}
        result = CliRunner().invoke(app, ["subscribers", *arguments], env=env)
        assert result.exit_code == status, result.output
        return result.output

    def rows(*arguments, keys):
        return [
            [json.loads(line)[key] for key in keys] for line in command(*arguments, "--json").splitlines()
        ]

    assert "no subscribers" in command()
    broker = {"url": "mqtt://127.0.0.1", "start": "first"}
    events.emit(5, numbered=True)
    events.emit()
    with database.begin() as db:
        subscribers.enrol(db, Config(subscribers={"mqtt": {"depot": broker, "old": broker}}).subscribers)
        share_config(db, Config(subscribers={"mqtt": {"depot": broker}}))
        subscribers.advance(db, "depot", 4)
        for sequence in (1, 2, 3):
            subscribers.bury(db, "depot", sequence, "too large")
        consumers.store(db, {"red\x1b[31m\n": 5})
    event_stream.place_group(redis, "red\x1b[31m\n", 5)
    keys = "name", "channel", "lag", "dead_letters"
    assert rows(keys=keys)[:2] == [["depot", "mqtt", 2, 3], ["old", "unconfigured", 6, 0]]
    assert command("list").splitlines()[3].split()[:4] == [r"red\x1b[31m\n", "stream", "5", "1"]

    assert "no subscriber 'dept'" in command("replay", "dept", status=2)
    assert "4 is not a dead letter" in command("replay", "depot", "4", status=2)
    assert "none can be skipped" in command("replay", "depot", "--after", "5", status=2)
    assert "out of lineside.toml" in command("forget", "depot", status=2)
    command("replay", "depot", "2")
    command("discard", "depot", "3")
    command("replay", "depot", "--after", "3")
    assert rows("dead", "depot", keys=["sequence", "replay"]) == [[1, False], [2, True]]
    assert "not held up" in command("skip", "depot", status=2)
    with database.begin() as db:
        subscribers.report(db, "depot", "HTTP 500", 9, 30)
    assert "Event 4 is now a dead letter" in command("skip", "depot")
    command("forget", "old")
    command("forget", "red\x1b[31m\n")
    assert rows(keys=keys) == [["depot", "mqtt", 2, 3]]
    assert event_stream.group_cursors(redis) == {}
