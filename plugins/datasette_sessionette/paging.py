"""Corrects Datasette's paging of sorted tables, which its streamed CSV relies on too.

No hook reaches these two faults, so we wrap the functions that have them.
"""

from collections.abc import Awaitable, Callable
from functools import cache, partial
from importlib import import_module
from typing import Any

from datasette.utils import escape_sqlite
from datasette.utils.asgi import Request

from datasette_sessionette import table_filters
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette

_SERVER = "sessionette.datasette"  # keys in a request's scope
_ENDS_IN_A_TIE = "sessionette.ends_in_a_tie"


async def without_gaps(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Have this request's table paged so that each row comes exactly once."""
    _wrap_datasette()
    await app(scope | {_SERVER: datasette}, receive, send)


@cache
def _wrap_datasette() -> None:
    view = vars(import_module("datasette.views.table"))
    view["_sort_order"] = partial(_sort_order, view["_sort_order"])
    view["_next_value_and_url"] = partial(_next_page, view["_next_value_and_url"])


async def _sort_order(
    original: Callable[..., Awaitable[Any]],
    config: dict[str, Any],
    sortable: set[str],
    request: Request,
    by_key: str,
) -> tuple[str | None, str | None, str]:
    """Order equal values by primary key on the first page, as Datasette does on later ones.

    Otherwise a first page that ends among equal values loses some rows and repeats others. JSON and
    CSV keep Datasette's order wherever that cannot happen.
    """
    ascending, descending, order = await original(config, sortable, request, by_key)
    column, scope = ascending or descending, request.scope
    if column and by_key and _SERVER in scope and not request.args.get("_next"):
        if _ENDS_IN_A_TIE not in scope:  # a streamed CSV comes here for each of its pages
            is_html = not request.url_vars.get("format")
            scope[_ENDS_IN_A_TIE] = is_html or await _ends_in_a_tie(request, config, column, order)
        if scope[_ENDS_IN_A_TIE]:
            order = f"{order}, {by_key}"
    return ascending, descending, order


async def _ends_in_a_tie(request: Request, config: dict[str, Any], column: str, order: str) -> bool:
    """Tell whether the last row of the first page shares its value in `column` with another."""
    datasette = request.scope[_SERVER]
    size = str(request.args.get("_size") or config.get("size") or datasette.page_size)
    length = int(size) if size.isdecimal() else datasette.max_returned_rows
    database, table, _ = await datasette.resolve_table(request)
    rows, values = await table_filters.matching_rows(datasette, request, database.name, table)
    page = await database.execute(
        f"select {escape_sqlite(column)} from ({rows}) "
        f"order by {order} limit {min(length, datasette.max_returned_rows) + 1}",
        values,
    )
    found = [value for (value,) in page]
    return 0 < length < len(found) and found.count(found[-2]) > 1


class _PlainRow(dict[str, Any]):
    """A row without labels. Like SQLite's own, it raises IndexError for a hidden column."""

    def __init__(self, row: Any) -> None:
        for name, cell in dict(row).items():
            self[name] = cell["value"] if isinstance(cell, dict) else cell

    def __missing__(self, name: str) -> Any:
        raise IndexError(name)


async def _next_page(original: Callable[..., Awaitable[Any]], *arguments: Any) -> Any:
    """Let Datasette look up a hidden sort column, which fails on rows with labels or no key."""
    datasette, database, request, table, token, rows, keys, *rest = arguments
    if _SERVER in request.scope:
        rows, keys = [*rows[:-2], *map(_PlainRow, rows[-2:])], keys or ["rowid"]
    return await original(datasette, database, request, table, token, rows, keys, *rest)
