"""The command's entry point. Each command imports its heavy libraries only when it runs."""

from typing import Annotated

import typer
from typer.core import TyperGroup

from .alarms import alarms
from .bench import bench
from .dataset import dataset
from .defects import compare, defects, export
from .demo import demo
from .detect import detect
from .evaluation.command import evaluate
from .fixed import reference, zone
from .init import init
from .landmarks import landmarks
from .mileage import fixes, locate
from .models import models
from .operating.backups import backup, restore
from .operating.cameras import cameras
from .operating.doctor import doctor
from .operating.failed import failed
from .operating.reprocess import reprocess
from .operating.retention import retention
from .operating.services import migrate, ready, service
from .operating.status import status
from .run.command import run
from .send.command import send
from .setup import check_variables
from .subscribers import subscribers
from .tokens import tokens
from .train import rebuild, train
from .trial import trial
from .up import up
from .users import users
from .web import web
from .worker import worker


class _Commands(TyperGroup):
    def invoke(self, ctx: typer.Context) -> object:  # pyright: ignore[reportIncompatibleMethodOverride]
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            # Typer passes on pydantic's prefix when a choice is wrong.
            error.message = error.message.removeprefix("Value error, ")
            raise


app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"lineside {version('lineside')}")
        raise typer.Exit


@app.callback()
def lineside(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_show_version)
    ] = False,
) -> None:
    """Railway camera frames in, corrected mileage out."""
    if context.invoked_subcommand != "doctor":  # It reports them among its findings.
        check_variables()


app.command()(run)
app.command()(send)
app.command()(demo)
app.command()(detect)
app.command()(up)
app.command()(worker)
app.command()(web)
app.command()(status)
app.command()(doctor)
app.add_typer(cameras, name="cameras")
app.add_typer(failed, name="failed")
app.add_typer(models, name="models")
app.command()(reprocess)
app.command()(retention)
app.command()(backup)
app.command()(restore)
app.command()(migrate)
app.command()(service)
app.command()(ready)
app.add_typer(users, name="users")
app.add_typer(tokens, name="tokens")
app.add_typer(alarms, name="alarms")
app.add_typer(defects, name="defects")
app.command()(compare)
app.command()(export)
app.add_typer(landmarks, name="landmarks")
app.add_typer(fixes, name="fixes")
app.command()(locate)
app.add_typer(subscribers, name="subscribers")
app.command()(zone)
app.command()(reference)
app.command()(evaluate)
app.command()(train)
app.command()(rebuild)
app.add_typer(dataset, name="dataset")
app.command()(init)
app.command()(bench)
app.add_typer(trial, name="trial")


def main() -> None:
    app()
