"""Checks and translates parameters that Datasette's own pages would silently get wrong."""

from datasette.utils.asgi import Request

from datasette_sessionette import asgi, errors, query_page
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette
from sessionette.db import canned
from sessionette_ingest.errors import SessionetteError


async def understand(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Refuse a bad date or an unknown column, and translate `tool` on the sessions table."""
    target, pairs = asgi.target_of(datasette, scope), asgi.arguments(scope)
    if target and pairs:
        dated = await _parameters_if_dated(datasette, target, dict(pairs))
        try:
            if dated:
                canned.check_dates(dict(pairs))
            elif columns := await _columns(datasette, target):
                if target.name == "sessions":
                    pairs = list(map(_for_sessions, pairs))
                    scope = asgi.with_arguments(scope, pairs)
                _check_columns(pairs, columns, target.name)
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


def _check_columns(pairs: list[tuple[str, str]], columns: list[str], table: str) -> None:
    """Raise if a parameter filters by a column that the table lacks.

    SQLite takes an unknown column for a string, which matches no row and is no error.
    """
    for key, _ in pairs:
        if not key.startswith("_") and key.rsplit("__", 1)[0] not in (*columns, "rowid"):
            raise SessionetteError(f"{table} has no column `{key}` to filter by.")
