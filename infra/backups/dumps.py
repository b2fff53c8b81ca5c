"""`pg_dump` and `pg_restore`, in the server's own version."""

import os
import subprocess
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import Connection, text

from ...schemas.settings import Settings
from ..servers.programs import StackError, client_program


def server_version(db: Connection) -> int:
    return int(db.execute(text("SHOW server_version_num")).scalar_one()) // 10_000


def dump(settings: Settings, url: str, major: int, file: Path) -> None:
    """Of one moment, while the stack goes on working."""
    _call(client_program(settings, "pg_dump", major), url, "--format=custom", f"--file={file.absolute()}")


def load(settings: Settings, url: str, major: int, file: Path) -> None:
    """All of it or nothing."""
    options = ("--single-transaction", "--no-owner", "--no-privileges", "--no-comments")
    _call(client_program(settings, "pg_restore", major), url, *options, str(file.absolute()))


def _call(program: Path, url: str, *arguments: str) -> None:
    """Every user of the machine can read a command line, so the password goes in the environment."""
    server = conninfo_to_dict(url.replace("postgresql+psycopg://", "postgresql://", 1))
    password = {"PGPASSWORD": str(server.pop("password"))} if "password" in server else {}
    command = [program, "--no-password", f"--dbname={make_conninfo('', **server)}", *arguments]
    done = subprocess.run(
        command, env=os.environ | password, umask=0o077, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise StackError(f"{program.name} failed: {' '.join(done.stderr.split())[:1000]}")
