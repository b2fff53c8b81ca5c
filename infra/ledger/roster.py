"""Which worker processes are alive, by their own word."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection, text


def report_alive(
    db: Connection, worker_id: str, node: str, queues: Sequence[str], lease_s: float, *, busy: bool = False
) -> None:
    """`busy` if it has held a job since its last report."""
    report = text("""
        INSERT INTO workers (id, node, queues, alive_until)
        VALUES (:id, :node, :queues, now() + make_interval(secs => :lease_s))
        ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until,
            idle_since = CASE WHEN :busy THEN now() ELSE workers.idle_since END
    """)
    values = {"id": worker_id, "node": node, "queues": list(queues), "lease_s": lease_s, "busy": busy}
    db.execute(report, values)


def processes_by_queue(db: Connection, node: str | None = None) -> Counter[str]:
    query = text(
        "SELECT unnest(queues) FROM workers WHERE alive_until > now() AND node = coalesce(:node, node)"
    )
    return Counter(db.execute(query, {"node": node}).scalars())


def forget_silent(db: Connection) -> None:
    db.execute(text("DELETE FROM workers WHERE alive_until < now()"))
