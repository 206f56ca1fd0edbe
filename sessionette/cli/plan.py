"""`sessionette plan`: shows how a query is understood."""

from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings, search_options
from sessionette.search.options import CHOICES


@headings.command("plan")
@search_options.query_argument
@headings.rare_option(
    "--now", metavar="TIME", help="Read dates as if it were this time: 2026-01-31T14:30."
)
@click.option("--examples", is_flag=True, help="List every kind of date phrase, resolved.")
@headings.rare_option(
    "--mode",
    type=click.Choice(CHOICES["mode"]),
    default="auto",
    help="By words, by meaning or both, as in search.",
)
@search_options.filter_options()
@search_options.matching_options
@common.json_option
@common.db_option
def command(
    now: str | None, examples: bool, as_json: bool, db: Path | None, **options: Any
) -> None:
    """Show how a query is understood, without searching.

    Prints the terms, filters and dates that `search` would take from QUERY.
    """
    from sessionette import config, dates
    from sessionette.db import sql
    from sessionette.formatting import one_line, window_text
    from sessionette.output import rows
    from sessionette.search import preview
    from sessionette.search.results import reading_notes

    moment = dates.moment(now) if now else dates.local_now()
    if examples:
        windows = {text: dates.phrase(text, moment) or dates.Window() for text in dates.EXAMPLES}
        table = ((text, window_text(window), *window) for text, window in windows.items())
        result = sql.Result(["phrase", "local", "since", "until"], table)
        common.write(rows.render(result, "json" if as_json else "table"), None, db)
        return
    plan = search_options.plan_of(options, config.load(), moment)
    answer = preview.settle(plan, common.archive_path(db))
    if as_json:
        common.print_json(answer)
        return
    shown = answer["plan"]
    for name, value in [*plan.described(), ("Mode", f"{shown['mode']}, stage {shown['stage']}")]:
        click.echo(f"{name:11} {one_line(value)}")
    for note in reading_notes(shown):
        common.tell(one_line(note))
