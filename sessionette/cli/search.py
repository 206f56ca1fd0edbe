"""`sessionette search`: finds sessions, or summarises the best match."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings, search_options, summarize
from sessionette.reports.summaries import MODES
from sessionette.search.options import CHOICES

_FORMAT_BY_SUFFIX = {".json": "json", ".md": "markdown", ".csv": "csv"}


@headings.command("search")
@search_options.query_argument
@search_options.filter_options()
@search_options.matching_options
@common.limit_option
@common.offset_option
@click.option("--sort", type=click.Choice(CHOICES["sort"]), help="By default, relevance.")
@headings.rare_option(
    "--only-cut", is_flag=True, help="List only the weak matches that a search leaves out."
)
@headings.rare_option(
    "--context", type=click.IntRange(min=0), help="Lines around a match; 2 by default."
)
@headings.rare_option(
    "--depth",
    type=click.Choice(CHOICES["depth"]),
    help="How much to show. summary: sessions only. full: whole matching entries. auto, the "
    "default: excerpts.",
)
@click.option(
    "--format",
    type=click.Choice(["text", "json", "markdown", "csv"]),
    help="By default text, or what the name of --output ends in.",
)
@headings.rare_option(
    "--mode",
    type=click.Choice([*CHOICES["mode"], *MODES]),
    default="auto",
    metavar="MODE",
    help="text: by words. vector: by meaning. hybrid: both. auto: hybrid once `embed` has run. "
    f"Or summarise the best match, as {', '.join(MODES[:-1])} or {MODES[-1]}.",
)
@headings.rare_option("--pretty", is_flag=True, help="Print text, whatever the configured format.")
@common.json_option
@common.output_option
@click.option("--clipboard", is_flag=True, help="Also copy the output to the clipboard.")
@common.no_sync_option
@common.db_option
def command(output: Path | None, db: Path | None, no_sync: bool, **options: Any) -> None:
    """Find sessions by their gist, or by an exact fragment.

    \b
    QUERY can be:
    webhook retry backoff    best sessions first; not every word has to appear
    '"connection reset"'     this exact text, in any letter case
    src/a.py  UserCred  C++  matched as written, also inside longer words
    deploy NOT flaky         leaves out sessions with that word
    tool:Edit file:*.py      any filter below, inside the query
    yesterday markdown       a date phrase becomes a time window
    3f9a2c1, '#94', a.py:42  the sessions behind a commit, pull request or line
    -- --force               put -- before a query that begins with -

    Different filters all apply. Read a result with `sessionette show ID`.
    """
    to_terminal = common.terminal_width(output) is not None
    text = (summarize.summary if options["mode"] in MODES else _results)(
        options | {"suffix": output and output.suffix, "to_terminal": to_terminal}, no_sync, db
    )
    common.emit(text, output, db)
    if options["clipboard"]:
        common.copy(text)


def _results(options: dict[str, Any], no_sync: bool, db: Path | None) -> str:
    from sessionette.formatting import safe
    from sessionette.output import search_results
    from sessionette.provenance import line_tracing
    from sessionette.search import meaning
    from sessionette.search.engine import search

    with common.reading(db, no_sync) as (connection, settings):
        format = options["format"] or _FORMAT_BY_SUFFIX.get(options["suffix"])
        format = "json" if options["as_json"] else "text" if options["pretty"] else format
        format = format or settings.defaults.format
        wanted = replace(search_options.options_of(options, settings), facets=format == "json")
        plan = search_options.plan_of(options, settings)
        if not no_sync:
            meaning.top_up(connection, plan)
            line_tracing.top_up(connection, plan, common.tell)
        results = search(connection, plan, wanted, trace=line_tracing.in_any_file)
    if format == "csv":
        common.tell(" ".join([search_results.heading(results), *results.notes()]))
    if format == "text" and (warning := search_results.missing_folders(results)):
        common.tell(warning)
    text = search_results.render(results, format)
    return safe(text) if format == "csv" and options["to_terminal"] else text
