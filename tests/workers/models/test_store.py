"""The model store and a worker's cache, on a real database."""

import hashlib
import json

import numpy as np
import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.ledger import jobs
from lineside.infra.model_store import switches, versions
from lineside.models.bundles import BUNDLES, Bundle, shipped
from lineside.models.trial import try_out
from lineside.schemas.pictures import Picture
from lineside.schemas.settings import Settings
from lineside.tasks import loaded
from lineside.tasks.registry import DETECTORS


@pytest.fixture
def models(database, blank_database_url):
    env = {"LINESIDE_DATABASE_URL": blank_database_url}
    return lambda *words: CliRunner().invoke(app, ["models", *map(str, words)], env=env)


def sql(database, statement):
    with database.begin() as db:
        result = db.execute(text(statement))
        return result.scalar() if result.returns_rows else None


def in_use(models):
    rows = map(json.loads, models("list", "--json").stdout.splitlines())
    return {it["version"]: ["default"] * it["default"] + it["cameras"] for it in rows if it["stored"]}


def rewrite(bundle, name, data):
    """As a faulty export would: the manifest agrees."""
    (bundle / name).write_bytes(data)
    manifest = json.loads((bundle / "manifest.json").read_text())
    manifest["sha256"][name] = hashlib.sha256(data).hexdigest()
    (bundle / "manifest.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize("name", BUNDLES)
def test_every_shipped_bundle_passes_the_trial(name):
    assert try_out(shipped(name)).version.startswith("shipped-")


def test_a_model_that_could_fail_frames_is_not_stored(models, variant, tmp_path):
    def refusal(folder, *more):
        result = models("add", folder, *more)
        assert (result.exit_code, result.stdout) == (2, "")
        return result.stderr

    bundle = variant("fixed", tmp_path / "cut") / "fixed"
    (bundle / "change.bin").write_bytes(b"")
    assert "change.bin is missing or does not match" in refusal(bundle)
    nan = np.float32("nan").tobytes()  # In place of the last layer's bias.
    rewrite(bundle, "change.bin", (shipped("fixed") / "change.bin").read_bytes()[:-4] + nan)
    assert "not numbers" in refusal(bundle)
    rewrite(bundle, "change.xml", b"<net/>")
    assert "cannot be run" in refusal(bundle)
    assert "the class 'cat'" in refusal(variant("posts", tmp_path / "odd", finder={"classes": ["cat"]}))
    bundle.rename(bundle.with_name("rails"))
    assert "holds a model for fixed, not for rails" in refusal(bundle.parent)
    assert "holds none" in refusal(tmp_path)
    assert in_use(models) == {}


def test_choices_by_camera_are_walked_back_one_by_one(models, variant, tmp_path):
    for name in "ab":
        assert models("add", variant("fixed", tmp_path / name)).stdout == f"{name}\n"
    assert "another model's name" in models("add", tmp_path / "a", "--name", "b").stderr
    assert "no model named 'posts:a'" in models("use", "posts:a").stderr
    states = [in_use(models)]
    for words, state in (
        (["a"], {"a": ["default"], "b": []}),
        (["fixed:b", "--camera", "mast"], {"a": ["default"], "b": ["mast"]}),
        (["shipped"], {"a": [], "b": ["mast"]}),
        (["default", "--camera", "mast"], {"a": [], "b": []}),
    ):
        assert models("use", *words, "--untested").exit_code == 0
        assert "already" in models("use", *words).stdout
        assert in_use(models) == state
        states.append(state)
    for state in reversed(states[:-1]):
        assert models("rollback").exit_code == 0
        assert in_use(models) == state
    assert "no switch is left" in models("rollback").stderr


def test_parts_must_be_measured_for_both_of_its_detectors(models, variant, tmp_path):
    models("add", variant("parts", tmp_path / "new"))
    assert "no test set measures clips and fasteners" in models("use", "new").stderr


def test_a_worker_holds_few_models_and_goes_on_with_the_last_sound_one(
    models, database, variant, tmp_path, monkeypatch
):
    checksums = {}
    for name in "abc":
        bundle = Bundle.open(variant("parts", tmp_path / name) / "parts")
        checksums[name] = bundle.checksum
        with database.begin() as db:
            versions.store(db, bundle.checksum, bundle.folder.iterdir())
            versions.name(db, "parts", name, bundle.checksum)
            switches.switch(db, "left" if name == "b" else None, name, {"parts": bundle.checksum}, "ann", "")
    sql(database, f"DELETE FROM model_files WHERE checksum = '{checksums['c']}' AND name = 'parts.bin'")
    assert "does not match" in models("use", "c", "--force").stderr
    held = loaded.LoadedModels(
        database, Settings(models_kept=1), [it for it in DETECTORS if it.name == "clips"]
    )
    first = held.get("clips", "right", 3)
    assert (first.checksum, held.get("clips", "right", 1)) == (checksums["a"], first)
    assert "could not load parts:c" in models("list").stderr
    model = held.get("clips", "left", 3)
    assert model.checksum == checksums["b"]
    assert held.get("clips", "right", 3) is not first
    picture = Picture.full(np.zeros((64, 64, 1), np.uint8))
    assert model.steps[0].look([picture], [[]])[0].unseen, "its files are gone, and it still runs"
    monkeypatch.setattr(held, "_engine", None)
    assert held.get("clips", "right", 3).checksum == checksums["a"]
    label = versions.label_of(f"'{Bundle.open(shipped('parts')).checksum}+{checksums['b']}+{64 * 'f'}'")
    assert sql(database, f"SELECT {label}") == f"{Bundle.open(shipped('parts')).label}+parts:b+ffffffff"


def test_the_api_and_the_alarm_page_name_the_model(site):
    site.sql("INSERT INTO runs (name) VALUES ('trip')")
    site.sql("INSERT INTO parts (run_id, camera) VALUES (1, 'front')")
    site.sql("""
        INSERT INTO frames (run_id, part_id, boot, seq, clash, view, captured_at, uri, state)
        SELECT 1, 1, '', seq, '', 'forward', now(), '', 'done' FROM generate_series(0, 2) AS seq
    """)
    site.sql("""
        INSERT INTO observations (frame_id, detector, generation, run_id, captured_at, status, checksum)
        SELECT id, 'rails', 0, 1, captured_at, 'done', 'abc' FROM frames
    """)
    site.sql("INSERT INTO models (bundle, version, checksum) VALUES ('rails', 'may', 'abc')")
    site.sql("""
        INSERT INTO alarms (run_id, camera, kind, cause, message, severity,
            first_seen_at, last_seen_at, model)
        VALUES (1, 'front', 'intrusion', 'person', '', 'critical', now(), now(), 'rails:may')
    """)
    with site.client("viewer") as viewer:
        first = viewer.get("/api/runs/trip/observations?detector=rails&every=true&limit=2").json()
        seen = first["items"] + viewer.get(first["next"]).json()["items"]
        assert [(it["seq"], it["model"]) for it in seen] == [(seq, "rails:may") for seq in range(3)]
        assert "rails:may" in viewer.get("/alarms/1").text


def test_a_chain_keeps_to_the_model_that_began_it_unless_it_has_crashed(database):
    sql(database, "INSERT INTO runs (name) VALUES ('trip')")
    sql(
        database, "INSERT INTO jobs (run_id, detector, stages, frame_ids) VALUES (1, 'posts', '{a,b}', '{7}')"
    )
    with database.begin() as db:
        switches.switch(db, None, "one", {"posts": "1"}, "ann", "")
        jobs.advance(db, jobs.claim(db, {"a": 1}, 60)[0], [7], {7: [{}]}, 60)
        switches.switch(db, None, "two", {"posts": "2"}, "ann", "")
        jobs.spin_off(
            db, reading := jobs.claim(db, {"b": 1}, 60)[0], [7], suspect=False, attempts=0, delay_s=0
        )
        jobs.spin_off(db, reading, [7], suspect=True, attempts=0, delay_s=0)
        assert [it.switch_id for it in (reading, *(jobs.claim(db, {"b": id}, 60)[0] for id in (2, 3)))] == [
            1,
            1,
            2,
        ]
