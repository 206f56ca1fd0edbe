"""Makes Datasette's links right under a `base_url`, whether a proxy keeps the prefix or not."""

from datasette.utils import PrefixedUrlString
from datasette.utils.asgi import Response

from datasette_sessionette import asgi
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette


async def bare_prefix_is_home(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Redirect the prefix without its final slash to the home page."""
    home = datasette.setting("base_url")
    if f"{scope['path']}/" == home:
        await Response.redirect(home).asgi_send(send)
    else:
        await app(scope, receive, send)


async def prefixed_once(
    datasette: Datasette, app: App, scope: Scope, receive: Receive, send: Send
) -> None:
    """Rewrite the request's path so that links made from it have the prefix exactly once.

    Datasette links to the request's own path, adding the prefix in some places and not others. Both
    are right for a path that has the prefix and is marked as having it.
    """
    if (prefix := datasette.setting("base_url")) != "/":
        path = PrefixedUrlString(prefix + asgi.route_of(datasette, scope).removeprefix("/"))
        scope = {key: value for key, value in scope.items() if key != "raw_path"} | {"path": path}
    await app(scope, receive, send)
