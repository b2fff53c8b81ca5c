"""A run's calibration and fixes, and their correction by hand."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import Field
from sqlalchemy import Connection

from ...infra import decisions, run_lists
from ...infra.mileage import load_mileage
from ...schemas.console import ListedFix
from ...schemas.decisions import Decision, Stated
from ...schemas.mileage import Calibration, Fix, Mileage, MileageWarning
from ...schemas.record import Record
from ..access import Reviewer, Viewer
from ..context import AppContext
from ..defects.comparing import named_run
from ..locating import moment_of, parse_time
from .asking import NO_NOTE, Id, Label, Noted, Page, Paged, RunName, TypedChainage, page_of

router = APIRouter(prefix="/api/runs/{run:path}", tags=["mileage"])

FixId = Annotated[str, Path(pattern=r"^[0-9a-fA-F]{8}$")]
_BELLS = ("sweeper", "dispatcher")


class RunCalibration(Record):
    pending: bool
    """Positions and alarms have yet to follow a decision. Ask again."""
    calibration: Calibration | None
    """Null until the run has finished, or has been refreshed."""
    warnings: tuple[MileageWarning, ...]


class Change(Stated, Noted):
    chainage_m: TypedChainage

    def stated(self) -> Stated:
        return Stated(**self.model_dump(include=set(Stated.model_fields)))


class NewFix(Change):
    """Where the vehicle was at an odometer value, a time or both."""

    odometer_m: float | None = Field(default=None, gt=-1e12, lt=1e12)
    time: Label | None = None
    """A date and time, or seconds into the run."""


def page_of_fixes(
    db: Connection, request: Request, run_id: int, fixes: Sequence[Fix], wanted: Paged
) -> Page[ListedFix]:
    start = wanted.after or 0
    page = page_of(request, fixes[start:], wanted.limit, lambda _: start + wanted.limit)
    listed = [
        ListedFix(id=fix.id, fix=fix, picture_url=_close_up(fix, frame_id))
        for fix, frame_id in zip(page.items, run_lists.frames_of_fixes(db, run_id, page.items), strict=True)
    ]
    return Page(items=listed, next=page.next)


def _close_up(fix: Fix, frame_id: int | None) -> str | None:
    box = ",".join(str(max(0, round(edge))) for edge in fix.box)
    return f"/api/frames/{frame_id}/picture?box={box}" if frame_id and any(fix.box) else None


@router.get("/calibration")
def run_calibration(run: RunName, context: AppContext, _: Viewer) -> RunCalibration:
    """The map from odometer and time to chainage."""
    with context.engine.begin() as db:
        run_id = named_run(db, run)
        pending, mileage = decisions.is_pending(db, run_id), load_mileage(db, run_id)
    warnings = mileage.warnings if mileage else ()
    return RunCalibration(pending=pending, calibration=mileage and mileage.calibration, warnings=warnings)


@router.post("/refresh", status_code=202)
def refresh_mileage(run: RunName, context: AppContext, _: Reviewer) -> None:
    """Have the mileage worked out afresh: while the run goes on, or with new landmarks."""
    with context.acting(*_BELLS) as db:
        decisions.request_mileage(db, named_run(db, run))


@router.get("/fixes")
def list_fixes(
    run: RunName, request: Request, context: AppContext, _: Viewer, wanted: Annotated[Paged, Query()]
) -> Page[ListedFix]:
    """The posts and landmarks in the order passed, and what was made of each."""
    with context.engine.begin() as db:
        run_id = named_run(db, run)
        return page_of_fixes(db, request, run_id, (load_mileage(db, run_id) or Mileage()).fixes, wanted)


@router.post("/fixes", status_code=202)
def add_fix(run: RunName, context: AppContext, caller: Reviewer, body: NewFix) -> Decision:
    """Every position follows, once the calibration is no longer `pending`."""
    with context.acting(*_BELLS) as db:
        run_id = named_run(db, run)
        given_s = parse_time(db, run_id, body.time) if body.time else None
        time_s, odometer_m = moment_of(db, run_id, time_s=given_s, odometer_m=body.odometer_m)
        return decisions.add_fix(
            db, run_id, body.stated(), caller.name, body.note, time_s=time_s, odometer_m=odometer_m
        )


@router.post("/fixes/{fix_id}/change", status_code=202)
def change_fix(run: RunName, fix_id: FixId, context: AppContext, caller: Reviewer, body: Change) -> Decision:
    """Say where a post or landmark stands, whether it was accepted or not."""
    with context.acting(*_BELLS) as db:
        return decisions.change_fix(db, named_run(db, run), fix_id, body.stated(), caller.name, body.note)


@router.post("/fixes/{fix_id}/reject", status_code=202)
def reject_fix(
    run: RunName, fix_id: FixId, context: AppContext, caller: Reviewer, body: Noted = NO_NOTE
) -> Decision:
    with context.acting(*_BELLS) as db:
        return decisions.reject_fix(db, named_run(db, run), fix_id, caller.name, body.note)


@router.get("/decisions")
def list_decisions(run: RunName, context: AppContext, _: Viewer) -> list[Decision]:
    """Oldest first, with those that were undone."""
    with context.engine.begin() as db:
        return decisions.list_decisions(db, named_run(db, run))


@router.post("/decisions/{decision_id}/undo", status_code=202)
def undo_decision(run: RunName, decision_id: Id, context: AppContext, caller: Reviewer) -> Decision:
    with context.acting(*_BELLS) as db:
        return decisions.undo(db, named_run(db, run), decision_id, caller.name)
