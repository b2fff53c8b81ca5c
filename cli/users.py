"""`lineside users`."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from .records import AsJson, Mistake, Records, open_records, print_listing

if TYPE_CHECKING:
    from sqlalchemy import Connection

users = typer.Typer(help="Let people into the web console, and shut them out.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="What the user logs in with, and is on record as.")]
FromStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read a password from standard input, and print no link.")
]
_ROLES = "A viewer reads, and a reviewer also acts."


@users.command()
def add(
    name: Name,
    role: Annotated[Literal["viewer", "reviewer"], typer.Option(help=_ROLES)],
    from_stdin: FromStdin = False,
) -> None:
    """Add a user, and print a link at which to choose a password. It works once."""
    from pydantic import ValidationError

    from ..infra.users.accounts import add_user
    from ..schemas.access import Caller
    from ..schemas.problems import explain

    try:
        Caller(name=name, role=role)
    except ValidationError as error:
        raise typer.BadParameter(explain(error)) from None
    password = _password(from_stdin)
    with open_records() as records, records.engine.begin() as db:
        _let_in(records, db, add_user(db, name, role), password)


@users.command()
def reset(name: Name, from_stdin: FromStdin = False) -> None:
    """End a user's password and sessions, and print a link at which to choose a new one."""
    from ..infra.users.throttle import forgive

    password = _password(from_stdin)
    with open_records() as records, records.engine.begin() as db:
        forgive(db, name)
        _let_in(records, db, _named(db, name), password)


@users.command()
def role(name: Name, role: Annotated[Literal["viewer", "reviewer"], typer.Argument(help=_ROLES)]) -> None:
    """Change a user's role, at once."""
    from ..infra.users.accounts import set_role

    with open_records() as records, records.engine.begin() as db:
        set_role(db, _named(db, name), role)
    typer.echo("Changed.", err=True)


@users.command()
def remove(name: Name) -> None:
    """Shut a user out, at once. What they did stays on record."""
    from ..infra.users.accounts import remove_user

    with open_records() as records, records.engine.begin() as db:
        remove_user(db, _named(db, name))
    typer.echo("Removed.", err=True)


@users.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show every user's name and role."""
    from ..infra.users.accounts import list_users

    print_listing(
        list_users,
        as_json,
        ["NAME", "ROLE", "PASSWORD", "CREATED"],
        lambda u: [u.name, u.role, "set" if u.has_password else "not yet", u.created_at],
        if_empty="No users.",
    )


def way_in(database_url: str, web_url: str) -> str:
    """The console's address. While it has no users, also how to become the first."""
    from ..infra.database import connect
    from ..infra.users.accounts import any_user
    from ..infra.users.invitations import invite

    engine = connect(database_url)
    try:
        with engine.begin() as db:
            if any_user(db):
                return web_url
            # A terminal is the user's own; anything else may be a log.
            if sys.stdout.isatty() and sys.stderr.isatty():
                return f"{web_url}{invite(db, None)} (to choose your name and password)"
    finally:
        engine.dispose()
    return f"{web_url} (for a first login: lineside users add NAME --role reviewer)"


def _named(db: "Connection", name: str) -> int:
    from ..infra.database import storable
    from ..infra.users.accounts import find_user

    if (found := find_user(db, storable(name))) is None:
        raise Mistake(f"no user is named {name!r}; see `lineside users list`")
    return found[0]


def _password(from_stdin: bool) -> str | None:
    if not from_stdin:
        return None
    if sys.stdin.isatty():
        return typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    return sys.stdin.readline(1000).rstrip("\r\n")


def _let_in(records: Records, db: "Connection", user_id: int, password: str | None) -> None:
    from ..infra.users.accounts import set_password
    from ..infra.users.invitations import LASTS_H, invite
    from ..infra.users.passwords import hashed
    from ..schemas.settings import Settings

    set_password(db, user_id, None if password is None else hashed(password))
    if password is None:
        served = records.running and records.running.web_url
        print(f"{served or f'http://localhost:{Settings().web_port}'}{invite(db, user_id)}")
        where = "" if served else " Change its start to the address at which the console is served."
        typer.echo(f"The link works once, within {LASTS_H} hours.{where}", err=True)
