"""A Celery worker, with a child process for each core."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
import warnings
from collections.abc import Sequence
from itertools import count

from celery.exceptions import SecurityWarning
from celery.signals import worker_shutting_down
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from kombu.connection import Connection

from ..infra import database
from ..infra.ledger import roster
from ..infra.servers.programs import StackError
from ..schemas.settings import Settings
from ..tasks.app import CANNOT_WORK, create_app
from .home import with_servers
from .probes import NOT_READY, probe_redis

log = logging.getLogger(__name__)


class _Consumer(Consumer):
    def ensure_connected(self, conn: Connection) -> Connection:
        """Tries every second. Celery's own pauses grow to half a minute, and it logs each."""
        tries = count()

        def note(error: Exception, _pause_s: float) -> None:
            if next(tries) == 0:
                log.warning("Waiting for Redis: %s", database.describe(error))

        conn.ensure_connection(note, None, interval_start=1, interval_step=0, callback=maybe_shutdown)
        self.first_connection_attempt = False
        return conn


def node_name() -> str:
    """This process's worker, as Flower and the ledger call it."""
    return f"lineside-{os.getpid()}@{socket.gethostname()}"


def join(settings: Settings) -> Settings:
    """The settings with the stack's two URLs, once both servers have answered."""
    settings = with_servers(settings)
    database_url, redis_url = settings.urls()
    engine = database.connect(database_url)
    try:
        probe_redis(redis_url)
        with engine.begin() as db:
            roster.processes_by_queue(db)
    except NOT_READY as error:
        raise StackError(
            f"the stack cannot be joined; is `lineside up` running? {database.describe(error)}"
        ) from None
    finally:
        engine.dispose()
    return settings


def work(settings: Settings, queues: Sequence[str], node: str, *, task_events: bool = True) -> int:
    """Serve the queues until SIGTERM or Ctrl-C, and return the exit status. See `with_device` first."""
    # The children are spawned, and read their settings as any process does. Each has one core.
    os.environ.update(settings.as_environment(), C_FORCE_ROOT="1")
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
    # Cleaning up after a killed worker is that helper process's job, and no cause for a warning.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:semaphore_tracker")
    # The pool's files are unlinked at once, but a folder of their own would outlast a worker that is killed.
    multiprocessing.current_process()._config["tempdir"] = tempfile.gettempdir()  # pyright: ignore[reportAttributeAccessIssue]
    os.chdir("/")
    warnings.simplefilter("ignore", SecurityWarning)  # That of running as root, which is the user's choice.
    app = create_app(settings)
    app.conf.update(
        lineside_queues=list(queues), lineside_parent=os.getpid(), worker_send_task_events=task_events
    )
    signal.signal(CANNOT_WORK, _give_up)
    worker = app.Worker(  # pyright: ignore[reportCallIssue]  It is a cached property, which pyright misreads.
        hostname=node,
        queues=list(queues),
        concurrency=settings.concurrency,
        loglevel="WARNING",
        quiet=True,
        consumer_cls=_Consumer,
        without_gossip=True,
        without_mingle=True,
    )
    # Celery's own status is 1 both for Ctrl-C and for a fault.
    asked_to_stop = threading.Event()
    worker_shutting_down.connect(lambda **_: asked_to_stop.set(), weak=False)
    worker.start()
    return 0 if asked_to_stop.is_set() else 2


def _give_up(*_: object) -> None:
    # The children go with their parent. An orderly stop would wait for them to come up first.
    os._exit(2)
