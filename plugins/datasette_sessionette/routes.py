"""The addresses of our pages, and of their JSON and other formats."""

from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette import archives, credentials
from datasette_sessionette.pages import (
    blame,
    commits,
    dashboard,
    documents,
    files,
    home,
    insights,
    login,
    report,
    search,
    trajectories,
    transcript,
)
from datasette_sessionette.pages.visit import view
from datasette_sessionette.plugin_api import Datasette, hookimpl
from sessionette.output import html

_JSON = r"(\.(?P<format>json))?$"
_SESSION = r"^/-/sessions/(?P<id>[^/.]+)"


@hookimpl
def register_routes(datasette: Datasette) -> list[tuple[str, Any]]:
    """Return our routes, or none if Datasette serves no archive."""
    if not archives.names(datasette):
        return []
    login_form = [(r"^/-/login$", view(login.page))] if credentials.are_required(datasette) else []
    return [
        *login_form,
        (rf"^/{_JSON}", view(home.page)),
        (r"^/-/search(\.(?P<format>json|csv|jsonl))?$", view(search.page)),
        (rf"{_SESSION}{_JSON}", view(transcript.page)),
        (rf"{_SESSION}/(?P<seq>\d+){_JSON}", view(transcript.whole_entry)),
        (rf"{_SESSION}/(?P<seq>\d+)/images/(?P<number>\d+)$", view(transcript.image)),
        (rf"{_SESSION}/revision\.(?P<format>json)$", view(transcript.revision)),
        (rf"{_SESSION}/export\.(?P<suffix>md|html)$", view(documents.export_file)),
        (rf"{_SESSION}/export\.atif\.json$", view(trajectories.of_session)),
        (rf"{_SESSION}/export\.jsonl$", view(trajectories.chat_of_session)),
        (rf"{_SESSION}/summary(\.(?P<format>json|md))?$", view(documents.summary)),
        (rf"^/-/stats{_JSON}", view(dashboard.page)),
        (r"^/-/report(\.(?P<format>json|md))?$", view(report.page)),
        (r"^/-/insights(\.(?P<format>json|md))?$", view(insights.page)),
        (rf"^/-/files{_JSON}", view(files.page)),
        (rf"^/-/blame{_JSON}", view(blame.page)),
        (rf"^/-/commits/(?P<hash>[^/.]+){_JSON}", view(commits.page)),
        (r"^/-/sessionette\.css$", _style_sheet),
    ]


async def _style_sheet() -> Response:
    """Serve the style sheet that exported pages carry too.

    It can be cached for good, because its address holds a hash of it.
    """
    headers = {"cache-control": "max-age=31536000, immutable"}
    return Response(html.style_sheet(), headers=headers, content_type="text/css; charset=utf-8")
