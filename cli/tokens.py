"""`lineside tokens`."""

from typing import Annotated, Literal

import typer

from .records import AsJson, Mistake, open_records, print_json, print_table

tokens = typer.Typer(help="Give programs access to the HTTP API, and take it away.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="Whose token it is.")]


@tokens.command()
def add(
    name: Name,
    role: Annotated[
        Literal["gateway", "viewer", "reviewer"],
        typer.Option(help="A gateway sends frames, a viewer reads, and a reviewer also acts."),
    ],
    camera: Annotated[
        list[str] | None,
        typer.Option(help="A gateway's camera, such as car7-front or 'car7-*'. It may be repeated."),
    ] = None,
) -> None:
    """Print a new token. Only its hash is kept, so it cannot be shown again."""
    from pydantic import ValidationError

    from ..infra.tokens import add_token
    from ..schemas.access import Caller
    from ..schemas.problems import explain

    try:
        caller = Caller(name=name, role=role, cameras=tuple(camera or ()))
    except ValidationError as error:
        raise typer.BadParameter(f"{explain(error)} (see --camera)") from None
    with open_records() as records:
        with records.engine.begin() as db:
            secret = add_token(db, caller)
        print(secret)


@tokens.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show every token's name, role and cameras."""
    from ..infra.tokens import list_tokens

    with open_records() as records:
        with records.engine.begin() as db:
            found = list_tokens(db)
        if as_json:
            print_json(found)
        else:
            rows = ([t.name, t.role, ", ".join(t.cameras), t.created_at, t.revoked_at] for t in found)
            print_table(["NAME", "ROLE", "CAMERAS", "CREATED", "REVOKED"], rows, if_empty="No tokens.")


@tokens.command()
def revoke(name: Name) -> None:
    """Make a token stop working, at once."""
    from ..infra.tokens import revoke_token

    with open_records() as records, records.engine.begin() as db:
        if not revoke_token(db, name):
            raise Mistake(f"no valid token is named {name!r}; see `lineside tokens list`")
    typer.echo("Revoked.", err=True)
