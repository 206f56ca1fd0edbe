"""`sessionette extract`: prints a session as context for another."""

from pathlib import Path

import click

from sessionette.cli import common, headings, suggestions


@headings.command("extract")
@click.argument("session_id", metavar="ID", shell_complete=suggestions.sessions)
@click.option("--include-transcript", is_flag=True, help="Add the prompts and replies that fit.")
@click.option(
    "--max-tokens",
    type=click.IntRange(min=500),
    default=4000,
    show_default=True,
    help="The most to print, at four bytes to a token.",
)
@common.redact_option
@common.output_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    session_id: str,
    include_transcript: bool,
    max_tokens: int,
    redact: bool,
    output: Path | None,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Print a session as context to paste into another.

    Gives its facts, requests, outcome, files and links, with a warning that they are historical.
    """
    from sessionette.reports.summaries import handover
    from sessionette.reports.summaries.evidence import Evidence
    from sessionette.transcript import session_ids

    with common.reading(db, no_sync) as (connection, settings):
        ids = [session_ids.resolve(connection, session_id)]
        with common.redacted(connection, settings, ids, redact) as (source, ids):
            text = handover.write(Evidence(source, *ids), max_tokens, include_transcript)
    common.emit(common.wrapped(text, as_json, session_id=ids[0]), output, db)
