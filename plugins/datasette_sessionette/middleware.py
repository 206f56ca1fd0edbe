"""Wraps Datasette in our guards and corrections, outermost first."""

from collections.abc import Callable
from functools import partial

from datasette_sessionette import (
    archives,
    base_url,
    credentials,
    csv_export,
    guards,
    login,
    paging,
    parameters,
)
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette, hookimpl

_LAYERS = (
    guards.security_headers,
    guards.known_hosts_only,
    base_url.bare_prefix_is_home,
    login.users_only,
    guards.reads_only,
    parameters.understand,
    paging.without_gaps,
    csv_export.marked_as_unicode,
    csv_export.whole_and_inert,
    base_url.prefixed_once,
)


@hookimpl
def asgi_wrapper(datasette: Datasette) -> Callable[[App], App]:
    """Pass HTTP requests through `_LAYERS` if there is an archive or a login is required."""

    def wrap(app: App) -> App:
        layered = app
        for layer in reversed(_LAYERS):
            layered = partial(layer, datasette, layered)

        async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
            ours = archives.names(datasette) or credentials.are_required(datasette)
            await (layered if ours and scope["type"] == "http" else app)(scope, receive, send)

        return dispatch

    return wrap
