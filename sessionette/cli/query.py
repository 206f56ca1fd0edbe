"""`sessionette query`: runs a canned query or read-only SQL, and writes its rows."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common, headings, suggestions

if TYPE_CHECKING:
    from sessionette.db.sql import Result

_FORMATS = ("table", "csv", "json", "ndjson", "parquet")
_FORMAT_BY_SUFFIX = {f".{name}": name for name in _FORMATS} | {".jsonl": "ndjson"}
_NOT_FOR_A_TERMINAL = "Parquet is binary. Name a file with --output, or pipe it."


@headings.command("query")
@click.argument("name_or_sql", required=False, shell_complete=suggestions.queries)
@click.option(
    "-p",
    "--param",
    "params",
    nargs=2,
    multiple=True,
    metavar="KEY VALUE",
    help="Give the query's parameter :KEY a value.",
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
    """Run read-only SQL or a canned query, or print a table.

    A canned query is SQL that is saved under a name. With no argument, this lists them.

    \b
    Examples:
      sessionette query tool_usage -p since "30 days ago"
      sessionette query "select * from edits where via = 'shell'" -o edits.csv
      sessionette query tool_calls -o calls.parquet
    """
    from sessionette import config, extras, formatting
    from sessionette.db import canned, queries, sql
    from sessionette.output import rows

    suffix = output.suffix.lower() if output else ""
    format = "json" if as_json else format or _FORMAT_BY_SUFFIX.get(suffix, "table")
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
            common.write(map(formatting.safe, chunks) if width else chunks, output, db)

    if name_or_sql is None:
        known = canned.load(config.load().query_folders)
        listing = ((query.name, query.title) for query in known.values())
        show(sql.Result(["name", "title"], listing), {})
        return
    with common.reading(db, no_sync) as (connection, settings):
        query, declared = queries.resolve(connection, settings, name_or_sql), {}
        if format == "parquet":
            from sessionette.output import parquet

            declared = parquet.declared_types(connection, query.statement)
        result = query.run(connection, dict(params))
        if redact:
            from sessionette import sharing

            redaction = sharing.prepare_redaction(connection, settings)
            show(redaction.result(result), declared)
            common.tell_redacted(redaction.report)
        else:
            show(result, declared)
    if query.canned and format == "table" and "cost_usd" in result.columns:
        common.tell(
            f"{formatting.COST_NOTE} The query `token_notes` tells where tokens fall short."
        )


def _write_parquet(
    result: "Result", declared: dict[str, type], output: Path | None, db: Path | None
) -> None:
    from sessionette import atomic_files
    from sessionette.output import parquet

    if output:
        common.check_output(output, db)
    opened = atomic_files.writing(output) if output else nullcontext((sys.stdout.buffer, None))
    # Rows wait beside the output, since the system's temporary folder may be in memory.
    with opened as (file, spool_folder):
        if file.isatty():
            raise click.UsageError(_NOT_FOR_A_TERMINAL)
        warnings = parquet.write(result, file, declared, spool_folder)
    for warning in warnings:
        common.tell(warning)
