"""Whether the console and the API slow down as the records grow tenfold."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import httpx
from sqlalchemy import Engine, text

from ..cli.web import web_meanwhile
from ..infra import database
from ..infra.tokens import add_token
from ..schemas.access import Caller
from ..schemas.settings import Settings
from .history import ALARMS, OBSERVATIONS, fill
from .servers import new_database, own_servers

RUNS = 500
_REPEATS = 11
_BACKENDS = text(
    "SELECT pid FROM pg_stat_activity WHERE datname ~ '^runs_' AND backend_type = 'client backend'"
)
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
    """`ratio` is the worst of the paths'. It uses servers of its own, and a few GB of temporary disk."""
    with ExitStack() as held:
        settings = held.enter_context(own_servers())
        held.callback((server := database.connect(settings.urls()[0])).dispose)
        sites = [(held.enter_context(_site(settings, runs)), paths(runs)) for runs in (RUNS // 10, RUNS)]
        timings = {
            path: _compared(server, [(client, own[number]) for client, own in sites])
            for number, path in enumerate(PATHS)
        }
    worst = max(timings, key=lambda path: timings[path]["ratio"])
    sizes = {"observations": RUNS * OBSERVATIONS, "alarms": RUNS * ALARMS}
    return {"ratio": timings[worst]["ratio"], "worst": worst, **sizes, **timings}


def _compared(server: Engine, sides: Sequence[tuple[httpx.Client, str]]) -> dict[str, float]:
    """Medians of CPU time, which other work on the machine hardly changes. The sides take turns."""
    for client, path in sides:
        client.get(path).raise_for_status()
    with server.begin() as db:
        backends = db.scalars(_BACKENDS).all()
    turns = [[_cost_ms(client, path, backends) for client, path in sides] for _ in range(_REPEATS)]
    tenth_ms, all_ms = map(median, zip(*turns, strict=True))
    return {"ratio": round(all_ms / tenth_ms, 2), "tenth_ms": round(tenth_ms, 1), "all_ms": round(all_ms, 1)}


def _cost_ms(client: httpx.Client, path: str, backends: Sequence[int]) -> float:
    """That of the web server's threads and of PostgreSQL's processes, without the client's."""

    def spent_ns() -> int:
        in_database = sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in backends)
        return in_database + time.process_time_ns() - time.thread_time_ns()

    before_ns = spent_ns()
    client.get(path).raise_for_status()
    return (spent_ns() - before_ns) / 1e6


@contextmanager
def _site(servers: Settings, runs: int) -> Iterator[httpx.Client]:
    settings = new_database(servers, f"runs_{runs}")
    engine = database.connect(settings.urls()[0])
    with engine.begin() as db:
        database.allow_pauses(db)
        fill(db, runs)
        token = add_token(db, Caller(name="bench", role="reviewer"))
        db.execute(text("ANALYZE"))
    engine.dispose()
    with (
        web_meanwhile(settings) as web_url,
        httpx.Client(
            base_url=web_url, headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False
        ) as client,
    ):
        yield client
