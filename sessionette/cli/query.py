import re
import sqlite3
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common

if TYPE_CHECKING:
    from sessionette.sql import Result

_FORMATS = ("table", "csv", "json", "ndjson", "parquet")
_NOT_FOR_A_TERMINAL = "Parquet is binary. Name a file with --output, or pipe it."


@click.command("query")
@click.argument("name_or_sql", required=False)
@click.option(
    "-p", "--param", "params", nargs=2, multiple=True, metavar="KEY VALUE", help="Set :KEY."
)
@click.option(
    "--format",
    type=click.Choice(_FORMATS),
    help="By default a table, or what the name of --output ends in.",
)
@common.redact_option
@common.output_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    name_or_sql: str | None,
    params: tuple[tuple[str, str], ...],
    format: str | None,
    redact: bool,
    output: Path | None,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Run a canned query or your own read-only SQL, or print a table.

    With no argument, lists the canned queries.

    \b
    Examples:
      sessionette query tool_usage -p since "30 days ago"
      sessionette query "select * from tool_calls where status = 'error'" -o errors.csv
      sessionette query tool_calls -o calls.parquet
    """
    from sessionette import canned, config, extras, sql
    from sessionette.output import rows, terminal, words

    suffix = output.suffix[1:].lower() if output else None
    format = "json" if as_json else format or (suffix if suffix in _FORMATS else "table")
    width = common.terminal_width(output)
    if format == "parquet":
        extras.require("parquet")
        if width is not None:
            raise click.UsageError(_NOT_FOR_A_TERMINAL)

    def show(result: sql.Result, declared: dict[str, type]) -> None:
        if format == "parquet":
            _write_parquet(result, declared, output, db)
        else:
            chunks = rows.render(result, format, width)
            common.write(map(terminal.safe, chunks) if width else chunks, output, db)

    queries = canned.load(config.load().query_folders)
    if name_or_sql is None:
        listing = ((query.name, query.title) for query in queries.values())
        show(sql.Result(["name", "title"], listing), {})
        return
    query = queries.get(name_or_sql) or queries.get(name_or_sql.replace("-", "_"))
    with common.reading(db, no_sync) as (connection, settings):
        values, declared = dict(params), {}
        statement = query.sql if query else _statement(connection, name_or_sql, values)
        if format == "parquet":
            from sessionette.output import parquet

            declared = parquet.declared_types(connection, statement)
        result = query.run(connection, values) if query else sql.run(connection, statement, values)
        if redact:
            from sessionette import sharing

            redaction = sharing.redaction(connection, settings)
            show(redaction.result(result), declared)
            common.tell_redacted(redaction.report)
        else:
            show(result, declared)
    if query and format == "table" and "cost_usd" in result.columns:
        common.tell(words.COST_NOTE)


def _statement(connection: sqlite3.Connection, text: str, values: dict[str, str]) -> str:
    """A bare name is a whole table."""
    if not re.fullmatch(r"[\w.-]*", text):
        return text
    table = text.replace("-", "_")
    if not connection.execute("select 1 from pragma_table_info(?)", [table]).fetchone():
        raise click.ClickException(
            f"No canned query or table is called `{text}`. `sessionette query` lists the queries."
        )
    if values:
        raise click.UsageError("A table takes no --param. Filter it with SQL.")
    return f'select * from "{table}"'


def _write_parquet(
    result: "Result", declared: dict[str, type], output: Path | None, db: Path | None
) -> None:
    from sessionette.output import files, parquet

    with ExitStack() as stack:
        file, spool_folder = sys.stdout.buffer, None
        if output:
            common.refuse_archive(output, db)
            if output.is_file() or not output.exists():  # not a pipe or device
                output = stack.enter_context(files.replacing(output))
                spool_folder = output.parent  # the system's temporary folder may be in memory
            file = stack.enter_context(output.open("wb"))
        if file.isatty():
            raise click.UsageError(_NOT_FOR_A_TERMINAL)
        warnings = parquet.write(result, file, declared, spool_folder)
    for warning in warnings:
        common.tell(warning)
