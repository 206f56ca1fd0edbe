"""`sessionette demo`: writes an invented history on which to try the other commands."""

import os
import shlex
from pathlib import Path

import click

from sessionette.cli import common, headings


@headings.command("demo")
@click.argument(
    "folder", default="sessionette-demo", type=click.Path(file_okay=False, path_type=Path)
)
@common.unused_db_option
def command(folder: Path) -> None:
    """Write an invented history to try the commands on.

    FOLDER, by default sessionette-demo, gets four months of transcripts, their archive and their
    git repositories. Your own archive is not touched. Prints the lines that point this terminal at
    the demo. For the web pages alone, `sessionette serve --demo` is enough.
    """
    from sessionette.demo.archive import build
    from sessionette.formatting import safe

    folder = folder.expanduser().resolve()
    if folder.exists() and any(folder.iterdir()):
        raise click.ClickException(f"{folder} is not empty. Name a new folder, or delete that one.")
    folder.mkdir(parents=True, exist_ok=True)
    common.tell("Inventing a history. This takes a few seconds.")
    archive = folder / "history.db"
    repositories = build(archive, folder)
    if not repositories:
        common.tell("git could not be run, so the demo has no repositories for `blame`.")
    common.tell("Run these lines, and commands in this terminal will read the demo:\n")
    click.echo(safe(_lines(archive, repositories[0] if repositories else folder)))
    common.tell("\nA new terminal reads your own archive again. Delete the folder when done.")


def _lines(archive: Path, folder: Path) -> str:
    """Return the shell's lines that name the archive and enter the folder."""
    if os.name == "nt":
        named, entered = (str(path).replace("'", "''") for path in (archive, folder))
        return f"$env:SESSIONETTE_DB = '{named}'\nSet-Location -LiteralPath '{entered}'"
    return f"export SESSIONETTE_DB={shlex.quote(str(archive))}\ncd {shlex.quote(str(folder))}"
