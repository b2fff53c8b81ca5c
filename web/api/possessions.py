"""`/api/possessions`."""

from fastapi import APIRouter

from ...infra.alarms import possessions
from ...schemas.alarms import Possession, StoredPossession
from ..access import Reviewer, Viewer
from ..context import AppContext
from .asking import Id, Noted, TypedChainage

router = APIRouter(prefix="/api/possessions", tags=["possessions"])


class NewPossession(Possession, Noted):
    from_m: TypedChainage
    to_m: TypedChainage


@router.get("")
def list_possessions(context: AppContext, _: Viewer, ended: bool = False) -> list[StoredPossession]:
    """Those in force or to come. With `ended`, all."""
    with context.engine.begin() as db:
        return possessions.list_possessions(db, ended=ended)


@router.post("", status_code=201)
def add_possession(context: AppContext, caller: Reviewer, body: NewPossession) -> StoredPossession:
    """Shelve the alarms of a stretch for a time."""
    with context.acting("relay") as db:
        return possessions.shelve(db, body, caller.name, body.note)


@router.post("/{possession_id}/lift")
def lift_possession(possession_id: Id, context: AppContext, caller: Reviewer) -> StoredPossession:
    """End it now."""
    with context.acting("relay") as db:
        return possessions.lift(db, possession_id, caller.name)
