"""The HTTP application."""

import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from sqlalchemy import exc

from ..infra import database, streams
from ..infra.configs import Configs
from ..infra.ledger.intake import Intake
from ..schemas.frames import View
from ..schemas.settings import Settings
from .api import events, frames, health
from .context import Context

log = logging.getLogger(__name__)

ROUTERS = (
    health.router,
    frames.router,
    events.router,
)
MAX_BODY_BYTES = 2**20
"""Unless a route gives its own `max_body_size`."""


def create_app(settings: Settings, detectors_by_view: Mapping[View, Sequence[str]]) -> FastAPI:
    """`settings` must name both servers."""
    database_url, redis_url = settings.urls()
    context = Context(
        settings=settings,
        engine=database.connect(database_url),
        redis=streams.connect(redis_url, patient=False),
        configs=Configs(),
        intake=Intake(detectors_by_view),
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        context.engine.dispose()
        context.redis.close()

    app = FastAPI(
        title="Lineside",
        version=version("lineside"),
        openapi_url="/api/openapi.json",
        # These two pages would load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        max_body_size=MAX_BODY_BYTES,
        lifespan=lifespan,
        exception_handlers={exc.DBAPIError: _database_away, exc.TimeoutError: _database_away},
    )
    app.state.context = context
    for router in ROUTERS:
        app.include_router(router)
    return app


async def _database_away(_: Request, error: Exception) -> JSONResponse:
    if not (database.is_outage(error) or isinstance(error, exc.TimeoutError)):
        raise error
    log.warning("The database does not answer: %s", database.describe(error))
    return JSONResponse({"detail": "the database does not answer"}, 503, headers={"Retry-After": "1"})
