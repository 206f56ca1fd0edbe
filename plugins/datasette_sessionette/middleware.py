"""Wraps Datasette in our guards and corrections, outermost first."""

from collections.abc import Callable
from functools import partial

from datasette_sessionette import archives, csv_export, guards, parameters
from datasette_sessionette.asgi import App, Receive, Scope, Send
from datasette_sessionette.plugin_api import Datasette, hookimpl

_LAYERS = (
    guards.security_headers,
    guards.known_hosts_only,
    guards.reads_only,
    parameters.understand,
    csv_export.whole_and_inert,
)


@hookimpl
def asgi_wrapper(datasette: Datasette) -> Callable[[App], App]:
    def wrap(app: App) -> App:
        layered = app
        for layer in reversed(_LAYERS):
            layered = partial(layer, datasette, layered)

        async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
            ours = scope["type"] == "http" and archives.names(datasette)
            await (layered if ours else app)(scope, receive, send)

        return dispatch

    return wrap
