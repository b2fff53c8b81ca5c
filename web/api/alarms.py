"""`/api/alarms` and `/api/review`."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field
from sqlalchemy import Connection

from ...infra.alarms import actions, queries, reviewing
from ...infra.alarms.queries import NotThere, Which
from ...infra.pictures import decode
from ...schemas.alarms import (
    REAL_ORIGINS,
    SEVERITIES,
    Alarm,
    AlarmKind,
    HistoryEntry,
    Origin,
    Severity,
    Verdict,
)
from ...schemas.console import ShownFrame
from ...schemas.evidence import Evidence
from ...schemas.frames import Name
from ..access import Reviewer, Viewer
from ..context import AppContext
from .asking import NO_NOTE, Asked, Id, Noted, Page, Paged, page_of
from .files import Jpeg

router = APIRouter(prefix="/api", tags=["alarms"])


class WantedAlarms(Paged):
    which: Which = "open"
    """`open` needs a person. `standing` is all but the withdrawn and the merged."""
    run: Name | None = None
    camera: Name | None = None
    kinds: list[AlarmKind] = Field(default=[])
    min_severity: Severity = "info"
    origins: list[Origin] = Field(default=[])
    """Default: `live` and `recording`, or any with `run`."""

    def find(self, db: Connection, request: Request) -> Page[Alarm]:
        found = queries.list_alarms(
            db,
            self.which,
            run=self.run,
            camera=self.camera,
            kinds=self.kinds,
            origins=self.origins or (() if self.run else REAL_ORIGINS),
            least=self.min_severity,
            before_id=self.after,
            limit=self.limit + 1,
        )
        return page_of(request, found, self.limit, lambda alarm: alarm.id)


class WantedReviews(Asked):
    run: Name | None = None
    kinds: list[AlarmKind] = Field(default=[])
    simulated: bool = False
    after: str | None = Field(default=None, pattern=r"^[0-2]-[0-9]{1,18}$")
    """Where to go on from. `next` has it filled in."""
    limit: int = Field(default=50, ge=1, le=500)

    def find(self, db: Connection, request: Request) -> Page[Alarm]:
        after = (int(self.after[0]), int(self.after[2:])) if self.after else None
        found = reviewing.review_queue(
            db, simulated=self.simulated, run=self.run, kinds=self.kinds, after=after, limit=self.limit + 1
        )
        return page_of(request, found, self.limit, lambda it: f"{SEVERITIES.index(it.severity)}-{it.id}")


class Review(Noted):
    verdict: Verdict


@router.get("/alarms")
def list_alarms(
    request: Request, context: AppContext, _: Viewer, wanted: Annotated[WantedAlarms, Query()]
) -> Page[Alarm]:
    """Newest first."""
    with context.engine.begin() as db:
        return wanted.find(db, request)


@router.get("/review")
def review_queue(
    request: Request, context: AppContext, _: Viewer, wanted: Annotated[WantedReviews, Query()]
) -> Page[Alarm]:
    """Intrusions and defects with no verdict: most severe first, then newest. A defect comes once."""
    with context.engine.begin() as db:
        return wanted.find(db, request)


@router.get("/alarms/{alarm_id}")
def get_alarm(alarm_id: Id, context: AppContext, _: Viewer) -> Alarm:
    with context.engine.begin() as db:
        return queries.get_alarm(db, alarm_id)


@router.get("/alarms/{alarm_id}/history")
def alarm_history(alarm_id: Id, context: AppContext, _: Viewer) -> list[HistoryEntry]:
    """Each revision, with who made it."""
    with context.engine.begin() as db:
        return queries.history(db, alarm_id)


@router.get("/alarms/{alarm_id}/evidence")
def alarm_evidence(alarm_id: Id, context: AppContext, _: Viewer) -> list[Evidence]:
    """The frames in which it is at its most severe."""
    with context.engine.begin() as db:
        return queries.evidence(db, queries.get_alarm(db, alarm_id))


@router.get("/alarms/{alarm_id}/frames")
def alarm_frames(
    alarm_id: Id, context: AppContext, _: Viewer, each_side: Annotated[int, Query(ge=0, le=50)] = 3
) -> list[ShownFrame]:
    """Its best frame and that camera's neighbouring ones, with its box where it was seen."""
    with context.engine.begin() as db:
        return reviewing.frames_around(db, queries.get_alarm(db, alarm_id).id, each_side)


@router.get("/alarms/{alarm_id}/picture", response_class=Jpeg)
def alarm_picture(
    alarm_id: Id,
    context: AppContext,
    _: Viewer,
    long_side_px: Annotated[int | None, Query(ge=16, le=4096)] = None,
) -> Jpeg:
    """Its best frame, with the overlay. It outlasts the frames."""
    with context.engine.begin() as db:
        if (jpeg := queries.picture(db, alarm_id)) is None:
            raise NotThere(f"alarm {queries.get_alarm(db, alarm_id).id} has no picture")
    return Jpeg.within(decode(jpeg, long_side_px).pixels, long_side_px) if long_side_px else Jpeg(jpeg)


@router.post("/alarms/{alarm_id}/acknowledge")
def acknowledge_alarm(alarm_id: Id, context: AppContext, caller: Reviewer, body: Noted = NO_NOTE) -> Alarm:
    """Somebody knows of it. That lapses if it becomes more severe."""
    with context.acting("relay") as db:
        return actions.acknowledge(db, alarm_id, caller.name, body.note)


@router.post("/alarms/{alarm_id}/resolve")
def resolve_alarm(alarm_id: Id, context: AppContext, caller: Reviewer, body: Noted = NO_NOTE) -> Alarm:
    """It has been dealt with."""
    with context.acting("relay") as db:
        return actions.resolve(db, alarm_id, caller.name, body.note)


@router.post("/alarms/{alarm_id}/review")
def review_alarm(alarm_id: Id, context: AppContext, caller: Reviewer, body: Review) -> Alarm:
    """The verdict is also its defect's."""
    with context.acting("relay") as db:
        return actions.review(db, alarm_id, body.verdict, caller.name, body.note)
