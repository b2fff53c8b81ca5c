"""An ordinary Celery pipeline, to measure Lineside's against: a task for each frame and stage, a commit for
each result. It has the same models, engine and decoder, and no rules, alarms or events.

Run as a module, it takes frames from the stream.
"""

import json
import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import cast

import cv2
import psycopg
from celery import Celery
from psycopg.types.json import Jsonb

from ...infra import streams
from ...infra.frame_store import file_name
from ...infra.ledger.jobs import Found
from ...infra.memory import keep_freed_memory
from ...infra.pictures import decode
from ...schemas.frames import FRAMES_STREAM, FrameMessage, receipts_stream
from ...tasks.detector import Model
from ...tasks.opening import NO_PICTURE
from ...tasks.registry import DETECTORS, STAGE_OWNERS

DATABASE, REDIS, ONLY = "ORDINARY_DATABASE", "ORDINARY_REDIS", "ORDINARY_DETECTOR"
"""The variables with its two servers, and with the only detector to run, if not all."""
TABLES = """
    CREATE TABLE plain_frames (id bigserial PRIMARY KEY, camera text, run text, seq bigint,
        captured_at timestamptz, uri text, odometer_m float, UNIQUE (camera, run, seq));
    CREATE TABLE plain_results (frame_id bigint REFERENCES plain_frames, detector text, unseen text,
        found jsonb, measured jsonb, PRIMARY KEY (frame_id, detector))
"""
_ADD_FRAME = """
    INSERT INTO plain_frames (camera, run, seq, captured_at, uri, odometer_m) VALUES (%s, %s, %s, %s, %s, %s)
    ON CONFLICT DO NOTHING RETURNING id
"""
_ADD_RESULT = "INSERT INTO plain_results VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"

app = Celery("ordinary", broker=os.environ.get(REDIS), set_as_current=False)
app.conf.update(task_ignore_result=True, task_acks_late=True, worker_pool_start_method="spawn")


@cache
def _database() -> psycopg.Connection:
    return psycopg.connect(os.environ[DATABASE], autocommit=True)


@cache
def _model(name: str) -> Model:
    cv2.setNumThreads(1)
    keep_freed_memory()
    return next(detector for detector in DETECTORS if detector.name == name).load("cpu", {})


@app.task(name="look", shared=False)
def look(stage: str, frame_id: int, uri: str, found: Found) -> None:
    detector = STAGE_OWNERS[stage]
    step = _model(detector.name).steps[place := detector.stages.index(stage)]
    size_px, grey, _ = step.decoding
    picture = NO_PICTURE if size_px == 0 else decode(Path(file_name(uri)).read_bytes(), size_px, grey=grey)
    [finding] = step.look([replace(picture, shared={})], [found])
    if finding.found and stage != detector.stages[-1]:
        _send(detector.stages[place + 1], frame_id, uri, finding.found)
    else:
        result = finding.unseen, Jsonb(finding.found), Jsonb(finding.measured)
        _database().execute(_ADD_RESULT, (frame_id, detector.name, *result))


def _send(stage: str, frame_id: int, uri: str, found: Found) -> None:
    app.send_task("look", (stage, frame_id, uri, found), queue=stage, ignore_result=True)


def _ingest() -> None:
    redis = streams.connect(os.environ[REDIS])
    detectors = [detector for detector in DETECTORS if os.environ.get(ONLY) in (None, detector.name)]
    while True:
        reply = redis.xread({FRAMES_STREAM: 0}, count=100, block=1000)
        answers = redis.pipeline(transaction=False)
        for _, entries in cast(list[tuple[bytes, list[streams.Entry]]], reply):
            for entry, fields in entries:
                frame = FrameMessage.model_validate_json(fields[b"json"])
                values = frame.camera, frame.run, frame.seq, frame.captured_at, frame.uri, frame.odometer_m
                for (frame_id,) in _database().execute(_ADD_FRAME, values).fetchall():
                    for detector in (each for each in detectors if frame.view in each.views):
                        _send(detector.stages[0], frame_id, frame.uri, [])
                receipt = json.dumps({"run": frame.run, "seq": frame.seq, "status": "accepted"})
                answers.xadd(receipts_stream(frame.camera), {"json": receipt}, maxlen=10_000)
                answers.xdel(FRAMES_STREAM, entry)
        answers.execute()


if __name__ == "__main__":
    _ingest()
