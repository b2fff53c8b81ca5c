"""From surveying landmarks to locating flaws, with the shipped model and a real stack."""

import csv
import io
import json

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.landmarks.entries import read_entries
from lineside.cli.main import app
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.light import Light
from lineside.simulator.trackbed.stretch import TEST_SEEDS, Mark, Stretch
from lineside.web.sheets.tables import SheetError

SEED = TEST_SEEDS + 900_001
STRETCH = Stretch(
    SEED, marks=[Mark("marker_board", at_m, SEED + at_m) for at_m in (3, 10, 15, 24)], clutter=0
)
MARKS_M = [mark.along_m for mark in STRETCH.landmarks(0, 30)]
TOML = """
lines.survey.breaks = ["K9+000 = K9+100"]
cameras.bed = { view = "downward", metres_per_pixel = 0.003 }
"""


@pytest.fixture
def lineside(stack, stack_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lineside.toml").write_text(TOML)

    def lineside(command, status=0):
        env = {"LINESIDE_HOME": str(stack_home), "COLUMNS": "200"}
        result = CliRunner().invoke(app, command, env=env, catch_exceptions=False)
        assert result.exit_code == status, result.output
        if status == 2:
            return result.stderr
        return [*map(json.loads, result.stdout.splitlines())] if "--json" in command else result.stdout

    yield lineside
    for each in lineside("landmarks list --line survey --json"):
        lineside(f"landmarks remove '{each['name']}'")


def shoot(folder, light, places_m):
    folder.mkdir()
    camera = Camera(STRETCH, light=Light.random(light))
    for i, at_m in enumerate(places_m):
        cv2.imwrite(str(folder / f"{i}.png"), camera.shoot(at_m).pixels)


def test_registered_landmarks_place_a_run_and_a_decision_moves_it(lineside, tmp_path):
    shoot(tmp_path / "survey", SEED, [*(at_m + by_m for at_m in MARKS_M for by_m in (-0.15, 0.15)), 6.5])
    rows = [
        f"Board {i};{7 + at_m / 1000:.5f};survey\\{2 * i + j}.png"
        for i, at_m in enumerate(MARKS_M)
        for j in (0, 1)
    ]
    table = "\n".join(["Survey of May", "Landmark;KM;Picture", *rows[2:]]).replace("7.0", "7,0")
    (tmp_path / "faulty.csv").write_text(f"{table}\nNothing;7,5;survey/8.png")
    (tmp_path / "good.csv").write_text(table)
    assert "faulty.csv, line 9: no landmark is detected in" in lineside("landmarks import faulty.csv", 2)
    assert "leave no K9+050.0" in lineside("landmarks add A K9+050 survey/0.png", 2)
    assert "not among those configured" in lineside("landmarks add A K7+003 survey/0.png --line other", 2)
    assert "within a picture of 768×384" in lineside("landmarks add A K7+003 survey/0.png --box 0,0,900,9", 2)
    assert lineside("landmarks list --line survey --json") == []
    lineside("landmarks import good.csv")
    assert "has a landmark 'Board 1' already" in lineside("landmarks import good.csv", 2)
    lineside(f"landmarks add 'Board 0' {7000 + MARKS_M[0]}m survey/0.png survey/1.png --by ann")
    first, *_ = listed = lineside("landmarks list --line survey --json")
    assert [each["name"] for each in listed] == [f"Board {i}" for i in range(4)]
    assert (first["pictures"], first["added_by"]) == (2, "ann")

    places_m = np.array([at_m + by_m for at_m in MARKS_M for by_m in (-0.4, 0.2)])
    shoot(tmp_path / "run", SEED + 1, places_m)
    log = [f"{i}.png,{500 + 1.02 * at_m:.3f}" for i, at_m in enumerate(places_m)]
    (tmp_path / "odometer.csv").write_text("\n".join(["file,odometer_m", *log]))
    lineside("run run --odometer odometer.csv --camera bed --out out")
    name = json.loads((tmp_path / "out" / "summary.json").read_text())["run"]
    fixes, positions = (
        list(csv.DictReader(io.StringIO((tmp_path / "out" / file).read_text())))
        for file in ("fixes.csv", "positions.csv")
    )
    assert [fix["text"] for fix in fixes if fix["status"] == "accepted"] == [each["name"] for each in listed]
    np.testing.assert_allclose([float(row["chainage_m"]) for row in positions], 7000 + places_m, atol=0.2)

    (tmp_path / "flaws.csv").write_text(f"flaw,odometer_m\nsquat,{500 + 1.02 * 20}\n")

    def flaw_m():
        return float(next(csv.DictReader(io.StringIO(lineside(f"locate {name} flaws.csv"))))["chainage_m"])

    assert flaw_m() == pytest.approx(7020, abs=0.2)
    (fix,) = lineside(f"fixes add {name} K7+021.5 --odometer 520.4 --uncertainty 0.01 --by ann --json")
    assert (fix["status"], fix["reason"]) == ("accepted", "entered by ann")
    assert flaw_m() == pytest.approx(7021.5, abs=0.3)
    lineside(f"fixes undo {name} {fix['decision']} --by bob")
    assert flaw_m() == pytest.approx(7020, abs=0.2)
    (made,) = lineside(f"fixes decisions {name} --json")
    assert (made["action"], made["by"], made["undone_by"]) == ("add", "ann", "bob")
    assert "Board 3" in lineside(f"fixes list {name}")
    assert "never showed this value" in lineside(f"fixes add {name} K7+021 --odometer 9000", 2)
    assert "no run 'other'" in lineside("locate other flaws.csv", 2)


@pytest.mark.parametrize(
    "table",
    [
        "name,chainage,picture\nA,K12+345,a.png|b.png",
        "NAME;Chainage (km);Files\nA;12,345;a.png\n\nA;;b.png",
        'id\tchainage_m\timage\tstretch\nA\t12345\t"a.png; b.png"\t',
        "name,chainage_m,track,picture\nA,1.2345E+04,up,a.png\nA\u00a0,12345,UP,b.png",
        "name,chainage_m,picture\nA,K12+345,a.png\nA,12345,b.png",
        "name,chainage_m,picture\nA,12345,a.png|b.png\nTotal:,12345,",
    ],
)
def test_a_register_reads_alike_however_it_is_saved(tmp_path, table):
    (tmp_path / "register.csv").write_text(table, "utf-8-sig")
    (entry,) = read_entries(tmp_path / "register.csv", None, "up")
    assert (entry.name, entry.chainage_m, entry.track) == ("A", 12_345, "up")
    assert [shot.path for shot in entry.shots] == [tmp_path / "a.png", tmp_path / "b.png"]


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("A,12.345,a.png", "line 2: chainage '12.345' is not a chainage with a unit"),
        (",K1+000,a.png", "name '' is empty"),
        ("A,,a.png", "'A' has no chainage"),
        ("A,K1+000,a.png\nA,K2+000,b.png", "line 3: name 'A' has another chainage"),
        ("A,K1+000,a.png,5", "only a part of its box"),
    ],
)
def test_a_faulty_register_is_refused_by_line(tmp_path, rows, fault):
    (tmp_path / "register.csv").write_text(f"name,chainage,picture,x1\n{rows}")
    with pytest.raises(SheetError, match=fault):
        read_entries(tmp_path / "register.csv", None, None)
