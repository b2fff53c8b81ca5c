"""The Celery app: one task and one queue for each stage."""

import gc
import logging
import os
import signal
from collections.abc import Sequence
from typing import NotRequired, TypedDict
from urllib.parse import urlencode

from celery import Celery, Task, chain, signals
from kombu.entity import Exchange, Queue
from redis.connection import parse_url

from ..infra.database import describe
from ..infra.logs import start_log
from ..infra.memory import keep_freed_memory
from ..schemas.settings import Settings
from .member import Member
from .observing import observe
from .registry import QUEUES, RULES
from .ruling import apply_rule

log = logging.getLogger(__name__)

CANNOT_WORK = signal.SIGUSR2
"""A child that cannot load its models sends this to its parent, which would otherwise replace it for ever."""


class Ticket(TypedDict):
    """All that a message carries. The camera and the count are for people who watch Flower."""

    job: int
    camera: str | None
    frames: int
    along: NotRequired[dict[str, int]]
    """By queue, the other detectors' jobs for the same frames, which the task does as well."""


class App(Celery):
    """A spawned child builds its own instance, from this class and the parent's configuration."""

    member: Member

    def on_init(self) -> None:
        signals.worker_process_init.connect(self._enrol)
        signals.setup_logging.connect(_own_log)

    def finalize(self, auto: bool = False) -> None:
        is_first = not self.finalized
        super().finalize(auto)
        if is_first:
            for stage in QUEUES:
                self.register_task(type(stage, (_Stage,), {"name": stage})())

    def send(self, ticket: Ticket, stages: Sequence[str]) -> None:
        first, *rest = (self.signature(stage, queue=stage) for stage in stages)
        chain(first.clone((ticket,)), *rest).apply_async()

    def _enrol(self, sender: str, **_: object) -> None:
        # Celery has just bound this child's life to its parent's, which is too late if that has died already.
        if os.getppid() != self.conf["lineside_parent"]:
            os._exit(1)
        keep_freed_memory()
        try:
            self.member = Member(Settings(), sender, self.conf["lineside_queues"])
        except Exception as error:
            log.critical("The models cannot be loaded: %s", describe(error))
            os.kill(self.conf["lineside_parent"], CANNOT_WORK)
            signal.pause()
        gc.freeze()  # A full collection would go through all the libraries and models, and hold up a batch.
        self.member.start_heartbeat()


def _own_log(**_: object) -> None:
    """In place of Celery's."""
    start_log("worker", Settings())


class _Stage(Task):
    def run(self, ticket: Ticket) -> Ticket | None:
        stage, app = str(self.name), self.app
        assert isinstance(app, App)
        wanted = {stage: ticket["job"]} | ticket.get("along", {})
        links = app.member.work_on(wanted, apply_rule if stage in RULES else observe) or []
        onward = None
        for job, frames in links:
            link = Ticket(job=job.id, camera=ticket["camera"], frames=frames)
            if job.id == ticket["job"]:
                onward = link
            else:
                app.send(link, job.stages[1:])
        if onward is None:
            self.request.chain = None
        return onward


def _broker(redis_url: str) -> dict[str, object]:
    """The server as redis-py reads the URL. Kombu reads its options otherwise, and Flower not at all."""
    given, place = parse_url(redis_url), redis_url.partition("?")[0]
    scheme, _, rest = place.partition("://")
    database = given.get("db", 0)
    if scheme == "unix":
        return {"broker_url": f"redis+socket://{rest}?virtual_host={database}"}
    url = f"{scheme}://{rest.partition('/')[0]}/{database}"
    if scheme == "redis":
        return {"broker_url": url}
    tls = {"ssl_cert_reqs": "required"} | {key: it for key, it in given.items() if key.startswith("ssl_")}
    return {"broker_url": f"{url}?{urlencode(tls)}", "broker_use_ssl": tls}


def create_app(settings: Settings) -> App:
    # Celery would let another project's CELERY_BROKER_URL override ours.
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
    _, redis_url = settings.urls()
    app = App("lineside")
    app.conf.update(
        **_broker(redis_url),
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        broker_transport_options={
            "socket_timeout": 10,
            "socket_connect_timeout": 5,
            "socket_keepalive": True,
            # Whoever sends tries once, since the ledger sends again sooner than kombu would.
            "max_retries": 0,
        },
        # The ledger sends again what is lost, so Celery needs neither results nor retries of its own.
        task_ignore_result=True,
        task_publish_retry=False,
        task_queues=[Queue(name, Exchange(name), routing_key=name) for name in QUEUES],
        task_time_limit=settings.task_limit_s,
        worker_prefetch_multiplier=1,
        worker_enable_prefetch_count_reduction=False,
        # CUDA and OpenMP are unsafe across a fork.
        worker_pool_start_method="spawn",
        worker_proc_alive_timeout=120,
    )
    return app
