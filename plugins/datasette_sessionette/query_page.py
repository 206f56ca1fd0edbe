"""What Datasette's query page leaves out: that rows are cut, and the form beside a mistake."""

import sqlite3
from typing import Any

from datasette.database import QueryInterrupted
from datasette.utils.asgi import Request

from datasette_sessionette import asgi
from datasette_sessionette.asgi import App, Message, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette
from sessionette.db import canned

_MISTAKE = "sessionette.mistake"  # in a request's scope: the template variables that show one


async def is_cut(
    datasette: Datasette, database: str, query: dict[str, Any], rows_shown: int
) -> bool:
    """Tell whether the query has more rows than its page shows. Datasette does not pass that on."""
    if rows_shown < datasette.max_returned_rows:
        return False
    try:
        again = await datasette.execute(database, query["sql"], query["params"], truncate=True)
    except (sqlite3.Error, QueryInterrupted):  # a full page is nearly always a cut one
        return True
    return bool(again.truncated)


def mistake_variables(request: Request | None) -> dict[str, Any]:
    """Return the template variables that show this request's mistake, if it has one."""
    return dict(request.scope.get(_MISTAKE, {})) if request else {}


async def with_bad_date(
    app: App, scope: Scope, receive: Receive, send: Send, parameters: list[str], message: str
) -> None:
    """Answer with status 400 and the query's form as it was filled in, with the message."""

    async def send_as_refusal(event: Message) -> None:
        await send(event | {"status": 400} if event.get("status") == 200 else event)

    pairs = asgi.arguments(scope)
    mistake = _mistake(message, parameters, dict(pairs))
    undated = asgi.with_arguments(scope, [p for p in pairs if p[0] not in ("since", "until")])
    await app(undated | {_MISTAKE: mistake}, receive, send_as_refusal)


async def editor_with_message(datasette: Datasette, request: Request, message: str) -> Any:
    """Return the SQL editor, holding the statement that was refused, with the reason."""
    from datasette.views.database import QueryView  # it cannot be imported while plugins load

    statement, typed = request.args["sql"], dict(asgi.arguments(request.scope))
    mistake = _mistake(message, canned.parameters_of(statement), typed) | mistake_variables(request)
    blank = asgi.without(request, "sql")
    blank.scope[_MISTAKE] = mistake | {"query": {"sql": statement, "params": {}}}
    response = await QueryView()(blank, datasette)
    response.status = 400
    return response


def _mistake(message: str, parameters: list[str], typed: dict[str, str]) -> dict[str, Any]:
    values = {name: typed.get(name, "") for name in parameters}
    return {"error": message, "named_parameter_values": values, "display_rows": []}
