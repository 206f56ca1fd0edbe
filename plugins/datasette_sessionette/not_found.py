"""Answers 404 where no route matches.

Datasette's own handler fails there whenever rich is installed: it prints the traceback of an
exception that was never raised.
"""

from collections.abc import Generator

from datasette.utils.asgi import NotFound, Request, Response

from datasette_sessionette import archives
from datasette_sessionette.plugin_api import Datasette, wrapping_hookimpl


@wrapping_hookimpl
def handle_exception(
    datasette: Datasette, request: Request, exception: Exception
) -> Generator[None, list[object], list[object]]:
    handlers = yield  # Datasette would run them all
    is_unrouted = isinstance(exception, NotFound) and exception.__traceback__ is None
    return [_answer(datasette, request)] if is_unrouted and archives.names(datasette) else handlers


async def _answer(datasette: Datasette, request: Request) -> object:
    error = {"ok": False, "error": "There is no such page.", "status": 404}
    if request.path.endswith(".json"):
        return Response.json(error, status=404)
    return Response.html(await datasette.render_template("error.html", error, request), status=404)
