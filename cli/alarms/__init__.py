"""`lineside alarms`."""

import typer

from . import acting, looking, shelving, watching

alarms = typer.Typer(no_args_is_help=True, help="List, watch and act on alarms.")

alarms.command("list")(looking.list_)
alarms.command()(watching.watch)
alarms.command()(looking.show)
alarms.command()(looking.picture)
alarms.command()(acting.ack)
alarms.command()(acting.resolve)
alarms.command()(acting.review)
alarms.command()(shelving.shelve)
alarms.command()(shelving.possessions)
alarms.command()(shelving.lift)
