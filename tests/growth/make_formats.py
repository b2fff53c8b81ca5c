"""Adds a folder to `formats`, in today's formats. Before a release that has a new migration, run:

    pytest tests/growth/make_formats.py

A folder that is there already is never made again.
"""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file

from lineside.client.spool import Spool
from lineside.infra import consumers, decisions, outbox, references, subscribers
from lineside.infra.alarms import actions, possessions
from lineside.infra.configs import put_in_force
from lineside.infra.landmarks import register
from lineside.infra.ledger import requeuing
from lineside.infra.migrations import revisions
from lineside.infra.mileage import load_mileage
from lineside.infra.model_store import named_sets, switches, versions
from lineside.infra.status import reports
from lineside.infra.users import accounts, invitations, passwords, sessions, throttle
from lineside.models.bundles import Bundle
from lineside.models.engines import open_engine
from lineside.models.fixed.pairs import PLANES
from lineside.models.networks import build_network
from lineside.schemas.alarms import Possession
from lineside.schemas.bundles import ChangeSpec, Manifest, Source
from lineside.schemas.decisions import Stated
from lineside.schemas.frames import EndMessage, FrameDetails
from lineside.schemas.landmarks import Crop, Survey
from lineside.schemas.model_store import NamedTestSet
from lineside.training.export import export_network, write_manifest
from lineside.workers.backups import back_up

PASSWORD = "a password for a fixture"
WEBHOOK = {"url": "https://control.example/lineside", "secret": {"env": "CONTROL_SECRET"}, "start": "first"}
PATHS = (
    *("/api/runs", "/api/alarms?which=all", "/api/defects?state=all", "/api/landmarks"),
    *(f"/api/alarms/{number}/{part}" for number in (1, 2, 3) for part in ("history", "evidence")),
    *(f"/api/runs/june/{part}" for part in ("fixes", "calibration", "coverage", "decisions")),
    "/api/comparison?earlier=may&later=june",
)
# What only a fault or a full disk would leave.
LEFT_OVER = """
    INSERT INTO refusals (entry, camera, message, reason) VALUES ('1-0', 'front', '{', 'not JSON');
    INSERT INTO halts (node, stage, model, cause) VALUES ('gone', 'clips.detect', 'script', 'it crashed');
    INSERT INTO stops (scope, camera, reason) VALUES ('uploads', 'other', 'the disk is filled by it');
    INSERT INTO deferred (run_id, part_id, stages, frame_ids)
    SELECT run_id, part_id, '{alarms.assess}', ARRAY[id] FROM frames WHERE view = 'fixed'
    ORDER BY id DESC LIMIT 1
"""


def test_make_them(depot, site, tmp_path):
    folder = Path(__file__).with_name("formats") / revisions()[0]
    assert not folder.exists(), "there are fixtures of this schema already"
    draft = tmp_path / "formats"
    outputs = _bundle(draft / "bundle", tmp_path)
    _spool(draft / "spool")
    _runs(depot)
    _people(depot)
    _models(depot, draft / "bundle")
    _unfinished_work(depot)
    token = site.token("viewer", name="monitor")
    with site.client("viewer") as web:
        answers = {path: web.get(path).raise_for_status().json() for path in PATHS}
    tables = depot.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")
    rows = {table: depot.sql(f"SELECT count(*) FROM {table}")[0] for table in tables}
    assert [table for table in tables if not rows[table]] == [], "give these tables rows"
    events = [event.model_dump(mode="json") for event in depot.do(outbox.events_after, 0, 1000)]
    (depot.settings.home / "lineside.toml").write_text('frame_roots = ["/srv/frames"]\n')
    back_up(depot.settings, depot.settings.urls()[0], draft / "backup", pictures=True)
    expected = {"rows": rows, "token": token, "password": PASSWORD, "outputs": outputs}
    lines = (
        f"{json.dumps(k)}: {json.dumps(v)}" for k, v in (expected | {"events": events} | answers).items()
    )
    (draft / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    shutil.copytree(draft, folder)


def _bundle(folder, scratch):
    """An untrained network. Returns what it makes of a picture."""
    torch.manual_seed(0)
    spec = ChangeSpec(channels=4, threshold=0.8)
    save_file(build_network(spec).state_dict(), scratch / "weights")
    picture = (np.arange(32 * 32 * PLANES) * 7 % 251).astype(np.uint8).reshape(32, 32, PLANES)
    figures = export_network("change", spec, scratch / "weights", [picture], folder, quantise=False)
    source = Source(name="Nothing", terms="Part of Lineside")
    about = {"trained_on": (source,), "figures": figures}
    write_manifest(Manifest(detector="fixed", networks={"change": spec}, sha256={}, **about), folder)
    return open_engine(Bundle.open(folder), "change", "cpu", 1, None).run(picture[None])[0].ravel().tolist()


def _spool(folder):
    spool, at = Spool(folder, 10**6), datetime(2027, 1, 2, tzinfo=UTC)
    frames = [FrameDetails(camera="夜", run="trip", boot="b", seq=seq, captured_at=at) for seq in range(3)]
    parcels = [(frame, b"picture %d" % frame.seq) for frame in frames]
    first, *_ = spool.add(
        [*parcels, (EndMessage(camera="夜", run="trip", boot="b", end=2), None)], {"a": "b"}
    )
    spool.settle([(first, "accepted")])
    spool.close()


def _runs(depot):
    """One that is sealed, one that was reprocessed, and a fixed camera's that goes on."""
    depot.sql("DELETE FROM configs")
    depot.configure(frame_roots=["/srv/frames"], subscribers={"webhooks": {"control": WEBHOOK}})
    depot.do(put_in_force, depot.config)
    crop = Crop(jpeg=b"a crop", box=(0, 0, 8, 8), file="balise.jpg")
    depot.do(register.add, Survey(name="B1", line="main", chainage_m=10_605), "balise", [crop], "ann")
    depot.do(register.describe, "script", {1: (1, 0)})
    depot.rock = range(20, 1000)
    for run, seqs in (("may", range(70)), ("june", range(70, 110))):
        depot.send(
            [*depot.frames(range(110), run=run, line="main", track="up"), *depot.under(range(20), run)]
        )
        depot.play(seqs, "mast", "watch")
        depot.finish(run)
        depot.tend(100 if run == "may" else 31)
    depot.do(requeuing.reprocess, 3, {"downward": ["landmarks"]})
    depot.work()
    depot.finish("june")


def _people(depot):
    ann = depot.do(accounts.add_user, "Ann", "reviewer")
    depot.do(accounts.set_password, ann, passwords.hashed(PASSWORD))
    depot.do(sessions.open_session, ann)
    depot.do(invitations.invite, depot.do(accounts.add_user, "魏", "viewer"))
    depot.do(throttle.admit, "nobody", "192.0.2.1")
    [defective] = depot.sql("SELECT max(id) FROM alarms WHERE defect_id IS NOT NULL")
    depot.do(actions.review, defective, "confirmed", "Ann", "seen on foot")
    depot.do(actions.acknowledge, 1, "Ann")
    days = {name: datetime(2027, 1, day, tzinfo=UTC) for name, day in (("starts_at", 1), ("ends_at", 2))}
    depot.do(possessions.shelve, Possession(from_m=0, to_m=100, **days), "Ann")
    fix = depot.do(load_mileage, 3).fixes[0]
    depot.do(decisions.change_fix, 3, fix.id, Stated(chainage_m=fix.chainage_m + 1), "Ann")
    depot.finish("june")
    depot.do(outbox.number_events, 1000)
    depot.do(subscribers.bury, "control", 1, "422")
    depot.do(subscribers.advance, "control", 3)
    depot.do(consumers.store, {"office": 2})


def _models(depot, folder):
    checksum = Bundle.open(folder).checksum
    depot.do(versions.store, checksum, folder.iterdir())
    depot.do(versions.name, "fixed", "tiny", checksum, "Ann")
    depot.do(switches.switch, "elsewhere", "tiny", {"fixed": checksum}, "Ann", "")
    depot.do(named_sets.put, NamedTestSet(name="yard", detector="posts", folder="/srv/labels", mapping=()))


def _unfinished_work(depot):
    depot.play(range(19), run="july")
    depot.send(depot.frames(range(19, 22), run="july") + depot.frames(range(110, 113), "mast", "watch"))
    depot.do(decisions.request_mileage, depot.sql("SELECT id FROM runs WHERE name = 'july'")[0])
    depot.do(references.add, references.Owner(camera="mast"), "grey", 0, np.zeros((9, 16), np.uint8))
    depot.do(reports.tally, {("rails.detect", "mast"): 110})
    depot.do(reports.report_step, "dispatcher")
    for statement in LEFT_OVER.split(";"):
        depot.sql(statement)
