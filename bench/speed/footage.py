"""The files that the system is timed on, and the messages of a vehicle that takes them at 160 km/h."""

import json
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, Self

import cv2

from ...infra.pictures import decode
from ...simulator.trackbed.views import SQUARE_BED
from ..frames import FORWARD_WH, chosen, simulated_bed, simulated_ride

Camera = Literal["forward", "downward"]
RATES: Mapping[Camera, int] = {"forward": 15, "downward": 76}
"""Frames a second."""
_SPEED_MPS = 160 / 3.6
_DOWNWARD_WH = (512, 512)
_MOST_FILES = {"forward": 100, "downward": 150}
_START = datetime(2027, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Footage:
    files: Mapping[Camera, list[Path]]
    is_simulated: bool
    bucket: str | None = None
    """Where the files are, if they have been moved to S3 storage."""

    @classmethod
    def write(cls, folder: Path, source: Path | None) -> Self:
        """Real forward frames are copied as they are. Downward ones are stored in grey."""
        folder.mkdir()
        if source is None:
            ahead = islice(simulated_ride(), _MOST_FILES["forward"])
            bed = simulated_bed(SQUARE_BED, _MOST_FILES["downward"])
        else:
            ahead = []
            for index, path in enumerate(chosen(source, FORWARD_WH, _MOST_FILES["forward"])):
                shutil.copyfile(path, folder / f"forward-{index:03}{path.suffix}")
            paths = chosen(source, _DOWNWARD_WH, _MOST_FILES["downward"])
            bed = (decode(path.read_bytes(), grey=True).pixels for path in paths)
        for camera, frames in (("forward", ahead), ("downward", bed)):
            for index, pixels in enumerate(frames):
                cv2.imwrite(str(folder / f"{camera}-{index:03}.jpg"), pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])
        return cls({camera: sorted(folder.glob(f"{camera}-*")) for camera in RATES}, source is None)

    def message(
        self, run: str, camera: Camera, seq: int, file: Path | None = None, later_s: float = 0
    ) -> str:
        """The files come round again and again, each time as a new frame."""
        files, time_s = self.files[camera], seq / RATES[camera] + later_s
        fields = {"camera": camera, "run": run, "seq": seq, "view": camera, "odometer_m": _SPEED_MPS * time_s}
        file = file or files[seq % len(files)]
        uri = f"{self.bucket}/{file.name}" if self.bucket else file.as_uri()
        return json.dumps(
            fields | {"captured_at": (_START + timedelta(seconds=time_s)).isoformat(), "uri": uri}
        )

    def messages(self, run: str, counts: Mapping[Camera, int]) -> list[str]:
        return [self.message(run, camera, seq) for _, camera, seq in in_time(counts)]

    def described(self) -> dict[str, object]:
        sizes = [decode(files[0].read_bytes()).source_size_wh for files in self.files.values()]
        return {
            "input_size": " and ".join(f"{width}x{height}" for width, height in sizes),
            "files": {camera: len(files) for camera, files in self.files.items()},
            "simulated": self.is_simulated,
        }


def on_footage(
    benchmark: Callable[[Path, Footage], dict[str, object]],
) -> Callable[[Path | None], dict[str, object]]:
    """Gives it a temporary folder to work in, and the footage from a user's folder or the simulator."""

    def run(source: Path | None) -> dict[str, object]:
        with TemporaryDirectory(prefix="lineside-bench-") as folder:
            return benchmark(Path(folder), Footage.write(Path(folder, "frames"), source))

    return run


def for_seconds(seconds: float) -> dict[Camera, int]:
    return {camera: round(rate * seconds) for camera, rate in RATES.items()}


def in_time(counts: Mapping[Camera, int]) -> list[tuple[float, Camera, int]]:
    """Each frame's second, camera and `seq`, in the order taken."""
    frames: list[tuple[float, Camera, int]] = [
        (seq / RATES[camera], camera, seq) for camera, count in counts.items() for seq in range(count)
    ]
    return sorted(frames)
