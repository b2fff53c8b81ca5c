import math
from datetime import UTC, datetime

import cv2
import numpy as np
import pytest
from sqlalchemy import text

from lineside.bench import journey
from lineside.bench.pipeline import Pipeline
from lineside.infra.configs import share_config
from lineside.infra.ledger.observations import Observation
from lineside.infra.retention import clock
from lineside.infra.retention.rounds import Rounds
from lineside.schemas.config import Config
from lineside.schemas.evidence import Moment
from lineside.schemas.fixed import Change
from lineside.schemas.frames import FrameMessage
from lineside.schemas.settings import Settings
from lineside.schemas.trackbed import Landmark
from lineside.simulator.looks import START_S
from lineside.simulator.seat_looks import Rig, seat_looks
from lineside.simulator.trackbed.stretch import Defect, Stretch

JPEG = cv2.imencode(".jpg", np.full((36, 64, 3), 128, np.uint8))[1].tobytes().ljust(1000, b"\0")
BED = Stretch(1, defects=[Defect(8, "left", "gauge", "missing")])
UNDER = Rig(across_px=256, along_px=128, m_per_px=0.009)
MARKER = Landmark(box=(100, 40, 140, 80), label="balise", score=0.9, appearance=(1, 0))


class Depot(Pipeline):
    """A vehicle's camera, `front`, and fixed ones, whose pictures are real files of 1,000 bytes."""

    def __init__(self, settings, folder):
        super().__init__(settings, self._see, speed=100)
        self.root, self.uploads, self.rock = folder / "frames", settings.home / "uploads", range(0)
        self.root.mkdir()
        self.rounds = Rounds(self.engine, settings)
        self.configure()

    def _see(self, detector, source):
        if source.view == "forward":
            return journey.script(detector, source)
        if source.view == "downward":
            return self._see_under(detector, source)
        seq = round(source.time_s - START_S)
        found = [Change(box=(20, 20, 30, 30), score=0.9, size="small").model_dump(mode="json")]
        measured = {"doubt": "", "signature": {"digest": seq, "samples": "80" * 144}}
        seen = {"found": found if seq in self.rock else None, "measured": measured}
        return Observation(frame_id=source.id, status="done", width_px=64, height_px=36, **seen)

    def _see_under(self, detector, source):
        seq = round((source.time_s - START_S - 24) * 50)
        seen = {"found": [MARKER.model_dump(mode="json")] if seq == 10 else None}
        for look in seat_looks(BED, [(Moment(source.time_s, seq, source.id, None), seq / 2)], UNDER):
            seen = {"found": look.found, "measured": look.measured} if look.detector == detector else seen
        return Observation(frame_id=source.id, status="done", width_px=256, height_px=128, **seen)

    def under(self, seqs, run="trip"):
        """A downward camera's frames, from 600 m into the trip, past a missing clip."""
        return [
            self.frames(
                [seq], "under", run, view="downward", captured_at=at, odometer_m=1.02 * (600 + seq / 2)
            )[0]
            for seq in seqs
            for at in [datetime.fromtimestamp(START_S + 24 + seq / 50, UTC)]
        ]

    def do(self, function, *arguments, **options):
        with self.engine.begin() as db:
            return function(db, *arguments, **options)

    def sql(self, statement):
        with self.engine.begin() as db:
            result = db.execute(text(statement))
            return (
                [row[0] if len(row) == 1 else tuple(row) for row in result] if result.returns_rows else None
            )

    def configure(self, retention=None, **fields):
        rules = {"keep_free_gb": 0} | (retention or {})
        same = {"cameras": {"under": UNDER.settings}}
        self.config = Config.model_validate({"frame_roots": [self.root], "retention": rules} | same | fields)
        self.do(share_config, self.config)

    def frames(self, seqs, camera="front", run="trip", name=None, **fields):
        """Uploaded, unless `name` makes a path under the frame root of each `seq`."""
        made = []
        for seq in seqs:
            path = self.root / name.format(seq) if name else self.uploads / run / camera / f"{seq}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(JPEG)
            own = {"uri": path.as_uri() if name else f"upload:{run}/{camera}/{seq}.jpg", "camera": camera}
            if camera != "front":
                at = datetime.fromtimestamp(START_S + seq, UTC)
                own |= {"view": "fixed", "captured_at": at, "odometer_m": None}
            made.append(FrameMessage(**dict(journey.frame(run, seq)) | own | fields))
        return made

    def play(self, *arguments, **options):
        assert {it.status for it in self.send(self.frames(*arguments, **options))} == {"accepted"}
        self.work()

    def kept(self, camera="front", run="trip"):
        return sorted(int(path.stem) for path in (self.uploads / run / camera).glob("*.jpg"))

    def wait(self, days):
        """Retention has been running for this long."""
        self.rounds.run(self.config)
        self.sql(f"UPDATE milestones SET made_at = made_at - interval '{days} days', lasting = true")
        self.sql(f"UPDATE alarm_history SET time = time - interval '{days} days'")
        self.sql(f"UPDATE frames SET received_at = received_at - interval '{days} days'")
        self.do(clock.tick, math.inf)

    def tend(self, after_days=0):
        if after_days:
            self.wait(after_days)
        return self.rounds.run(self.config)


@pytest.fixture
def depot(database, blank_database_url, redis_url, tmp_path, monkeypatch):
    monkeypatch.setenv("LINESIDE_HOME", str(tmp_path / "site"))
    depot = Depot(Settings().with_urls(blank_database_url, redis_url), tmp_path)
    yield depot
    depot.engine.dispose()
