"""What every route can ask for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event
from typing import Annotated

from fastapi import Depends, Request
from redis import Redis
from sqlalchemy import Connection, Engine

from ..infra import streams
from ..infra.configs import Configs
from ..infra.database import allow_pauses
from ..infra.ledger.intake import Intake
from ..schemas.settings import Settings
from .limits import Rates


@dataclass(frozen=True, kw_only=True)
class Context:
    settings: Settings
    engine: Engine
    redis: Redis
    """For bells. No answer may depend on it."""
    configs: Configs
    intake: Intake
    rates: Rates
    stopping: Event = field(default_factory=Event)
    """The server is shutting down, and waits for every answer to end."""

    @contextmanager
    def acting(self, *bells: streams.BellName) -> Iterator[Connection]:
        """A transaction, after which those who must follow it up are woken."""
        with self.engine.begin() as db:
            allow_pauses(db, 60)
            yield db
        streams.ring(self.redis, *bells)


async def _context(request: Request) -> Context:
    return request.app.state.context


AppContext = Annotated[Context, Depends(_context)]
