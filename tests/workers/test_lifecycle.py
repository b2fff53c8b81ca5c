"""Starting, sharing and stopping stacks."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from lineside.infra import runs
from lineside.infra.configs import shared_config
from lineside.schemas.settings import Settings
from lineside.workers.home import Home
from lineside.workers.stack import StackError, use_stack


def alive(processes):
    def is_alive(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if is_alive(process)]


def family(running):
    supervisor = psutil.Process(running.pid)
    return [supervisor, *supervisor.children(recursive=True)]


def test_up_leaves_nothing_running_however_it_ends_and_carries_on_next_time(
    lineside, new_env, tmp_path, ride, until
):
    # Too long for a Unix socket, awkward for a shell, and closed to the user that root runs PostgreSQL as.
    (tmp_path / "private").mkdir(mode=0o700)
    env = new_env | {"LINESIDE_HOME": str(tmp_path / "private" / ('深 it\'s "%s" ' * 12) / "home")}
    env |= {"LINESIDE_CONFIG": str(ride[0][0].with_name("lineside.toml")), "LINESIDE_CONCURRENCY": "1"}
    env |= {"LINESIDE_LEASE_S": "2"}
    sent, urls = [], set()
    for number in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
        up = lineside(env, "up")
        gateway = up.ready()
        urls.add(gateway.stack.running.redis_url)
        assert [gateway.summary(run)["frames"]["done"] for run in sent] == [20] * len(sent)
        sent.append(gateway.send(ride[:20]))
        processes = up.descendants()
        assert len(processes) >= 8
        status = up.stop(number)
        if number == signal.SIGKILL:
            until(lambda processes=processes: not alive(processes))
        else:
            assert (status, alive(processes)) == (0, []), up.output
        with pytest.raises(StackError, match="has stopped"):
            gateway.stack.check()
    assert len(urls) == 1


def test_a_second_up_in_one_home_is_refused(lineside, new_env):
    again = lineside(new_env, "up", "--no-worker", "--no-flower").ready()
    assert httpx.get(f"{again.stack.running.web_url}/api/health", timeout=60).status_code == 200
    second = lineside(new_env, "up")
    assert second.process.wait() == 2
    assert "already running" in second.output


def test_a_start_that_finds_no_file_follows_the_last_one(lineside, new_env, tmp_path, until):
    (file := tmp_path / "elsewhere.toml").write_text('[cameras.gate]\nview = "fixed"\n')
    bare = ["up", "--no-worker", "--no-flower", "--no-web"]
    first = lineside(new_env, *bare, "--config", file)
    until(first.home.last_config)
    first.stop()
    second = lineside(new_env, *bare)
    with second.ready().stack.engine.begin() as db:
        assert list(shared_config(db).cameras) == ["gate"]
    assert str(file) in second.output
    file.unlink()
    assert second.home.last_config() is None


def test_a_stack_on_demand_lasts_until_its_last_user_leaves(tmp_path, ride, gateway_to):
    settings = Settings(home=tmp_path / "home", concurrency=1)
    with ExitStack() as first_user:
        first = first_user.enter_context(use_stack(settings))
        with use_stack(settings) as second:
            assert second.running == first.running
            first_user.close()
            with second.engine.begin() as db:
                runs.open_replay(db, "trip", [ride[0][0].parent])
            gateway = gateway_to(second)
            assert gateway.summary(gateway.send(ride[:5], run="trip"))["frames"]["done"] == 5
            processes = family(second.running)
    assert alive(processes) == []


def test_a_stack_on_demand_stops_when_its_users_are_killed(lineside, new_env, until):
    code = """if True:
        import signal
        from lineside.schemas.settings import Settings
        from lineside.workers.stack import use_stack
        with use_stack(Settings(), worker=False) as stack:
            print(stack.running.pid, flush=True)
            signal.pause()
    """
    users = [lineside(new_env, code, program=[sys.executable, "-c"]) for _ in range(2)]
    assert until(lambda: users[0].output.strip()) == until(lambda: users[1].output.strip())
    processes = family(users[0].home.running())
    for user in users:
        user.stop(signal.SIGKILL)
    until(lambda: not alive(processes))


def test_a_port_that_has_been_taken_since_is_given_up(tmp_path):
    settings = Settings(home=tmp_path / "home")
    with use_stack(settings, worker=False) as stack:
        port = urlsplit(stack.running.redis_url).port
    with socket.create_server(("127.0.0.1", port)), use_stack(settings, worker=False) as stack:
        assert stack.redis.ping()


def test_a_killed_server_that_nobody_has_reaped_does_not_keep_the_next_from_starting(tmp_path):
    settings = Settings(home=tmp_path / "home")
    pid_file = settings.home / "postgres" / "postmaster.pid"
    with use_stack(settings, worker=False):
        rest = pid_file.read_text().partition("\n")[2]
    owner = pid_file.parent.stat().st_uid
    with subprocess.Popen(["true"], user=owner if os.geteuid() == 0 else None) as unreaped:
        pid_file.write_text(f"{unreaped.pid}\n{rest}")
        os.chown(pid_file, owner, -1)
        with use_stack(settings, worker=False) as stack:
            assert stack.redis.ping()


def test_a_model_that_cannot_load_is_an_error_and_not_a_hang(tmp_path, monkeypatch, until):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    settings = Settings(home=tmp_path / "home", device="cuda", concurrency=1)
    with (
        use_stack(settings) as stack,
        pytest.raises(StackError, match="models cannot be loaded: EngineError"),
    ):
        until(stack.check)


def test_with_two_urls_it_uses_those_servers_and_workers_join_by_queue(
    lineside, new_env, tmp_path, blank_database_url, redis_url, ride, until
):
    env = new_env | {"LINESIDE_DATABASE_URL": blank_database_url, "LINESIDE_REDIS_URL": redis_url}
    up = lineside(env, "up", "--no-worker", "--no-flower", "--config", ride[0][0].with_name("lineside.toml"))
    gateway = up.ready()
    assert len(up.descendants()) == 5
    run = gateway.send(ride[:30])

    elsewhere = env | {"LINESIDE_HOME": str(tmp_path / "elsewhere"), "LINESIDE_CONCURRENCY": "1"}
    workers = [lineside(elsewhere, "worker", "--queues", "posts.detect", "--device", "cpu")]
    until(lambda: gateway.redis.llen("posts.read"))
    workers.append(
        lineside(elsewhere, "worker", "--queues", "posts.read,mileage.correct,rails.detect,alarms.assess")
    )
    assert gateway.summary(run)["frames"]["done"] == 30
    assert not Path(elsewhere["LINESIDE_HOME"]).exists()
    processes = [process for worker in workers for process in worker.descendants()]
    workers[0].stop(signal.SIGINT)
    workers[1].stop(signal.SIGTERM)
    until(lambda: not alive(processes))
    assert [worker.process.returncode for worker in workers] == [0, 0]


@pytest.mark.parametrize(
    ("command", "password", "cause"),
    [("up", "hunter2", "authentication failed"), ("worker", "hunter2%", "URL is malformed")],
)
def test_a_bad_password_is_named_and_not_shown(
    lineside, new_env, blank_database_url, redis_url, command, password, cause
):
    wrong = blank_database_url.replace(urlsplit(blank_database_url).password, password)
    env = new_env | {"LINESIDE_DATABASE_URL": wrong, "LINESIDE_REDIS_URL": redis_url}
    started = lineside(env, command)
    assert started.process.wait() == 2
    assert cause in started.output
    assert "hunter2" not in started.output


@pytest.mark.parametrize(
    ("variables", "arguments", "cause"),
    [
        ({}, ["worker"], "no stack to join"),
        ({}, ["worker", "--queues", "post.detect"], "no queue 'post.detect'"),
        ({}, ["up", "--config", "missing.toml"], "missing.toml cannot be read"),
        ({"LINESIDE_REDIS_URL": "localhost"}, ["up"], "LINESIDE_REDIS_URL: must start with redis://"),
    ],
)
def test_what_cannot_run_says_why(lineside, new_env, variables, arguments, cause):
    command = lineside(new_env | variables, *arguments)
    assert command.process.wait() == 2
    assert cause in command.output


def test_servers_from_conda_forge_work_and_are_fetched_once(tmp_path, capfd):
    for name in ("first", "second"):
        capfd.readouterr()
        with use_stack(Settings(home=tmp_path / name, download_servers=True), worker=False) as stack:
            assert "/redis-server-7.2/" in stack.redis.info()["executable"]
    assert "Downloading" not in capfd.readouterr().err
    assert (tmp_path / "second" / "postgres" / "PG_VERSION").read_text().strip() == "17"
    assert Home(tmp_path / "second").running() is None
