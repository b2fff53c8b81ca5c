"""The ordinary pipeline, running on servers of its own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from ...infra import streams
from ...infra.servers.programs import StackError
from ...tasks.registry import DETECTORS_BY_VIEW, STAGE_OWNERS
from ..stacks import OwnStack, role_of
from . import ordinary
from .footage import Camera, Footage
from .system import PATIENCE_S, Spent, metered, offer, own_stack, pinned


class Rival:
    def __init__(self, stack: OwnStack, footage: Footage, only: str | None) -> None:
        self._stack, self._footage, self._only = stack, footage, only
        self._runs, self._results = count(), 0
        # The stack is there for its servers. What Lineside's services ask of them must not be counted.
        supervisor, *children = stack.tree()
        supervisor.suspend()
        for process in children:
            if role_of(process) in ("dispatcher", "sweeper", "relay", "retention"):
                process.kill()
        stack.sql(ordinary.TABLES)
        redis_url = f"{stack.running.redis_url.rpartition('/')[0]}/1"
        self._redis = streams.connect(redis_url)
        variables = {ordinary.DATABASE: stack.running.database_url, ordinary.REDIS: redis_url}
        variables |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "C_FORCE_ROOT": "1"}
        variables |= {ordinary.ONLY: only} if only else {}
        worker = ["-A", ordinary.__name__, "worker", "-c", "2", "-Q", ",".join(STAGE_OWNERS)]
        worker += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        self._pids = [
            stack.python("ordinary", "-m", *arguments, **variables).pid
            for arguments in (["celery", *worker], [ordinary.__name__])
        ]

    def play(self, counts: Mapping[Camera, int]) -> Spent:
        messages = self._footage.messages(f"run-{next(self._runs)}", counts)
        self._results += sum(
            n * (1 if self._only else len(DETECTORS_BY_VIEW[it])) for it, n in counts.items()
        )
        with metered(self._stack, *self._pids) as spent:
            offer(self._redis, messages)
            if not self._stack.until(lambda: self._written() >= self._results, PATIENCE_S, every_s=0.1):
                said = (self._stack.folder / "ordinary.log").read_text(encoding="utf-8")[-500:]
                raise StackError(f"the ordinary pipeline did not finish: {said}")
        return spent[0]

    def _written(self) -> int:
        return self._stack.sql("SELECT count(*) AS results FROM plain_results")[0].results


@contextmanager
def rival(folder: Path, footage: Footage, only: str | None = None, **variables: str) -> Iterator[Rival]:
    with pinned(2), own_stack(folder, "", **variables) as stack:
        stack.up("--no-worker", "--no-flower", "--no-web")
        pipeline = Rival(stack, footage, only)
        pipeline.play({"downward": 100} if only else {it: len(own) for it, own in footage.files.items()})
        yield pipeline
