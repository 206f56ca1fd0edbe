"""Makes Datasette's CSV complete, and safe to open in a spreadsheet.

Datasette still checks permissions and reports errors. Only the body of a good response changes.
"""

import asyncio
import codecs
import csv
import io
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from datasette.utils import sqlite_timelimit

from datasette_sessionette import asgi
from datasette_sessionette.asgi import App, Message, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette
from sessionette.db import canned, sql, value_limit
from sessionette.output import spreadsheet
from sessionette_ingest import limits
from sessionette_ingest.archive.connection import connect_to_read

_ROWS_AT_A_TIME = 200


class CutShortError(Exception):
    """Raised in mid-response, so that the client sees a failed download and not a short file."""


def download_url(url: str) -> str:
    """Turn the address of a page's CSV into one that saves all of its rows for a spreadsheet."""
    path, _, query = url.partition("?")
    pairs = whole_set(parse_qsl(query, keep_blank_values=True))
    return f"{path}?{urlencode([*pairs, ('_dl', 'on')])}"


def whole_set(pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Turn a page's parameters into those of a CSV with all rows and a byte order mark."""
    kept = [pair for pair in pairs if pair[0] not in ("_next", "_size", "_dl", "_bom")]
    return [*kept, ("_size", "max"), ("_bom", "on")]


async def marked_as_unicode(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Begin a CSV with a byte order mark if `_bom` asks. Excel needs one to read it as UTF-8."""
    values = dict(asgi.arguments(scope))

    async def send_marked(message: Message) -> None:
        await send(message)
        if message["type"] == "http.response.start" and _is_csv(message):
            await send({"type": "http.response.body", "body": codecs.BOM_UTF8, "more_body": True})

    wants_csv = scope["path"].endswith(".csv") or values.get("_format") == "csv"
    wants_mark = values.get("_bom") in ("1", "on", "true")
    await app(scope, receive, send_marked if wants_csv and wants_mark else send)


async def whole_and_inert(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Answer a request for CSV with all of its rows, and with formulas escaped."""
    target = asgi.target_of(datasette, scope)
    pairs = asgi.arguments(scope)
    values = dict(reversed(pairs))
    if target is None or "csv" not in (target.format, values.get("_format")):
        await app(scope, receive, send)
        return
    stored = await datasette.get_query(target.database, target.name)
    statement = stored.sql if stored else values.get("sql") if target.name == "-/query" else None
    if statement and not any(name.startswith("_") for name in canned.parameters_of(statement)):
        # Datasette would stop at 1,000 rows, so we run the query again for the body.
        if await _headers_only(app, scope, receive, send):
            await _stream_query(datasette, target.database, statement, values, receive, send)
        return
    wants_a_page = "_next" in values or values.get("_size", "max") != "max"
    if not wants_a_page and datasette.setting("allow_csv_stream"):
        scope = asgi.with_arguments(scope, [*pairs, ("_stream", "on")])
    await _neutralised(app, scope, receive, send)


def _is_csv(start: Message) -> bool:
    content_type = {name.lower(): value for name, value in start["headers"]}.get(
        b"content-type", b""
    )
    return bool(start["status"] == 200 and content_type.startswith((b"text/csv", b"text/plain")))


async def _neutralised(app: App, scope: Scope, receive: Receive, send: Send) -> None:
    """Pass on Datasette's response, escaping any CSV cell that would run as a formula."""
    is_csv, failure = False, ""
    csv.field_size_limit(max(csv.field_size_limit(), 4 * limits.TEXT_CHARACTERS))

    async def send_row(message: Message) -> None:
        nonlocal is_csv, failure
        if message["type"] == "http.response.start":
            is_csv = _is_csv(message)
        elif is_csv and (text := message.get("body", b"").decode()):
            # Datasette sends one row at a time. On an error it sends the message, and stops.
            failure = "" if text.endswith("\r\n") else text
            rows = csv.reader(io.StringIO(text, newline=""))
            message = message | {"body": "".join(spreadsheet.lines(rows)).encode()}
        if not failure:
            await send(message)

    await app(scope, receive, send_row)
    if failure:
        raise CutShortError(failure)


async def _headers_only(app: App, scope: Scope, receive: Receive, send: Send) -> bool:
    """Pass on Datasette's response, but hold back a CSV body. Tell whether there was one."""
    is_csv = False

    async def send_unless_rows(message: Message) -> None:
        nonlocal is_csv
        if message["type"] == "http.response.start":
            is_csv = _is_csv(message)
        elif is_csv:
            return
        await send(message)

    await app(scope, receive, send_unless_rows)
    return is_csv


async def _stream_query(
    datasette: Datasette,
    database: str,
    statement: str,
    values: dict[str, str],
    receive: Receive,
    send: Send,
) -> None:
    """Run a query and send its rows as the CSV body, until they end or the client leaves."""
    # A connection of its own, because a slow download must not hold one of Datasette's few.
    path = Path(datasette.get_database(database).path)
    with closing(connect_to_read(path, any_thread=True)) as connection:
        sql.prepare(connection)
        value_limit.apply(connection)
        lines = _lines(connection, statement, values)

        def next_chunk() -> bytes:
            with sqlite_timelimit(connection, datasette.sql_time_limit_ms):
                return "".join(islice(lines, _ROWS_AT_A_TIME)).encode()

        disconnected = asyncio.create_task(_disconnection(receive))
        try:
            while not disconnected.done() and (chunk := await asyncio.to_thread(next_chunk)):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        finally:
            disconnected.cancel()
    await send({"type": "http.response.body", "body": b""})


def _lines(connection: sqlite3.Connection, statement: str, values: dict[str, str]) -> Iterator[str]:
    result = sql.run(
        connection, statement, dict.fromkeys(canned.parameters_of(statement), "") | values
    )
    header = [] if values.get("_header") == "off" else [result.columns]
    yield from spreadsheet.lines(chain(header, result.rows))


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
