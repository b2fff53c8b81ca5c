"""`lineside evaluate` with the shipped models, on simulated pictures."""

import json
import shutil
import subprocess
import sys
import tracemalloc
from dataclasses import replace

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.pictures import decode
from lineside.models.bundles import shipped
from lineside.models.fasteners.texture import CLIP
from lineside.simulator.signs.kilometres import kilometre_sign
from lineside.simulator.signs.lettering import Typeface
from lineside.simulator.signs.placing import Look, place
from lineside.simulator.trackbed.landmarks import Mark
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Defect, Stretch
from lineside.training.evaluation.leaks import fingerprint
from lineside.training.evaluation.results import EvaluationError
from lineside.training.evaluation.running import evaluate
from lineside.training.fasteners.drawn import masked_shot, steady_camera
from lineside.training.labels.sets import Labelled, Shape
from lineside.training.rails.trials import VALIDATION_SEED, simulated

STRETCH = Stretch(
    DEVELOPMENT_SEEDS + 1, defects=[Defect(0, "left", "gauge", state="missing")], marks=[Mark("balise", 9, 1)]
)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def shot():
    return masked_shot(steady_camera(STRETCH), STRETCH.style.pitch_m / 2)


def rectangle(label, box, **more):
    return {"label": label, "shape_type": "rectangle", "points": [box[:2], box[2:]], **more}


def save(path, pixels, shapes):
    path.parent.mkdir(exist_ok=True)
    cv2.imwrite(str(path), pixels)
    size = {"imageHeight": len(pixels), "imageWidth": pixels.shape[1]}
    label = {"shapes": shapes, "imagePath": path.name, **size}
    path.with_suffix(".json").write_text(json.dumps(label, default=float))
    return path.parent


def seats(shot):
    return [rectangle(seen.seat.state, seen.box) for seen in shot.seats]


def run(*arguments):
    return CliRunner().invoke(app, ["evaluate", *map(str, arguments)])


def measured(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    evaluation = json.loads(result.stdout)
    return evaluation, {key: figure["value"] for key, figure in evaluation["figures"].items()}


def test_a_wrong_label_shows_in_the_text_and_on_the_page_with_no_torch(tmp_path, shot):
    shapes = seats(shot)
    next(shape for shape in shapes if shape["label"] == "normal")["label"] = "broken"
    data = save(tmp_path / "set" / "<i>&.png", shot.pixels, shapes)
    code = (
        "import sys; sys.modules.update(torch=None, sklearn=None); from lineside.cli.main import main; main()"
    )
    command = [sys.executable, "-Pc", code, "evaluate", "fasteners", data]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert next(line for line in printed.splitlines() if "Defects missed" in line).endswith("1 of 2")
    page = (tmp_path / "evaluation-fasteners.html").read_text()
    assert "Broken called normal" in page
    assert page.count('src="data:image/jpeg') == page.count("src=") == 1
    assert "&lt;i&gt;&amp;.png" in page
    assert "<i>" not in page


def test_polygons_measure_the_segmentation(tmp_path, shot):
    shapes = seats(shot)
    for shape, seen in zip(shapes, shot.seats, strict=True):
        x1, y1, x2, y2 = np.rint(seen.box).astype(int).clip(0)
        if shape["label"] == "normal":
            clip = (shot.mask[y1:y2, x1:x2] == CLIP).astype(np.uint8)
            outlines, _ = cv2.findContours(clip, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x1, y1))
            shape.update(shape_type="polygon", points=max(outlines, key=len)[:, 0].tolist())
    _, figures = measured("fasteners", save(tmp_path / "set" / "1.png", shot.pixels, shapes))
    assert 0.7 < figures["segmentation_kappa"] < figures["segmentation_accuracy"] < 1
    assert "segmentation_rail_f1" not in figures


def test_clips_are_judged_by_the_configured_limit(tmp_path, shot):
    (x1, y1, x2, y2), other = shot.rails
    line = {"label": "rail", "shape_type": "linestrip", "points": [[(x1 + x2) / 2, y1], [(x1 + x2) / 2, y2]]}
    data = save(tmp_path / "set" / "1.png", shot.pixels, [*seats(shot), line, rectangle("rail", other)])
    _, figures = measured("clips", data)
    assert (figures["recall"], figures["rail_f1"], figures["false_alarm_rate"]) == (1, 1, 0)
    (config := tmp_path / "strict.toml").write_text("[rules.fastenings]\nengagement_limit = 0.5\n")
    assert measured("clips", data, "--config", config)[1]["false_alarm_rate"] == 1


def test_a_landmark_needs_its_kind(tmp_path):
    shot = steady_camera(STRETCH).shoot(9)
    for name in ("balise", "joint"):
        data = save(tmp_path / "set" / f"{name}.png", shot.pixels, [rectangle(name, shot.landmarks[0].box)])
    evaluation, figures = measured("landmarks", data)
    assert (figures["recall"], figures["balise_recall"], figures["balise_precision"]) == (0.5, 1, 0.5)
    assert evaluation["confusion"] == {"balise": {"balise": 1}, "joint": {"balise": 1}}


def test_rails_and_a_missed_intruder(tmp_path):
    pixels, rails = simulated("ballast", VALIDATION_SEED)
    lines = [{"label": side, "shape_type": "linestrip", "points": line} for side, line in rails]
    _, figures = measured("rails", save(tmp_path / "rails" / "1.jpg", pixels, lines))
    assert figures["f1_at_0.30"] == 1
    assert 0 < figures["pixel_error"] < 5
    (x1, row), (x2, _) = rails.left[len(rails.left) // 2], rails.right[len(rails.right) // 2]
    nobody = rectangle("person", (x1, row - 40, x2, row))
    assert measured("obstacles", save(tmp_path / "things" / "1.jpg", pixels, [nobody]))[1]["miss_rate"] == 1


def test_a_post_is_read_against_its_labels_text(tmp_path):
    rng, pixels = np.random.default_rng(1), np.full((1080, 1920, 3), 90, np.uint8)
    sign = kilometre_sign("decimal", "12.5", Typeface(), rng, harshness=0)
    box = place(pixels, sign, Look.random(rng, night=False, harshness=0), (1300, 700), 70, 0.6)
    for text in ("12.5", "12.6"):
        data = save(tmp_path / "set" / f"{text}.jpg", pixels, [rectangle("km", box, description=text)])
    evaluation, figures = measured("posts", data)
    assert (figures["recall"], figures["read_right"]) == (1, 0.5)
    assert evaluation["mistakes"][0]["what"].startswith("km 12.6 read as km 12.5")


def test_a_model_that_learnt_these_pictures_is_named(tmp_path, shot):
    for name, pixels in (("1.png", shot.pixels), ("2.png", shot.pixels // 2 * 2)):
        data = save(tmp_path / "set" / name, pixels, seats(shot))
    manifest = shutil.copytree(shipped("parts"), tmp_path / "model" / "parts") / "manifest.json"
    listed = {"trained_pictures": [fingerprint(data / "1.png")]}
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | listed))
    evaluation, _ = measured("fasteners", data, "--model", tmp_path / "model")
    (warning,) = evaluation["warnings"]
    assert warning.startswith("The parts model was trained on 1 of these pictures, and 1 more show the same")
    refused = run("rails", data, "--model", tmp_path / "model")
    assert (refused.exit_code, "holds a model for parts, not for rails" in refused.stderr) == (2, True)


def test_a_damaged_picture_is_left_out_and_a_set_that_measures_nothing_is_refused(tmp_path, shot):
    cv2.imwrite(str(tmp_path / "1.jpg"), shot.pixels)
    (tmp_path / "2.jpg").write_bytes((tmp_path / "1.jpg").read_bytes()[:5000])
    sound, cut = (Labelled(path=tmp_path / name, size_wh=(768, 384)) for name in ("1.jpg", "2.jpg"))
    evaluation = evaluate("landmarks", [cut, sound], decode)
    assert (evaluation.pictures, evaluation.unreadable) == (1, {str(cut.path): "the picture is cut off"})
    with pytest.raises(EvaluationError, match="cut off"):
        evaluate("landmarks", [cut], decode)
    with pytest.raises(EvaluationError, match="No picture has a label that counts for clips"):
        evaluate("clips", [replace(sound, label="empty_seat", partial=True)], decode)


def test_memory_does_not_grow_with_the_pictures(tmp_path):
    cv2.imwrite(str(path := tmp_path / "1.bmp"), np.zeros((1500, 1500), np.uint8))
    picture = Labelled(path=path, size_wh=(1500, 1500), shapes=(Shape.of_box("joint", (0, 0, 9, 9)),))
    tracemalloc.start()
    try:
        evaluation = evaluate("landmarks", [picture] * 40, decode)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(evaluation.mistakes) == 40
    assert peak < 12 * 1500 * 1500
