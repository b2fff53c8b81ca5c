"""`lineside dataset export`, from alarms that the real rules raised on a real database."""

import json
import zipfile
from dataclasses import replace
from datetime import UTC, datetime

import cv2
import numpy as np
import pytest
from sqlalchemy import insert, text
from typer.testing import CliRunner

from lineside.cli.dataset import dataset
from lineside.infra import references
from lineside.infra.alarms import actions, queries
from lineside.infra.configs import share_config
from lineside.infra.mileage_tables import FixRow
from lineside.infra.tables import FrameRow, ObservationRow, PartRow, RunRow
from lineside.models.signature import signature
from lineside.schemas.config import Config
from lineside.schemas.evidence import Look, Moment
from lineside.schemas.rails import NO_RAILS
from lineside.simulator.seat_looks import Rig, seat_looks
from lineside.simulator.trackbed.stretch import Defect, Stretch
from lineside.tasks.alarms.assess import assess
from lineside.tasks.rule_call import RuleCall
from lineside.track.seats.grain import grain
from lineside.training.labels.names import CLASSES
from lineside.training.labels.reading import read_labels

START_S, RIG = 1_800_000_000, Rig()
RAILS = {"left": [[200, 359], [310, 150]], "right": [[440, 359], [330, 150]]}
PERSON = {"box": [300, 200, 330, 280], "kind": "person", "score": 0.9}


class Railway:
    def __init__(self, engine, url, folder):
        self.engine, self.url, self.frames, self.out = engine, url, folder / "frames", folder / "out"
        self.config = Config(frame_roots=(self.frames,), cameras={RIG.name: RIG.settings})
        self.frames.mkdir()
        self.do(share_config, self.config)
        self.last_id = 0

    def do(self, function, *arguments, **options):
        with self.engine.begin() as db:
            return function(db, *arguments, **options)

    def sql(self, statement):
        self.do(lambda db: db.execute(text(statement)))

    def run(self, name, looks, **about):
        """Each look's frame gets a picture of noise. Returns the alarms, in the order raised."""
        with self.engine.begin() as db:
            run_id = db.scalar(insert(RunRow).values(name=name, **about).returning(RunRow.id))
            part = insert(PartRow).values(run_id=run_id, camera=looks[0].camera, unseen=1)
            same = {
                "run_id": run_id,
                "part_id": db.scalar(part.returning(PartRow.id)),
                "boot": "",
                "clash": "",
            }
            for look in looks:
                frame_id, at = self.last_id + look.at.seq + 1, datetime.fromtimestamp(look.at.time_s, UTC)
                pixels = self.shoot(path := self.frames / f"{name}-{look.at.seq}.bmp", frame_id, look.size_wh)
                if look.detector not in ("fasteners", "posts"):
                    frame = {"id": frame_id, "seq": look.at.seq, "captured_at": at, "uri": path.as_uri()}
                    frame |= {
                        "view": look.view,
                        "odometer_m": look.at.odometer_m,
                        "unseen": bool(look.unseen),
                    }
                    db.execute(insert(FrameRow).values(state="done", **same, **frame))
                proof = {
                    "fasteners": {"grain": grain(pixels, upright=True)},
                    "rails": {"signature": signature(pixels).model_dump()},
                }
                row = {"frame_id": frame_id, "run_id": run_id, "captured_at": at, "generation": 0}
                row |= {"detector": look.detector, "camera": look.camera, "reason": look.unseen}
                row |= {
                    "width_px": look.size_wh[0],
                    "height_px": look.size_wh[1],
                    "found": look.found or None,
                }
                measured = look.measured | proof.get(look.detector, {})
                db.execute(insert(ObservationRow).values(status="done", measured=measured, **row))
            self.last_id = frame_id
            which = {"run_id": run_id, "run": name, "frame_ids": (), "final": True}
            assess(RuleCall(db=db, config=self.config, line=None, track=None, **which))
            alarms = queries.list_alarms(db, "standing", run=name)
        return sorted(alarms, key=lambda alarm: alarm.first_seen_at)

    def shoot(self, path, seed, size_wh):
        small = np.random.default_rng(seed).integers(40, 240, (24, 32, 1), np.uint8).repeat(3, axis=2)
        cv2.imwrite(str(path), pixels := cv2.resize(small, size_wh))
        return pixels

    def review(self, alarm, verdict):
        self.do(actions.review, alarm.id, verdict, "ann")

    def export(self, *options, status=0):
        env = {"LINESIDE_DATABASE_URL": self.url}
        done = CliRunner().invoke(
            dataset, ["export", str(self.out), *options], env=env, catch_exceptions=False
        )
        assert done.exit_code == status, done.output
        return done.output

    def files(self, detector="fasteners"):
        return sorted((self.out / detector).glob("[!.]*.json"))

    def read(self, detector="fasteners"):
        return read_labels(self.out, CLASSES[detector])


@pytest.fixture
def railway(database, blank_database_url, tmp_path):
    return Railway(database, blank_database_url, tmp_path)


def under(*states):
    """A fault on every fourth sleeper, each seen in a few frames."""

    def judge(seat, at, true):
        return true.model_copy(update={"review": seat.state == "displaced"})

    stretch = Stretch(
        1, defects=[Defect(2 + 4 * n, "left", "gauge", state) for n, state in enumerate(states)]
    )
    frames = [
        (Moment(START_S + seq / 10, seq, 0, 0.4 * seq), 0.4 * seq) for seq in range(6 * len(states) + 2)
    ]
    return list(seat_looks(stretch, frames, RIG, judge=judge))


def ahead(found, view="forward", frames=8, step_s=0.2, **more):
    look = Look(
        at=Moment(0, 0, 0, None),
        detector="rails",
        view=view,
        size_wh=(640, 360),
        unseen=None,
        found=found,
        measured={"rails": RAILS},
        camera=f"../{view} 相机",
    )
    return [replace(look, at=Moment(START_S + step_s * seq, seq, 0, 0), **more) for seq in range(frames)]


def test_verdicts_become_checked_labels_and_all_else_stays_unchecked(railway):
    false, true, doubtful, unjudged = railway.run("one", under("missing", "broken", "displaced", "missing"))
    assert (doubtful.review, unjudged.verdict) == (True, None)
    railway.review(false, "false")
    railway.review(true, "confirmed")
    said = railway.export()
    read = railway.read()
    assert set(read.counts) == {"normal", "broken"}
    assert f"Checked labels: {read.counts['broken']} broken, {read.counts['normal']} normal." in said
    assert all(each.partial and each.camera == "under" and len(each.classes) == 1 for each in read.pictures)
    assert all(sum(shape.unchecked for shape in each.shapes) >= 3 for each in read.pictures)
    assert len({(each.scene, *each.classes) for each in read.pictures}) == 2 < len(read.pictures)
    assert {each.data() for each in read.pictures} < {path.read_bytes() for path in railway.frames.iterdir()}

    (doubt,) = set(railway.files()) - {each.path.with_suffix(".json") for each in read.pictures}
    shapes = json.loads(doubt.read_text())["shapes"]
    assert [shape["label"] for shape in shapes if shape["description"]] == ["unchecked_displaced"]
    doubt.write_text(doubt.read_text().replace("unchecked_displaced", "displaced"))
    assert railway.read().counts["displaced"] == 1


def test_another_export_follows_the_verdicts_but_undoes_nothing_that_a_person_did(railway):
    (alarm,) = railway.run("one", under("missing"))
    railway.review(alarm, "false")
    railway.export()
    corrected, deleted, untouched = railway.files()
    assert "3 unchanged" in railway.export()
    corrected.write_text(edited := corrected.read_text().replace('"normal"', '"covered"'))
    deleted.unlink()
    railway.review(alarm, "confirmed")
    railway.sql("DELETE FROM frames")
    said = railway.export("--frames", "1", "--camera", "another")
    assert (corrected.read_text(), railway.files()) == (edited, [corrected, untouched])
    assert railway.read().counts == {"covered": 1, "missing": 1}
    assert f"Look at {corrected} again" in said
    assert "Look at" not in railway.export()
    assert corrected.read_text() == edited


def test_a_loose_clip_is_exported_for_clips_even_once_another_model_has_withdrawn_it(railway):
    def sound(seat, at, true):
        return true.model_copy(update={"state": "normal"})

    railway.config = Config.model_validate(
        dict(railway.config) | {"rules": {"fastenings": {"engagement_limit": 2}}}
    )
    slid = Stretch(1, defects=[Defect(at, "left", "gauge", slide_m=0.05) for at in (2, 5)])
    frames = [(Moment(START_S + seq / 10, seq, 0, 0.4 * seq), 0.4 * seq) for seq in range(12)]
    true, false = railway.run("one", list(seat_looks(slid, frames, RIG, judge=sound)))
    railway.review(true, "confirmed")
    railway.review(false, "false")
    railway.sql("UPDATE alarms SET thing = NULL, resolution = 'withdrawn'")
    railway.export()
    assert railway.read("clips").counts == {"loose_clip": 1, "clip": 1}


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE alarm_history SET by = NULL",
        "UPDATE defects SET verdict = 'confirmed'",
        "UPDATE frames SET received_at = now()",
    ],
    ids=["inherited", "overturned", "came later"],
)
def test_a_verdict_that_nobody_gave_on_a_frame_checks_nothing_in_it(railway, change):
    (alarm,) = railway.run("one", under("missing"))
    railway.review(alarm, "false")
    railway.export()
    railway.sql(change)
    assert "3 updated. Checked labels: none" in railway.export()


def test_a_frame_that_has_gone_or_changed_is_left_out_and_named(railway):
    (alarm,) = railway.run("one", under("missing"))
    railway.review(alarm, "false")
    railway.frames.rename(away := railway.frames.with_name("away"))
    assert "3 for fasteners: the frame root" in railway.export(status=1)
    away.rename(railway.frames)
    railway.sql("DELETE FROM frames WHERE seq = 2")
    (railway.frames / "one-3.bmp").unlink()
    railway.shoot(railway.frames / "one-4.bmp", 99, RIG.size_wh)
    said = railway.export()
    for why in "the record of the frame has expired", "the file cannot be read", "the file now holds another":
        assert f"Left out, 1 for fasteners: {why}" in said
    assert not railway.out.exists()


def test_a_false_intrusion_is_harmless_ground_and_a_fixed_camera_brings_its_reference(railway):
    (moving,) = railway.run("train", ahead([PERSON]))
    (fixed,) = railway.run("mast", looks := ahead([PERSON | {"size": "small"}], "fixed", step_s=0.5))
    railway.review(moving, "false")
    railway.review(fixed, "confirmed")
    assert "no reference picture" in railway.export("--detector", "fixed")
    railway.do(
        references.add, references.Owner(camera=looks[0].camera), "grey", 0, np.ones((9, 16), np.uint8)
    )
    railway.export("--frames", "3")
    read = railway.read("obstacles")
    assert not any("no labels" in note for note in read.notes)
    found = [
        (it.path.parent.name, it.classes, it.harmless, bool(it.reference), it.partial) for it in read.pictures
    ]
    harmless = (tuple(PERSON["box"]),)
    assert (
        found == [("fixed", ["person"], (), True, True)] * 3 + [("obstacles", [], harmless, False, True)] * 3
    )
    assert len({each.scene for each in read.pictures}) == 2

    railway.review(railway.run("under", under("missing"))[0], "confirmed")
    railway.export()
    assert {each.path.parent.name for each in railway.read("fasteners").pictures} == {"fasteners"}


def test_rejected_posts_and_frames_with_no_rails_are_doubts(railway):
    looks = ahead([], frames=5, step_s=5, unseen=NO_RAILS)
    post = {"box": [500, 100, 540, 130], "kind": "km", "text": "12.5", "score": 0.4}
    railway.run("one", [*looks, replace(looks[-1], detector="posts", unseen=None, found=[post])])
    fix = {
        "run_id": 1,
        "text": "12.5",
        "reason": "no other post confirms it",
        "confidence": 0.4,
        "sightings": 1,
    }
    fix |= {"camera": looks[0].camera, "seq": 4, "time_s": looks[4].at.time_s, "box": post["box"]}
    railway.do(lambda db: db.execute(insert(FixRow).values(number=0, status="rejected", **fix)))
    assert "1 for rails: only the newest 2" in railway.export("--doubts", "2")
    assert len(railway.files("rails")) == 2
    (file,) = (json.loads(path.read_text()) for path in railway.files("posts"))
    assert [(shape["label"], shape["description"]) for shape in file["shapes"]] == [("unchecked_km", "12.5")]
    assert file["why"] == ["12.5: no other post confirms it"]


def test_filters_choose_the_frames(railway):
    railway.review(railway.run("one", under("missing"))[0], "false")
    railway.review(railway.run("drawn", ahead([PERSON]), simulated=True)[0], "false")
    for options in (
        ["--camera", "front"],
        ["--since", "2999-01-01"],
        ["--only", "doubts"],
        ["--detector", "posts"],
    ):
        assert "Nothing was exported" in railway.export(*options)
    for options in ["--run", "two"], ["--detector", "bolts"], ["--since", "01/02/2027"]:
        assert options[1] in railway.export(*options, status=2)
    railway.export("--since", "2020-01-01", "--camera", "under", "--detector", "Fasteners,obstacles")
    assert (len(railway.files()), railway.files("obstacles")) == (3, [])
    railway.export("--run", "drawn")
    assert len(railway.files("obstacles")) == 5


def test_the_pack_for_cvat_reads_back_as_the_same_labels(railway, tmp_path):
    railway.review(railway.run("one", under("missing"))[0], "false")
    railway.export("--cvat")
    zipfile.ZipFile(railway.out / "fasteners" / "cvat.zip").extractall(tmp_path / "cvat")
    back = read_labels(tmp_path / "cvat", CLASSES["fasteners"])
    assert back.formats == ("COCO",)
    assert len({each.scene for each in back.pictures}) == 1
    for one, other in zip(back.pictures, railway.read().pictures, strict=True):
        assert (one.partial, one.classes, one.data()) == (True, other.classes, other.data())
        assert np.allclose([it.box for it in one.shapes], [it.box for it in other.shapes])
