"""`lineside tokens`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from .records import AsJson, Mistake, Records, open_records, print_listing

if TYPE_CHECKING:
    from sqlalchemy import Connection

tokens = typer.Typer(help="Give programs access, and take it away.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="Whose token it is.")]


@tokens.command()
def add(
    name: Name,
    role: Annotated[
        Literal["gateway", "redis-gateway", "viewer", "reviewer"],
        typer.Option(
            help="A gateway sends frames, by HTTP or by Redis. A viewer reads, and a reviewer also acts."
        ),
    ],
    camera: Annotated[
        list[str] | None,
        typer.Option(help="A gateway's camera, such as car7-front or 'car7-*'. It may be repeated."),
    ] = None,
) -> None:
    """Print a new token, or a redis-gateway's URL. Only its hash is kept, so it cannot be shown again."""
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
            if role == "redis-gateway":
                secret = _redis_login(db, records, secret)
        print(secret)


def _redis_login(db: "Connection", records: Records, secret: str) -> str:
    from ..infra.redis_users import align, user_name
    from ..infra.tokens import digest
    from ..schemas.settings import Settings
    from ..workers.home import with_servers

    if records.redis is None:
        raise Mistake("set LINESIDE_REDIS_URL too")
    align(db, records.redis)
    scheme, _, rest = with_servers(Settings()).urls()[1].partition("://")
    return f"{scheme}://{user_name(digest(secret))}:{secret}@{rest.rpartition('@')[2]}"


@tokens.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show every token's name, role and cameras."""
    from ..infra.tokens import list_tokens

    print_listing(
        list_tokens,
        as_json,
        ["NAME", "ROLE", "CAMERAS", "CREATED", "REVOKED"],
        lambda t: [t.name, t.role, ", ".join(t.cameras), t.created_at, t.revoked_at],
        if_empty="No tokens.",
    )


@tokens.command()
def revoke(name: Name) -> None:
    """Make a token stop working, at once."""
    from redis import RedisError

    from ..infra.redis_users import align
    from ..infra.tokens import revoke_token

    with open_records() as records, records.engine.begin() as db:
        if not revoke_token(db, name):
            raise Mistake(f"no valid token is named {name!r}; see `lineside tokens list`")
        if records.redis is not None:
            with suppress(RedisError):  # The dispatcher does it when Redis is back.
                align(db, records.redis)
    typer.echo("Revoked.", err=True)
