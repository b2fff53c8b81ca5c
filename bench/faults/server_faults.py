"""Redis, PostgreSQL, the disk and the frame store go wrong."""

import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from signal import SIGKILL

import psutil
from redis import RedisError

from ...schemas.settings import PREFIX
from .process_faults import await_work, beside, catch, paused, send, spell_s
from .proxy import CuttingProxy
from .rig import Rig

_LIMIT_FILES = """
import contextlib, os, resource, sys
user, group, size, *pids = map(int, sys.argv[1:])
os.setgid(group), os.setuid(user)
for pid in pids:
    with contextlib.suppress(OSError):
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, -1))
"""


def kill_server(role: str, rig: Rig, rng: Random) -> str | None:
    """With its supervisor paused, it stays down for a while."""
    [server], seconds = rig.until(lambda: rig.named(role), rig.patience_s), rng.choice([0, spell_s(rig, rng)])
    is_busy = await_work(rig)
    with paused(rig.tree()[:1]):
        send(rig.tree(server.pid) if rng.random() < 0.5 else [server], SIGKILL)
        rig.sleep(seconds)
    return f"down {seconds:.1f} s with jobs in flight" if is_busy else None


def flush_redis(rig: Rig, _: Random) -> str | None:
    def queued() -> int:
        return len(rig.sql("SELECT FROM jobs WHERE state = 'sent'"))

    # The worker is held up, so that there are messages to lose.
    with paused(rig.named("worker")):
        rig.until(lambda: queued() > 1, rig.patience_s, 0.02)
        rig.sleep(0.1)
        lost = sum(rig.redis.llen(key) for key in rig.redis.scan_iter("*.*", _type="list"))  # pyright: ignore
        rig.redis.flushall()
    return f"{lost} queued messages were lost" if lost else None


def fill_redis(rig: Rig, rng: Random) -> str | None:
    def refusals() -> int:
        return rig.redis.info("errorstats").get("errorstat_OOM", {}).get("count", 0)  # pyright: ignore

    usual, before = rig.redis.config_get("maxmemory")["maxmemory"], refusals()  # pyright: ignore
    await_work(rig)
    rig.redis.config_set("maxmemory", 1)
    try:
        rig.sleep(spell_s(rig, rng))
    finally:
        rig.redis.config_set("maxmemory", usual or 0)
    return f"{refused} writes were refused" if (refused := refusals() - before) else None


def cut_commits(rig: Rig, rng: Random) -> str | None:
    """A second set of processes shares the work, and goes through the proxy."""
    proxy = CuttingProxy(rig.running.database_url, rng.random())
    urls = {f"{PREFIX}DATABASE_URL": proxy.url, f"{PREFIX}REDIS_URL": rig.running.redis_url}
    commands = ("worker --concurrency 1", "service dispatcher", "service sweeper", "service relay")
    try:
        with beside(rig, *commands, **urls) as (worker, *_):
            listed = "SELECT FROM workers WHERE node LIKE :node"
            rig.until(lambda: rig.sql(listed, node=f"%-{worker.pid}@%"), rig.patience_s)
            proxy.share = 0.25
            rig.sleep(spell_s(rig, rng))
            rig.until(lambda: len(proxy.cuts) == 2, rig.patience_s)
            proxy.share = 0
    finally:
        proxy.close()
    before, after = proxy.cuts["before"], proxy.cuts["after"]
    return f"{before} cut before the commit and {after} after" if before and after else None


def fill_disk(rig: Rig, rng: Random) -> str | None:
    """No process of the stack may write to any file: both servers' data, and every log."""

    def has_failed() -> bool:
        with suppress(RedisError):
            return rig.redis.info("persistence")["aof_last_write_status"] == "err"  # pyright: ignore
        return False

    await_work(rig)
    _limit_files(rig.tree(), 0)
    try:
        rig.sleep(spell_s(rig, rng))
        is_felt = rig.until(has_failed, rig.lease_s)
    finally:
        # Parents come first, and a child that was born in between is caught the second time.
        for _ in range(2):
            _limit_files(rig.tree(), -1)
    return "writes failed" if is_felt else None


def _limit_files(processes: Sequence[psutil.Process], size_bytes: int) -> None:
    """Only its own user may limit a process, and under root PostgreSQL runs as another."""
    owned: dict[tuple[int, int], list[int]] = {}
    for process in processes:
        with suppress(psutil.Error):
            owned.setdefault((process.uids().real, process.gids().real), []).append(process.pid)
    for owner, pids in owned.items():
        numbers = map(str, [*owner, size_bytes, *pids])
        subprocess.run([sys.executable, "-ISc", _LIMIT_FILES, *numbers], check=True)


def take_store_away(rig: Rig, rng: Random) -> str | None:
    """Its folder goes, or is left empty as by an unmounted share, for longer than a file is awaited."""
    waiting = (
        "SELECT FROM frames WHERE id > :after AND state = 'pending' AND received_at < now() - interval '5 s'"
    )
    after, away = rig.sql("SELECT max(id) - 1000 AS id FROM frames")[0].id, rig.store.with_name("away")
    rig.store.rename(away)
    if rng.random() < 0.5:
        rig.store.mkdir()
    try:
        rig.sleep(max(6.5, spell_s(rig, rng)))
        waited = len(rig.sql(waiting, after=after))
    finally:
        away.replace(rig.store)
    return f"{waited} frames waited over 5 s" if waited else None


def step_server_clock(way: int, rig: Rig, rng: Random) -> str | None:
    """A child dies at that moment, so that a lease has to run out by the new time."""
    if not (caught := catch(rig, rng, "child")):
        return None
    rig.step_clock(by_s := way * rng.choice([30, 3600]))
    send([caught], SIGKILL)
    return f"by {by_s:+} s, with a job in hand"
