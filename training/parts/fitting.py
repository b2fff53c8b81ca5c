"""The finder's lesson."""

import functools

from ...models.parts.looks import LOOKS_FOR_PX
from ...schemas.bundles import BoxSpec
from ..lessons import STEM, Lesson
from .loss import part_loss, vary
from .mosaics import Mosaics
from .samples import canvases


def lesson(spec: BoxSpec, mosaics: Mosaics, simulated_share: float) -> Lesson:
    return Lesson(
        networks={"parts": spec},
        draw=functools.partial(canvases, mosaics, simulated_share),
        vary=functools.partial(vary, scale=spec.long_side_px / LOOKS_FOR_PX),
        loss=part_loss,
        early=STEM,
    )
