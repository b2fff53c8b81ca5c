"""A chainage for rows that were logged on a run's odometer or clock."""

import math
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import AwareDatetime, Field

from ...infra.database import allow_pauses
from ...schemas.record import Record
from ..access import Viewer
from ..context import AppContext
from ..defects.comparing import named_run
from ..locating import Located, locate_csv, locate_rows
from ..locating.sheet import MAX_BYTES
from .asking import Asked, RunName
from .files import Download

router = APIRouter(prefix="/api/runs/{run:path}", tags=["mileage"])


class Probe(Asked):
    offset_m: float = Field(default=0, ge=-1000, le=1000)
    """How far ahead of the vehicle's reference point the instrument is."""


class SheetProbe(Probe):
    clock_offset_s: float = Field(default=0, ge=-1e9, le=1e9)
    """How far the table's clock is ahead of UTC."""


class Row(Record):
    odometer_m: float | None = Field(default=None, gt=-1e12, lt=1e12)
    time: AwareDatetime | None = None


class Placed(Record):
    chainage_m: float | None
    uncertainty_m: float | None
    stretch: int | None
    note: str
    """Why there is no chainage, or what casts doubt on it."""


@router.post("/locate")
def locate(
    run: RunName, context: AppContext, _: Viewer, rows: list[Row], probe: Annotated[Probe, Query()]
) -> list[Placed]:
    """A place for each row, in their order. Nothing is stored."""
    time_s = [row.time.timestamp() if row.time else math.nan for row in rows]
    odometer_m = [math.nan if row.odometer_m is None else row.odometer_m for row in rows]
    with context.engine.begin() as db:
        allow_pauses(db, 120)
        found = locate_rows(db, named_run(db, run), time_s, odometer_m, probe.offset_m)
    return [Placed(**location._asdict()) for location in found]


@router.post(
    "/locate.csv",
    response_class=Download,
    max_body_size=MAX_BYTES,
    openapi_extra={
        "requestBody": {"required": True, "content": {"text/csv": {"schema": {"type": "string"}}}}
    },
)
async def locate_table(
    run: RunName, request: Request, context: AppContext, _: Viewer, probe: Annotated[SheetProbe, Query()]
) -> Download:
    """The table back, with a chainage in each row. `Lineside-Rows` and `Lineside-Placed` count them."""

    def place(data: bytes) -> Located:
        with context.engine.begin() as db:
            allow_pauses(db, 120)
            return locate_csv(db, named_run(db, run), data, "the file", probe.offset_m, probe.clock_offset_s)

    located = await run_in_threadpool(place, await request.body())
    answer = Download.of(located.csv, "located", "csv")
    answer.headers.update({"Lineside-Rows": str(located.rows), "Lineside-Placed": str(located.placed)})
    return answer
