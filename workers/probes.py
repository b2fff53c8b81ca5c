"""Whether a server is ready. Each probe raises one of `NOT_READY` if it is not."""

from redis import AuthenticationError, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from ..infra import streams
from ..infra.ledger import roster

NOT_READY = (DBAPIError, RedisError, TimeoutError, ValueError)


def is_hopeless(error: Exception) -> bool:
    """A malformed URL or a wrong password, which waiting will not mend."""
    return isinstance(error, AuthenticationError | ValueError) or "authentication failed" in str(error)


def probe_postgres(engine: Engine) -> None:
    engine.connect().close()


def probe_redis(url: str) -> None:
    with streams.connect(url) as redis:
        redis.set_retry(Retry(NoBackoff(), 0))
        redis.exists("lineside")  # Unlike PING, this fails while Redis loads its data.


def probe_worker(engine: Engine, node: str) -> None:
    with engine.begin() as db:
        if not roster.processes_by_queue(db, node):
            raise TimeoutError("no process has loaded its models")
