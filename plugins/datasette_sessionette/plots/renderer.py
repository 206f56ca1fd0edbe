"""The `.chart` format of a table or query: a chart of all its rows, for `plots.js` to insert.

As an output renderer, it is reached only after Datasette has checked permissions and filters.
"""

import asyncio
import re
import sqlite3
from collections.abc import Generator, Sequence
from itertools import islice
from typing import Any

from datasette.utils import escape_sqlite, sqlite_timelimit
from datasette.utils.asgi import NotFound, Request, Response

from datasette_sessionette import archives
from datasette_sessionette.plots import choosing, options
from datasette_sessionette.plugin_api import Datasette, hookimpl, wrapping_hookimpl
from sessionette import SessionetteError
from sessionette.db import sql

MOST_ROWS = 1_000_000
_PAGE_LIMIT = re.compile(r" limit \d+( offset \d+)?$")


@hookimpl
def register_output_renderer() -> dict[str, Any]:
    """Add the format, without listing it among a page's exports."""
    return {"extension": "chart", "render": _render, "can_render": lambda: False}


@wrapping_hookimpl
def extra_js_urls(datasette: Datasette) -> Generator[None, list[object], list[object]]:
    """Leave out datasette-vega, if it is installed, since it would draw each chart again."""
    scripts = yield
    if not archives.names(datasette):
        return scripts
    return [urls for urls in scripts if "/datasette_vega/" not in str(urls)]


async def _render(
    datasette: Datasette,
    request: Request,
    database: str,
    table: str | None,
    columns: list[str],
    rows: Sequence[Sequence[Any]],
    truncated: bool,
    error: str | None,
    data: dict[str, Any],
) -> Response:
    """Respond with the form and figure for the options in `_chart`."""
    if not archives.names(datasette):  # which is not yet known when renderers are registered
        raise NotFound("Invalid format: chart")
    context: dict[str, Any] = {"columns": columns, "marks": options.MARKS, "types": options.TYPES}
    try:
        if error or not columns or "query" not in data:
            raise SessionetteError(error or "A chart needs rows, and `_extra=query`.")
        context["options"] = options.read("", columns, rows)  # for the form, if the next line fails
        context["options"] = chosen = options.read(request.args.get("_chart", ""), columns, rows)
        if table or truncated:
            cells = await _all_rows(datasette, database, data["query"], chosen, bool(table))
        else:
            cells = _charted(sql.Result(columns, iter(rows)), chosen)
        context["figure"] = await asyncio.to_thread(choosing.figure, chosen, cells[:MOST_ROWS])
        if len(cells) > MOST_ROWS:
            raise SessionetteError(f"This chart is partial: it read only {MOST_ROWS:,} rows.")
    except SessionetteError as problem:
        context["problem"] = str(problem)
    except OverflowError:
        context["problem"] = "These values are too large to chart."
    body = await datasette.render_template("sessionette/plot_panel.html", context, request=request)
    return Response.html(body)  # type: ignore[no-any-return]


async def _all_rows(
    datasette: Datasette,
    database: str,
    query: dict[str, Any],
    chosen: options.Options,
    is_table: bool,
) -> choosing.Rows:
    """Run a page's query again, without Datasette's limit on rows."""
    statement = query["sql"]
    if is_table:
        names = ", ".join(map(escape_sqlite, dict.fromkeys(filter(None, chosen.columns))))
        statement = f"select {names} from ({_PAGE_LIMIT.sub('', statement)})"

    def read(connection: sqlite3.Connection) -> choosing.Rows:
        with sqlite_timelimit(connection, datasette.sql_time_limit_ms):
            return _charted(sql.run(connection, statement, query["params"]), chosen)

    rows: choosing.Rows = await datasette.get_database(database).execute_fn(read)
    return rows


def _charted(result: sql.Result, chosen: options.Options) -> choosing.Rows:
    """Keep only the charted cells, of at most one row more than a chart takes."""
    places = [result.columns.index(name) if name else None for name in chosen.columns]
    return [
        tuple(None if place is None else row[place] for place in places)
        for row in islice(result.rows, MOST_ROWS + 1)
    ]
