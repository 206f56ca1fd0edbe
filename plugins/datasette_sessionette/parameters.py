"""Checks and translates parameters that Datasette's own pages would silently get wrong."""

import re

from datasette.utils.asgi import Request

from datasette_sessionette import asgi, errors, query_page
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette
from sessionette.db import canned
from sessionette_ingest.errors import SessionetteError

_TRACKING = re.compile(r"utm_|mc_[ce]id$|(?:fbclid|gclid|msclkid)$")


async def understand(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Refuse a bad date or an unknown column, and translate `tool` on the sessions table.

    A table ignores tracking parameters, which Datasette would take for filters.
    """
    target, pairs = asgi.target_of(datasette, scope), asgi.arguments(scope)
    if target and pairs:
        dated = await _parameters_if_dated(datasette, target, dict(pairs))
        try:
            if dated:
                canned.check_dates(dict(pairs))
            elif columns := await _columns(datasette, target):
                meant = [p for p in pairs if _column(p[0]) in columns or not is_for_tracking(p[0])]
                if target.name == "sessions":
                    meant = list(map(_for_sessions, meant))
                _check_columns(meant, columns, target.name)
                if meant != pairs:
                    scope = asgi.with_arguments(scope, meant)
        except SessionetteError as error:
            if dated and target.format == "html":
                await query_page.with_bad_date(app, scope, receive, send, dated, str(error))
            elif target.format == "html":
                page = await errors.as_page(datasette, Request(scope, receive), str(error), 400)
                await page.asgi_send(send)
            else:
                await asgi.refuse(scope, send, 400, str(error))
            return
    await app(scope, receive, send)


def is_for_tracking(key: str) -> bool:
    """Tell whether a parameter is one that mail and chat programs add to a link."""
    return bool(_TRACKING.match(key))


async def _parameters_if_dated(
    datasette: Datasette, target: asgi.Target, values: dict[str, str]
) -> list[str]:
    """Return the parameters of a canned query, or of SQL that reads its dates as they do."""
    if stored := await datasette.get_query(target.database, target.name):
        return list(stored.parameters or canned.parameters_of(stored.sql))
    statement = values.get("sql", "") if target.name == "-/query" else ""
    is_dated = any(f"{end}_time(:{end})" in statement for end in ("since", "until"))
    return canned.parameters_of(statement) if is_dated else []


async def _columns(datasette: Datasette, target: asgi.Target) -> list[str]:
    database = datasette.get_database(target.database)
    exists = await database.table_exists(target.name)
    return list(await database.table_columns(target.name)) if exists else []


def _for_sessions(pair: tuple[str, str]) -> tuple[str, str]:
    """Translate a filter or facet on `tool` into our own parameter.

    Sessions have no `tool` column, but people expect to filter and facet by one.
    """
    if pair == ("_facet", "tool"):
        return "_facet_used", "tool"
    return ("_tool", pair[1]) if pair[0] == "tool" else pair


def _column(key: str) -> str:
    """Return the column that a filter such as `cost_usd__gt` names."""
    return key.rsplit("__", 1)[0]


def _check_columns(pairs: list[tuple[str, str]], columns: list[str], table: str) -> None:
    """Raise if a parameter filters by a column that the table lacks.

    SQLite takes an unknown column for a string, which matches no row and is no error.
    """
    for key, _ in pairs:
        if not key.startswith("_") and _column(key) not in (*columns, "rowid"):
            raise SessionetteError(f"{table} has no column `{key}` to filter by.")
