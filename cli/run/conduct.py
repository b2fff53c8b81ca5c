"""`lineside run` from start to end. Whatever can be checked is checked before a server starts."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from ...infra.config_file import load_config
from ...schemas.settings import Settings
from ...web.wording import count
from ...workers.stack import use_stack
from .annotating import check_draw_folder, draw_frames
from .closing import close
from .errors import CannotRun
from .folders import unused_folder, writable
from .odometer import OdometerLog
from .outputs import FILES, write_outputs
from .progress import say
from .replay import Replay, Request
from .sources import Window, open_source
from .spool import open_spool
from .stopping import Stop


@dataclass(frozen=True, kw_only=True)
class Paths:
    source: Path
    odometer: Path | None
    config: Path | None
    out: Path | None
    draw: Path | None


def conduct(paths: Paths, window: Window, request: Request, stop: Stop) -> int:
    """Returns the exit code."""
    settings = Settings(device=request.device) if request.device else Settings()
    request = replace(request, config=load_config(paths.config, settings))
    if request.config is not None:
        request.check_names(request.config)
    if window.log_offset_s is not None and paths.odometer is None:
        raise CannotRun("--odometer-offset needs a log, given with --odometer.")
    log = OdometerLog(paths.odometer, window.log_offset_s) if paths.odometer else None
    out = paths.out or unused_folder(paths.source.resolve().stem)

    with ExitStack() as held:
        spool = held.enter_context(open_spool(keep_finds=paths.draw is not None))
        source = open_source(paths.source, window, log, spool)
        inputs = [path for path in (paths.source, paths.odometer, paths.config) if path]
        held.enter_context(writable(out, "--out", FILES, inputs))
        if paths.draw:
            check_draw_folder(paths.draw, paths.source)
            held.enter_context(writable(paths.draw, "--draw"))

        say(f"Sending {paths.source} through the queues…")
        with use_stack(settings) as stack:
            if stack.running.on_demand and request.config and request.config.subscribers.by_name():
                say("Subscribers are sent events only while `lineside up` runs.")
            replay = Replay(stack, source, request)
            outcome = replay.play(stop)
            write_outputs(out, outcome, replay.crop)
            tracks = replay.tracks() if paths.draw and outcome.alarms_known else {}
        status = close(outcome)
        print(out / "report.html", flush=True)

        if paths.draw and not stop.requested:
            stop.patient = False
            drawn = draw_frames(paths.draw, replay.sent, outcome, tracks, replay.config.rules.clearance)
            say(f"Drew {count(drawn, 'picture')} in {paths.draw}.")
    return status
