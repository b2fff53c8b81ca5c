"""Who is calling. A route says whom it serves by the type of a parameter: `caller: Viewer`."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPBearer

from ..infra.tokens import holder_of
from ..schemas.access import Caller, Role
from .context import AppContext


def identify(request: Request, context: AppContext) -> Caller:
    """Asks the database each time, so that a revoked token stops working at once."""
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    fault = "send a token, as Authorization: Bearer TOKEN"
    if scheme.lower() == "bearer":
        with context.engine.begin() as db:
            if caller := holder_of(db, secret.strip()):
                return caller
        fault = "the token is unknown or revoked"
    raise HTTPException(401, fault, headers={"WWW-Authenticate": "Bearer"})


_in_openapi = HTTPBearer(auto_error=False, description="From `lineside tokens add`.")


def _one_of(*roles: Role) -> Callable[..., Awaitable[Caller]]:
    async def check(
        caller: Annotated[Caller, Depends(identify)], _: Annotated[object, Depends(_in_openapi)]
    ) -> Caller:
        if caller.role not in roles:
            raise HTTPException(403, f"this needs the role {' or '.join(roles)}, not {caller.role}")
        return caller

    return check


Gateway = Annotated[Caller, Depends(_one_of("gateway"))]
Viewer = Annotated[Caller, Depends(_one_of("viewer", "reviewer"))]
Reviewer = Annotated[Caller, Depends(_one_of("reviewer"))]
