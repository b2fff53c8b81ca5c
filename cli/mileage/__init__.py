"""`lineside fixes` and `lineside locate`."""

import typer

from . import deciding, listing
from .locating import locate

__all__ = ["fixes", "locate"]

fixes = typer.Typer(no_args_is_help=True, help="List a run's fixes, and correct its mileage by hand.")

fixes.command("list")(listing.list_)
fixes.command()(deciding.add)
fixes.command()(deciding.change)
fixes.command()(deciding.reject)
fixes.command()(deciding.undo)
fixes.command()(listing.decisions)
