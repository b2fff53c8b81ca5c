"""Names, notes and read text cannot steer a terminal, or forge a line of a log."""

import logging

from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.cli.records import print_table
from lineside.cli.run.progress import say
from lineside.infra.logs import start_log
from lineside.schemas.settings import Settings

NAME = "夜\x1b[2J\x9b\r\u202e\udce9"
SHOWN = r"夜\x1b[2J\x9b\r\u202e\udce9"


def test_tables_remarks_and_logs_escape_it(capsys, monkeypatch):
    print_table(["CAMERA"], [[NAME + "\n"]], if_empty="")
    say(NAME)
    monkeypatch.setattr(logging.root, "handlers", [])
    start_log("test", Settings())
    logging.warning("%s\nERROR forged", NAME)
    logging.captureWarnings(False)
    out, err = capsys.readouterr()
    assert out == f"CAMERA\n{SHOWN}\\n\n"
    said, logged = err.splitlines()
    assert (said, logged.partition("WARNING ")[2]) == (SHOWN, f"{SHOWN}\\nERROR forged")


def test_errors_and_detect_escape_a_files_name(tmp_path):
    (tmp_path / f"{NAME}.jpg").touch()
    for arguments in (["detect", "posts", tmp_path], ["send", tmp_path / NAME]):
        assert SHOWN in CliRunner().invoke(app, list(map(str, arguments))).stderr
