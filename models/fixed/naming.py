"""What a change is, by the obstacle model. It words the alarm, and lets a walker raise one with no zone."""

from collections.abc import Sequence
from typing import cast

from ...schemas.fixed import Change
from ...schemas.pictures import Picture
from ...schemas.rails import ObstacleKind
from ..boxes import Found
from ..obstacles.predictor import ObstaclePredictor

_MOST_NAMED = 4
_SURE = 0.7


def named(changes: Sequence[Change], picture: Picture, obstacles: ObstaclePredictor) -> list[Change]:
    scale = picture.pixels.shape[1] / picture.source_size_wh[0]
    result = list(changes)
    wanted = [index for index, each in enumerate(changes) if each.size != "train" and not each.faint]
    for index in wanted[:_MOST_NAMED]:
        x1, y1, x2, y2 = (scale * edge for edge in changes[index].box)
        for seen in obstacles.checked(picture.pixels, [Found((x1, y1, x2, y2), "unknown", 1)]):
            if seen.score >= _SURE:
                result[index] = changes[index].model_copy(update={"kind": cast(ObstacleKind, seen.label)})
    return result
