"""`GET /api/health`."""

from fastapi import APIRouter
from sqlalchemy import text

from ..context import AppContext

router = APIRouter(prefix="/api", tags=["health"])


@router.get("/health")
def health(context: AppContext) -> dict[str, str]:
    """200 while the database answers, and 503 otherwise. Needs no token."""
    with context.engine.begin() as db:
        db.execute(text("SELECT 1"))
    return {"status": "ok"}
