"""Where to look: the far track at full resolution, and each nearer stretch at half the scale of the last."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...schemas.pictures import BoxXyxy, Picture, Pixels
from ...track.corridor import Corridor
from ..boxes import BoxFinder, Found
from ..pixels import mirrored, overview, padded, resized, shrunk

_TRACK_WH = 416, 256
_ABOVE_FAR_END_PX = 72
"""Room for a lorry that stands where the rails end."""
_OVERVIEW_PX = 256


class Window(NamedTuple):
    picture: Picture
    """Its `source_size_wh` is the part of the frame that it shows."""
    corner_xy: tuple[int, int]
    mirrored: bool = False

    def mirror(self) -> "Window":
        pixels = mirrored(self.picture.pixels)
        return Window(replace(self.picture, pixels=pixels), self.corner_xy, not self.mirrored)

    def in_frame(self, box: BoxXyxy) -> BoxXyxy:
        (x, y), (left, top, right, bottom), width = self.corner_xy, box, self.picture.source_size_wh[0]
        if self.mirrored:
            left, right = width - right, width - left
        return left + x, top + y, right + x, bottom + y


def search(finder: BoxFinder, windows: list[Window]) -> list[list[Found]]:
    """What is in each window, in the frame's pixels."""
    return [
        [each._replace(box=seen.in_frame(each.box)) for each in found]
        for seen, found in zip(windows, finder.find([seen.picture for seen in windows]), strict=True)
    ]


def window(frame: Pixels, centre_xy: tuple[float, float], size_wh: tuple[int, int], step: float) -> Window:
    """Always of `size_wh`, so that an engine meets few shapes. `step` frame pixels make one of its own."""
    wanted, whole = np.rint(np.multiply(size_wh, step)).astype(int), frame.shape[1::-1]
    x, y = np.clip(centre_xy - wanted / 2, 0, np.maximum(whole - wanted, 0)).astype(int).tolist()
    part = frame[y : y + wanted[1], x : x + wanted[0]]
    width, height = np.clip(np.rint(np.divide(part.shape[1::-1], step)), 1, size_wh).astype(int).tolist()
    pixels = padded(resized(shrunk(part, 2 * max(width, height)), (width, height)), size_wh)
    return Window(Picture(pixels=pixels, source_size_wh=(int(wanted[0]), int(wanted[1]))), (x, y))


def along(track: Corridor, picture: Picture) -> Iterator[Window]:
    """A thing too large for one window is whole in a later one, and the last shows the whole frame."""
    (width, height), far, step = _TRACK_WH, track.far_row(1.5), 1
    frame, far_x = picture.pixels, float(track.centre_px(far))
    while step * width < frame.shape[1]:
        top = far - _ABOVE_FAR_END_PX * step
        near_x = float(track.centre_px(min(top + height * step, len(frame))))
        # On a curve that the window cannot hold, the next one sees the nearer part well enough.
        x = far_x + float(np.clip((near_x - far_x) / 2, -width * step / 4, width * step / 4))
        yield window(frame, (x, top + height * step / 2), _TRACK_WH, step)
        step *= 2
    yield _whole(picture, _OVERVIEW_PX)


def everywhere(picture: Picture, long_side_px: int) -> list[Window]:
    """For a picture with no track to follow."""
    return [_whole(picture, side_px) for side_px in (long_side_px, _OVERVIEW_PX)]


def _whole(picture: Picture, long_side_px: int) -> Window:
    return Window(
        Picture(pixels=overview(picture, long_side_px), source_size_wh=picture.source_size_wh), (0, 0)
    )
