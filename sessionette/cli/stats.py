"""`sessionette stats`: prints totals, activity, cost, tools and files."""

from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings, search_options
from sessionette.db.filters import CANNED_KEYS, FILTERS

FILTER_KEYS = [key for key in FILTERS if key in (*CANNED_KEYS, "workspace_alias", "project")]


@headings.command("stats")
@search_options.filter_options(FILTER_KEYS)
@common.json_option
@common.no_sync_option
@common.db_option
def command(as_json: bool, no_sync: bool, db: Path | None, **options: Any) -> None:
    """Show totals, activity, cost, tools and files.

    Each section is a canned query; `sessionette query NAME` gives all its rows.
    """
    from sessionette.output import stats_text
    from sessionette.reports import stats

    with common.reading(db, no_sync) as (connection, settings):
        values = stats.values_of(connection, search_options.plan_of(options, settings))
        answers = stats.collect(connection, values)
    if as_json:
        common.print_json(stats.as_json(values, answers))
    else:
        click.echo("\n".join(stats_text.lines(answers)))
