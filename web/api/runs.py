"""`/api/runs`. A name may hold a slash, so this router comes after every other that has routes of a run."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from sqlalchemy import Connection

from ...infra import run_lists
from ...infra.defects.coverage import coverage
from ...infra.model_store import results
from ...schemas.console import Run
from ...schemas.defects import Coverage
from ...schemas.frames import Name
from ...schemas.runs import Observed
from ..access import Viewer
from ..context import AppContext
from ..defects.comparing import named_run
from ..report.stored import stored_report
from .asking import Page, Paged, RunName, page_of
from .files import Download

router = APIRouter(prefix="/api/runs", tags=["runs"])


class WantedRuns(Paged):
    simulated: bool | None = None
    """Default: both kinds."""

    def find(self, db: Connection, request: Request) -> Page[Run]:
        found = run_lists.list_runs(db, simulated=self.simulated, before_id=self.after, limit=self.limit + 1)
        return page_of(request, found, self.limit, lambda run: run.id)


class WantedObservations(Paged):
    detector: Name
    camera: Name | None = None
    every: bool = False
    """Also the frames in which nothing was found."""


@router.get("")
def list_runs(
    request: Request, context: AppContext, _: Viewer, wanted: Annotated[WantedRuns, Query()]
) -> Page[Run]:
    """Newest first."""
    with context.engine.begin() as db:
        return wanted.find(db, request)


@router.get("/{run:path}/coverage")
def run_coverage(run: RunName, context: AppContext, _: Viewer) -> list[Coverage]:
    """What each camera saw and did not see, as of the last time that the run finished."""
    with context.engine.begin() as db:
        return coverage(db, named_run(db, run))


@router.get("/{run:path}/observations")
def run_observations(
    run: RunName,
    request: Request,
    context: AppContext,
    _: Viewer,
    wanted: Annotated[WantedObservations, Query()],
) -> Page[Observed]:
    """What one detector, or a plug-in, found in each frame, and with which model. In the order taken."""
    with context.engine.begin() as db:
        found = results.observed(
            db,
            named_run(db, run),
            wanted.detector,
            camera=wanted.camera,
            every=wanted.every,
            after=wanted.after,
            limit=wanted.limit + 1,
        )
    return page_of(request, found, wanted.limit, lambda it: it.frame_id)


@router.get("/{run:path}/report.html", response_class=Download)
def run_report(run: RunName, context: AppContext, _: Viewer) -> Download:
    """One self-contained page."""
    with context.engine.begin() as db:
        return Download.of(stored_report(db, run).encode(errors="backslashreplace"), run, "html")


@router.get("/{run:path}")
def get_run(run: RunName, context: AppContext, _: Viewer) -> Run:
    with context.engine.begin() as db:
        return run_lists.list_runs(db, ids=[named_run(db, run)])[0]
