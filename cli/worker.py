"""`lineside worker`."""

import logging
from typing import Annotated

import typer

from ..schemas.devices import Device
from .setup import could_not_run

log = logging.getLogger(__name__)


def worker(
    queues: Annotated[
        list[str] | None, typer.Option(help="The queues to serve, with commas between. Default: all.")
    ] = None,
    device: Annotated[
        Device | None, typer.Option(help="Where the models run. Default: a GPU that works, else cpu.")
    ] = None,
    concurrency: Annotated[int | None, typer.Option(min=1, help="Processes. Default: one per core.")] = None,
) -> None:
    """Add a worker to the stack at LINESIDE_DATABASE_URL and LINESIDE_REDIS_URL, or to this home's."""
    from ..infra.logs import start_log
    from ..schemas.settings import Settings
    from ..tasks.registry import QUEUES
    from ..workers.devices import with_device
    from ..workers.worker import join, node_name, work

    names = list(dict.fromkeys(",".join(queues or []).replace(",", " ").split())) or list(QUEUES)
    if unknown := [name for name in names if name not in QUEUES]:
        raise typer.BadParameter(f"there is no queue {unknown[0]!r}; there are {', '.join(QUEUES)}")
    with could_not_run():
        settings = Settings()
        given = {"device": device or settings.device, "concurrency": concurrency or settings.concurrency}
        settings = join(settings.model_copy(update=given))
    start_log("worker", settings)
    settings = with_device(settings)
    log.info("%s is starting, for %s on %s. Ctrl-C stops it.", node_name(), ", ".join(names), settings.device)
    raise typer.Exit(work(settings, names, node_name()))
