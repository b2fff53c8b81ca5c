"""docker-compose.yml without Docker: each service's own command and environment, as a process."""

import json
import os
import subprocess
import sys
from pathlib import Path
from uuid import uuid4

import httpx
import pytest
import waiting
from sqlalchemy import text
from typer.testing import CliRunner

from lineside.cli.main import app
from lineside.infra.database import connect
from lineside.infra.servers.access import listen
from lineside.infra.servers.programs import downloaded, redis_program
from lineside.schemas.settings import Settings

ROOT = Path(__file__).resolve().parents[2]
PASSWORDS = {name: uuid4().hex for name in ("POSTGRES_PASSWORD", "REDIS_PASSWORD", "FLOWER_PASSWORD")}


def _compose(variables):
    program = downloaded(Settings(), "docker-compose", "5.*") / "bin" / "docker-compose"
    command = [program, "--env-file", os.devnull, "--profile", "*", "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


@pytest.fixture(scope="session")
def compose():
    """`docker compose config`, with these variables."""
    return _compose


class Deployment:
    """Only addresses are changed. A service finds a folder only if it mounts it."""

    def __init__(self, folder, database_url):
        self.folder, self.database_url, self.engine = folder, database_url, connect(database_url)
        self.passwords, self.processes = PASSWORDS, {}
        resolved = _compose(PASSWORDS | {"SITE": str(folder), "FRAMES": str(folder / "frames")})
        assert resolved.returncode == 0, resolved.stderr
        self.services = json.loads(resolved.stdout.replace("$$", "$"))["services"]
        for name in ("config", "frames", "models", "uploads", "redis"):
            (folder / name).mkdir()
        self.config = folder / "config" / "lineside.toml"
        self.config.write_text(f'frame_roots = ["{folder}/frames"]\n')
        with listen(0) as redis, listen(0) as web, listen(0) as flower:
            self.redis_port, self.web_port, self.flower_port = (
                str(each.getsockname()[1]) for each in (redis, web, flower)
            )
        self.url = f"http://127.0.0.1:{self.web_port}"

    def _place(self, name):
        service = self.services[name]
        mounts = {each["target"]: str(self.folder / each["source"]) for each in service.get("volumes", [])}
        addresses = {
            "LINESIDE_DATABASE_URL": self.database_url,
            "LINESIDE_WEB_HOST": "127.0.0.1",
            "LINESIDE_FLOWER_HOST": "127.0.0.1",
            "LINESIDE_WEB_PORT": self.web_port,
            "LINESIDE_FLOWER_PORT": self.flower_port,
        }
        env = {
            key: addresses.get(key, mounts.get(value, value)).replace(
                "@redis/", f"@127.0.0.1:{self.redis_port}/"
            )
            for key, value in service["environment"].items()
        }
        programs = [Path(sys.executable).parent, redis_program(Settings()).parent, os.environ["PATH"]]
        (home := self.folder / f"home-{name}").mkdir(exist_ok=True)
        env |= {"PATH": ":".join(map(str, programs)), "LINESIDE_HOME": str(home)}
        return {"env": env, "cwd": mounts[service["working_dir"]] if "working_dir" in service else home}

    def start(self, name, *more):
        with (self.folder / f"{name}.log").open("a") as log:
            command = [*self.services[name]["command"], *more]
            self.processes[name] = subprocess.Popen(command, stdout=log, stderr=log, **self._place(name))
        return self.processes[name]

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def is_healthy(self, name, *more):
        _, *command = self.services[name]["healthcheck"]["test"]
        return subprocess.run([*command, *more], capture_output=True, **self._place(name)).returncode == 0

    def cli(self, *arguments):
        """As the service `cli`, but in this process, which has the libraries loaded."""
        place = self._place("cli")
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(place["cwd"])
            return CliRunner().invoke(
                app, list(map(str, arguments)), env=place["env"], catch_exceptions=False
            )

    def status(self):
        assert {name: self.log(name) for name, it in self.processes.items() if it.poll() is not None} == {}
        return json.loads(self.cli("status", "--json").stdout)

    def client(self, role, *options):
        token = self.cli("tokens", "add", uuid4().hex, "--role", role, *options).stdout.strip()
        return httpx.Client(base_url=self.url, headers={"Authorization": f"Bearer {token}"}, timeout=60)

    def sql(self, statement, **values):
        with self.engine.begin() as db:
            return [tuple(row) for row in db.execute(text(statement), values)]


@pytest.fixture(scope="module")
def deployment(servers, tmp_path_factory):
    name = f"test_{uuid4().hex}"
    with servers.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as db:
        db.execute(text(f"CREATE DATABASE {name}"))
    url = f"{servers.running.database_url.rpartition('/')[0]}/{name}"
    it = Deployment(tmp_path_factory.mktemp("site"), url)
    try:
        it.start("redis", "--bind", "127.0.0.1", "--port", it.redis_port, "--dir", it.folder / "redis")
        assert it.start("migrate").wait() == 0, it.log("migrate")
        del it.processes["migrate"]
        waiting.until(lambda: it.is_healthy("redis", "-p", it.redis_port))
        assert not it.is_healthy("dispatcher")
        for name, service in it.services.items():
            if "migrate" in service.get("depends_on", {}) and "profiles" not in service:
                it.start(name)
        waiting.until(lambda: len((status := it.status())["workers"]) == 6 and status["ready"])
        waiting.until(lambda: it.is_healthy("web") and it.is_healthy("flower"))
        yield it
    finally:
        for process in it.processes.values():
            process.kill()
            process.wait()
        it.engine.dispose()
