"""RTSP cameras: a thread for each, since OpenCV lets go of the interpreter while it waits and decodes."""

import logging
import math
import os
import queue
import threading
import time
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import cv2
import numpy as np

from ...client.links import without_secrets
from ..run.spool import as_jpeg
from ..run.video import DEFAULT_FPS
from .addresses import Address
from .following import LiveLogs
from .shots import Shot

log = logging.getLogger(__name__)

_OPEN_MS, _READ_MS = 10_000, 5_000
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.25, 5.0
_CLOCK_DRIFT = 1e-3
_MOST_UNDECODED = 500
"""After connecting or a lost packet, no frame can be decoded until the next key frame."""


class StreamClock:
    """When a frame was taken, by this machine's clock. Frames arrive in bursts, but their stamps are even."""

    def __init__(self) -> None:
        self._zero_s, self._stamp_s = math.inf, -math.inf

    def time_of(self, stamp_s: float, arrived_s: float) -> float:
        # The frame that came soonest after its stamp was delayed least.
        is_steady = stamp_s > self._stamp_s and arrived_s - stamp_s < self._zero_s + _READ_MS / 1000
        crept_s = self._zero_s + _CLOCK_DRIFT * (stamp_s - self._stamp_s) if is_steady else math.inf
        self._zero_s, self._stamp_s = min(crept_s, arrived_s - stamp_s), stamp_s
        return self._zero_s + stamp_s


def _grab(capture: cv2.VideoCapture) -> bool:
    """False if the stream has ended or is silent. OpenCV reports a frame that it cannot decode alike."""
    for _ in range(_MOST_UNDECODED):
        began = time.monotonic()
        if capture.grab():
            return True
        if time.monotonic() - began > _READ_MS / 2000:
            break
    return False


class Cameras:
    live = True
    expected: int | None = None

    def __init__(self, addresses: Sequence[Address], logs: LiveLogs, fps: float | None) -> None:
        self.name = addresses[0].camera if len(addresses) == 1 else "cameras"
        self.losses: list[str] = []
        self._addresses, self._logs, self._fps = addresses, logs, fps or DEFAULT_FPS
        self.views = {address.camera: address.view for address in addresses}
        self._shots = queue.Queue[Shot](maxsize=256)
        self._closing = threading.Event()

    def shots(self, run: str, marks: Mapping[str, str]) -> Generator[Shot | None]:
        # Their messages quote the URL, password and all.
        os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
        # Or one camera that does not answer would keep all others from connecting.
        os.environ["OPENCV_FFMPEG_IS_THREAD_SAFE"] = "1"
        os.environ.setdefault("OPENCV_FFMPEG_CAPTURE_OPTIONS", "rtsp_transport;tcp")
        cv2.setNumThreads(1)
        threads = [threading.Thread(target=self._watch, args=[each], daemon=True) for each in self._addresses]
        for thread in threads:
            thread.start()
        held = deque[Shot]()
        try:
            while True:
                with suppress(queue.Empty):
                    held.append(self._shots.get(timeout=0.05))
                held.extend(self._shots.get() for _ in range(self._shots.qsize()))
                self._logs.follow()
                while held and (
                    where := self._logs.where("", held[0].time_s, abs(time.time() - held[0].time_s))
                ):
                    yield replace(held.popleft(), where=where)
                yield None
        finally:
            self._closing.set()
            # A thread that is inside OpenCV when Python exits aborts the process.
            for thread in threads:
                while thread.is_alive():
                    with suppress(queue.Empty):
                        self._shots.get(timeout=0.01)

    def _watch(self, address: Address) -> None:
        who = f"Camera {address.camera} at {without_secrets(address.url)}"
        options = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, _OPEN_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, _READ_MS]
        pause_s, is_away = _FIRST_PAUSE_S, False
        while not self._closing.is_set():
            fault = "cannot be opened; check its address and password"
            capture = cv2.VideoCapture(address.url, cv2.CAP_FFMPEG, [*options, cv2.CAP_PROP_N_THREADS, 1])
            with suppress(cv2.error):
                for shot in self._frames(address, capture):
                    if is_away:
                        log.warning("%s is back.", who)
                    pause_s, is_away, fault = _FIRST_PAUSE_S, False, "has stopped"
                    self._shots.put(shot)
            capture.release()
            if not is_away and not self._closing.is_set():
                log.warning("%s %s. It will be tried until it answers.", who, fault)
            self._closing.wait(pause_s)
            pause_s, is_away = min(2 * pause_s, _LONGEST_PAUSE_S), True

    def _frames(self, address: Address, capture: cv2.VideoCapture) -> Generator[Shot]:
        """Every frame must be decoded, but only those within the rate are converted and encoded."""
        clock, due_s, interval_s = StreamClock(), -math.inf, 1 / self._fps
        while not self._closing.is_set() and _grab(capture):
            time_s = clock.time_of(capture.get(cv2.CAP_PROP_POS_MSEC) / 1000, time.time())
            if (
                not due_s - interval_s - 1 < time_s < due_s + interval_s
            ):  # After a pause, or a change of clock.
                due_s = time_s
            if time_s >= due_s - 1e-3 and (pixels := capture.retrieve()[1]) is not None:
                due_s += interval_s
                picture = as_jpeg(pixels.astype(np.uint8, copy=False))
                yield Shot(camera=address.camera, view=address.view, time_s=time_s, picture=picture)
