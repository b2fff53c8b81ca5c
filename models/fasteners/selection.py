"""Which of the finder's boxes are worth judging, and which faults are to be believed."""

from collections.abc import Sequence

from ...schemas.pictures import BoxXyxy
from ...schemas.trackbed import Fastener, FastenerState
from ...track.boxes import share_within
from ..parts.finder import Seat

LEAST_SCORE, SURE_SCORE = 0.2, 0.45
"""The finder's. Seats in a view of the whole bed look much alike, so it has to be sure of those."""
_PLAIN_SCORE, _LEAST_PROMINENCE = 0.7, 0.5
_DISTANT = 1 / 8
"""The largest seat in such a view, as a share of the picture's longer side."""
_CLOSE_UP = 0.25
"""The least size of a seat that is the subject of its picture, as a share of the picture's size."""
_FAR_OUT, _SAME_ROW, _COMPANY = 3, 0.2, 3
_SAME_SEAT = 0.2
"""Of a box, within a better one. Two seats never overlap."""
_CLEAR_OF_EDGE = 0.9
"""From a box's centre, in its longer side. Nearer, the finder may have boxed half of a cut clip."""


def worth_judging(seats: Sequence[Seat], size_wh: tuple[int, int]) -> list[Seat]:
    """Best first. Half a clip says nothing of the other half, and the next frame of a run shows it whole."""
    if seats and seats[0].score < _PLAIN_SCORE:
        # In a close-up that puzzles the finder, its small boxes are on stones and on parts of the seat.
        seats = sorted(seats, key=_prominence, reverse=True)
        seats = [seat for seat in seats if _prominence(seat) >= _LEAST_PROMINENCE * _prominence(seats[0])]
    return [
        seat
        for rank, seat in enumerate(seats)
        if _side(seat.box) >= _DISTANT * max(size_wh)
        or (seat.whole and seat.score >= SURE_SCORE and not _is_stray(seat, seats))
        if all(share_within(seat.box, better.box) < _SAME_SEAT for better in seats[:rank])
    ]


def believed(state: FastenerState, seat: Seat, best: Seat, size_wh: tuple[int, int], upright: bool) -> bool:
    """Ballast that is taken for a seat, or a clip that the frame's edge cuts, can look like any fault.
    Only the edges that the track crosses count: no later frame shows a seat further from the others."""
    if state == "normal":
        return True
    if seat.score < SURE_SCORE and seat != best:
        return False
    x1, y1, x2, y2 = seat.box
    if (x2 - x1) * (y2 - y1) >= _CLOSE_UP**2 * size_wh[0] * size_wh[1]:
        return True
    centre, length = ((y1 + y2) / 2, size_wh[1]) if upright else ((x1 + x2) / 2, size_wh[0])
    is_clear = min(centre, length - centre) >= _CLEAR_OF_EDGE * _side(seat.box)
    return is_clear or (state == "missing" and seat.label == "empty_seat" and seat.score >= SURE_SCORE)


def is_idle_doubt(fastener: Fastener, seat: Seat, best: Seat) -> bool:
    """A stone beside the rail: the finder is unsure of it, though sure of others, and it shows no fault."""
    return fastener.review and fastener.state == "normal" and seat.score < _PLAIN_SCORE <= best.score


def _is_stray(seat: Seat, seats: Sequence[Seat]) -> bool:
    """Far from the rails, and alone in that. The seats of a rail that was not found are all as far out."""
    offset = seat.offset
    if offset is None or offset < _FAR_OUT or len(seats) <= _COMPANY:
        return False
    return sum(abs((each.offset or 0) - offset) < _SAME_ROW * offset for each in seats) == 1


def _prominence(seat: Seat) -> float:
    return seat.score * _side(seat.box)


def _side(box: BoxXyxy) -> float:
    return max(box[2] - box[0], box[3] - box[1])
