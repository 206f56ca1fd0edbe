"""What Datasette prints and answers when one of its own pages fails."""

from collections.abc import Awaitable
from importlib import import_module

from datasette.utils.asgi import NotFound, Request, Response

from datasette_sessionette import archives, asgi, errors, query_page
from datasette_sessionette.plugin_api import Datasette, hookimpl


@hookimpl
def handle_exception(
    datasette: Datasette, request: Request, exception: Exception
) -> Awaitable[object] | None:
    """Answer an unknown address with our 404 page, and refused SQL with its editor."""
    from datasette.views.base import DatasetteError  # it cannot be imported while plugins load

    if not archives.names(datasette):
        return None
    _keep_datasette_from_using_rich()
    target = asgi.target_of(datasette, request.scope)
    is_editor = target and (target.name, target.format) == ("-/query", "html")
    if is_editor and isinstance(exception, DatasetteError) and request.args.get("sql"):
        reason = exception.plain_message or exception.message
        return query_page.editor_with_message(datasette, request, reason)
    is_unrouted = isinstance(exception, NotFound) and exception.__traceback__ is None
    return _no_such_page(datasette, request) if is_unrouted else None


def _keep_datasette_from_using_rich() -> None:
    """Stop Datasette from printing tracebacks with the `rich` library.

    With it, even a 404 prints a traceback and its variables, cookies and passwords included. There
    is no setting for this. Without it, only a real failure prints a plain traceback.
    """
    vars(import_module("datasette.handle_exception"))["rich"] = None


async def _no_such_page(datasette: Datasette, request: Request) -> object:
    reason = "There is no such page."
    if request.path.endswith(".json"):
        return Response.json(errors.as_json(reason, 404), status=404)
    return await errors.as_page(datasette, request, reason, 404)
