"""`sessionette resume`: reopens a session in its agent."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common, headings, search_options, suggestions
from sessionette.cli.restore import in_option

if TYPE_CHECKING:
    from sessionette.config import Config
    from sessionette.transcript.resuming import Resumption

_SHORTEST_ID = 4
_INVENTED = "That would reopen a real session. This one is invented, so no agent was started."


@headings.command("resume")
@click.argument("query", metavar="[ID-OR-QUERY]", nargs=-1, shell_complete=suggestions.sessions)
@click.option(
    "--print", "only_print", is_flag=True, help="Print the agent's command instead of running it."
)
@in_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    query: tuple[str, ...],
    only_print: bool,
    folder: str | None,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Reopen a session in its agent, even if the agent deleted it.

    Restores its transcript if need be, and starts the agent in the session's folder. With a query
    or nothing, you pick the session from a list that searches as you type.
    """
    from sessionette.formatting import plural
    from sessionette.transcript.resuming import Resumption
    from sessionette.upkeep.restoring import restorer_of

    only_print |= as_json
    with common.reading(db, no_sync) as (connection, settings), restorer_of(connection) as restorer:
        session_id = _choose(connection, settings, " ".join(query), may_guess=only_print)
        resumption = Resumption(restorer, common.archive_path(db).absolute(), session_id, folder)
        if resumption.agent_command and common.is_demo(resumption.archive):
            _print(resumption, resumption.agent_command, _INVENTED, as_json)
            return
        if only_print:
            _print(resumption, resumption.command_line(), resumption.caveat, as_json)
            return
        resumption.check()
        if not (program := shutil.which(resumption.arguments[0])):
            raise click.ClickException(
                f"Cannot find `{resumption.arguments[0]}` on PATH. Is {resumption.agent} installed?"
            )
        if resumption.caveat:
            common.tell(resumption.caveat)
        if resumption.whereabouts == "kept":
            placements = restorer.placements(session_id, folder)
            common.tell(f"Restored {plural(len(restorer.write(placements).paths), 'file')}.")
            for shortfall in restorer.shortfalls(placements):
                common.tell(shortfall)
    for arguments in filter(None, (resumption.first_step, resumption.arguments)):
        if code := _run([os.path.abspath(program), *arguments[1:]], resumption.cwd):
            raise SystemExit(code)


def _choose(connection: sqlite3.Connection, settings: "Config", query: str, may_guess: bool) -> str:
    """Return the session that the query names, or that the user picks, or else that fits best."""
    from sessionette.provenance import line_tracing
    from sessionette.search.engine import one_session
    from sessionette.search.results import reading_notes
    from sessionette.transcript import session_ids

    plan = search_options.plan_of({"query": [query]}, settings)
    if len(query) >= _SHORTEST_ID and session_ids.matching(connection, query):
        return session_ids.resolve(connection, query)
    if sys.stdin.isatty() and sys.stderr.isatty():
        from sessionette.cli.picker import Picker

        if picked := Picker(connection, settings, query).run():
            return picked
        raise click.Abort
    if not (may_guess and query):
        advice = "There is no terminal to pick on. Name an id, or --print a query's best match."
        if query:
            raise click.ClickException(f"No session has the id `{query}`. {advice}")
        raise click.UsageError(advice)
    session_id, matches = one_session(connection, plan, line_tracing.in_any_file)
    for note in reading_notes(plan.as_json()):
        common.tell(note)
    if matches > 1:
        common.tell(f"This is the best of {matches:,} matches.")
    return session_id


def _print(resumption: "Resumption", line: str, note: str | None, as_json: bool) -> None:
    from sessionette.formatting import safe

    if as_json:
        facts = {name: getattr(resumption, name) for name in ("session_id", "arguments", "cwd")}
        common.print_json(facts | {"command": line, "note": note})
        return
    click.echo(safe(line))
    if note:
        common.tell(note)


def _run(arguments: list[str], cwd: str | None) -> int:
    """Run the agent and return its exit code. Ctrl-C is the agent's to handle meanwhile."""
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        code = subprocess.run(arguments, cwd=cwd, check=False).returncode
    finally:
        signal.signal(signal.SIGINT, before)
    return code if code >= 0 else 128 - code  # as a shell reports death by a signal
