"""The command's entry point. Each command imports its heavy libraries only when it runs."""

import typer

from .alarms import alarms
from .bench import bench
from .demo import demo
from .detect import detect
from .fixed import reference, zone
from .init import init
from .run.command import run
from .subscribers import subscribers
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
app.add_typer(alarms, name="alarms")
app.add_typer(subscribers, name="subscribers")
app.command()(zone)
app.command()(reference)
app.command()(init)
app.command()(bench)


def main() -> None:
    app()
