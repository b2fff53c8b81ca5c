"""The line diagram's page."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from ...infra.defects import tracks
from ...infra.defects.coverage import coverage
from ...infra.mileage import load_mileage
from ...infra.run_lists import list_runs
from ...schemas.alarms import SEVERITIES
from ...schemas.console import Track
from ...schemas.mileage import Mileage
from ..api.asking import Asked, Label, TypedChainage
from ..api.defects import Chosen
from ..context import AppContext
from .diagram import COLUMNS, Window, is_on
from .rendering import Visiting

router = APIRouter()

_RUNS = 3
_ROWS = 15
_EVERYWHERE = (-1e12, 1e12)


class WantedStretch(Asked):
    line: Label | None = None
    track: Label = ""
    from_m: TypedChainage | None = None
    to_m: TypedChainage | None = None


@router.get("/line")
def line(visit: Visiting, context: AppContext, wanted: Annotated[WantedStretch, Query()]) -> HTMLResponse:
    simulated = visit.simulated
    with context.engine.begin() as db:
        known = tracks.tracks(db, simulated)
        on = next(iter(known), None) if wanted.line is None else Track(wanted.line, wanted.track)
        if on is None or (window := _window(db, on, simulated, wanted)) is None:
            return visit.show("line.html", tracks=known, on=on, window=None)
        runs = list_runs(db, ids=tracks.latest_runs(db, on, simulated, window.span_m, _RUNS))
        passes = [(run, window.bars(coverage(db, run.id), on)) for run in runs]
        mileage = (load_mileage(db, runs[0].id) if runs else None) or Mileage()
        clusters = tracks.clusters(db, on, simulated, window.span_m, COLUMNS)
        chosen = Chosen(
            line=on.line, track=on.track, from_m=window.from_m, to_m=window.to_m, simulated=simulated
        )
        defects = chosen.defects(db, limit=_ROWS)
    latest = passes[0][1] if passes else []
    unseen = sorted((bar for bar in latest if bar.piece.sight != "seen"), key=lambda bar: -bar.width)
    return visit.show(
        "line.html",
        tracks=known,
        on=on,
        window=window,
        passes=passes,
        clusters=clusters,
        fixes=window.fixes(mileage.fixes, latest),
        defects=defects,
        unseen=[bar.piece for bar in sorted(unseen[:_ROWS], key=lambda bar: bar.x)],
        more_unseen=len(unseen) > _ROWS,
        severities=SEVERITIES,
    )


def _window(db: Connection, on: Track, simulated: bool, wanted: WantedStretch) -> Window | None:
    """By default, all that the latest runs passed, and every open defect."""
    if wanted.from_m is not None and wanted.to_m is not None:
        return Window.around(wanted.from_m, wanted.to_m)
    places_m = tracks.span_of_defects(db, on, simulated)
    for run_id in tracks.latest_runs(db, on, simulated, _EVERYWHERE, _RUNS):
        ends_m = (end for it in coverage(db, run_id) if is_on(it, on) for end in (it.from_m, it.to_m))
        places_m += (end for end in ends_m if end is not None)
    if not places_m:
        return None
    whole = Window.around(*places_m, room=0.03)
    from_m, to_m = wanted.from_m, wanted.to_m
    return Window.around(whole.from_m if from_m is None else from_m, whole.to_m if to_m is None else to_m)
