"""How far boxes in a picture overlap."""

from ..schemas.pictures import BoxXyxy


def iou(one: BoxXyxy, other: BoxXyxy) -> float:
    """Intersection over union."""
    shared = _shared(one, other)
    return shared / (_shared(one, one) + _shared(other, other) - shared) if shared else 0


def share_within(box: BoxXyxy, other: BoxXyxy, margin: float = 0) -> float:
    """`margin` widens `other` on every side, by this share of its height."""
    x1, y1, x2, y2 = other
    by = margin * (y2 - y1)
    shared = _shared(box, (x1 - by, y1 - by, x2 + by, y2 + by))
    return shared / _shared(box, box) if shared else 0


def _shared(one: BoxXyxy, other: BoxXyxy) -> float:
    (a, b, c, d), (e, f, g, h) = one, other
    if e >= c or a >= g or f >= d or b >= h:
        return 0
    return max(0, min(c, g) - max(a, e)) * max(0, min(d, h) - max(b, f))
