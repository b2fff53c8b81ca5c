"""Whether a frame costs more in a long run, or beside ten million others."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from sqlalchemy import Connection, Engine, text

from ..infra import database
from ..infra.configs import share_config
from ..infra.retention import clock
from ..infra.retention.rounds import Rounds
from ..schemas.config import Config
from ..schemas.retention import DAY_S, Retention
from ..schemas.settings import Settings
from . import history, journey
from .journey import FRAMES_PER_KM
from .pipeline import Pipeline
from .servers import new_database, own_servers

Costs = dict[str, float]
"""For each frame, by stage."""

CONFIG = Config(frame_roots=(Path("/"),), detectors=("posts", "rails"), retention=Retention(keep_free_gb=0))
LIVE_STAGES = ("intake", "scheduling", "commit", "mileage.correct", "alarms.assess", "sweeper")
AT_ONCE = 10
_FRAMES_OF_A_RUN = 4000

_OUTCOME = """
    SELECT state, problem,
        (SELECT count(chainage_m) FROM alarms WHERE run_id = runs.id AND kind = 'intrusion')
    FROM runs WHERE name = 'trip'
"""
# The filler gives its rows their ids, and knows nothing of retention's accounts.
_CARRY_ON = "SELECT setval(pg_get_serial_sequence('{0}', 'id'), (SELECT max(id) FROM {0}))"
_ACCOUNTS = """
    UPDATE runs SET rested_s = id, finished_at = now() - interval '2 days';

    INSERT INTO places (name, noted_id) SELECT 'uploads', max(id) FROM frames;

    INSERT INTO files (place_id, frame_id, camera, name, stamp, bytes)
    SELECT places.id, frames.id, 'front', frames.id, '', 1 FROM places, frames
    WHERE frames.id > noted_id * 0.9 ORDER BY frames.id;

    INSERT INTO holdings SELECT place_id, camera, count(*), sum(bytes) FROM files GROUP BY 1, 2
"""


def bench_table(_frames: Path | None = None, runs: int = 2500) -> dict[str, object]:
    """It needs about 10 GB of temporary disk."""
    with own_servers() as settings, ExitStack() as held:
        sides = [held.enter_context(_side(settings, name)) for name in ("small", "large")]
        costs = table_costs(sides, [max(runs // 100, 3), runs])
    return _compared(costs, frames=runs * _FRAMES_OF_A_RUN)


def bench_distance(_frames: Path | None = None, km: int = 2000) -> dict[str, object]:
    with own_servers() as settings, ExitStack() as held:
        sides = [held.enter_context(_side(settings, name)) for name in ("small", "large")]
        costs = distance_costs(sides, [max(km // 100, 4), km])
    return _compared(costs, km=km, frames=km * FRAMES_PER_KM)


def table_costs(sides: Sequence[Pipeline], sizes: Sequence[int], turns: int = 3) -> list[Costs]:
    """Of a new run beside so many finished ones, and of expiring the two oldest."""
    for side, runs in zip(sides, sizes, strict=True):
        _prepare(side, partial(_fill_table, runs=runs))
    costs = _live(sides, [0] * len(sides), turns)
    for side, cost in zip(sides, costs, strict=True):
        cost["finishing"] = _finishing(side, (turns + 1) * 2 * FRAMES_PER_KM)
        cost["retention"] = _retention(side, run_ids=2)
    return costs


def distance_costs(sides: Sequence[Pipeline], sizes_km: Sequence[int], turns: int = 3) -> list[Costs]:
    """Of a last pass over so many kilometres, of those that follow them, and of expiring all."""
    sizes, finishing = [km * FRAMES_PER_KM for km in sizes_km], list[float]()
    for side, frames in zip(sides, sizes, strict=True):
        _prepare(side, partial(journey.fill, run="trip", frames=frames))
        finishing.append(_finishing(side, frames))
        _prepare(side, partial(journey.fill_trails, run="trip"))
    costs = _live(sides, sizes, turns)
    for side, cost, finished in zip(sides, costs, finishing, strict=True):
        with side.engine.begin() as db:
            db.execute(text("UPDATE runs SET state = 'finished', rested_s = id"))
        cost |= {"finishing": finished, "retention": _retention(side, run_ids=1)}
    return costs


def _prepare(side: Pipeline, fill: Callable[[Connection], None]) -> None:
    with side.engine.begin() as db:
        database.allow_pauses(db)
        share_config(db, CONFIG)
        fill(db)
        db.execute(text("ANALYZE"))


def _fill_table(db: Connection, runs: int) -> None:
    history.fill(db, runs)
    for table in ("runs", "parts", "frames", "watches", "alarms", "defects"):
        db.execute(text(_CARRY_ON.format(table)))
    for statement in _ACCOUNTS.split(";"):
        db.execute(text(statement))


def _live(sides: Sequence[Pipeline], firsts: Sequence[int], turns: int) -> list[Costs]:
    """Medians over stretches of 2 km, after one to warm up. The sides take turns."""
    frames, spent = 2 * FRAMES_PER_KM, [list[Costs]() for _ in sides]
    for turn in range(turns + 1):
        for side, first, own in zip(sides, firsts, spent, strict=True):
            side.spent.clear()
            for seq in range(first + turn * frames, first + (turn + 1) * frames, AT_ONCE):
                side.send([journey.frame("trip", seq + n) for n in range(AT_ONCE)])
                side.work()
            own.append(dict(side.spent))
    return [
        {name: median(it[name] for it in own[1:] or own) / frames for name in LIVE_STAGES} for own in spent
    ]


def _finishing(side: Pipeline, frames: int) -> float:
    side.finish("trip")
    with side.engine.begin() as db:
        state, problem, alarms = db.execute(text(_OUTCOME)).one()
    if (state, problem, alarms) != ("finished", None, frames // (2 * FRAMES_PER_KM)):
        raise RuntimeError(f"the run is {state} with {alarms} placed alarms: {problem}")
    return side.spent["finishing"] / frames


def _retention(side: Pipeline, run_ids: int) -> float:
    """The runs up to that id have had their time."""
    passed = text("""
        INSERT INTO milestones (age_s, lasting, frame_id, made_at)
        SELECT :runs, true, max(id), now() - make_interval(secs => :seconds) FROM frames WHERE run_id = :runs
    """)
    kept_s = CONFIG.retention.records_days * DAY_S
    with side.engine.begin() as db:
        db.execute(passed, {"runs": run_ids, "seconds": kept_s})
        clock.tick(db, kept_s)
    with side.stage("retention"):
        expiry = Rounds(side.engine, side.settings).run(CONFIG)
    return side.spent["retention"] / expiry.frames


@contextmanager
def _side(settings: Settings, name: str) -> Iterator[Pipeline]:
    side = Pipeline(new_database(settings, name), journey.script)
    side.gauge = _cpu_ms(side.engine)
    yield side
    side.engine.dispose()


def _cpu_ms(engine: Engine) -> Callable[[], float]:
    """This process's, and that of its one process in PostgreSQL."""
    with engine.begin() as db:
        counters = Path(f"/proc/{db.scalar(text('SELECT pg_backend_pid()'))}/schedstat")
    return lambda: (time.process_time_ns() + int(counters.read_text().split()[0])) / 1e6


def _compared(costs: Sequence[Costs], **sizes: int) -> dict[str, object]:
    """`ratio` is of all stages together."""
    small, large = ({**each, "all": sum(each.values())} for each in costs)
    stages = {
        name: {
            "ratio": round(large[name] / ms, 2),
            "small_ms": round(ms, 3),
            "large_ms": round(large[name], 3),
        }
        for name, ms in small.items()
    }
    return {"ratio": stages["all"]["ratio"], **sizes, **stages}
