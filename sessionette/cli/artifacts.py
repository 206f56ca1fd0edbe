from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, search_options


@click.command("artifacts")
@click.argument("session_id", metavar="[ID]", required=False)
@click.option("--search", metavar="TEXT", help="Such as 'the spreadsheet I exported', or a hash.")
@click.option("--extensions", multiple=True, metavar="LIST", help="Only these, such as csv,xlsx.")
@click.option("--exists-only", is_flag=True, help="Only files that are on this machine now.")
@click.option("--include-system-paths", is_flag=True, help="Also /usr, node_modules and the like.")
@click.option("-n", "--limit", type=click.IntRange(min=0), default=50, help="How many; 0 for all.")
@search_options.filter_options()
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    session_id: str | None, search: str | None, no_sync: bool, db: Path | None, **options: Any
) -> None:
    """List the files, links, commits and pull requests of past work.

    Those of the session ID, or those that fit --search, which takes words such as spreadsheet,
    screenshot or pdf for file types.
    """
    from sessionette import artifacts, sql
    from sessionette.output import rows

    if not session_id and not search:
        raise click.UsageError("Name a session ID, or describe what you want with --search.")
    wanted = artifacts.Wanted(
        ",".join(options["extensions"]).replace(",", " ").split(),
        options["exists_only"],
        options["include_system_paths"],
    )
    with common.reading(db, no_sync) as (connection, settings):
        plan = search_options.plan_of(options | {"query": [search or ""]}, settings)
        found = artifacts.find(connection, session_id, plan, wanted)
    shown = [row | {"exists": artifacts.exists(row)} for row in found[: options["limit"] or None]]
    if options["as_json"]:
        common.print_json({"total": len(found), "artifacts": shown})
        return
    columns = ["kind", "action", "value", "seq", *(["session_id"] if search else [])]
    table = sql.Result(columns, ([row[column] for column in columns] for row in shown))
    common.write(rows.table(table, width=None), None, db)
    common.tell(f"{len(shown):,} of {len(found):,}.")
