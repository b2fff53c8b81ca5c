"""`GET /api/status`, `/api/ready` and `/metrics`."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from ...infra.configs import shared_config_id
from ...infra.status.reading import read_status
from ...schemas.status import Status
from ..access import Viewer
from ..context import AppContext, Context
from ..metrics import exposition

router = APIRouter(tags=["health"])


@router.get("/api/status")
def status(context: AppContext, _: Viewer) -> Status:
    """What `lineside status --json` prints."""
    return _read(context)


@router.get("/api/ready")
def ready(context: AppContext, response: Response) -> dict[str, bool]:
    """200 while frames are being processed and events go out, and 503 otherwise. Needs no token."""
    is_ready = _read(context).ready
    response.status_code = 200 if is_ready else 503
    return {"ready": is_ready}


@router.get("/metrics", response_class=Response)
def metrics(context: AppContext, _: Viewer) -> Response:
    """The status, for Prometheus."""
    return Response(exposition(_read(context)), media_type=CONTENT_TYPE_PLAIN_0_0_4)


def _read(context: Context) -> Status:
    with context.engine.begin() as db:
        config = context.configs.get(db, shared_config_id(db))
        return read_status(db, context.redis, config)
