"""Who is calling. A route says whom it serves by the type of a parameter: `caller: Viewer`."""

from collections.abc import Awaitable, Callable
from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPBearer

from ..infra.tokens import digest, holder_of
from ..infra.users.sessions import user_of
from ..schemas.access import Caller, Role
from .context import AppContext

_FOREIGN = "the page is out of date, or is not Lineside's own; load it again"


def identify(request: Request, context: AppContext) -> Caller:
    """Asks the database each time, so that a revoked token or a removed user stops working at once."""
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    fault = "log in, or send a token as Authorization: Bearer TOKEN"
    if scheme.lower() == "bearer":
        with context.engine.begin() as db:
            if caller := holder_of(db, secret.strip()):
                return caller
        fault = "the token is unknown or revoked"
    elif secret := session_secret(request):
        with context.engine.begin() as db:
            caller = user_of(db, secret)
        if caller:
            # A browser sends its cookie whichever site asks it to, but only our own pages know this.
            given = request.headers.get("X-CSRF-Token", "").encode()
            if request.method != "GET" and not compare_digest(given, csrf_token(secret).encode()):
                raise HTTPException(403, _FOREIGN)
            return caller
    raise HTTPException(401, fault, headers={"WWW-Authenticate": "Bearer"})


def cookie_name(request: Request) -> str:
    """Ports share their cookies, and two homes may run side by side."""
    return f"lineside_session_{request.url.port or 0}"


def session_secret(request: Request) -> str:
    return request.cookies.get(cookie_name(request), "")


def csrf_token(secret: str) -> str:
    return digest(f"csrf {secret}")


async def from_own_page(request: Request) -> None:
    """For logging in, when there is no session to prove it by. Nor can another site send JSON here."""
    if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
        raise HTTPException(403, _FOREIGN)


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
