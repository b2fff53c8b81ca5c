"""Connections to PostgreSQL."""

import psycopg
from pydantic_core import to_json
from sqlalchemy import Connection, Engine, create_engine, text
from sqlalchemy.exc import DBAPIError, OperationalError

_SESSION = """
    SET timezone = 'UTC';
    SET jit = off;
    -- A paused process must not keep its locks.
    SET idle_in_transaction_session_timeout = '10s';
"""


# A plan kept from when a table was empty would scan it for ever after. So either none is kept, or none scans.
_KEEP_NO_PLAN, _SCAN_NO_TABLE = "SET plan_cache_mode = force_custom_plan", "SET enable_seqscan = off"


def connect(url: str, *, keeps_plans: bool = False) -> Engine:
    """A pool of connections. None is opened until it is needed.

    `keeps_plans` is for a process that repeats a few look-ups, which take longer to plan than to run.
    """

    def open_connection() -> psycopg.Connection:
        try:
            connection = psycopg.connect(
                url.replace("postgresql+psycopg://", "postgresql://", 1),
                connect_timeout=10,
                client_encoding="utf8",
                keepalives_idle=10,
                tcp_user_timeout=30_000,
            )
        except psycopg.ProgrammingError:
            # Its message would quote the password.
            raise ValueError("the database URL is malformed; write % in a password as %25") from None
        connection.execute(_SESSION + (_SCAN_NO_TABLE if keeps_plans else _KEEP_NO_PLAN))
        connection.commit()
        return connection

    return create_engine("postgresql+psycopg://", creator=open_connection, hide_parameters=True)


def lock(db: Connection, name: str) -> None:
    """Wait to be the only transaction that holds `name`."""
    db.execute(text("SELECT pg_advisory_xact_lock(hashtextextended(:name, 0))"), {"name": name})


def try_lock(db: Connection, name: str) -> bool:
    """As `lock`, if that needs no waiting."""
    query = text("SELECT pg_try_advisory_xact_lock(hashtextextended(:name, 0))")
    return db.execute(query, {"name": name}).scalar_one()


def allow_pauses(db: Connection, limit_s: float = 0) -> None:
    """Let this transaction stay open while its process computes or a reader takes its time. 0 is no limit."""
    db.execute(text(f"SET LOCAL idle_in_transaction_session_timeout = {round(limit_s * 1000)}"))


def as_json(value: object) -> str:
    """Many rows as one parameter, which costs far less than a statement for each."""
    return to_json(value).decode()


def storable(words: str, limit: int = 1000) -> str:
    """Outside text, cut short and without what would fail a whole batch: NUL and lone surrogates."""
    return words[:limit].replace("\0", "\\0").encode(errors="backslashreplace").decode()


def is_outage(error: Exception) -> bool:
    """Whether the database was at fault, and not the work: it was away, full, or chose us in a deadlock."""
    if isinstance(error, OperationalError):
        return not isinstance(error.orig, psycopg.errors.ProgramLimitExceeded)
    # A quota that is used up comes as an internal error, and a hosted server that is full turns read-only.
    unfit = (psycopg.errors.InternalError_, psycopg.errors.ReadOnlySqlTransaction)
    return isinstance(error, DBAPIError) and (error.connection_invalidated or isinstance(error.orig, unfit))


def describe(error: BaseException) -> str:
    """One line, without the SQL that SQLAlchemy adds."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return f"{type(cause).__name__}: {' '.join(str(cause).split())}"
