"""How a run ends early: on Ctrl-C, which it answers when it can keep what it has, or on a fault."""

import signal
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import FrameType

import typer

from ...web.sheets.tables import SheetError
from ..setup import could_not_run
from .errors import CannotRun

INTERRUPTED = 130
"""The exit code that shells give a command ended by Ctrl-C."""


@dataclass
class Stop:
    requested: bool = False
    patient: bool = False
    """Set once there are results to keep. Until then, and on a second signal, KeyboardInterrupt is raised."""


@contextmanager
def guarded() -> Iterator[Stop]:
    """Ends the command with the exit code that fits, and with one line for a fault that was foreseen."""
    try:
        with _catch_signals() as stop, could_not_run(CannotRun, SheetError):
            yield stop
    except KeyboardInterrupt:
        typer.echo("Interrupted.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    except typer.Exit:
        raise
    except Exception:
        # Python's own exit code would say that the run finished with some frames failed.
        traceback.print_exc()
        raise typer.Exit(2) from None


@contextmanager
def _catch_signals() -> Iterator[Stop]:
    stop = Stop()

    def handle(_number: int, _frame: FrameType | None) -> None:
        at_once = stop.requested or not stop.patient
        stop.requested = True
        if at_once:
            raise KeyboardInterrupt

    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As under nohup.
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
