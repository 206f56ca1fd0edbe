"""`sessionette insights`: prints what costs money and what keeps going wrong."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings, search_options
from sessionette.cli.stats import FILTER_KEYS


@headings.command("insights")
@search_options.filter_options(FILTER_KEYS)
@click.option(
    "--rules",
    is_flag=True,
    help="Instead, draft lines for CLAUDE.md or AGENTS.md, and lists of commands to allow.",
)
@click.option(
    "-n",
    "--limit",
    type=click.IntRange(1),
    help="Show this many findings. The default is 10, or all with --json or --rules.",
)
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    rules: bool, limit: int | None, as_json: bool, no_sync: bool, db: Path | None, **options: Any
) -> None:
    """Show what costs money and what keeps going wrong.

    Findings come largest first, each with its evidence and the canned query that lists it all.
    --rules only prints: it changes no file.
    """
    from sessionette.output import insights_text
    from sessionette.reports import stats
    from sessionette.reports.insights import allow_lists, finders, presentation
    from sessionette.reports.insights.rules import as_markdown

    with common.reading(db, no_sync) as (connection, settings):
        values = stats.values_of(connection, search_options.plan_of(options, settings))
        findings = finders.collect(connection, values)
        drafted = allow_lists.draft(connection, values) if rules else []
        (overview,) = stats.collect(connection, values, ["overview"])["overview"]
    if as_json:
        also = {"allow_lists": [*map(asdict, drafted)]} if rules else {}
        common.print_json(presentation.as_json(values, findings[:limit]) | also)
    elif rules:
        click.echo(as_markdown(findings[:limit], drafted))
    else:
        click.echo("\n".join(insights_text.lines(findings, overview, values, limit or 10)))
