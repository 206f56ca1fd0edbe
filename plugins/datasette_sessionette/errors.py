"""The shape of an error, in JSON and among Datasette's own pages."""

from typing import Any

from datasette.utils.asgi import Request, Response

from datasette_sessionette.plugin_api import Datasette


def as_json(reason: str, status: int) -> dict[str, Any]:
    """Return the body of a JSON error response."""
    return {"ok": False, "error": reason, "status": status}


async def as_page(datasette: Datasette, request: Request, reason: str, status: int) -> Any:
    """Return a response with Datasette's error page."""
    page = await datasette.render_template("error.html", as_json(reason, status), request)
    return Response.html(page, status=status)
