"""`sessionette summarize`: summarises a session, by extraction or with a model."""

from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings, search_options, suggestions
from sessionette.reports.summaries import MODES

_ONE_OF_A_PERIOD = (
    "This is one whole session. For all the work of a period, give the same dates to "
    "`sessionette report`."
)


@headings.command("summarize")
@click.argument("query", metavar="ID-OR-QUERY", nargs=-1, shell_complete=suggestions.sessions)
@click.option(
    "--mode",
    type=click.Choice(MODES),
    default=MODES[0],
    metavar="KIND",
    help=f"{MODES[0]}, the default, or one of {', '.join(MODES[1:])}.",
)
@click.option("--llm", metavar="MODEL", help="Have this model of the llm library write prose.")
@search_options.filter_options()
@search_options.matching_options
@common.redact_option
@common.output_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(output: Path | None, no_sync: bool, db: Path | None, **options: Any) -> None:
    """Summarise a session, or the best match of a search.

    Without --llm, the summary is extracted from the transcript and cites its entries. With it,
    the session's text is sent to that model, after any --redact. For all the sessions of a
    period, use `report`.
    """
    common.emit(summary(options, no_sync, db), output, db)


def summary(options: dict[str, Any], no_sync: bool, db: Path | None) -> str:
    """Return the summary of the session that the options select. `search --mode` uses it too."""
    from sessionette.formatting import one_line
    from sessionette.provenance import line_tracing
    from sessionette.reports.summaries import extracted
    from sessionette.reports.summaries.evidence import Evidence
    from sessionette.search.engine import one_session
    from sessionette.search.results import reading_notes

    mode, model = options["mode"], options.get("llm")
    with common.reading(db, no_sync) as (connection, settings):
        plan = search_options.plan_of(options, settings)
        session_id, matches = one_session(connection, plan, line_tracing.in_any_file)
        for note in reading_notes(plan.as_json()):
            common.tell(note)
        redact = options.get("redact", False)
        with common.redacted(connection, settings, [session_id], redact) as (source, ids):
            record = Evidence(source, *ids)
            if matches > 1:
                title = one_line(record.session["title"] or ids[0], 60)
                common.tell(f"Summarising the best of {matches:,} matches: {title}")
            if any(plan.window) and (matches > 1 or not plan.terms):
                common.tell(_ONE_OF_A_PERIOD)
            if model:
                from sessionette.export import llm_summary

                text = llm_summary.summarize(record, mode, model, common.tell)
            else:
                text = extracted.summarize(record, mode)
    facts = {"session_id": ids[0], "mode": mode, "model": model, "matches": matches}
    return common.wrapped(text, options["as_json"], **facts)
