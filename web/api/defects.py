"""`/api/defects` and `/api/comparison`, and both as files."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from sqlalchemy import Connection

from ...infra.alarms.queries import AlarmError, NotThere
from ...infra.database import allow_pauses
from ...infra.defects import actions, queries
from ...schemas.alarms import Alarm
from ...schemas.defects import DEFECT_STATES, Comparison, Defect, DefectState
from ...schemas.frames import Name
from ..access import Reviewer, Viewer
from ..context import AppContext
from ..defects.comparing import compare, finished_run
from ..defects.exports import FORMATS
from .alarms import Review
from .asking import NO_NOTE, Asked, Id, Label, Metres, Noted, Page, Paged, page_of
from .files import Download, Format

router = APIRouter(prefix="/api", tags=["defects"])


class Chosen(Asked):
    state: DefectState | Literal["all"] = "open"
    run: Name | None = None
    """Only those that this run saw."""
    line: Label | None = None
    """Empty for those on no named line."""
    track: Label | None = None
    from_m: Metres | None = None
    to_m: Metres | None = None
    simulated: bool = False

    def defects(self, db: Connection, after_id: int | None = None, limit: int | None = None) -> list[Defect]:
        if self.run is not None:
            finished_run(db, self.run)
        from_m, to_m = self.from_m, self.to_m
        if from_m is not None and to_m is not None and from_m > to_m:
            from_m, to_m = to_m, from_m
        states: Sequence[DefectState] = DEFECT_STATES if self.state == "all" else (self.state,)
        return queries.list_defects(
            db,
            states,
            run=self.run,
            line=self.line,
            track=self.track,
            from_m=from_m,
            to_m=to_m,
            simulated=self.simulated,
            after_id=after_id,
            limit=limit,
        )


class WantedDefects(Chosen, Paged):
    def find(self, db: Connection, request: Request) -> Page[Defect]:
        found = self.defects(db, self.after, self.limit + 1)
        if self.after and not found:
            try:
                queries.get_defect(db, self.after)
            except NotThere:
                raise AlarmError("the list has changed; start again from its first page") from None
        return page_of(request, found, self.limit, lambda defect: defect.id)


@router.get("/defects")
def list_defects(
    request: Request, context: AppContext, _: Viewer, wanted: Annotated[WantedDefects, Query()]
) -> Page[Defect]:
    """By line, track and chainage."""
    with context.engine.begin() as db:
        return wanted.find(db, request)


@router.get("/defects.{format}", response_class=Download)
def export_defects(
    format: Format, context: AppContext, _: Viewer, chosen: Annotated[Chosen, Query()]
) -> Download:
    """The whole work list."""
    with context.engine.begin() as db:
        allow_pauses(db, 120)
        listed = chosen.defects(db)
    return Download.of(FORMATS[format](listed), "work-list", format)


@router.get("/defects/{defect_id}")
def get_defect(defect_id: Id, context: AppContext, _: Viewer) -> Defect:
    with context.engine.begin() as db:
        return queries.get_defect(db, defect_id)


@router.get("/defects/{defect_id}/alarms")
def defect_alarms(defect_id: Id, context: AppContext, _: Viewer) -> list[Alarm]:
    """One for each run that saw it, oldest first."""
    with context.engine.begin() as db:
        return queries.alarms_of(db, queries.get_defect(db, defect_id).id)


@router.post("/defects/{defect_id}/review")
def review_defect(defect_id: Id, context: AppContext, caller: Reviewer, body: Review) -> Defect:
    """One that is false leaves the work list, and raises nothing in later runs."""
    with context.acting("relay") as db:
        return actions.review_defect(db, defect_id, body.verdict, caller.name, body.note)


@router.post("/defects/{defect_id}/repaired")
def mark_repaired(defect_id: Id, context: AppContext, caller: Reviewer, body: Noted = NO_NOTE) -> Defect:
    """It is open again if a later run sees it."""
    with context.acting("relay") as db:
        return actions.mark_repaired(db, defect_id, caller.name, body.note)


@router.get("/comparison")
def compare_runs(earlier: Name, later: Name, context: AppContext, _: Viewer) -> Comparison:
    """What became of each defect that either run saw."""
    with context.engine.begin() as db:
        allow_pauses(db, 120)
        return compare(db, earlier, later)


@router.get("/comparison.{format}", response_class=Download)
def export_comparison(
    format: Format, earlier: Name, later: Name, context: AppContext, caller: Viewer
) -> Download:
    differences = compare_runs(earlier, later, context, caller).differences
    return Download.of(FORMATS[format](differences), "comparison", format)
