"""Keeps other sites away from the archive, and requests from changing it."""

import re

from datasette_sessionette import asgi
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette
from sessionette.web import hosts

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+?)\.?)(?::\d+)?")
_HEADERS = {
    # Datasette's pages use inline scripts. Our own pages set a stricter one.
    b"content-security-policy": (
        b"default-src 'self'; script-src 'self' 'unsafe-inline'; "
        b"style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'"
    ),
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
}


async def security_headers(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Add each of our security headers that the response does not set itself."""

    def completed(headers: asgi.Headers) -> asgi.Headers:
        present = {name.lower() for name, _ in headers}
        return headers + [pair for pair in _HEADERS.items() if pair[0] not in present]

    await app(scope, receive, asgi.changing_headers(send, completed))


async def known_hosts_only(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Refuse a request whose Host is not loopback, an allowed name or the server's address.

    Otherwise any web page could point its own name at 127.0.0.1 and read the archive.
    """
    match = _HOST.fullmatch(dict(scope["headers"]).get(b"host", b"").decode("latin-1").lower())
    host = (match["v6"] or match["name"]) if match else ""
    allowed = (datasette.plugin_config("sessionette") or {}).get("allowed_hosts", [])
    own_address, _ = scope.get("server") or (None, None)
    if hosts.is_loopback(host) or hosts.matches(host, allowed) or _is_address(host, own_address):
        await app(scope, receive, send)
    else:
        reason = "This server does not answer to that host name. Add it with `--allow-host`."
        await asgi.refuse(scope, send, 403, reason)


async def reads_only(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Refuse a request to an archive whose method could write. Counting rows is let through."""
    target = asgi.target_of(datasette, scope)
    reading = scope["method"] in ("GET", "HEAD", "OPTIONS")
    if target and not reading and not target.name.endswith("/-/count"):
        await asgi.refuse(scope, send, 405, "The archive is read-only.")
    else:
        await app(scope, receive, send)


def _is_address(host: str, own_address: str | None) -> bool:
    """Tell whether the host is the server's own IP address, which DNS cannot rebind."""
    return host == own_address and re.fullmatch(r"[\d.]+|.*:.*", host) is not None
