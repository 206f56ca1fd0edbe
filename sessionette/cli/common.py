"""Options and steps that the commands share."""

import math
import os
import shutil
import signal
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from sessionette.cli import headings

if TYPE_CHECKING:
    from sessionette.config import Config
    from sessionette.sharing.redaction.report import RedactionReport

F = TypeVar("F", bound=Callable[..., Any])

_MAY_REPLACE = "sessionette.may_replace_a_database"

db_option = headings.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="SESSIONETTE_DB",
    show_envvar=True,
    heading=headings.ARCHIVE,
    help="Use this archive. By default, history.db in your data folder.",
)
unused_db_option = click.option("--db", hidden=True, expose_value=False)  # every command takes it
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
no_sync_option = headings.option(
    "--no-sync",
    is_flag=True,
    heading=headings.ARCHIVE,
    help="Do not take in new transcripts first.",
)
redact_option = click.option(
    "--redact", is_flag=True, help="Remove secrets and identities, as `share` does."
)
limit_option = click.option(
    "-n", "--limit", type=click.IntRange(min=0), help="How many sessions; 0 for all."
)
max_seconds_option = headings.rare_option(
    "--max-seconds",
    type=click.FloatRange(min=0),
    default=math.inf,
    metavar="N",
    help="Stop after about this long.",
)
offset_option = headings.rare_option(
    "--offset", type=click.IntRange(min=0), default=0, metavar="N", help="Skip this many first."
)
paths_argument = click.argument("paths", nargs=-1, type=click.Path(exists=True))


def output_option(command: F) -> F:
    """Add `--output`, and the `--force` that `refuse_archive` looks for."""
    force = headings.rare_option(
        "--force",
        is_flag=True,
        expose_value=False,
        callback=lambda context, _, value: context.meta.update({_MAY_REPLACE: value}),
        help="Let --output replace another archive or database.",
    )
    output = click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, allow_dash=True),
        callback=lambda _context, _option, name: None if name in (None, "-") else Path(name),
        help="Write to this file; - is standard output.",
    )
    return output(force(command))


def archive_path(db: Path | None) -> Path:
    """Return the archive that `--db` names, or else the default one."""
    from sessionette import locations

    return db.expanduser() if db else locations.default_archive()


def load_config() -> "Config":
    """Read the settings, and tell the user of anything doubtful in them."""
    from sessionette import config

    settings = config.load()
    for warning in settings.warnings:
        tell(warning)
    return settings


def exit_cleanly_on_signals() -> None:
    """Unwind when told to stop or when the terminal closes, so that the archive is left whole."""
    for name in ("SIGTERM", "SIGHUP"):
        # `nohup` has SIGHUP ignored, and Windows has none.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda *_: sys.exit())


@contextmanager
def reading(db: Path | None, no_sync: bool) -> Iterator[tuple[sqlite3.Connection, "Config"]]:
    """Top up the archive unless `no_sync`, and yield a read-only connection and the settings."""
    from sessionette.db import sql

    archive, settings = archive_path(db), load_config()
    if not no_sync:
        from sessionette.sync.ingesting import top_up

        for note in top_up(archive, settings):
            tell(note)
    with closing(sql.connect(archive)) as connection:
        yield connection, settings


@contextmanager
def redacted(
    connection: sqlite3.Connection, settings: "Config", session_ids: list[str], wanted: bool
) -> Iterator[tuple[sqlite3.Connection, list[str]]]:
    """Yield a connection to read these sessions from, and their ids in it.

    If `wanted`, that is a redacted copy. Otherwise both are yielded as they were given.
    """
    if not wanted:
        yield connection, session_ids
        return
    from sessionette import sharing

    with sharing.passing_copy(connection, settings, session_ids) as (copy, redaction):
        tell_redacted(redaction.report)
        yield copy, list(map(redaction.id_of, session_ids))


def tell_redacted(report: "RedactionReport") -> None:
    """Tell the user what was redacted, and that something may have been missed."""
    from sessionette.output.redaction_text import sentence
    from sessionette.sharing.redaction.report import CAVEAT

    tell(f"{sentence(report)} {CAVEAT}")


def workers() -> int:
    """Return how many parsers an ingest gets. More than four would only wait for the writer."""
    return min(os.cpu_count() or 1, 4)


def tell(message: str) -> None:
    """Print progress or a warning on stderr."""
    from sessionette.formatting import safe

    click.echo(safe(message), err=True)


def tell_waiting() -> None:
    """Tell the user that the command is waiting for another writer."""
    from sessionette_ingest.archive.connection import WAITING

    tell(WAITING)


def upgrade_progress(steps: int) -> AbstractContextManager[Callable[[int], None]]:
    """Say that the archive is being upgraded, and show how far that has come."""
    from sessionette.cli.progress import progress_bar

    tell("Upgrading the archive to this release's format. This happens once.")
    return progress_bar("Upgrading", steps)


def print_json(value: Any) -> None:
    from sessionette.formatting import to_json

    click.echo(to_json(value))


def terminal_width(output: Path | None = None) -> int | None:
    """Return the terminal's width, or None if the output goes to a file or a pipe."""
    return shutil.get_terminal_size().columns if output is None and sys.stdout.isatty() else None


def wrapped(text: str, as_json: bool, **facts: Any) -> str:
    """Return a document ready to print: as text or, for `--json`, in an object with `facts`."""
    from sessionette.formatting import estimated_tokens, safe, to_json

    data = facts | {"estimated_tokens": estimated_tokens(text), "text": text}
    return f"{to_json(data)}\n" if as_json else safe(text)


def emit(text: str, output: Path | None, db: Path | None) -> None:
    """Print the text, or write it to `output`. Colour goes only to a terminal."""
    if output:
        write([click.unstyle(text)], output, db)
    else:
        click.echo(text, nl=False)


def copy(text: str) -> None:
    """Put the text on the clipboard, without colour."""
    import pyperclip

    try:
        pyperclip.copy(click.unstyle(text))
    except pyperclip.PyperclipException as error:
        raise click.ClickException(
            "Found no clipboard. On Linux, install wl-clipboard or xclip, or use --output."
        ) from error
    tell("Copied to the clipboard.")


def refuse_archive(output: Path, db: Path | None, hint: str = "--output") -> None:
    """Refuse the archive in use, or any of the files that are kept beside it."""
    archive = archive_path(db).resolve()
    parts = [Path(f"{archive}{suffix}") for suffix in ("-wal", "-shm", "-lock", "-originals")]
    is_same = output.exists() and archive.exists() and output.samefile(archive)
    if is_same or any(map(output.resolve().is_relative_to, parts)):
        raise click.BadParameter("that is the archive itself.", param_hint=hint)


def is_demo(archive: Path) -> bool:
    """Tell whether this archive holds the demo's invented sessions."""
    from sessionette_ingest.archive import connection as archives
    from sessionette_ingest.archive import facts

    # A damaged archive is for the command itself to report.
    with suppress(sqlite3.Error), closing(archives.connect_to_read(archive)) as connection:
        return bool(facts.get(connection, "demo"))
    return False


def refuse_demo(archive: Path) -> None:
    """Refuse to take the demo for the user's archive, since it is made to be thrown away."""
    if is_demo(archive):
        raise click.ClickException(
            f"{archive} is the demo. For your own archive, unset SESSIONETTE_DB and leave out --db."
        )


def check_output(output: Path, db: Path | None) -> None:
    """Refuse to write over the archive or, without `--force`, over any other database."""
    from sessionette_ingest.readers.databases import is_database

    refuse_archive(output, db)
    is_forced = click.get_current_context().meta.get(_MAY_REPLACE)
    if not is_forced and output.is_file() and is_database(output):
        raise click.ClickException(
            f"{output} is an archive or another database. Add --force to replace it."
        )


def write(chunks: Iterable[str], output: Path | None, db: Path | None) -> None:
    """Stream text to stdout, or to `output`.

    A file appears only once it is complete, and never in place of the archive.
    """
    if output is None:
        sys.stdout.writelines(chunks)
        return
    from sessionette.atomic_files import writing
    from sessionette.formatting import safe

    check_output(output, db)
    with writing(output) as (file, _):
        shown = map(safe, chunks) if file.isatty() else chunks
        file.writelines(chunk.encode(errors="replace") for chunk in shown)
