"""What every route can ask for."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from redis import Redis
from sqlalchemy import Engine

from ..infra.configs import Configs
from ..infra.ledger.intake import Intake
from ..schemas.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Context:
    settings: Settings
    engine: Engine
    redis: Redis
    """For bells. No answer may depend on it."""
    configs: Configs
    intake: Intake


async def _context(request: Request) -> Context:
    return request.app.state.context


AppContext = Annotated[Context, Depends(_context)]
