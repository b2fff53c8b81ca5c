"""Turning a template into a page."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment
from markupsafe import Markup

from ...infra import runs
from ...infra.database import storable
from ...infra.run_lists import has_runs
from ...schemas.access import Caller
from ..access import Viewer, csrf_token, session_secret
from ..api.asking import here
from ..context import AppContext
from ..report.page import environment
from .languages import NAMES, Language, language_of


@dataclass(frozen=True, kw_only=True)
class Visit:
    """A page that somebody who is logged in has asked for."""

    request: Request
    caller: Caller
    simulated: bool
    """Lists show simulated runs or real ones, never both."""
    can_switch: bool

    def show(self, template: str, **values: object) -> HTMLResponse:
        return render(self.request, template, values | {"visit": self})

    @property
    def acts(self) -> bool:
        return self.caller.role == "reviewer"


def _visit(request: Request, context: AppContext, caller: Viewer) -> Visit:
    with context.engine.begin() as db:
        real, simulated = has_runs(db)
        showing = simulated and (request.cookies.get("lineside_data") == "simulated" or not real)
        if (name := request.query_params.get("run")) and (run_id := runs.find_run(db, storable(name))):
            showing = runs.origin(db, run_id) == "simulated"
    return Visit(request=request, caller=caller, simulated=showing, can_switch=real and simulated)


Visiting = Annotated[Visit, Depends(_visit)]


def render(request: Request, template: str, values: Mapping[str, object], status: int = 200) -> HTMLResponse:
    shared = {
        "visit": None,
        "csrf_token": csrf_token(secret) if (secret := session_secret(request)) else "",
        "here": partial(here, request),
        "section": request.url.path.split("/")[1],
    }
    page = _environment(language_of(request)).get_template(template).render(shared | dict(values))
    return HTMLResponse(page.encode(errors="backslashreplace"), status)


@cache
def _environment(language: Language) -> Environment:
    made = environment(Path(__file__).with_name("templates"))
    made.auto_reload = False
    made.filters.update(say=language.say, word=language.word, when=_when, segment=partial(quote, safe=""))
    made.globals.update(_=language.text, language=language.code, languages=NAMES)
    return made


def _when(moment: datetime | float) -> Markup:
    """The browser rewrites it in its own time zone."""
    utc = moment.astimezone(UTC) if isinstance(moment, datetime) else datetime.fromtimestamp(moment, UTC)
    return Markup(f'<time datetime="{utc:%FT%T}Z">{utc:%F %T} UTC</time>')
