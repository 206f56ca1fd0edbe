"""With login on, turns away everyone who is not a current user.

This stands before Datasette's router, so that it also covers routes that check no permission.
"""

import logging
import re
from http.cookies import SimpleCookie

from datasette.tokens import TokenInvalid
from datasette.utils.asgi import Request, Response

from datasette_sessionette import asgi, credentials, errors
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.links import Links
from datasette_sessionette.plugin_api import Datasette
from sessionette_ingest.errors import SessionetteError

logger = logging.getLogger(__name__)

# The login form, and the styles and images that it needs.
_OPEN_TO_ALL = re.compile(
    r"/-/login|/-/sessionette\.css|/-/static-plugins/sessionette/\w+\.\w+|/favicon\.ico"
)
_HOW_TO_ENTER = "Log in, or send `Authorization: Bearer TOKEN` from `sessionette user token`"


async def users_only(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Let through a request with a good token or cookie, or for the login form."""
    if not credentials.are_required(datasette):
        await app(scope, receive, send)
        return
    request = Request(scope, receive)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    try:
        if scheme == "Bearer":
            await datasette.verify_token(token)
            # Drop cookies, or Datasette might take its actor from one that was not checked.
            scope = scope | {"headers": [pair for pair in scope["headers"] if pair[0] != b"cookie"]}
            refusal = None
        else:
            refusal = _refusal_without_token(datasette, request)
    except TokenInvalid as error:
        refusal = _unauthorized(str(error))
    except SessionetteError as error:
        logger.error("%s", error)
        refusal = _error(503, "The server cannot read its users file")
    if refusal:
        await refusal.asgi_send(send)
    else:
        await app(scope, receive, _with_guarded_cookies(datasette, scope, send))


def _refusal_without_token(datasette: Datasette, request: Request) -> Response | None:
    """Return a redirect to the login form or a 401, or None if the request may go on."""
    route = asgi.route_of(datasette, request.scope)
    if _OPEN_TO_ALL.fullmatch(route) or credentials.has_good_cookie(datasette, request):
        return None
    is_page = "." not in route and "_format" not in request.args
    is_browser = "text/html" in request.headers.get("accept", "")
    is_reading = request.method in ("GET", "HEAD")
    if not is_browser and not (is_page and is_reading):
        return _unauthorized(_HOW_TO_ENTER)
    links, query = Links(datasette), request.query_string
    wanted = links.to(route) + (query and f"?{query}") if is_reading else None
    form = links.to("/-/login", next=None if wanted == links.to("/") else wanted)
    response: Response = Response.redirect(form, headers={"cache-control": "no-store"})
    return response


def _unauthorized(reason: str) -> Response:
    return _error(401, reason, {"www-authenticate": "Bearer"})


def _error(status: int, reason: str, headers: dict[str, str] | None = None) -> Response:
    body = errors.as_json(f"{reason}.", status)
    response: Response = Response.json(body, status=status, headers=headers)
    return response


def _with_guarded_cookies(datasette: Datasette, scope: Scope, send: Send) -> Send:
    """Wrap `send` so that each cookie is HttpOnly, SameSite and limited to our path.

    Datasette's own could be read by scripts, and by whatever else shares the host name.
    """

    def guarded(header: bytes) -> bytes:
        (cookie,) = SimpleCookie(header.decode("latin-1")).values()
        cookie["httponly"], cookie["samesite"] = True, "Lax"
        cookie["secure"] = scope.get("scheme") == "https"
        cookie["path"] = datasette.setting("base_url")
        return cookie.OutputString().encode("latin-1")

    return asgi.changing_headers(
        send,
        lambda headers: [
            (name, guarded(value) if name.lower() == b"set-cookie" else value)
            for name, value in headers
        ],
    )
