"""Which worker processes are alive, by their own word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from ..database import as_json

_PROCESSES = text("SELECT queues, coalesce(costs_s, '{}') FROM workers WHERE alive_until > now()")


class Process(NamedTuple):
    queues: Sequence[str]
    costs_s: Mapping[str, float]
    """What a frame has lately cost it, by queue."""


def report_alive(
    db: Connection,
    worker_id: str,
    node: str,
    queues: Sequence[str],
    lease_s: float,
    *,
    busy: bool = False,
    costs_s: Mapping[str, float] | None = None,
) -> None:
    """`busy` if it has held a job since its last report."""
    report = text("""
        INSERT INTO workers (id, node, queues, alive_until, costs_s)
        VALUES (:id, :node, :queues, now() + make_interval(secs => :lease_s), CAST(:costs_s AS jsonb))
        ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until, costs_s = excluded.costs_s,
            idle_since = CASE WHEN :busy THEN now() ELSE workers.idle_since END
    """)
    values = {"id": worker_id, "node": node, "queues": list(queues), "lease_s": lease_s, "busy": busy}
    db.execute(report, values | {"costs_s": as_json(costs_s or {})})


def processes(db: Connection) -> list[Process]:
    return list(map(Process._make, db.execute(_PROCESSES)))


def processes_by_queue(db: Connection, node: str | None = None) -> Counter[str]:
    query = text(
        "SELECT unnest(queues) FROM workers WHERE alive_until > now() AND node = coalesce(:node, node)"
    )
    return Counter(db.execute(query, {"node": node}).scalars())


def forget_silent(db: Connection) -> None:
    db.execute(text("DELETE FROM workers WHERE alive_until < now()"))
