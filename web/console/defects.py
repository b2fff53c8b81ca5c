"""The work list, and two runs compared."""

from collections import Counter
from typing import Annotated, get_args

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from ...infra.defects.tracks import tracks
from ...schemas.defects import DEFECT_STATES, Change
from ...schemas.frames import Name
from ..api.asking import Paged, TypedChainage, page_of
from ..api.defects import Chosen, WantedDefects
from ..context import AppContext
from ..defects.comparing import compare
from .rendering import Visiting

router = APIRouter()


class TypedDefects(WantedDefects):
    from_m: TypedChainage | None = None
    to_m: TypedChainage | None = None


class WantedChanges(Paged):
    earlier: Name
    later: Name
    change: Change | None = None


@router.get("/defects")
def defects(visit: Visiting, context: AppContext, wanted: Annotated[TypedDefects, Query()]) -> HTMLResponse:
    wanted = wanted.model_copy(update={"simulated": visit.simulated})
    with context.engine.begin() as db:
        page, known = wanted.find(db, visit.request), tracks(db, visit.simulated)
    chosen = wanted.model_dump(include=set(Chosen.model_fields), exclude_defaults=True)
    states = (*DEFECT_STATES, "all")
    return visit.show("defects.html", wanted=wanted, page=page, tracks=known, chosen=chosen, states=states)


@router.get("/compare")
def comparison(
    visit: Visiting, context: AppContext, wanted: Annotated[WantedChanges, Query()]
) -> HTMLResponse:
    with context.engine.begin() as db:
        compared = compare(db, wanted.earlier, wanted.later)
    counts = Counter(each.change for each in compared.differences)
    start = wanted.after or 0
    listed = [each for each in compared.differences if wanted.change in (None, each.change)][start:]
    return visit.show(
        "compare.html",
        wanted=wanted,
        warnings=compared.warnings,
        counts={change: counts[change] for change in get_args(Change)},
        page=page_of(visit.request, listed, wanted.limit, lambda _: start + wanted.limit),
    )
