"""From the options of `lineside send` to its exit status."""

import hashlib
import json
import logging
import os
import re
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from ...client import Denied, Frame, Gateway, Status
from ...client.connection import usual_url
from ...client.links import is_http
from ...schemas.frames import View
from ...schemas.problems import explain
from ...schemas.settings import Settings
from ...web.wording import count
from ..run.errors import CannotRun
from ..run.gnss import GnssLog
from ..run.odometer import OdometerLog
from ..run.progress import say
from ..run.stopping import INTERRUPTED, Stop
from .addresses import is_address, read_addresses
from .cameras import Cameras
from .following import LiveLogs
from .pump import Pump, Trip
from .recordings import Folder, Logs, VideoFile
from .shots import Source
from .watching import WatchedFolder

_LAST_FRAMES_S = 2.0


@dataclass(frozen=True, kw_only=True)
class Order:
    sources: Sequence[str]
    cameras: Path | None
    watch: bool
    camera: str | None
    run: str | None
    view: View | None
    line: str | None
    track: str | None
    fps: float | None
    started_s: float | None
    odometer: Path | None
    odometer_offset_s: float | None
    gnss: Path | None
    gnss_offset_s: float | None
    to: str | None
    store: str | None
    by_reference: bool
    spool: Path | None
    limit_bytes: int
    as_json: bool

    @property
    def copies(self) -> bool:
        return not self.by_reference and (is_http(self.to) or self.store is not None)


def conduct(order: Order, stop: Stop) -> int:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    if "@" in (order.to or "") or any(map(is_address, order.sources)):
        from setproctitle import setproctitle

        setproctitle("lineside send")  # Or `ps` would show the passwords to every user.
    source, camera, identity = _open(order)
    if order.to is None and not source.live:
        usual_url()  # A camera is worth spooling before the stack is up. A recording can wait.
    identity = hashlib.sha256(os.fsencode(identity)).hexdigest()[:16]
    spool = order.spool or Settings().home / "spools" / identity
    try:
        Frame(camera=camera, run=order.run or "run", line=order.line, track=order.track, uri="")
        gateway = Gateway(
            order.to,
            spool=spool,
            store=order.store,
            limit_bytes=order.limit_bytes,
            live=source.live,
            amend=partial(_corrected, order, source),
        )
    except ValueError as error:
        raise CannotRun(explain(error) if isinstance(error, ValidationError) else str(error)) from None
    with closing(gateway):
        run = order.run or (_lasting_run(gateway, source.name) if source.live else source.name)
        if not source.live:
            _claim(gateway, run, camera, identity)
        say(f"Sending run {run}. Frames wait in {spool}.")
        batch_bytes = min(4 * 2**20, order.limit_bytes // 16)
        if isinstance(source, WatchedFolder):
            source.has_room = lambda size: gateway.has_room(size + 2 * batch_bytes)
        trip = Trip(run=run, camera=camera, view=order.view, line=order.line, track=order.track)
        pump = Pump(gateway, source, trip, batch_bytes, stop)
        try:
            has_ended = pump.run()
        except ValueError as error:
            raise CannotRun(str(error)) from None
        with suppress(Denied):
            gateway.flush(_LAST_FRAMES_S)
        status = pump.status()
    if has_ended and not (status.accepted or status.duplicate or status.clash or status.refused):
        say("All of it was sent before. To send it again, give a new --run.")
    _report(run, status, source.losses, as_json=order.as_json)
    if not (has_ended or source.live):
        return INTERRUPTED
    return 1 if status.refused or status.clash or status.dropped or source.losses else 0


def _corrected(order: Order, source: Source, refused: Frame) -> Frame | None:
    """A live source keeps its spool when its command is corrected, with the frames that have the mistake."""
    if isinstance(source, Cameras) and refused.camera in source.views:
        return refused.model_copy(update={"view": source.views[refused.camera] or order.view or refused.view})
    if not isinstance(source, WatchedFolder):
        return refused
    corrected = {"view": order.view or refused.view}
    if refused.camera == source.name:
        return refused.model_copy(update=corrected)
    if source.sends_anew(refused):
        return None
    if order.spool:  # It may have served another folder.
        return refused
    return refused.model_copy(update=corrected | {"camera": source.name, "boot": None, "seq": None})


def _open(order: Order) -> tuple[Source, str, str]:
    """The source, its camera if it has only one, and what tells it from other sources."""
    is_rtsp = order.cameras is not None or any(map(is_address, order.sources))
    if not is_rtsp and len(order.sources) != 1:
        raise CannotRun("Name one folder, one video, or any number of cameras as NAME=rtsp://…")
    path = Path(order.sources[0]).resolve() if not is_rtsp else None
    if path and not path.exists():
        # It may be a mistyped URL, with its password.
        shown = "The source" if re.search(":.*[@?]", order.sources[0]) else order.sources[0]
        raise CannotRun(f"{shown} is not a folder or a file.")
    is_folder = path is not None and path.is_dir()
    if not is_folder and (order.watch or order.by_reference):
        raise CannotRun("--watch and --by-reference are for a folder.")
    if not is_folder and not order.copies:
        raise CannotRun("Redis carries no pictures. Give --to an HTTP address, or name a place with --store.")
    timing = (
        order.started_s,
        order.odometer_offset_s,
        order.gnss_offset_s,
        order.fps if order.watch else None,
    )
    if (is_rtsp or order.watch) and any(value is not None for value in timing):
        raise CannotRun(
            "Live frames have their own times: leave out --started-at, offsets and a folder's --fps."
        )

    if path is None:
        addresses = read_addresses(order.sources, order.camera, order.cameras)
        # Adding a camera to the file, or changing a password, must not leave the old spool behind.
        identity = str(order.cameras.resolve()) if order.cameras else min(each.camera for each in addresses)
        cameras = Cameras(addresses, LiveLogs(order.odometer, order.gnss), order.fps)
        return cameras, addresses[0].camera, f"cameras\n{identity}"
    camera = order.camera or (path.name if is_folder else path.stem)
    if order.watch:
        watched = WatchedFolder(path, camera, LiveLogs(order.odometer, order.gnss), copy=order.copies)
        return watched, camera, f"watched\n{path}"
    logs = Logs(
        odometer=order.odometer and OdometerLog(order.odometer, order.odometer_offset_s),
        gnss=order.gnss and GnssLog(order.gnss, order.gnss_offset_s),
    )
    # A command that has been corrected starts afresh, without the frames that were spooled with its mistake.
    naming = (str(path), camera, order.run, order.view, order.line, order.track, order.copies)
    identity = repr((*naming, *timing, order.fps, _digest(order.odometer), _digest(order.gnss)))
    if is_folder:
        return Folder(path, camera, logs, order.fps, order.started_s, copy=order.copies), camera, identity
    return VideoFile(path, camera, logs, order.fps, order.started_s), camera, identity


def _digest(log: Path | None) -> str | None:
    if log is None or not log.is_file():  # A pipe cannot be read twice.
        return None
    with log.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _claim(gateway: Gateway, run: str, camera: str, identity: str) -> None:
    """A spool that the user names may hold this recording's frames with what has since been corrected."""
    key = f"begun as\n{run}\n{camera}"
    if gateway.marks.get(key, identity) != identity:
        raise CannotRun(
            f"This spool has begun run {run} with other times, logs or names."
            " Give those again, or name another --spool."
        )
    gateway.send(marks={key: identity})


def _lasting_run(gateway: Gateway, name: str) -> str:
    """Named once, so that a restart carries on with it."""
    if "run" not in gateway.marks:
        gateway.send(marks={"run": f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{name}"[:200]})
    return gateway.marks["run"]


def _report(run: str, status: Status, losses: Sequence[str], *, as_json: bool) -> None:
    for loss in losses[:20]:
        say(loss)
    remarks = {
        "were there already": status.duplicate,
        "clashed with frames on record": status.clash,
        "were dropped from the spool": status.dropped,
        "wait in the spool for the next start": status.waiting,
        f"were refused, and stay in the spool ({status.refusal})": status.refused,
    }
    said = [
        f"{count(status.accepted, 'frame')} accepted",
        *(f"{n:,} {what}" for what, n in remarks.items() if n),
    ]
    say(f"{'; '.join(said)}.")
    if as_json:
        print(json.dumps({"run": run, **asdict(status), "losses": list(losses)}), flush=True)
