"""`lineside trial`: that its checks can fail, and a short round of faults."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import text

from lineside.bench.faults.campaign import FAULTS
from lineside.bench.faults.checking import Outcome, check_events, compare
from lineside.bench.soak import judge
from lineside.schemas.mileage import Mileage

FIRST, SECOND = (("front", 0, "rails"), "a"), (("front", 1, "rails"), "b")
CLEAN = Outcome(
    finished=True, frames=2, ended=2, observations=[FIRST, SECOND], mileage=Mileage(), alarms=["person"]
)


@pytest.mark.parametrize(
    ("change", "harms"),
    [
        ({"observations": [SECOND, FIRST]}, []),
        ({"observations": [FIRST]}, ["lost"]),
        ({"observations": [FIRST, (SECOND[0], "failed")]}, ["lost"]),
        ({"observations": [FIRST, SECOND, FIRST]}, ["doubled"]),
        ({"observations": [FIRST, (SECOND[0], "c")]}, ["changed"]),
        ({"frames": 3}, ["doubled"]),
        ({"ended": 1}, ["lost"]),
        ({"finished": False}, ["lost"]),
        ({"mileage": None}, ["changed"]),
        ({"alarms": []}, ["lost"]),
        ({"alarms": ["animal"]}, ["changed"]),
        ({"alarms": ["person", "person"]}, ["doubled"]),
    ],
)
def test_what_is_lost_doubled_or_changed_is_found(change, harms):
    assert [finding.harm for finding in compare(CLEAN, replace(CLEAN, **change))] == harms


def test_a_missing_event_is_found(database):
    with database.begin() as db:
        db.execute(text("INSERT INTO runs (name, revision) VALUES ('trip', 2)"))
        adding = """
            INSERT INTO events (sequence, type, subject, data)
            SELECT generate_series(1, 2), 'lineside.run.finished', 'trip', '{}' RETURNING sequence, uuid::text
        """
        first, second = map(tuple, db.execute(text(adding)))

        def harms(*heard):
            return [finding.harm for finding in check_events(db, {"subscriber": heard})]

        assert harms(first, first, second) == []
        assert harms(second) == ["missing events"]
        assert harms(second, first) == ["changed"]
        for revision, harm in ((3, "missing events"), (1, "doubled")):
            db.execute(text(f"UPDATE runs SET revision = {revision}"))
            assert harms(first, second) == [harm]


@pytest.mark.parametrize(
    ("readings_mib", "verdict"),
    [
        ([100, 200, 300, 303, 301], "is flat"),
        ([300, 310, 320, 330, 340], "grows"),
        ([300, 300, 300, 0, 0], "was replaced"),
    ],
)
def test_memory_that_keeps_climbing_is_not_flat(readings_mib, verdict):
    assert judge("child", readings_mib).verdict == verdict


SHORT_ROUND = """
    child-killed dispatcher-paused gateway-killed redis-full postgres-killed disk-full model-hangs
    camera-clock-back
""".split()  # noqa: SIM905


@pytest.mark.timeout(600)
def test_a_short_round_of_faults_loses_nothing():
    assert set(SHORT_ROUND) < set(FAULTS)
    options = f"--faults {len(SHORT_ROUND)} --only {','.join(SHORT_ROUND)} --frames 0 --stacks 2 --lease-s 2"
    command = [Path(sys.executable).with_name("lineside"), "trial", "faults", "--json", *options.split()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr + done.stdout
    result = json.loads(done.stdout)
    assert result["findings"] == []
    assert min(result["frames"], result["alarms"], result["events"]) > 0
