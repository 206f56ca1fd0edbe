"""`sessionette user`: manages the users and tokens that `serve` accepts."""

import sys
from functools import partial
from pathlib import Path

import click

from sessionette.cli import common, headings

users_option = partial(
    headings.option,
    "--users",
    "users_file",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="SESSIONETTE_USERS",
    show_envvar=True,
    heading=headings.USUAL,
    help="The file of who may log in. By default, users.json in your configuration folder.",
)


@click.group("user", cls=headings.Group)
def command() -> None:
    """Choose who may log in to `serve`.

    A running server follows every change at once.
    """


@command.command("add")
@click.argument("name")
@click.option("--password-stdin", is_flag=True, help="Read the password from standard input.")
@users_option()
@common.unused_db_option
def add(name: str, password_stdin: bool, users_file: Path | None) -> None:
    """Add a user, or change their password."""
    from sessionette.sharing import users

    path = users.file(users_file)
    users.check_new(path, name)
    if password_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    else:
        password = click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    if users.add(path, name, password):
        common.tell(f"Added {name} to {path}.")
    else:
        common.tell(f"Changed the password of {name}. Their logins and tokens have ended.")


@command.command("remove")
@click.argument("name")
@users_option()
@common.unused_db_option
def remove(name: str, users_file: Path | None) -> None:
    """Remove a user, and end their logins and tokens."""
    from sessionette.sharing import users

    users.remove(users.file(users_file), name)
    common.tell(f"Removed {name}. Their logins and tokens have ended.")


@command.command("list")
@users_option()
@common.json_option
@common.unused_db_option
def list_names(users_file: Path | None, as_json: bool) -> None:
    """List the users."""
    from sessionette.sharing import users

    path = users.file(users_file)
    names = sorted(users.read(path).password_hashes)
    if as_json:
        common.print_json([{"name": name} for name in names])
    elif names:
        click.echo("\n".join(names))
    else:
        common.tell(f"{path} has no users. Add one with `sessionette user add NAME`.")


@command.command("token")
@click.argument("name")
@click.option(
    "--expires-days", type=click.IntRange(min=1), metavar="N", help="By default, it never expires."
)
@users_option()
@common.json_option
@common.unused_db_option
def token(name: str, expires_days: int | None, users_file: Path | None, as_json: bool) -> None:
    """Print an API token, for scripts.

    Send it in the header `Authorization: Bearer TOKEN`.
    """
    from sessionette.sharing import users

    text = users.token(users.file(users_file), name, expires_days and expires_days * 86_400)
    if as_json:
        common.print_json({"name": name, "token": text, "expires_days": expires_days})
    else:
        click.echo(text)
