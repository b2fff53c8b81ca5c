"""Which folder may import which."""

import ast
import subprocess
import sys
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
MAY_IMPORT = {
    "schemas": set(),
    "track": {"schemas"},
    "models": {"schemas", "track"},
    "infra": {"schemas"},
    "client": {"schemas"},
    "tasks": {"schemas", "track", "models", "infra"},
    "workers": {"schemas", "infra", "tasks"},
    "web": {"schemas", "track", "infra"},
    "simulator": {"schemas", "track"},
    "training": {"schemas", "track", "models", "simulator"},
}
UNRESTRICTED = {"bench", "cli"}
HEAVY = {"alembic", "celery", "cv2", "kombu", "openvino", "psycopg", "sqlalchemy", "sqlmodel", "torch"}


def imported_modules(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def our_folders(source, package):
    return {name.split(".")[1] for name in imported_modules(source, package) if name.startswith("lineside.")}


@pytest.mark.parametrize(
    "source",
    [
        "from ...web.x import y",
        "from ... import web",
        "import lineside.web",
        "def f():\n from ...web import x",
    ],
)
def test_every_way_to_import_a_folder_is_noticed(source):
    assert our_folders(source, "lineside.infra.ledger") == {"web"}


def test_every_installed_folder_has_a_rule():
    installed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-dir"]
    assert set(installed.values()) == set(MAY_IMPORT) | UNRESTRICTED


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_what_it_may(folder):
    offences = {
        str(path.relative_to(ROOT)): forbidden
        for path in (ROOT / folder).rglob("*.py")
        for package in [".".join(["lineside", *path.relative_to(ROOT).parent.parts])]
        if (forbidden := our_folders(path.read_text(), package) - MAY_IMPORT[folder] - {folder})
    }
    assert offences == {}


@pytest.mark.parametrize(
    ("module", "barred"),
    [
        ("cli.main", HEAVY),
        ("client", HEAVY | {"httpx", "numpy", "obstore", "sqlite3"}),
        ("workers.supervisor", {"httpx", "openvino", "paho", "torch"}),
    ],
)
def test_a_module_loads_no_library_that_it_does_not_need(module, barred):
    code = f"import sys, lineside.{module}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-Pc", code], capture_output=True, text=True, check=True).stdout
    assert barred & set(loaded.split()) == set()
