"""The command's entry point. Each command imports its heavy libraries only when it runs."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def lineside() -> None:
    """Railway camera frames in, corrected mileage out."""


def main() -> None:
    app()
