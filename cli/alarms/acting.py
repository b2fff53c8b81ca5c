"""`lineside alarms ack`, `resolve` and `review`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..records import AsJson, open_records
from .options import AlarmIds, By, Note

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ...schemas.alarms import Alarm


def ack(ids: AlarmIds, by: By = "", note: Note = "", as_json: AsJson = False) -> None:
    """Say that somebody knows of these alarms. They stay active."""
    from ...infra.alarms import actions

    _act(partial(actions.acknowledge, by=by, note=note), ids, as_json)


def resolve(ids: AlarmIds, by: By = "", note: Note = "", as_json: AsJson = False) -> None:
    """Close alarms that have been dealt with."""
    from ...infra.alarms import actions

    _act(partial(actions.resolve, by=by, note=note), ids, as_json)


def review(
    verdict: Annotated[Literal["confirmed", "false"], typer.Argument(case_sensitive=False)],
    ids: AlarmIds,
    by: By = "",
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Record whether these alarms were right. That neither acknowledges nor closes them."""
    from ...infra.alarms import actions

    _act(partial(actions.review, verdict=verdict, by=by, note=note), ids, as_json)


def _act(action: "Callable[[Connection, int], Alarm]", ids: list[int], as_json: bool) -> None:
    """On all of them or on none."""
    from .printing import print_alarms

    with open_records() as records:
        with records.engine.begin() as db:
            alarms = [action(db, alarm_id) for alarm_id in sorted(set(ids))]
        records.ring("relay")
        print_alarms(alarms, as_json)
