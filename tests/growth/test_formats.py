"""Every release must open whole what an earlier one stored. Never change a folder in `formats`."""

import json
import shutil
from pathlib import Path

import httpx
import numpy as np
import pytest

from lineside.client.spool import Spool
from lineside.infra import outbox, references
from lineside.infra.configs import shared_config
from lineside.infra.database import connect
from lineside.infra.model_store import versions
from lineside.infra.users import accounts, passwords
from lineside.models.bundles import Bundle
from lineside.models.engines import open_engine
from lineside.models.fixed.pairs import PLANES
from lineside.models.fixed.predictor import FixedPredictor
from lineside.schemas.frames import EndMessage, FrameDetails
from lineside.schemas.settings import Settings
from lineside.workers.backups import restore

EMPTIED = {"sessions", "invitations", "workers"}


@pytest.fixture(params=sorted(Path(__file__).with_name("formats").iterdir()), ids=lambda it: it.name)
def stored(request):
    return request.param


@pytest.fixture
def expected(stored):
    return json.loads((stored / "expected.json").read_text())


@pytest.fixture
def database(stored, blank_database_url, redis_url, tmp_path, monkeypatch):
    """In place of the empty one, for `depot` and `site`."""
    monkeypatch.setenv("LINESIDE_HOME", str(tmp_path / "site"))
    restore(Settings().with_urls(blank_database_url, redis_url), stored / "backup")
    yield (engine := connect(blank_database_url))
    engine.dispose()


def as_before(now, before):
    """What has been added since is left out."""
    if isinstance(now, dict) and isinstance(before, dict):
        return {key: as_before(now.get(key, "missing"), value) for key, value in before.items()}
    if isinstance(now, list) and isinstance(before, list) and len(now) == len(before):
        return list(map(as_before, now, before))
    return now


def test_a_backup_opens_whole_and_its_work_goes_on(stored, expected, database, site, request):
    rows = {table: site.sql(f"SELECT count(*) FROM {table}")[0][0] for table in expected["rows"]}
    assert rows == expected["rows"] | dict.fromkeys(EMPTIED, 0)
    answers = {path: answer for path, answer in expected.items() if path.startswith("/")}
    with httpx.Client(base_url=site.url, headers={"Authorization": f"Bearer {expected['token']}"}) as web:
        assert as_before({path: web.get(path).json() for path in answers}, answers) == answers
        for (frame_id,) in site.sql("SELECT frame_id FROM files LIMIT 3"):
            assert web.get(f"/api/frames/{frame_id}/picture").status_code == 200
        assert web.get("/api/alarms/1/picture").content.startswith(b"\xff\xd8")
    with database.begin() as db:
        events = [event.model_dump(mode="json") for event in outbox.events_after(db, 0, 1000)]
        assert as_before(events, expected["events"]) == expected["events"]
        assert passwords.matches(expected["password"], accounts.find_user(db, "ann")[1])
        assert list(shared_config(db).subscribers.webhooks) == ["control"]
        assert references.pixels(db, 1).shape[:2] == (9, 16)
    checksum = Bundle.open(stored / "bundle").checksum
    with versions.unpacked(database, {"fixed": checksum}) as folders:
        assert FixedPredictor.load(folder=folders["fixed"]).checksum == checksum

    # The rules take up their stored memory, and read every stored observation again.
    standing = (
        "SELECT id, kind, cause, state, verdict, defect_id FROM alarms WHERE thing IS NOT NULL ORDER BY id"
    )
    before, depot = site.sql(standing), request.getfixturevalue("depot")
    depot.rock = range(1000)
    depot.work()
    depot.sql("UPDATE runs SET state = 'open' WHERE name = 'june'")
    for run in ("june", "july", "watch"):
        depot.finish(run)
    assert depot.sql("SELECT DISTINCT state, problem FROM runs") == [("finished", None)]
    assert depot.sql("SELECT DISTINCT state FROM frames") == ["done"]
    assert site.sql(standing) == before
    assert depot.send(depot.frames([0], run="may"))[0].status == "duplicate"


@pytest.mark.parametrize("engine", ["openvino", "torch"])
def test_a_bundle_gives_what_it_gave(stored, expected, engine):
    picture = (np.arange(32 * 32 * PLANES) * 7 % 251).astype(np.uint8).reshape(1, 32, 32, PLANES)
    [output] = open_engine(Bundle.open(stored / "bundle"), "change", "cpu", 1, engine).run(picture)
    assert output.ravel() == pytest.approx(expected["outputs"], abs=np.ptp(expected["outputs"]) / 20)


def test_a_spool_holds_what_it_held(stored, tmp_path):
    spool = Spool(shutil.copytree(stored / "spool", tmp_path / "spool"), 10**6)
    *frames, end = spool.entries.values()
    held = {FrameDetails.model_validate_json(it.json).seq: spool.picture(it.picture) for it in frames}
    assert held == {1: b"picture 1", 2: b"picture 2"}
    assert EndMessage.model_validate_json(end.json) == EndMessage(camera="夜", run="trip", boot="b", end=2)
    assert (spool.marks, spool.counts["accepted"]) == ({"a": "b"}, 1)
    spool.close()
