"""Live alarms, one alarm, the review queue and possessions."""

from typing import Annotated, get_args

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from ...infra import outbox
from ...infra.alarms import queries, reviewing
from ...infra.alarms.possessions import list_possessions
from ...infra.defects.queries import alarms_of, get_defect
from ...schemas.alarms import ORIGINS, SEVERITIES, AlarmKind
from ..api.alarms import WantedAlarms, WantedReviews
from ..api.asking import Id
from ..context import AppContext
from .rendering import Visiting

router = APIRouter()

_KINDS = get_args(AlarmKind)
_MOST_PINNED = 10
_NEIGHBOURS = 3


@router.get("/alarms")
def alarms(visit: Visiting, context: AppContext, wanted: Annotated[WantedAlarms, Query()]) -> HTMLResponse:
    if visit.simulated:
        wanted = wanted.model_copy(update={"origins": ["simulated"]})
    with context.engine.begin() as db:
        # Taken first, so that whatever the list misses comes as an event.
        sequence = outbox.last_number(db)
        page, pinned = wanted.find(db, visit.request), None
        # A run's hundred warnings must not push a person on the track off the page.
        if wanted.which == "open" and wanted.after is None and wanted.min_severity != "critical":
            critical = wanted.model_copy(update={"min_severity": "critical", "limit": _MOST_PINNED})
            pinned = critical.find(db, visit.request)
    return visit.show(
        "alarms_live.html",
        wanted=wanted,
        page=page,
        pinned=pinned,
        sequence=sequence,
        origins=ORIGINS,
        kinds=_KINDS,
        severities=SEVERITIES,
    )


@router.get("/alarms/{alarm_id}")
def alarm(alarm_id: Id, visit: Visiting, context: AppContext) -> HTMLResponse:
    with context.engine.begin() as db:
        return visit.show("alarm.html", **case(db, alarm_id))


@router.get("/defects/{defect_id}")
def defect(defect_id: Id, visit: Visiting, context: AppContext) -> HTMLResponse:
    with context.engine.begin() as db:
        return visit.show("alarm.html", **case(db, get_defect(db, defect_id).alarm_id))


@router.get("/review")
def review(visit: Visiting, context: AppContext, wanted: Annotated[WantedReviews, Query()]) -> HTMLResponse:
    with context.engine.begin() as db:
        page = wanted.model_copy(update={"simulated": visit.simulated}).find(db, visit.request)
    return visit.show("review.html", wanted=wanted, page=page)


@router.get("/possessions")
def possessions(visit: Visiting, context: AppContext) -> HTMLResponse:
    with context.engine.begin() as db:
        return visit.show("possessions.html", possessions=list_possessions(db), kinds=_KINDS)


def case(db: Connection, alarm_id: int) -> dict[str, object]:
    """All that a verdict on an alarm rests on."""
    found = queries.get_alarm(db, alarm_id)
    return {
        "alarm": found,
        "history": queries.history(db, alarm_id),
        "frames": reviewing.frames_around(db, alarm_id, _NEIGHBOURS),
        "defect": found.defect_id and get_defect(db, found.defect_id),
        "passes": alarms_of(db, found.defect_id) if found.defect_id else [],
    }
