"""Which worker processes are alive, by their own word."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection, text


def report_alive(db: Connection, worker_id: str, node: str, queues: Sequence[str], lease_s: float) -> None:
    report = text("""
        INSERT INTO workers (id, node, queues, alive_until)
        VALUES (:id, :node, :queues, now() + make_interval(secs => :lease_s))
        ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until
    """)
    db.execute(report, {"id": worker_id, "node": node, "queues": list(queues), "lease_s": lease_s})


def processes_by_queue(db: Connection, node: str | None = None) -> Counter[str]:
    query = text(
        "SELECT unnest(queues) FROM workers WHERE alive_until > now() AND node = coalesce(:node, node)"
    )
    return Counter(db.execute(query, {"node": node}).scalars())


def forget_silent(db: Connection) -> None:
    db.execute(text("DELETE FROM workers WHERE alive_until < now()"))
