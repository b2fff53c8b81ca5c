"""Where a run's frames come from: a folder that stays as it is, or pixels that are spooled."""

import math
import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Protocol

import numpy as np

from ...infra.crops import crop_jpeg
from ...infra.pictures import list_pictures
from ...schemas.frames import View
from ...schemas.pictures import BoxXyxy, Pixels
from ...web.wording import clock, count
from .crops import read_pixels
from .errors import CannotRun
from .odometer import OdometerLog
from .spool import Spool
from .video import DEFAULT_FPS, Video, VideoFrame

ENCODERS = min(os.cpu_count() or 1, 4)
NOMINAL_FPS = 1.0
"""Stands in for the rate of a folder that has no times. Only the even spacing matters."""


@dataclass(frozen=True, kw_only=True, slots=True)
class SourceFrame:
    name: str | int
    """The path within the folder, or the video's frame number."""
    time_s: float
    odometer_m: float | None
    path: str
    camera: str | None = None
    """Only for a frame of one of the source's further cameras."""


@dataclass(frozen=True, kw_only=True)
class Window:
    """Which frames to take, and how they are timed."""

    fps: float | None = None
    start_s: float = 0.0
    duration_s: float = math.inf
    log_offset_s: float | None = None
    """From the odometer log's first row to the source's first frame."""

    @property
    def end_s(self) -> float:
        return self.start_s + self.duration_s


@dataclass(kw_only=True)
class About:
    """What a source tells the report."""

    title: str
    expected: int | None
    """About how many frames will come."""
    end_s: float = 0.0
    """The time of its last frame, as far as that is known."""
    simulated: bool = False
    timed: bool = True
    """Whether the frames' times are real, not merely evenly spaced."""
    losses: list[str] = field(default_factory=list)
    """Stretches that never became frames."""
    log: OdometerLog | None = None
    cameras: dict[str, View] = field(default_factory=dict)
    """Any besides the main one. Such a source must let all its frames wait at once."""


class Source(Protocol):
    about: About
    root: Path
    """Every frame's file lies under this folder."""
    max_waiting: int
    """How many frames may be sent ahead of the workers."""

    def frames(self) -> Generator[SourceFrame]: ...

    def preview(self, spacing_s: float) -> Iterator[Pixels]:
        """Readable pictures from the start on, about this far apart, apart from the run itself."""
        ...

    def release(self, frame: SourceFrame, boxes: Sequence[BoxXyxy], has_obstacle: bool) -> None:
        """The workers have finished with `frame`, and found signs at `boxes`."""

    def crop(self, frame: SourceFrame, box: BoxXyxy) -> bytes | None:
        """A small JPEG of a sign, unless the picture is gone."""
        ...


class FolderSource:
    max_waiting = 2000

    def __init__(self, folder: Path, window: Window, log: OdometerLog | None) -> None:
        self.root = folder.resolve()
        paths = list_pictures(self.root)
        if not paths:
            raise CannotRun(f"{folder} holds no pictures. For a video, name the file itself.")
        names = [path.relative_to(self.root).as_posix() for path in paths]
        joined = log.join_pictures(self.root, names, window.fps) if log else None
        odometer_m = joined.odometer_m if joined else np.full(len(names), np.nan)
        times_s = joined.times_s if joined else None
        timed = times_s is not None or window.fps is not None
        if not timed and (window.start_s or window.duration_s < math.inf):
            raise CannotRun(
                "--start and --duration need the pictures' times. Give the camera's rate with --fps."
            )
        if times_s is None:
            times_s = np.arange(len(names)) / (window.fps or NOMINAL_FPS)
        self._frames = [
            SourceFrame(name=name, time_s=time_s, odometer_m=_known(reading_m), path=str(path))
            for name, time_s, reading_m, path in zip(
                names, times_s.tolist(), odometer_m.tolist(), paths, strict=True
            )
            if window.start_s <= time_s + 1e-6 < window.end_s
        ]
        if not self._frames:
            raise CannotRun(
                f"--start and --duration leave no picture: {folder} has {count(len(names), 'picture')} "
                f"over {clock(times_s[-1])}."
            )
        self.about = About(
            title=str(folder),
            expected=len(self._frames),
            end_s=max(frame.time_s for frame in self._frames),
            timed=timed,
            log=log,
        )

    def frames(self) -> Generator[SourceFrame]:
        yield from self._frames

    def preview(self, spacing_s: float) -> Iterator[Pixels]:
        for _, frames in groupby(self._frames, key=lambda frame: frame.time_s // spacing_s):
            if (pixels := read_pixels(Path(next(frames).path))) is not None:
                yield pixels

    def release(self, frame: SourceFrame, boxes: Sequence[BoxXyxy], has_obstacle: bool) -> None:
        """The pictures are the user's, and stay."""

    def crop(self, frame: SourceFrame, box: BoxXyxy) -> bytes | None:
        pixels = read_pixels(Path(frame.path))
        return None if pixels is None else crop_jpeg(pixels, box)


class SpooledSource(ABC):
    """The part that every source of pixels shares."""

    max_waiting = 256

    def __init__(self, spool: Spool) -> None:
        self.spool = spool
        self.root = spool.folder

    @abstractmethod
    def shots(self) -> Iterator[tuple[VideoFrame, float]]:
        """Each frame with its odometer reading, or NaN."""

    def frames(self) -> Generator[SourceFrame]:
        # Encoding a frame costs more than decoding it, and would cap the rate of a machine with many cores.
        with ThreadPoolExecutor(ENCODERS) as pool:
            encoding: deque[Future[SourceFrame]] = deque()
            for frame, odometer_m in self.shots():
                encoding.append(pool.submit(self._put, frame, odometer_m))
                if len(encoding) > ENCODERS:
                    yield encoding.popleft().result()
            yield from (future.result() for future in encoding)

    def preview(self, spacing_s: float) -> Iterator[Pixels]:
        """A source that cannot be read twice gives none."""
        return iter(())

    def _put(self, frame: VideoFrame, odometer_m: float) -> SourceFrame:
        path = self.spool.put(frame.number, frame.pixels)
        return SourceFrame(
            name=frame.number, time_s=frame.time_s, odometer_m=_known(odometer_m), path=str(path)
        )

    def release(self, frame: SourceFrame, boxes: Sequence[BoxXyxy], has_obstacle: bool) -> None:
        self.spool.release(Path(frame.path), boxes, has_obstacle)

    def crop(self, frame: SourceFrame, box: BoxXyxy) -> bytes | None:
        return self.spool.crop(Path(frame.path), box)


class VideoSource(SpooledSource):
    def __init__(self, path: Path, window: Window, log: OdometerLog | None, spool: Spool) -> None:
        super().__init__(spool)
        self._video = video = Video(path)
        self._window = window
        self._fps = window.fps or DEFAULT_FPS
        self._reading_at = log.join_video(video.duration_s) if log else None
        lasting_s = min(window.end_s, video.duration_s or math.inf) - window.start_s
        if lasting_s <= 0:
            raise CannotRun(f"--start is past the end: {path} lasts {clock(video.duration_s or 0)}.")
        self.about = About(
            title=str(path),
            expected=math.ceil(lasting_s * min(self._fps, video.fps)) if lasting_s < math.inf else None,
            end_s=window.start_s + (lasting_s if lasting_s < math.inf else 0),
            log=log,
            losses=video.losses,
        )

    def shots(self) -> Iterator[tuple[VideoFrame, float]]:
        for frame in self._video.frames(self._fps, self._window.start_s, self._window.end_s):
            yield frame, self._reading_at(frame.number, frame.time_s) if self._reading_at else math.nan

    def preview(self, spacing_s: float) -> Iterator[Pixels]:
        frames = Video(self._video.path).frames(1 / spacing_s, self._window.start_s, self._window.end_s)
        return (frame.pixels for frame in frames)


def open_source(path: Path, window: Window, log: OdometerLog | None, spool: Spool) -> Source:
    if path.is_dir():
        return FolderSource(path, window, log)
    if path.is_file():
        return VideoSource(path, window, log, spool)
    raise CannotRun(f"{path} is not a folder or a file.")


def _known(reading_m: float) -> float | None:
    return None if math.isnan(reading_m) else reading_m
