import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.config_file import TEMPLATE, ConfigError, load_config
from lineside.infra.configs import share_config, shared_config
from lineside.schemas.alarms import AlarmRules
from lineside.schemas.buckets import Bucket
from lineside.schemas.clearance import ClearanceRules
from lineside.schemas.config import Camera, Config, Rules
from lineside.schemas.fixed import FixedRules
from lineside.schemas.lines import Line
from lineside.schemas.mileage import MileageRules
from lineside.schemas.retention import Retention
from lineside.schemas.settings import Settings
from lineside.schemas.subscribers import Broker, Subscribers, Webhook
from lineside.schemas.trackbed import FasteningRules

EVERYTHING = re.sub(r"^#(?=\S|    )", "", TEMPLATE.read_text(), flags=re.MULTILINE)
REFERENCE = (Path(__file__).resolve().parents[2] / "docs" / "configuration.md").read_text()


def load(tmp_path, content):
    (tmp_path / "lineside.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config(tmp_path / "lineside.toml", Settings())


def test_init_writes_a_file_that_changes_nothing_and_overwrites_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_config(None, Settings()) is None
    assert CliRunner().invoke(app, ["init"]).exit_code == 0
    assert load_config(None, Settings()) == Config()
    (tmp_path / "lineside.toml").write_text("# mine")
    assert CliRunner().invoke(app, ["init"]).exit_code == 2
    assert (tmp_path / "lineside.toml").read_text() == "# mine"


def test_the_templates_examples_are_valid_and_reach_workers_unchanged(tmp_path, database):
    config = load(tmp_path, EVERYTHING)
    assert config.line(None).breaks[0].before_m == 50622.76
    assert config.camera("car7-front").offset_m == 11.5
    assert config.rules == Rules()
    with database.begin() as db:
        share_config(db, config)
        assert shared_config(db) == config


def test_a_file_from_windows_reads_the_same(tmp_path):
    assert load(tmp_path, EVERYTHING.replace("\n", "\r\n").encode("utf-8-sig")) == load(tmp_path, EVERYTHING)


def test_a_relative_root_starts_at_the_file(tmp_path):
    assert load(tmp_path, 'frame_roots = ["frames"]').frame_roots == (tmp_path.resolve() / "frames",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[cameras.front]\noffset = 3", "cameras.front.offset: unknown key"),
        ("[rules.mileage]\nmin_confidence = 2", "rules.mileage.min_confidence"),
        ('[lines.a]\nbreaks = ["K1+000"]', "not a chain break"),
        ('[lines.a]\n[cameras.c]\nline = "b"', "'b' is not among the lines"),
        ('frame_roots = ["ftp://host/frames"]', "no other URL"),
        ('frame_roots = ["s3://bucket/a/../b"]', "s3://bucket/folder"),
        ('frame_roots = [{url = "s3://bucket", access_key = "AKIA"}]', "the secret itself"),
        ('frame_roots = ["s3://bucket/a"]\nuploads = "s3://bucket/ab"', "uploads: must lie under"),
        ('frame_roots = ["/srv/a"]\nowned_roots = ["/srv/ab"]', "owned_roots: /srv/ab is not among"),
        ('frame_roots = "/srv"', "frame_roots: must be a list"),
        ('frame_roots = ["~nobody-here/x"]', "home"),
        ("frame_roots = /srv", "line 1"),
        ("# é".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_fault_is_named(tmp_path, content, cause):
    with pytest.raises(ConfigError, match=r"lineside\.toml") as error:
        load(tmp_path, content)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    "kind",
    [
        Settings,
        Config,
        Bucket,
        Subscribers,
        Webhook,
        Broker,
        Camera,
        Line,
        Rules,
        Retention,
        MileageRules,
        ClearanceRules,
        AlarmRules,
        FixedRules,
        FasteningRules,
    ],
)
def test_the_manual_describes_every_field_as_the_code_does(kind):
    for name, field in kind.model_fields.items():
        key = f"LINESIDE_{name.upper()}" if kind is Settings else name
        default = field.default if isinstance(field.default, int | float | str) else ""
        assert f"| `{key}` | {str(default).lower()} | {field.description} |" in REFERENCE
