import json
import signal
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

import cv2
import psutil
import pytest
import waiting
from sqlalchemy import text

from lineside.client.sender import Sender
from lineside.infra.alarms import queries
from lineside.schemas.events import EVENTS_STREAM, RUN_FINISHED
from lineside.schemas.frames import EndMessage, FrameMessage
from lineside.simulator.drives import make_drive
from lineside.simulator.intruders import Intruder
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route
from lineside.workers.home import Home
from lineside.workers.stack import Stack


@pytest.fixture(scope="session")
def ride(tmp_path_factory):
    """A short simulated drive past four posts and a person at K12+350, as files with odometer values."""
    folder = tmp_path_factory.mktemp("ride")
    route = make_route(3, length_m=450, start_m=12_050, direction=1, look_alikes_per_km=0)
    drive = make_drive(route, 3, fps=3, size_wh=(1280, 720))
    files = [folder / f"{index}.jpg" for index in range(len(drive))]
    for file, pixels in zip(files, render_ride(drive, 3, intruders=[Intruder(distance_m=300)]), strict=True):
        cv2.imwrite(str(file), pixels)
    (folder / "lineside.toml").write_text(f'frame_roots = [".", "../{folder.name}-share"]\n')
    return list(zip(files, drive.odometer_m.tolist(), strict=True))


class Command:
    """`lineside …`, started as a user starts it."""

    def __init__(self, env, *arguments, program=None):
        self.home = Home(Path(env["LINESIDE_HOME"]))
        self.home.path.parent.mkdir(parents=True, exist_ok=True)
        self._output = self.home.path.with_name(f"output-{uuid4().hex}")
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*(program or [Path(sys.executable).with_name("lineside")]), *arguments],
                env=env,
                cwd=self.home.path.parent,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    @property
    def output(self):
        return self._output.read_text()

    def ready(self):
        waiting.until(lambda: "is ready" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        return Gateway(Stack(self.home, self.home.running()))

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def named(self, title):
        found = []
        for process in self.descendants():
            with suppress(psutil.Error):
                found += [process] if title in " ".join(process.cmdline()) else []
        return found

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(90)


class Gateway:
    """Sends runs to a stack, and looks at what comes of them."""

    def __init__(self, stack):
        self.stack, self.redis = stack, stack.redis
        self.sender = Sender(stack.redis, resend_s=1, on_wait=stack.check)

    def send(self, frames, camera="front", run=None, end=True):
        run = run or uuid4().hex
        same = {"camera": camera, "run": run, "view": "forward"}
        messages = [
            FrameMessage(
                seq=seq,
                captured_at=datetime.fromtimestamp(1e9 + seq / 3, UTC),
                uri=file.as_uri(),
                odometer_m=odometer_m,
                **same,
            )
            for seq, (file, odometer_m) in enumerate(frames)
        ]
        receipts = self.sender.send(
            messages + [EndMessage(camera=camera, run=run, end=len(frames) - 1)] * end
        )
        assert {receipt.status for receipt in receipts} <= {"accepted", "duplicate"}
        return run

    def events(self, run=None):
        events = (json.loads(fields[b"json"]) for _, fields in self.redis.xrange(EVENTS_STREAM))
        return [event for event in events if run in (None, event["subject"])]

    def summary(self, run):
        return waiting.until(lambda: [e["data"] for e in self.events(run) if e["type"] == RUN_FINISHED])[-1]

    def sql(self, statement, **values):
        with self.stack.engine.begin() as db:
            return [tuple(row) for row in db.execute(text(statement), values)]

    def observations(self, run, detector="posts"):
        query = """
            SELECT seq, status, observations.reason, checksum, jsonb_path_query_array(found, '$[*].text')
            FROM runs JOIN frames ON run_id = runs.id JOIN observations ON frame_id = frames.id
            WHERE name = :run AND detector = :detector ORDER BY seq
        """
        return self.sql(query, run=run, detector=detector)

    def alarms(self, run):
        """Those that stand, as far as two plays of one ride must agree."""
        with self.stack.engine.begin() as db:
            return sorted(
                (alarm.severity, alarm.chainage_m, [each.seq for each in queries.evidence(db, alarm)])
                for alarm in queries.list_alarms(db, "standing", run=run)
            )


def _commands():
    started = []

    def start(*arguments, **options):
        started.append(Command(*arguments, **options))
        return started[-1]

    yield start
    for command in reversed(started):
        command.stop()


lineside = pytest.fixture(_commands, name="lineside")
lineside_for_module = pytest.fixture(_commands, name="lineside_for_module", scope="module")


@pytest.fixture
def gateway_to():
    return Gateway
