"""Every deadline is by the database server's clock. If that is set back, they must not wait for it."""

from datetime import datetime

from sqlalchemy import Connection, text

_PRESENT = "now() + interval '1 s'"
"""A transaction that began a little after this one may have committed already."""
_LEASE = "now() + make_interval(secs => :lease_s)"
_FAR = "now() + make_interval(secs => 2 * :lease_s + 5)"


def _pull(table: str, column: str, beyond: str, to: str = "now()", among: str = "true") -> str:
    return f"""{table}_pulled AS (
        UPDATE {table} SET {column} = {to} WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM {table} WHERE {column} > {beyond} AND {among} FOR NO KEY UPDATE SKIP LOCKED
        ))
    )"""


_PULLS = (
    _pull("jobs", "due_at", _FAR, f"CASE WHEN state = 'ready' THEN now() ELSE {_LEASE} END"),
    _pull("workers", "alive_until", _FAR, _LEASE),
    _pull("halts", "retry_at", _FAR),
    _pull("deferred", "since", _PRESENT),
    _pull("parts", "heard_at", _PRESENT, among="run_id IN (SELECT id FROM runs WHERE state <> 'finished')"),
    # A receiver may have asked for a long pause, so only a step that was seen cuts it short.
    _pull("subscribers", "retry_at", "now()", among="now() < CAST(:last AS timestamptz)"),
)
_PULL_IN = text(f"WITH {', '.join(_PULLS)} SELECT now()")


def pull_in_deadlines(db: Connection, lease_s: float, last: datetime | None = None) -> datetime:
    """Returns the server's time, which is `last` for the next call."""
    return db.execute(_PULL_IN, {"lease_s": lease_s, "last": last}).scalar_one()
