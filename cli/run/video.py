"""Reads a video file's frames, with the number and time that each has in the whole file."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ...schemas.pictures import Pixels
from ...web.wording import clock
from .errors import CannotRun

DEFAULT_FPS = 15.0
"""At 160 km/h a post is then legible in several frames."""
MAX_DAMAGED_FRAMES = 2000
"""OpenCV reports a damaged frame and the end of the file alike, so this many failures running are the end."""
_RECORDINGS = {".avi", ".flv", ".m4v", ".mkv", ".mov", ".mp4", ".mpg", ".mts", ".ts", ".webm", ".wmv"}


@dataclass(frozen=True, kw_only=True)
class VideoFrame:
    number: int
    time_s: float
    pixels: Pixels


class Video:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.losses: list[str] = []
        """The stretches that could not be decoded, known once the frames have been read."""
        capture = self._open()
        # FFmpeg plays a text file as a film of a terminal.
        if capture.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"ansi") or not capture.grab():
            advice = "Give a video or a folder of pictures; an odometer log goes after --odometer."
            if path.suffix.lower() in _RECORDINGS:
                advice = "If its recording was cut off, mend it first."
            raise CannotRun(f"{path} is not a video that can be decoded. {advice}")
        self.fps: float = capture.get(cv2.CAP_PROP_FPS)
        count = capture.get(cv2.CAP_PROP_FRAME_COUNT)
        self.duration_s: float | None = count / self.fps if count > 0 else None

    def frames(self, fps: float, start_s: float = 0.0, end_s: float = math.inf) -> Iterator[VideoFrame]:
        """The first frame in each 1/`fps` of a second. The others are decoded but not converted."""
        capture, first = self._seek(start_s)
        last_slot, time_s, step_s, next_number = -1, -1 / self.fps, 1 / self.fps, first
        for number, stamp_s in _grabs(capture, first):
            previous_s = time_s
            # Bare streams have no time stamps, and AVI has none on its last frames.
            time_s = stamp_s if stamp_s > previous_s else previous_s + step_s
            if number > next_number and time_s > start_s:
                self.losses.append(
                    f"{self.path.name} is damaged from {clock(max(previous_s, start_s))} to {clock(time_s)}: "
                    f"frames {next_number} to {number - 1} could not be decoded."
                )
            elif number > first:
                step_s = time_s - previous_s
            next_number = number + 1
            if time_s >= end_s - 1e-6:
                return
            # Some containers round their time stamps to the millisecond.
            slot = math.floor((time_s - start_s + 1e-3) * fps)
            if slot > last_slot:
                last_slot = slot
                pixels = capture.retrieve()[1].astype(np.uint8, copy=False)
                yield VideoFrame(number=number, time_s=time_s, pixels=pixels)
        self._check_end(time_s + step_s, end_s)

    def _check_end(self, reached_s: float, end_s: float) -> None:
        if self.duration_s is None:
            return
        # The stated length may be that of a sound track, which can outlast the pictures a little.
        if min(self.duration_s, end_s) - reached_s > min(1.0, self.duration_s / 5):
            self.losses.append(
                f"{self.path.name} is cut off: it ends at {clock(reached_s)} of the {clock(self.duration_s)} "
                "that it states."
            )

    def _open(self, *, packets_only: bool = False) -> cv2.VideoCapture:
        os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
        level = cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
        options = [cv2.CAP_PROP_FORMAT, -1] if packets_only else []
        capture = cv2.VideoCapture(str(self.path.absolute()), cv2.CAP_FFMPEG, options)
        cv2.utils.logging.setLogLevel(level)
        return capture

    def _seek(self, start_s: float) -> tuple[cv2.VideoCapture, int]:
        """A capture whose next frame is at or before `start_s`, and that frame's number.

        OpenCV seeks and numbers as if the rate were constant, which a phone's or a recorder's is not.
        """
        early_s = 1.0
        while early_s < start_s:
            capture = self._open()
            capture.set(cv2.CAP_PROP_POS_MSEC, (start_s - early_s) * 1000)
            if capture.grab() and 0 < (found_s := capture.get(cv2.CAP_PROP_POS_MSEC) / 1000) < start_s - 1e-3:
                return capture, self._frames_up_to(found_s)
            early_s *= 4
        return self._open(), 0

    def _frames_up_to(self, time_s: float) -> int:
        """Counts without decoding. Packets are stored a little out of order, and an edit hides some."""
        count = 0
        for _, stamp_s in _grabs(self._open(packets_only=True), 0):
            if stamp_s > time_s + 5:
                break
            count += 0 <= stamp_s <= time_s
        return count


def _grabs(capture: cv2.VideoCapture, number: int) -> Iterator[tuple[int, float]]:
    """Steps through the frames, giving the number and time stamp of each one that is whole."""
    failures = 0
    while failures < MAX_DAMAGED_FRAMES:
        if capture.grab():
            failures = 0
            yield number, capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        else:
            failures += 1
        number += 1
