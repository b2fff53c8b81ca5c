"""Real vehicles and pedestrians, cut out of pictures so that they can be set on any track."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from ...schemas.pictures import Pixels
from ...simulator.obstacles.sprites import tight
from ...track.boxes import share_within
from .frames import Frame

_DAYLIGHT = 90
_LEAST_HEIGHT_PX = 22
_CUT_HEIGHT_PX = 72
_MARGIN_PX = 8
_VIDEO_STEP = 6


def vehicles(frames: Iterable[Frame]) -> Iterator[Pixels]:
    """Those that stand free and that the teacher is sure of, parted from their background by GrabCut."""
    for frame in frames:
        if frame.pixels.mean() < _DAYLIGHT:  # At night only the lamps show.
            continue
        sure = [thing for thing in frame.notes.things if thing.score > 0.9]
        for thing in sure:
            (x1, y1, x2, y2), (height, width) = thing.box, frame.pixels.shape[:2]
            free = sum(share_within(thing.box, other.box) for other in sure) < 1.06
            whole = 4 < x1 < x2 < width - 4 and y2 < 0.88 * height
            if (
                thing.kind != "vehicle"
                or thing.score < 0.98
                or y2 - y1 < _LEAST_HEIGHT_PX
                or not (free and whole)
            ):
                continue
            scale = _CUT_HEIGHT_PX / (y2 - y1)
            size = round((x2 - x1) * scale) + 2 * _MARGIN_PX, _CUT_HEIGHT_PX + 2 * _MARGIN_PX
            moved = np.array([[scale, 0, _MARGIN_PX - x1 * scale], [0, scale, _MARGIN_PX - y1 * scale]])
            crop = cv2.warpAffine(
                frame.pixels, moved, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
            )
            guess, middle = np.full(crop.shape[:2], cv2.GC_BGD, np.uint8), (size[0] / 2, size[1] / 2)
            inner = np.subtract(size, 2 * _MARGIN_PX)
            guess[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX] = cv2.GC_PR_BGD
            for share, mark in ((1, cv2.GC_PR_FGD), (0.72, cv2.GC_FGD)):
                cv2.ellipse(guess, (middle, (inner * share).tolist(), 0), [mark], cv2.FILLED)
            cv2.grabCut(
                crop, guess, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 2, cv2.GC_INIT_WITH_MASK
            )
            yield _cut(crop, guess % 2 == 1)


def pedestrians(video: Path) -> Iterator[Pixels]:
    """Whatever walks alone past a fixed camera."""
    capture, frames = cv2.VideoCapture(str(video)), list[np.ndarray]()
    while (read := capture.read())[0]:
        frames.append(read[1])
        for _ in range(_VIDEO_STEP - 1):
            capture.grab()
    if not frames:
        raise FileNotFoundError(f"{video} is not a video that can be read.")
    empty = np.median(frames[::5], axis=0).astype(np.uint8)
    for frame in frames:
        moving = (cv2.absdiff(frame, empty).max(axis=2) > 45).astype(np.uint8)
        _, parts, stats, _ = cv2.connectedComponentsWithStats(
            cv2.morphologyEx(moving, cv2.MORPH_CLOSE, np.ones((5, 3)))
        )
        for index, (x, y, width, height, area) in enumerate(stats):
            whole = 0 < x < frame.shape[1] - width and 0 < y < len(frame) - height
            if whole and height > 66 and 0.27 < width / height < 0.6 and area > 0.38 * width * height:
                place = np.s_[y - 1 : y + height + 1, x - 1 : x + width + 1]
                yield _cut(frame[place], parts[place] == index)


def _cut(pixels: np.ndarray, inside: np.ndarray) -> Pixels:
    """The edge is drawn in a little, to leave the old background behind."""
    opacity = np.clip(cv2.GaussianBlur(inside.astype(np.float32), (0, 0), 0.9) * 2 - 0.9, 0, 1)
    return tight(np.dstack([pixels, (255 * opacity).astype(np.uint8)]))
