"""Whether the console and the API slow down as the records grow tenfold."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import text

from ..cli.web import web_meanwhile
from ..infra import database
from ..infra.migrations import migrate
from ..infra.tokens import add_token
from ..schemas.access import Caller
from ..schemas.settings import Settings
from ..workers.stack import Stack, use_stack
from .history import ALARMS, OBSERVATIONS, fill

RUNS = 500
_REPEATS = 15
# {run}, {alarm} and {defect} are from the middle of the records, and {earlier} passed the same place.
PATHS = (
    *("/alarms", "/alarms?which=standing&after={alarm}", "/alarms?kinds=camera", "/alarms/{alarm}"),
    *("/review", "/review?run={run}", "/review?kinds=clip", "/possessions"),
    *("/line", "/line?line=L0&track=up&from_m=K1%2B000&to_m=K2%2B000"),
    *("/defects", "/defects?line=L1&track=down&from_m=K20%2B000", "/defects/{defect}"),
    *("/runs", "/runs/{run}", "/compare?earlier={earlier}&later={run}"),
    *("/api/alarms", "/api/alarms?which=all&after={alarm}", "/api/alarms?which=active&min_severity=critical"),
    *("/api/alarms?run={run}", "/api/alarms?camera=front", "/api/alarms?camera=none"),
    *(
        "/api/alarms?origins=simulated",
        "/api/alarms?origins=recording",
        "/api/review",
        "/api/review?simulated=true",
    ),
    *(f"/api/alarms/{{alarm}}/{part}" for part in ("history", "evidence", "frames", "picture")),
    *("/api/defects", "/api/defects?state=all&after={defect}", "/api/defects?state=rejected"),
    *("/api/defects?simulated=true", "/api/defects?run={run}", "/api/defects/{defect}/alarms"),
    *("/api/defects.csv?run={run}", "/api/comparison?earlier={earlier}&later={run}"),
    *("/api/runs", "/api/possessions", "/api/landmarks"),
    *(f"/api/runs/{{run}}/{part}" for part in ("fixes", "calibration", "coverage", "decisions")),
)


def paths(runs: int) -> list[str]:
    pair = runs // 16
    middle = {"run": f"run-{8 * pair + 5}", "earlier": f"run-{8 * pair + 1}"}
    return [path.format(**middle, alarm=(8 * pair + 4) * ALARMS + 3, defect=pair * 320 + 3) for path in PATHS]


def bench_console(_frames: Path | None = None) -> dict[str, object]:
    """`ratio` is the worst of the paths'. It uses servers of its own, and about 2 GB of temporary disk."""
    with ExitStack() as held:
        home = Path(held.enter_context(TemporaryDirectory(prefix="lineside-bench-")))
        settings = Settings(home=home, database_url=None, redis_url=None, web_host="127.0.0.1", web_port=0)
        settings = settings.model_copy(update={"web_certificate": None, "web_key": None})
        stack = held.enter_context(use_stack(settings, worker=False))
        sides = [
            (held.enter_context(_site(stack, settings, runs)), paths(runs)) for runs in (RUNS // 10, RUNS)
        ]
        timings: dict[str, list[float]] = {}
        for number, path in enumerate(PATHS):
            # The sides take turns, and the fastest counts, so that other work on the machine hits both alike.
            turns = [[_ms(client, own[number]) for client, own in sides] for _ in range(_REPEATS)]
            timings[path] = [min(side) for side in zip(*turns, strict=True)]
    worst = max(timings, key=lambda path: timings[path][1] / timings[path][0])
    return {
        "ratio": round(timings[worst][1] / timings[worst][0], 2),
        "worst": worst,
        "observations": RUNS * OBSERVATIONS,
        "alarms": RUNS * ALARMS,
    } | {
        path: {"tenth_ms": round(tenth, 1), "all_ms": round(whole, 1)}
        for path, (tenth, whole) in timings.items()
    }


@contextmanager
def _site(stack: Stack, settings: Settings, runs: int) -> Iterator[httpx.Client]:
    with stack.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as db:
        db.execute(text(f"CREATE DATABASE runs_{runs}"))
    url = f"{stack.running.database_url.rpartition('/')[0]}/runs_{runs}"
    engine = database.connect(url)
    migrate(engine)
    with engine.begin() as db:
        database.allow_pauses(db)
        fill(db, runs)
        token = add_token(db, Caller(name="bench", role="reviewer"))
        db.execute(text("ANALYZE"))
    engine.dispose()
    with (
        web_meanwhile(settings.with_urls(url, stack.running.redis_url)) as web_url,
        httpx.Client(
            base_url=web_url, headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False
        ) as client,
    ):
        yield client


def _ms(client: httpx.Client, path: str) -> float:
    started_s = time.perf_counter()
    client.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - started_s)
