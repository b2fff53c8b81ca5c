"""JSON Schemas of what other programs send and receive: `python -m lineside.schemas.published FOLDER`."""

import json
import sys
from pathlib import Path
from typing import Literal

from pydantic import JsonValue, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from .alarms import Alarm
from .detectors import Sighting
from .events import Event
from .frames import EndMessage, FrameMessage, Receipt
from .mileage import MileageCorrected
from .runs import RunSummary
from .subscribers import Heartbeat

# pyright: reportIncompatibleVariableOverride=false


class AlarmEvent(Event):
    type: Literal[
        "lineside.alarm.raised",
        "lineside.alarm.updated",
        "lineside.alarm.merged",
        "lineside.alarm.acknowledged",
        "lineside.alarm.resolved",
    ]
    data: Alarm


class DetectorEvent(Event):
    type: Literal["lineside.detector.found"]
    data: Sighting


class MileageEvent(Event):
    type: Literal["lineside.mileage.corrected"]
    data: MileageCorrected


class RunEvent(Event):
    type: Literal["lineside.run.finished"]
    data: RunSummary


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def _open(schema: JsonValue) -> JsonValue:
    """What Lineside sends may gain fields, which must not fail a consumer's check."""
    if isinstance(schema, dict):
        return {k: _open(v) for k, v in schema.items() if (k, v) != ("additionalProperties", False)}
    return [_open(each) for each in schema] if isinstance(schema, list) else schema


def json_schemas() -> dict[str, str]:
    """Each file's name and content."""
    sent = TypeAdapter(FrameMessage | EndMessage).json_schema(schema_generator=_WithoutTitles)
    position = ["latitude", "longitude"]
    sent["$defs"]["FrameMessage"]["oneOf"] = [
        {"required": position, "properties": {name: {"type": "number"} for name in position}},
        {"properties": {name: {"type": "null"} for name in position}},
    ]
    received = {
        "receipt": Receipt,
        "event": AlarmEvent | DetectorEvent | MileageEvent | RunEvent,
        "heartbeat": Heartbeat,
    }
    schemas = {"frame": sent} | {
        name: _open(TypeAdapter(kind).json_schema(mode="serialization", schema_generator=_WithoutTitles))
        for name, kind in received.items()
    }
    dialect = {"$schema": GenerateJsonSchema.schema_dialect}
    return {f"{name}.json": json.dumps(dialect | body, indent=1) + "\n" for name, body in schemas.items()}  # pyright: ignore[reportOperatorIssue]


if __name__ == "__main__":
    for file, content in json_schemas().items():
        Path(sys.argv[1], file).write_text(content)
