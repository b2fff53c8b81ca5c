"""The pages by which people get in."""

import re

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from ...infra.users.accounts import any_user
from ...infra.users.invitations import invited
from ...schemas.access import SHORTEST_PASSWORD
from ...schemas.frames import Name
from ..context import AppContext
from .rendering import Visiting, render

router = APIRouter()

_OWN_PAGE = re.compile(r"/[a-z][!-~]*")


@router.get("/")
def home() -> RedirectResponse:
    return RedirectResponse("/alarms", 303)


@router.get("/login")
def login(request: Request, context: AppContext, next: str = "/") -> HTMLResponse:
    with context.engine.begin() as db:
        nobody = not any_user(db)
    return render(
        request, "login.html", {"nobody": nobody, "then": next if _OWN_PAGE.fullmatch(next) else "/"}
    )


@router.get("/welcome")
def welcome(request: Request, context: AppContext, key: Name) -> HTMLResponse:
    """Looking does not use the link up, since mail programs look too."""
    with context.engine.begin() as db:
        name = invited(db, key).name
    return render(request, "welcome.html", {"key": key, "name": name, "shortest": SHORTEST_PASSWORD})


@router.get("/password")
def password(visit: Visiting) -> HTMLResponse:
    return visit.show("password.html", shortest=SHORTEST_PASSWORD)
