"""The lessons of the finder and the reader."""

import functools

from ...schemas.bundles import BoxSpec, ReaderSpec
from ..lessons import Lesson
from ..losses import box_loss, reader_loss
from ..samples import Draw
from ..variation import vary_boxes, vary_crops


def finder_lesson(spec: BoxSpec, draw: Draw) -> Lesson:
    loss = functools.partial(box_loss, priors=spec.priors)
    return Lesson(networks={"finder": spec}, draw=draw, vary=vary_boxes, loss=loss)


def reader_lesson(spec: ReaderSpec, draw: Draw) -> Lesson:
    return Lesson(networks={"reader": spec}, draw=draw, vary=vary_crops, loss=reader_loss)
