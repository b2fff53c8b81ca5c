"""The command's entry point. Each command imports its heavy libraries only when it runs."""

import typer

from .bench import bench
from .demo import demo
from .detect import detect
from .init import init
from .run.command import run
from .up import up
from .worker import worker

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def lineside() -> None:
    """Railway camera frames in, corrected mileage out."""


app.command()(run)
app.command()(demo)
app.command()(detect)
app.command()(up)
app.command()(worker)
app.command()(init)
app.command()(bench)


def main() -> None:
    app()
