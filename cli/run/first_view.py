"""A replayed fixed camera's reference picture, stored before its first frame is sent."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice

from sqlalchemy import Engine

from ...infra import references
from ...models.fixed.learning import MOST_SAMPLES, SPACING_S, learn
from ...models.fixed.predictor import FixedPredictor
from ...models.fixed.views import View
from ...models.posts.visibility import why_unseen
from ...schemas.pictures import Pixels
from .progress import say
from .sources import Source


def store_reference(engine: Engine, owner: references.Owner, source: Source, zero: datetime) -> None:
    """The camera's own, if it has one. A live camera must learn as it goes, but a recording can be read
    ahead, so that its first frames are inspected too."""
    with engine.begin() as db:
        lent = references.lend(db, owner, zero.timestamp())
    if lent:
        say(f"Comparing with the stored reference picture of {owner.camera}.")
    elif samples := list(_usable(islice(source.preview(SPACING_S), MOST_SAMPLES))):
        view = View(learn(FixedPredictor.load(), samples).pixels)
        with engine.begin() as db:
            references.add(db, owner, view.light, zero.timestamp(), view.pixels)


def _usable(pictures: Iterable[Pixels]) -> Iterator[View]:
    return (view for view in map(View, pictures) if why_unseen(view.pixels) is None)
