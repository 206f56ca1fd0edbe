import re
from pathlib import Path

import click

from sessionette.cli import common


@click.command("query")
@click.argument("name_or_sql", required=False)
@click.option(
    "-p", "--param", "params", nargs=2, multiple=True, metavar="KEY VALUE", help="Set :KEY."
)
@click.option(
    "--format",
    type=click.Choice(["table", "csv", "json", "ndjson"]),
    help="By default a table, or what the name of --output ends in.",
)
@common.output_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    name_or_sql: str | None,
    params: tuple[tuple[str, str], ...],
    format: str | None,
    output: Path | None,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Run a canned query, or your own read-only SQL.

    With no argument, lists the canned queries.

    \b
    Examples:
      sessionette query tool_usage -p since "30 days ago"
      sessionette query "select * from tool_calls" --format csv -o calls.csv
    """
    from sessionette import canned, config, sql
    from sessionette.output import rows, terminal, words

    by_name = (
        output.suffix[1:] if output and output.suffix in (".csv", ".json", ".ndjson") else None
    )
    format = "json" if as_json else format or by_name or "table"
    width = common.terminal_width(output)

    def show(result: sql.Result) -> None:
        chunks = rows.render(result, format, width)
        common.write(map(terminal.safe, chunks) if width else chunks, output, db)

    queries = canned.load(config.load().query_folders)
    if name_or_sql is None:
        listing = ((query.name, query.title) for query in queries.values())
        show(sql.Result(["name", "title"], listing))
        return
    query = queries.get(name_or_sql) or queries.get(name_or_sql.replace("-", "_"))
    if query is None and re.fullmatch(r"[\w.-]*", name_or_sql):
        raise click.ClickException(
            f"No canned query is called `{name_or_sql}`. `sessionette query` lists them."
        )
    with common.reading(db, no_sync) as (connection, _):
        values = dict(params)
        result = (
            query.run(connection, values) if query else sql.run(connection, name_or_sql, values)
        )
        show(result)
    if query and format == "table" and "cost_usd" in result.columns:
        common.tell(words.COST_NOTE)
