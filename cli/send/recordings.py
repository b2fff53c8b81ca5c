"""Sources that are complete: a folder of pictures, or a video file."""

import math
from collections.abc import Generator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from ...infra.pictures import PictureError, check_whole, list_pictures
from ...schemas.frames import MAX_UPLOAD_BYTES
from ..run.errors import CannotRun
from ..run.gnss import GnssLog, Trace
from ..run.odometer import OdometerLog
from ..run.progress import say
from ..run.readings import Floats
from ..run.sources import NOMINAL_FPS
from ..run.spool import as_jpeg
from ..run.video import DEFAULT_FPS, Video
from .shots import Shot, Whereabouts, stamp, whereabouts


@dataclass(frozen=True, kw_only=True)
class Logs:
    odometer: OdometerLog | None
    gnss: GnssLog | None

    @property
    def given(self) -> list[OdometerLog]:
        """One that names its frames comes first: its times can then place the other."""
        return sorted(filter(None, (self.odometer, self.gnss)), key=lambda log: log.is_by_time)

    def whereabouts(self, joined: Mapping[OdometerLog, Floats], count: int) -> list[Whereabouts]:
        odometer_m, path_m = (log and joined[log] for log in (self.odometer, self.gnss))
        return whereabouts(odometer_m, path_m, self.gnss.trace if self.gnss else Trace(), count)


def _run_name(camera: str, path: Path) -> str:
    """The same each time that this recording is sent."""
    return f"{datetime.fromtimestamp(path.stat().st_mtime, UTC):%Y-%m-%d-%H%M%S}-{camera}"[:200]


class Folder:
    live = False

    def __init__(
        self, folder: Path, camera: str, logs: Logs, fps: float | None, started_s: float | None, *, copy: bool
    ) -> None:
        self._camera, self._copy, self._folder = camera, copy, folder.resolve()
        self._paths = list_pictures(self._folder)
        if not self._paths:
            raise CannotRun(f"{folder} holds no pictures. To wait for some, add --watch.")
        self.name = _run_name(camera, self._paths[0])
        self.expected: int | None = len(self._paths)
        self.losses: list[str] = []
        self._names = [path.relative_to(self._folder).as_posix() for path in self._paths]
        times_s = None if fps is None else np.arange(len(self._paths)) / fps
        joined: dict[OdometerLog, Floats] = {}
        for log in logs.given:
            if times_s is None and (written_s := self._times_written(log)) is not None:
                times_s, started_s = written_s - written_s[0], float(written_s[0])
            log.started_s = started_s
            join = log.join_pictures(self._folder, self._names, fps, times_s)
            joined[log], times_s, started_s = join.odometer_m, join.times_s, started_s or log.started_s
            if np.isnan(join.odometer_m).all():
                raise CannotRun(f"{log.path} has a reading for none of the pictures in {folder}.")
            for remark in log.remarks(join.odometer_m):
                say(remark)
        self._where = logs.whereabouts(joined, len(self._paths))
        times_s = np.arange(len(self._paths)) / NOMINAL_FPS if times_s is None else times_s
        self._times_s: list[float] = (times_s + (started_s or self._paths[0].stat().st_mtime)).tolist()

    def _times_written(self, log: OdometerLog) -> Floats | None:
        """The files' own times, if they are those of the trip and not of a copy made later."""
        if (readings := log.by_clock() if log.is_by_time else None) is None:
            return None
        written_s = np.array([path.stat().st_mtime for path in self._paths])
        within = (readings.logged[0] <= written_s) & (written_s <= readings.logged[-1])
        return written_s if (np.diff(written_s) >= 0).all() and within.mean() > 0.5 else None

    def shots(self, run: str, marks: Mapping[str, str]) -> Generator[Shot]:
        for path, name, time_s, where in zip(
            self._paths, self._names, self._times_s, self._where, strict=True
        ):
            key = f"folder\n{run}\n{self._camera}\n{name}"
            try:
                facts = path.stat()
                if marks.get(key) == stamp(facts):
                    continue
                if self._copy and not 0 < facts.st_size <= MAX_UPLOAD_BYTES:
                    raise OSError(0, f"it is empty, or larger than {MAX_UPLOAD_BYTES // 2**20} MiB")
                picture, uri = (path.read_bytes(), None) if self._copy else (None, path.as_uri())
                if picture:
                    check_whole(picture)  # The server would not know the file's name.
            except (OSError, PictureError) as error:
                self.losses.append(f"{path} was not sent: {getattr(error, 'strerror', error)}.")
                continue
            done = {key: stamp(facts)}
            yield Shot(camera=self._camera, time_s=time_s, where=where, picture=picture, uri=uri, marks=done)


class VideoFile:
    live = False

    def __init__(
        self, path: Path, camera: str, logs: Logs, fps: float | None, started_s: float | None
    ) -> None:
        self._camera, self._logs, self._fps = camera, logs, fps or DEFAULT_FPS
        self._video = video = Video(path)
        self.name = _run_name(camera, path)
        self.expected = math.ceil(video.duration_s * min(self._fps, video.fps)) if video.duration_s else None
        self.losses = video.losses
        self._joins = {}
        for log in logs.given:
            log.started_s = started_s
            self._joins[log] = log.join_video(video.duration_s)
            started_s = started_s or log.started_s
        self._started_s = started_s or path.stat().st_mtime - (video.duration_s or 0)

    def shots(self, run: str, marks: Mapping[str, str]) -> Generator[Shot]:
        path = self._video.path
        key = f"video\n{run}\n{self._camera}\n{path.name}\n{stamp(path.stat())}"
        sent_s = float(marks.get(key, -1))
        readings: dict[OdometerLog, list[float]] = {log: [] for log in self._joins}
        # From a whole number of intervals on, the same frames are taken as from the start.
        for frame in self._video.frames(self._fps, max(0, math.floor(sent_s * self._fps) / self._fps)):
            if frame.time_s <= sent_s + 1e-4:
                continue
            for log, join in self._joins.items():
                readings[log].append(join(frame.number, frame.time_s))
            yield Shot(
                camera=self._camera,
                time_s=self._started_s + frame.time_s,
                where=self._logs.whereabouts(
                    {log: np.array(so_far[-1:]) for log, so_far in readings.items()}, 1
                )[0],
                picture=as_jpeg(frame.pixels),
                marks={key: str(frame.time_s)},
            )
        for remark in (
            remark for log, so_far in readings.items() for remark in log.remarks(np.array(so_far))
        ):
            say(remark)
