"""The parameters that many routes share, and the paging of lists."""

from collections.abc import Callable, Sequence
from typing import Annotated, Generic, TypeVar
from urllib.parse import urlencode

from fastapi import Path, Request
from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from ...schemas.frames import Name
from ...schemas.landmarks import MOST_CHAINAGE_M
from ...schemas.record import Record
from ..sheets.chainages import parse_place

Item = TypeVar("Item")

Number = Annotated[int, Field(ge=1, lt=2**63)]
Id = Annotated[Number, Path()]
RunName = Annotated[Name, Path(description="The run's name, percent-encoded.")]
Label = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00]*$")]
"""A line's or a track's name. An empty one stands for none."""
Metres = Annotated[float, Field(gt=-MOST_CHAINAGE_M, lt=MOST_CHAINAGE_M)]
TypedChainage = Annotated[
    Metres,
    BeforeValidator(lambda it: parse_place(it) if isinstance(it, str) else it, float | str),
    Field(description="Metres as a number, or text with its unit: K12+345.6, 12.3456 km or 12345.6 m."),
]


class Asked(Record):
    """A query. A parameter that is left empty, as by a form, is not given."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, object]) -> dict[str, object]:
        return {name: it for name, it in given.items() if it not in ("", [""]) or name in ("line", "track")}


class Paged(Asked):
    after: Number | None = None
    """Where to go on from. `next` has it filled in."""
    limit: int = Field(default=50, ge=1, le=500)


class Noted(Record):
    note: str = Field(default="", max_length=1000)
    """Kept on record with it."""


NO_NOTE = Noted()


class Page(Record, Generic[Item]):
    items: list[Item]
    next: str | None
    """The path and query of the next page. Null on the last."""


def page_of(
    request: Request, found: Sequence[Item], limit: int, cursor: Callable[[Item], object]
) -> Page[Item]:
    """`found` has one more than `limit` if there is a next page."""
    if len(found) <= limit:
        return Page(items=list(found), next=None)
    return Page(items=list(found[:limit]), next=here(request, after=cursor(found[limit - 1])))


def here(request: Request, **changes: object) -> str:
    """The request's path and query, with some parameters changed or, by None, dropped."""
    kept = [(name, value) for name, value in request.query_params.multi_items() if name not in changes]
    query = urlencode(kept + [(name, value) for name, value in changes.items() if value is not None])
    return request.scope["raw_path"].decode("latin-1") + (query and f"?{query}")
