"""Faults as answers: `{"detail": "…"}` for a program, and a page for a person."""

import logging
from collections.abc import Mapping
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from ..infra import database
from ..infra.alarms.queries import AlarmError, NotThere
from ..infra.decisions import DecisionError
from ..infra.users.passwords import UserError
from ..schemas.problems import explain
from ..schemas.record import Record
from .api.asking import here
from .console.languages import language_named
from .console.rendering import render
from .locating import LocateError
from .sheets.tables import SheetError

log = logging.getLogger(__name__)

_STATUS = {
    NotThere: 404,
    DecisionError: 404,
    AlarmError: 409,
    LocateError: 422,
    SheetError: 422,
    UserError: 422,
}
HANDLED = (*_STATUS, HTTPException, RequestValidationError, exc.DBAPIError, exc.TimeoutError)


class Problem(Record):
    detail: str
    """What is wrong, and what to do."""


async def answer(request: Request, error: Exception) -> Response:
    status, detail, headers = _described(error)
    if request.url.path.startswith("/api/") or "text/html" not in request.headers.get("Accept", ""):
        # Only the console's own script asks for a language, so programs can rely on the English.
        language = language_named(request.headers.get("Lineside-Language"))
        return JSONResponse({"detail": language.say(detail)}, status, headers)
    if status == 401:
        return RedirectResponse(f"/login?{urlencode({'next': here(request)})}", 303)
    return render(request, "error.html", {"detail": detail}, status=status)


def _described(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    if isinstance(error, HTTPException):
        return error.status_code, error.detail, error.headers
    if isinstance(error, RequestValidationError):
        # Our own checks quote the value, and need no field's name.
        faults = [
            fault | {"loc": () if fault["type"] == "value_error" else fault["loc"][1:] or fault["loc"]}
            for fault in error.errors()
        ]
        return 422, explain(faults), None
    if status := next((status for kind, status in _STATUS.items() if isinstance(error, kind)), None):
        return status, str(error), None
    if not (database.is_outage(error) or isinstance(error, exc.TimeoutError)):
        raise error
    log.warning("The database does not answer: %s", database.describe(error))
    return 503, "the database does not answer", {"Retry-After": "1"}
