"""`lineside models`."""

import typer

from .adding import add
from .listing import history, list_
from .named_sets import test_sets
from .using import rollback, use

models = typer.Typer(help="Store models, and choose which each camera gets.", no_args_is_help=True)
models.command("list")(list_)
models.command()(add)
models.command()(use)
models.command()(rollback)
models.command()(history)
models.add_typer(test_sets, name="test-sets")
