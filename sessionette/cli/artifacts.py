"""`sessionette artifacts`: lists the files, links, commits and pull requests of past work."""

from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings, search_options, suggestions
from sessionette.db.filters import FILTERS


@headings.command("artifacts")
@click.argument("session_id", metavar="[ID]", required=False, shell_complete=suggestions.sessions)
@click.option("--search", metavar="TEXT", help="Such as 'the spreadsheet I exported', or a hash.")
@click.option(
    "--extensions", multiple=True, metavar="LIST", help="Only these file types: csv,xlsx."
)
@click.option("--exists-only", is_flag=True, help="Only files that are on this machine now.")
@headings.rare_option(
    "--include-system-paths", is_flag=True, help="Also /usr, node_modules and the like."
)
@click.option(
    "-n",
    "--limit",
    type=click.IntRange(min=0),
    default=50,
    help="How many; 50 by default, 0 for all.",
)
@common.offset_option
@search_options.filter_options()
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    session_id: str | None, search: str | None, no_sync: bool, db: Path | None, **options: Any
) -> None:
    """List the files, links, commits and pull requests of past work.

    Name a session by its ID, or look in all of them with filters or --search. In --search, words
    such as spreadsheet, screenshot or pdf stand for file types.
    """
    from sessionette.db import sql
    from sessionette.output import rows
    from sessionette.reports import artifacts

    if not (session_id or search or any(options[key] for key in FILTERS)):
        raise click.UsageError("Name a session ID, or say what you want with --search or a filter.")
    wanted = artifacts.Wanted(
        ",".join(options["extensions"]).replace(",", " ").split(),
        options["exists_only"],
        options["include_system_paths"],
    )
    with common.reading(db, no_sync) as (connection, settings):
        plan = search_options.plan_of(options | {"query": [search or ""]}, settings)
        found = artifacts.find(connection, session_id, plan, wanted)
    page = found[options["offset"] :][: options["limit"] or None]
    shown = [row | {"exists": artifacts.exists(row)} for row in page]
    if options["as_json"]:
        end = options["offset"] + len(shown)
        following = end if end < len(found) else None
        common.print_json({"total": len(found), "next": following, "artifacts": shown})
        return
    columns = [
        "kind",
        "action",
        "value",
        "seq",
        *(["session_id"] if search or not session_id else []),
    ]
    table = sql.Result(columns, ([row[column] for column in columns] for row in shown))
    common.write(rows.table(table, width=None), None, db)
    common.tell(f"{len(shown):,} of {len(found):,}.")
