"""ASGI's types, and what our middleware needs to know about a request."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from datasette.utils import tilde_decode
from datasette.utils.asgi import Request, Response

from datasette_sessionette import archives, errors
from datasette_sessionette.plugin_api import Datasette

Headers = list[tuple[bytes, bytes]]
Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

_IN_DATABASE = re.compile(r"/(?P<database>[^/.]+)(?:/(?P<name>[^.]*))?(?:\.(?P<format>\w+))?")


class Target(NamedTuple):
    """What a request asks of an archive."""

    database: str
    name: str  # a table, a canned query, or more of a path, such as `-/query`
    format: str


def target_of(datasette: Datasette, scope: Scope) -> Target | None:
    """Return what the request asks of an archive, or None if its path is not under one."""
    path = "/" + scope["path"].removeprefix(datasette.setting("base_url")).lstrip("/")
    match = _IN_DATABASE.match(path)
    if match and (database := tilde_decode(match["database"])) in archives.names(datasette):
        return Target(database, tilde_decode(match["name"] or ""), match["format"] or "html")
    return None


def route_of(datasette: Datasette, scope: Scope) -> str:
    """Return the path as Datasette's router matches it: still encoded, and without `base_url`."""
    path: str = scope["raw_path"].decode("latin-1") if scope.get("raw_path") else scope["path"]
    path, base_url = path.partition("?")[0], datasette.setting("base_url")
    return "/" + path.removeprefix(base_url) if path.startswith(base_url) else path


def arguments(scope: Scope) -> list[tuple[str, str]]:
    """Return the query string's names and values, blank ones included."""
    return parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)


def with_arguments(scope: Scope, pairs: list[tuple[str, str]]) -> Scope:
    """Return a copy of the scope with these pairs as its query string."""
    return scope | {"query_string": urlencode(pairs).encode()}


def without(request: Request, name: str) -> Request:
    """Return a copy of the request that lacks this parameter."""
    kept = [pair for pair in arguments(request.scope) if pair[0] != name]
    return Request(with_arguments(request.scope, kept), request.receive)


def changing_headers(send: Send, change: Callable[[Headers], Headers]) -> Send:
    """Wrap `send` so that the response's headers pass through `change`."""

    async def send_changed(message: Message) -> None:
        if message["type"] == "http.response.start":
            message = message | {"headers": change(list(message.get("headers", [])))}
        await send(message)

    return send_changed


async def refuse(scope: Scope, send: Send, status: int, reason: str) -> None:
    """Send an error response: JSON for a `.json` path, and otherwise plain text."""
    if scope["path"].endswith(".json"):
        response = Response.json(errors.as_json(reason, status), status=status)
    else:
        response = Response.text(reason, status=status)
    await response.asgi_send(send)
