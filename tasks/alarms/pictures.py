"""An alarm's picture: the frame with its zones and the thing's box, and a close-up if the thing is small."""

from collections.abc import Sequence
from functools import lru_cache, partial

import cv2
import numpy as np

from ...infra.alarms import frames, watches
from ...infra.drawing import ZONE_BGR, draw_box, draw_line
from ...infra.frame_store import StoreAway, read_frame
from ...infra.ledger.jobs import NotNow
from ...infra.pictures import PictureError, decode
from ...schemas.config import FrameRoot
from ...schemas.evidence import Mark
from ...schemas.pictures import BoxXyxy, Pixels
from ...track.alarms.rule import Outline
from ..rule_call import RuleCall
from .rewinding import rule_of

LONG_SIDE_PX = 1280
_QUALITY = 78
_UNDER = ("fastener", "clip")
_CLOSE_UP = 0.36
"""Of the picture's shorter side."""


class Illustrator:
    """For one turn of the rules."""

    def __init__(self, call: RuleCall) -> None:
        self._call = call
        # One frame often shows several things.
        self._pixels = lru_cache(1)(partial(_decoded, call.config.frame_roots))

    def best_picture(self, marks: Sequence[Mark]) -> bytes | None:
        """A JPEG of the first whose file can still be read."""
        call = self._call
        for mark in marks:
            if (frame := frames.frame(call.db, mark.at.frame_id)) is None:
                continue
            try:
                pixels = self._pixels(frame.uri, frame.sha256, mark.kind in _UNDER)
            except (PictureError, StoreAway) as error:
                if call.patient and isinstance(error, StoreAway):
                    raise NotNow from None
                continue
            if mark.kind in _UNDER and mark.box:
                pixels, box = _around(pixels, mark.box)
                mark = mark.model_copy(update={"box": box})
            outlines: list[Outline] = []
            if rule := rule_of(mark):
                for look in watches.looks_at(call.db, mark.at.frame_id):
                    if look.detector in rule.DETECTORS:
                        outlines += rule.outlines(look, frame.camera, call.config)
            drawn = _overlaid(pixels, mark, outlines)
            return cv2.imencode(".jpg", drawn, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])[1].tobytes()
        return None


def _decoded(roots: Sequence[FrameRoot], uri: str, sha256: str | None, grey: bool) -> Pixels:
    return decode(read_frame(uri, roots, sha256), grey=grey).pixels


def _around(grey: Pixels, box: BoxXyxy) -> tuple[Pixels, BoxXyxy]:
    """The part of a strip that shows the box, brightened if it is dark, and the box within it."""
    x1, y1, x2, y2 = box
    side_px = 2 * min(grey.shape[:2])
    left = max(0, min(round(x1 + x2 - side_px) // 2, grey.shape[1] - side_px))
    top = max(0, min(round(y1 + y2 - side_px) // 2, len(grey) - side_px))
    part = grey[top : top + side_px, left : left + side_px]
    gain = max(1.0, 220 / max(float(np.percentile(part[::4, ::4], 99)), 1))
    shown = cv2.cvtColor(cv2.convertScaleAbs(part, alpha=gain), cv2.COLOR_GRAY2BGR)
    return np.asarray(shown, np.uint8), (x1 - left, y1 - top, x2 - left, y2 - top)


def _overlaid(pixels: Pixels, mark: Mark, outlines: Sequence[Outline]) -> Pixels:
    scale = min(1.0, LONG_SIDE_PX / max(pixels.shape))
    size_wh = max(1, round(scale * pixels.shape[1])), max(1, round(scale * len(pixels)))
    drawn = np.asarray(cv2.resize(pixels, size_wh), np.uint8)
    for points, zone in outlines:
        draw_line(drawn, [(x * scale, y * scale) for x, y in points], ZONE_BGR[zone])
    if mark.box:
        left, top, right, bottom = (edge * scale for edge in mark.box)
        _inset(drawn, pixels, mark.box, on_left=left + right > size_wh[0])
        label = mark.cause if mark.distance_m is None else f"{mark.cause} at {mark.distance_m:.0f} m"
        colour = ZONE_BGR["clearance" if mark.severity == "critical" else "warning"]
        draw_box(drawn, (left, top, right, bottom), label, colour)
    return drawn


def _inset(drawn: Pixels, pixels: Pixels, box: BoxXyxy, *, on_left: bool) -> None:
    left, top, right, bottom = box
    side_px, shown_px = (
        round(_CLOSE_UP * min(drawn.shape[:2])),
        round(2 * max(right - left, bottom - top, 24)),
    )
    if shown_px * len(drawn) / len(pixels) > side_px / 1.5:
        return
    patch = cv2.getRectSubPix(pixels, (shown_px, shown_px), ((left + right) / 2, (top + bottom) / 2))
    corner = drawn[:side_px, :side_px] if on_left else drawn[:side_px, -side_px:]
    corner[:] = 255
    corner[2:-2, 2:-2] = cv2.resize(patch, (side_px - 4, side_px - 4), interpolation=cv2.INTER_CUBIC)
