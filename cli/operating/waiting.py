"""Waiting for the workers to deal with frames that were queued again."""

import time
from collections.abc import Callable

from sqlalchemy import Connection

from ...infra.ledger import roster
from ..records import Mistake, Records
from ..run.progress import Meter

_NO_WORKER_S = 90


def await_runs(records: Records, left: Callable[[Connection], int | None], total: int) -> None:
    """Until `left`, the number of frames still to do, is None. The work goes on if this is interrupted."""
    records.ring("dispatcher")
    served_at = time.monotonic()
    with Meter("frames") as meter:
        while True:
            with records.engine.begin() as db:
                if (frames := left(db)) is None:
                    return
                if roster.processes_by_queue(db):
                    served_at = time.monotonic()
            if time.monotonic() > served_at + _NO_WORKER_S:
                raise Mistake("no worker is running. The frames stay queued; see `lineside status`")
            meter.show(total - frames, total)
            time.sleep(0.25)
