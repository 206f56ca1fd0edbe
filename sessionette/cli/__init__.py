"""The `sessionette` command. Each subcommand is a module that parses, calls the library and prints.

Subcommands import the library inside their functions, so that `--help` starts quickly.
"""

import atexit
import gc
import importlib
import io
import os
import sqlite3
import sys
from typing import Any

import click

from sessionette_ingest.errors import SessionetteError, UsageError, was_interrupted

COMMANDS = {
    "Every day": ("serve", "search", "show", "resume", "blame", "insights", "report", "query"),
    "Get started": ("demo", "ingest", "service", "setup", "completion"),
    "Find more": ("list", "stats", "artifacts", "recover", "plan"),
    "Reuse a session": ("extract", "summarize", "export", "restore"),
    "Share with others": ("share", "publish", "merge", "user"),
    "Look after the archive": ("status", "check", "maintain", "forget", "embed", "link"),
    "For agents": ("mcp", "skill", "hook"),
}


class _Commands(click.Group):
    """The group of subcommands. It imports each on demand, and turns errors into one line."""

    def main(self, *args: Any, **options: Any) -> Any:
        # On Windows, Click would expand `file:*.py`, `~` and `%NAME%` in a query.
        return super().main(*args, **options, windows_expand_args=False)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in COMMANDS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(heading):
                formatter.write_dl([(f"{c.name:10}", c.get_short_help_str(70)) for c in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (SessionetteError, OSError, sqlite3.DatabaseError) as error:
            if was_interrupted(error):
                raise click.Abort from error
            failure = _WrongUsage if isinstance(error, UsageError) else click.ClickException
            raise failure(_explained(error)) from error


class _WrongUsage(click.ClickException):
    exit_code = 2


def _explained(error: Exception) -> str:
    """Return an error as one line for the user."""
    from sessionette.formatting import one_line

    if isinstance(error, OSError) and error.strerror:
        return one_line(f"{error.filename}: " * bool(error.filename) + f"{error.strerror}.")
    if isinstance(error, sqlite3.Error):
        from sessionette_ingest.archive import diagnosis

        return one_line(f"Cannot read the archive: {diagnosis.explain(error)}")
    return one_line(error)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sessionette")
@click.pass_context
def main(context: click.Context) -> None:
    """Keep, search and explore the transcripts that coding agents leave on disk.

    Start with `sessionette serve`, which reads your history and opens it in a browser.
    `sessionette COMMAND --help` explains a command.
    """
    from sessionette.cli import common
    from sessionette_ingest.archive import schema

    if os.environ.get("NO_COLOR"):
        context.color = False
    schema.upgrade_progress.set(common.upgrade_progress)
    gc.set_threshold(50_000)  # rows hold no cycles, and the default would rescan them constantly
    atexit.register(gc.freeze)  # spares a last collection, of memory that is about to be given back
    # Windows would otherwise write its code page into pipes and files.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
