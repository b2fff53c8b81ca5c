"""`GET /api/landmarks`."""

from fastapi import APIRouter

from ...infra.landmarks import register
from ...schemas.frames import Name
from ...schemas.landmarks import Registered
from ..access import Viewer
from ..context import AppContext

router = APIRouter(prefix="/api", tags=["landmarks"])


@router.get("/landmarks")
def list_landmarks(
    context: AppContext, _: Viewer, line: Name | None = None, track: Name | None = None
) -> list[Registered]:
    """The register, by line and chainage."""
    with context.engine.begin() as db:
        return register.list_landmarks(db, line, track)
