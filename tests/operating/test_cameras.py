import tomllib

import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.config_file import TEMPLATE, parse_config
from lineside.schemas.config import Camera

OWN = '# Ours.\n[cameras.front]\nview = "forward"  # The cab.\ntrack = "up"\n\n[lines.main]\n'
CLEAN = """camera,view,offset_m,chainage,mirrored,zone
front,,11.5,,,
mast.北,fixed,,K12+345.6,yes,"[[0.3, 1], [0.5, 0.5], [0.7, 1]]"
"""
AS_SAVED = (
    "\ufeffCameras, 2027\r\n\r\nCamera Name;VIEW;Offset (m);KM;Mirrored;Zone;Remark\r\n"
    " front ;;11,5;;;;new\r\n;;;;;;\r\n"
    "mast.北;Fixed;;12,3456;TRUE;0.3 1 0.5 0.5 0.7 1;\r\nTotal;;11,5;;;;\r\nChecked by Ann;;;;;;\r\n"
)


@pytest.fixture
def bring(tmp_path):
    def bring(table, *options, own=OWN):
        file, sheet = tmp_path / "lineside.toml", tmp_path / "cameras.csv"
        file.write_text(own)
        file.chmod(0o640)
        sheet.write_bytes(table if isinstance(table, bytes) else table.encode())
        result = CliRunner().invoke(app, ["cameras", "import", str(sheet), "--config", str(file), *options])
        assert (file.stat().st_mode & 0o777, len(list(tmp_path.iterdir()))) == (0o640, 2)
        return result, file.read_text()

    return bring


@pytest.mark.parametrize("table", [CLEAN, AS_SAVED])
def test_an_import_adds_and_changes_and_keeps_the_rest_of_the_file(bring, table, tmp_path):
    result, content = bring(table)
    assert result.stdout.startswith("changed front: offset_m = 11.5\nadded mast.北: ")
    assert ("not used: Remark" in result.stderr) == (table == AS_SAVED)
    assert set(OWN.splitlines()) <= set(content.splitlines())
    assert parse_config(content, tmp_path).cameras == {
        "front": Camera(view="forward", track="up", offset_m=11.5),
        "mast.北": Camera(
            view="fixed", chainage_m=12345.6, mirrored=True, zone=((0.3, 1), (0.5, 0.5), (0.7, 1))
        ),
    }
    again, same = bring(table, own=content)
    assert (again.stdout, same) == ("", content)
    assert bring(table, "--dry-run")[1] == OWN


@pytest.mark.parametrize(
    "own",
    [
        "",
        TEMPLATE.read_text(),
        'cameras = { front = { track = "up" } }',
        'cameras.front.track = "up"',
        "[cameras]\nfront = {}",
        "[cameras.a]\n[lines.main]\n[cameras.front]",
    ],
    ids=range(6),
)
def test_any_way_of_writing_the_file_takes_an_import(bring, own):
    result, content = bring(CLEAN, own=own)
    assert result.exit_code == 0, result.output
    cameras = tomllib.loads(content)["cameras"]
    assert (cameras["front"]["offset_m"], cameras["mast.北"]["view"]) == (11.5, "fixed")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("camera,view\na,fixed\nb,sideways", "line 3: camera 'b' cannot be used: view"),
        ("camera,offset\na,1\na,2", "line 3: camera 'a' is in a row above"),
        ("camera,view\n,fixed", "line 2: camera '' is empty"),
        ("camera,chainage\na,12345", "not a chainage with a unit"),
        ("camera,mirrored\na,perhaps", "neither yes nor no"),
        ("camera;zone\na;0,3 1 0,5 0,5 0,7 1", "not a list of corners"),
        ("camera,line\na,branch", "'branch' is not among the lines"),
        ("camera,view\n北,fixed".encode("gbk"), "not UTF-8"),
        ("camera\n" + "a\n" * 600_000, "larger than the limit"),
    ],
    ids=range(9),
)
def test_a_fault_is_named_and_changes_nothing(bring, table, cause):
    result, content = bring(table)
    assert (result.exit_code, content) == (2, OWN)
    assert cause in result.stderr
