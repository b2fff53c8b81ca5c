"""The list of runs, and a run's page."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from ...infra import decisions
from ...infra.defects.coverage import coverage
from ...infra.mileage import load_mileage
from ...infra.run_lists import list_runs
from ...schemas.mileage import Mileage
from ..api.asking import Paged, RunName
from ..api.fixes import page_of_fixes
from ..api.runs import WantedRuns
from ..context import AppContext
from ..defects.comparing import named_run
from .drift import plots_of
from .languages import language_of
from .rendering import Visiting

router = APIRouter()

_EARLIER = 30
_MOST_UNSEEN = 20


@router.get("/runs")
def runs(visit: Visiting, context: AppContext, wanted: Annotated[WantedRuns, Query()]) -> HTMLResponse:
    with context.engine.begin() as db:
        page = wanted.model_copy(update={"simulated": visit.simulated}).find(db, visit.request)
    return visit.show("runs.html", page=page, wanted=wanted)


@router.get("/runs/{run:path}")
def run(
    run: RunName, visit: Visiting, context: AppContext, wanted: Annotated[Paged, Query()]
) -> HTMLResponse:
    with context.engine.begin() as db:
        (found,) = list_runs(db, ids=[run_id := named_run(db, run)])
        pending, mileage = decisions.is_pending(db, run_id), load_mileage(db, run_id) or Mileage()
        earlier = list_runs(db, simulated=found.origin == "simulated", before_id=run_id, limit=_EARLIER)
        unseen = [piece for piece in coverage(db, run_id) if piece.sight != "seen"]
        longest = sorted(unseen, key=lambda piece: -piece.frames)[:_MOST_UNSEEN]
        values = {
            "plots": plots_of(db, run_id, mileage, language_of(visit.request)),
            "page": page_of_fixes(db, visit.request, run_id, mileage.fixes, wanted),
            "decisions": decisions.list_decisions(db, run_id),
        }
    earlier.sort(key=lambda other: (other.line, other.track) != (found.line, found.track))
    return visit.show(
        "run.html",
        run=found,
        wanted=wanted,
        pending=pending,
        mileage=mileage,
        earlier=[other for other in earlier if other.state == "finished"],
        unseen=sorted(longest, key=lambda piece: piece.first_at),
        more_unseen=len(unseen) > _MOST_UNSEEN,
        **values,
    )
