"""The HTTP application."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from ..infra import database, streams
from ..infra.configs import Configs
from ..infra.ledger.intake import Intake
from ..schemas.frames import View
from ..schemas.settings import Settings
from . import console, errors
from .api import (
    alarms,
    defects,
    events,
    fixes,
    frames,
    health,
    landmarks,
    locating,
    pictures,
    possessions,
    runs,
    session,
    status,
)
from .context import Context
from .headers import Protective
from .limits import HeldBodies, Rates

ROUTERS = (
    health.router,
    status.router,
    frames.router,
    events.router,
    session.router,
    alarms.router,
    pictures.router,
    possessions.router,
    defects.router,
    landmarks.router,
    fixes.router,
    locating.router,
    runs.router,
    console.router,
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
        rates=Rates(settings.max_rate),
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
        responses={"4XX": {"model": errors.Problem, "description": "It was refused."}},
    )
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.answer)
    app.add_middleware(HeldBodies)
    app.add_middleware(Protective)
    app.state.context = context
    for router in ROUTERS:
        app.include_router(router)
    return app
