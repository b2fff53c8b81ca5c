"""A gateway as a process of its own, which sends the numbered files of an inbox."""

import math
import os
import sys
import time
from itertools import count
from pathlib import Path

from ...client import lanes
from ...client.gateway import Frame, Gateway
from ...schemas.record import Record


class Parcel(Record):
    frames: tuple[Frame, ...] = ()
    ends: tuple[tuple[str, str], ...] = ()
    """Cameras, each with its run."""


def _serve(inbox: Path, spool: Path) -> None:
    # It would spare a stack that is behind. In a trial, the stack gets all that has piled up at once.
    lanes.KEEPING_UP_S = lanes.BEHIND_S = math.inf
    parent = os.getppid()
    with Gateway(spool=spool, live=False) as gateway:
        for number in count(int(gateway.marks.get("next", 0))):
            while not (file := inbox / str(number)).exists():
                if os.getppid() != parent:
                    return
                time.sleep(0.05)
            parcel = Parcel.model_validate_json(file.read_bytes())
            # Killed between these calls, it sends the parcel's frames again.
            gateway.send(*parcel.frames, marks={} if parcel.ends else {"next": str(number + 1)})
            for camera, run in parcel.ends:
                gateway.end(camera, run)
            if parcel.ends:
                gateway.send(marks={"next": str(number + 1)})
            file.unlink()


if __name__ == "__main__":
    _serve(*map(Path, sys.argv[1:]))
