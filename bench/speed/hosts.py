"""Two worker hosts with the frames in S3 storage: what a frame takes of the network and of the database."""

import secrets
import shutil
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import mean
from urllib.parse import urlsplit

from ...infra.servers.access import listen
from ...infra.servers.launch import LOOPBACK
from ...infra.servers.programs import StackError, downloaded
from ...schemas.buckets import Bucket
from ...schemas.settings import PREFIX, Settings
from ...schemas.stores import BucketStore
from ..stacks import OwnStack
from .footage import RATES, Footage, for_seconds
from .namespaces import Host
from .system import System, own_stack

_BUCKET = "s3://frames"
_SIZES = """
    SELECT CAST(pg_current_wal_lsn() - '0/0' AS bigint) AS log, (
        SELECT CAST(sum(pg_total_relation_size(name)) AS bigint)
        FROM unnest(CAST('{frames, observations, marks, checkpoints, trails}' AS regclass[])) AS name
    ) AS rows
"""


def bench_hosts(
    folder: Path, footage: Footage, seconds: float = 20, lease_s: float = 10
) -> dict[str, object]:
    """`ratio` is the less busy host's share of the files read. In a last run, one is cut off for a while."""
    keys = {"AWS_ACCESS_KEY_ID": "lineside", "AWS_SECRET_ACCESS_KEY": secrets.token_hex()}
    file_bytes = {
        camera: round(mean(it.stat().st_size for it in own)) for camera, own in footage.files.items()
    }
    about = footage.described()
    with listen(0) as probe:
        s3_port = probe.getsockname()[1]
    roots = f'frame_roots = [{{url = "{_BUCKET}", endpoint = "http://{LOOPBACK}:{s3_port}"}}]'
    with (
        own_stack(folder / "stack", roots, **keys, **{f"{PREFIX}LEASE_S": str(lease_s)}) as stack,
        _two_hosts(stack, s3_port) as hosts,
    ):
        _move_to_bucket(stack, footage, s3_port, *keys.values())
        system, cameras = System(stack, replace(footage, bucket=_BUCKET)), dict[str, object]()
        for camera, frames in for_seconds(seconds).items():
            before = _bytes(stack, hosts)
            system.play({camera: frames})
            grown = _bytes(stack, hosts) - before
            cameras[f"{camera}_bytes"] = {"file": file_bytes[camera]} | {
                k: n // frames for k, n in grown.items()
            }
        for wait_s, turn in ((0.3, hosts[1].connected.clear), (1.5 * lease_s, hosts[1].connected.set)):
            threading.Timer(wait_s, turn).start()
        system.play(for_seconds(seconds / 2))
        read = [host.carried["s3"] for host in hosts]
        [counts] = stack.sql(
            "SELECT count(*) AS frames, (SELECT count(*) FROM observations) AS seen FROM frames"
        )
    return {
        "ratio": round(min(read) / sum(read), 2),
        "frames": counts.frames,
        "observations": counts.seen,
        **cameras,
        **about,
    }


def _bytes(stack: OwnStack, hosts: list[Host]) -> Counter[str]:
    [sizes] = stack.sql(_SIZES)
    return sum((host.carried for host in hosts), Counter(rows=sizes.rows, write_ahead_log=sizes.log))


def _move_to_bucket(stack: OwnStack, footage: Footage, port: int, user: str, password: str) -> None:
    """In a MinIO of the stack's own. No worker can then read the files otherwise."""
    (stack.folder / "s3" / urlsplit(_BUCKET).netloc).mkdir(parents=True)
    minio = downloaded(Settings(), "minio-server", "2025.*") / "bin" / "minio"
    quiet = {"MINIO_UPDATE": "off", "MINIO_BROWSER": "off", "HOME": str(stack.folder)}
    arguments = "server", "s3", "--quiet", "--address", f"{LOOPBACK}:{port}"
    stack.launch("s3", str(minio), *arguments, MINIO_ROOT_USER=user, MINIO_ROOT_PASSWORD=password, **quiet)
    store = BucketStore(Bucket(url=_BUCKET, endpoint=f"http://{LOOPBACK}:{port}"), (user, password))
    files = [file for camera in RATES for file in footage.files[camera]]

    def is_filled() -> bool:
        try:
            store.put({file.name: file.read_bytes() for file in files})
        except OSError:
            return False
        return True

    if not stack.until(is_filled, 60):
        raise StackError("MinIO did not start")
    shutil.rmtree(files[0].parent)


@contextmanager
def _two_hosts(stack: OwnStack, s3_port: int) -> Iterator[list[Host]]:
    stack.up("--no-worker", "--no-flower", "--no-web")
    urls = {"postgres": stack.running.database_url, "redis": stack.running.redis_url}
    ports = {server: urlsplit(url).port or 0 for server, url in urls.items()} | {"s3": s3_port}
    variables = {f"{PREFIX}DATABASE_URL": urls["postgres"], f"{PREFIX}REDIS_URL": urls["redis"]}
    with ExitStack() as held:
        hosts = [
            held.enter_context(
                closing(Host(stack, name, ports, **variables, LINESIDE_HOME=str(stack.folder / name)))
            )
            for name in ("north", "south")
        ]
        stack.await_workers()
        yield hosts
