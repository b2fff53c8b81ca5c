"""Which of the finder's boxes are worth judging, and which verdicts the frame's edge leaves standing."""

from collections.abc import Sequence

from ...schemas.pictures import BoxXyxy
from ...schemas.trackbed import Fastener
from ..parts.finder import Seat

LEAST_SCORE = 0.2
"""Of a seat in a close-up. Those of the whole bed look much alike, and the finder is surer of them."""
_LEAST_DISTANT_SCORE = 0.45
_CLOSE_UP = 1 / 8
"""The least size of a seat in a close-up, as a share of the picture's longer side."""
_FAR_OUT, _SAME_ROW, _COMPANY = 3, 0.2, 3
_CLEAR_OF_EDGE = 0.9
"""From a box's centre, in its longer side. Nearer, the finder may have boxed half of a cut clip."""


def worth_judging(seats: Sequence[Seat], size_wh: tuple[int, int]) -> list[Seat]:
    """Half a clip says nothing of the other half, and an inspection camera's next frame shows it whole."""
    return [
        seat
        for seat in seats
        if _is_close(seat.box, size_wh)
        or (seat.whole and seat.score >= _LEAST_DISTANT_SCORE and not _is_stray(seat, seats))
    ]


def stands(fastener: Fastener, size_wh: tuple[int, int]) -> bool:
    """A clip that the edge cuts can look broken or displaced."""
    x1, y1, x2, y2 = box = fastener.box
    to_edge = min(x1 + x2, y1 + y2, 2 * size_wh[0] - x1 - x2, 2 * size_wh[1] - y1 - y2) / 2
    is_clear = _is_close(box, size_wh) or to_edge >= _CLEAR_OF_EDGE * _side(box)
    return is_clear or fastener.state in ("normal", "missing")


def _is_stray(seat: Seat, seats: Sequence[Seat]) -> bool:
    """Far from the rails, and alone in that. The seats of a rail that was not found are all as far out."""
    offset = seat.offset
    if offset is None or offset < _FAR_OUT or len(seats) <= _COMPANY:
        return False
    return sum(abs((each.offset or 0) - offset) < _SAME_ROW * offset for each in seats) == 1


def _is_close(box: BoxXyxy, size_wh: tuple[int, int]) -> bool:
    return _side(box) >= _CLOSE_UP * max(size_wh)


def _side(box: BoxXyxy) -> float:
    return max(box[2] - box[0], box[3] - box[1])
