"""`/api/session`: logging in and out. Programs use a token instead."""

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from sqlalchemy import Connection

from ...infra.users import accounts, invitations, passwords, sessions, throttle
from ...schemas.access import Password
from ...schemas.frames import Name
from ...schemas.record import Record
from ..access import Viewer, cookie_name, csrf_token, from_own_page, session_secret
from ..context import AppContext, Context

router = APIRouter(prefix="/api/session", tags=["session"], dependencies=[Depends(from_own_page)])


class Login(Record):
    name: Name
    password: Password


class Acceptance(Login):
    key: Name
    """From the invitation's link."""


class NewPassword(Record):
    old_password: Password
    password: Password


class Session(Record):
    csrf_token: str
    """Send it as `X-CSRF-Token` with every request that is not a GET."""


@router.post("", responses={429: {"description": "Too many wrong passwords."}})
def log_in(request: Request, response: Response, context: AppContext, body: Login) -> Session:
    found = _checked(request, context, body.name, body.password)
    with context.engine.begin() as db:
        if accounts.find_user(db, body.name) != found:  # It was reset while it was being checked.
            raise HTTPException(403, "the name or the password is wrong")
        return _start(db, request, response, found[0])


@router.delete("", status_code=204)
def log_out(request: Request, response: Response, context: AppContext, _: Viewer) -> None:
    with context.engine.begin() as db:
        sessions.close_session(db, session_secret(request))
    response.delete_cookie(cookie_name(request))


@router.post("/invitation")
def accept_invitation(request: Request, response: Response, context: AppContext, body: Acceptance) -> Session:
    """Choose a password, and log in."""
    with context.engine.begin() as db:
        invitations.invited(db, body.key)  # Before the hash, which is costly.
    password_hash = passwords.hashed(body.password)
    with context.engine.begin() as db:
        return _start(db, request, response, invitations.accept(db, body.key, body.name, password_hash))


@router.post("/password")
def change_password(
    request: Request, response: Response, context: AppContext, caller: Viewer, body: NewPassword
) -> Session:
    """It ends the user's other sessions."""
    user_id, _ = _checked(request, context, caller.name, body.old_password)
    password_hash = passwords.hashed(body.password)
    with context.engine.begin() as db:
        accounts.set_password(db, user_id, password_hash)
        return _start(db, request, response, user_id)


def _checked(request: Request, context: Context, name: str, password: str) -> tuple[int, str | None]:
    address = request.client.host if request.client else ""
    with context.engine.begin() as db:
        admitted, found = throttle.admit(db, name, address), accounts.find_user(db, name)
    if not admitted:
        advice = f"too many wrong passwords; try again in {throttle.WINDOW_S // 60} minutes"
        raise HTTPException(429, advice, headers={"Retry-After": str(throttle.WINDOW_S)})
    if not passwords.matches(password, found and found[1]) or found is None:
        raise HTTPException(403, "the name or the password is wrong")
    with context.engine.begin() as db:
        throttle.forgive(db, name, address)
    return found


def _start(db: Connection, request: Request, response: Response, user_id: int) -> Session:
    sessions.close_session(db, session_secret(request))
    secret = sessions.open_session(db, user_id)
    secure = request.url.scheme == "https"
    response.set_cookie(cookie_name(request), secret, secure=secure, httponly=True, samesite="lax")
    return Session(csrf_token=csrf_token(secret))
