"""The manual's examples, run as they are printed, and its JSON Schemas."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import get_args
from uuid import uuid4

import pytest
from jsonschema import Draft202012Validator

from lineside.infra import runs
from lineside.infra.ledger.messages import BadMessage, parse
from lineside.infra.servers.programs import redis_program
from lineside.schemas.filters import EventType
from lineside.schemas.published import json_schemas
from lineside.schemas.settings import Settings

DOCS = Path(__file__).resolve().parents[2] / "docs"


def example(name):
    return re.search(rf"```\w+\n(# {name}.*?)```", (DOCS / "gateways.md").read_text(), re.DOTALL)[1]


def validator(name):
    schema = json.loads(json_schemas()[f"{name}.json"])
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@contextmanager
def consuming(name, env):
    command = ["bash", "-c", example(name)]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, start_new_session=True) as process:
        try:
            yield map(json.loads, process.stdout)
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("gateway", "consumer"),
    [
        ("gateway-redis.sh", "consumer-redis.sh"),
        ("gateway-curl.sh", "consumer-curl.sh"),
        ("gateway.py", "consumer-curl.sh"),
    ],
)
def test_an_example_gateway_reaches_an_example_consumer(
    stack, stack_site, picture, tmp_path, monkeypatch, gateway, consumer
):
    run = uuid4().hex
    monkeypatch.chdir(tmp_path)
    for number in range(3):
        Path(f"{number}.jpg").write_bytes(picture(number))
    with stack.engine.begin() as db:
        runs.open_replay(db, run, [tmp_path])
    env = os.environ | {
        "RUN": run,
        "LINESIDE_WEB_URL": stack_site.url,
        "LINESIDE_REDIS_URL": stack.running.redis_url,
    }
    env["PATH"] += f":{redis_program(Settings()).parent}"
    program = sys.executable if gateway.endswith(".py") else "bash"
    token = {"LINESIDE_TOKEN": stack_site.token("gateway", "car7-*")}
    subprocess.run([program, "-c", example(gateway)], env=env | token, check=True, timeout=120)
    check = validator("event")
    with consuming(consumer, env | {"LINESIDE_TOKEN": stack_site.token("viewer")}) as events:
        for event in events:
            check.validate(event)  # Those of other tests too.
            if (event["subject"], event["type"]) == (run, "lineside.run.finished"):
                break
    assert (event["subject"], event["data"]["frames"]["done"], event["data"]["missing"]) == (run, 3, 0)
    assert not check.is_valid(event | {"type": "lineside.alarm.raised"})
    assert check.is_valid(event | {"data": event["data"] | {"added later": 1}})


def test_the_published_schemas_are_those_of_the_types():
    published = {path.name: path.read_text() for path in (DOCS / "schemas").iterdir()}
    assert published == json_schemas(), "run: python -m lineside.schemas.published docs/schemas"
    assert all(f'"lineside.{type}"' in published["event.json"] for type in get_args(EventType) if "." in type)


def test_the_frame_schema_and_the_server_agree():
    frame, receipt, end = map(
        json.loads, re.findall(r"```json\n(.*?)```", (DOCS / "frames.md").read_text(), re.DOTALL)
    )
    validator("receipt").validate(receipt)
    changes = [{}, {"boot": "a"}, {"seq": -1}, {"seq": True}, {"camera": ""}, {"run": "a\0"}, {"view": "up"}]
    changes += [
        {"latitude": 91},
        {"longitude": None},
        {"sha256": "x"},
        {"odometer": 1},
        {"end": 1},
        {"odometer_m": -1},
    ]
    check, messages = validator("frame"), [end, *(frame | change for change in changes)]
    accepted = [not isinstance(parse(json.dumps(message).encode()), BadMessage) for message in messages]
    assert ([check.is_valid(message) for message in messages], sum(accepted)) == (accepted, 4)
