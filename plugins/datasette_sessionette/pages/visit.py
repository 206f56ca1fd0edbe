"""One request to one of our pages: its parameters, its permissions and its response."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import IO, Any, TypeVar, cast

from datasette.utils import tilde_decode
from datasette.utils.asgi import AsgiStream, AsgiWriter, Forbidden, Request, Response

from datasette_sessionette import archives, errors, permissions, reads
from datasette_sessionette.links import Links
from datasette_sessionette.parameters import is_for_tracking
from datasette_sessionette.plugin_api import Datasette
from sessionette import SessionetteError
from sessionette_ingest.errors import NotFoundError

T = TypeVar("T")

TEXT_TABLES = ("sessions", "messages", "tool_calls")
_PART_CHARACTERS = 1 << 20
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "cache-control": "no-cache",
}


class Visit:
    """A request to one of our pages, with helpers to read the archive and to respond."""

    def __init__(self, datasette: Datasette, request: Request) -> None:
        self.datasette = datasette
        self.request = request
        self.database = archives.names(datasette)[0]
        self.reads = reads.of(datasette.get_database(self.database))
        self.links = Links(datasette)
        self.format = request.url_vars.get("format") or "html"
        self.parameters = {
            key: values
            for key in request.args
            if (values := [*filter(None, request.args.getlist(key))]) and not is_for_tracking(key)
        }

    async def require(self, tables: Iterable[str], queries: Iterable[str] = ()) -> None:
        """Raise Datasette's Forbidden unless the visitor may view these tables and queries."""
        await permissions.require(self.datasette, self.request, self.database, tables)
        await permissions.require_queries(self.datasette, self.request, self.database, queries)

    async def may_view(self, tables: Iterable[str]) -> bool:
        """Tell whether the visitor may view these tables, for a part that a page can do without."""
        try:
            await self.require(tables)
        except Forbidden:
            return False
        return True

    @property
    def shows_code(self) -> bool:
        """Whether this server may show what `tracked_files` finds. It shows no other file."""
        return (self.datasette.plugin_config("sessionette") or {}).get("show_code") is True

    async def read(self, function: Callable[[sqlite3.Connection], T]) -> T:
        """Call `function` in a database thread, on one snapshot of the archive."""
        return await self.reads.at_once(function)

    def accept_only(self, *names: str) -> None:
        """Reject any parameter that is not named here, unless it begins with `_`."""
        for key in self.parameters:
            if key not in names and not key.startswith("_"):
                takes = ", ".join(names) or "none"
                raise SessionetteError(f"Unknown parameter `{key}`. This page takes: {takes}.")

    def accept_on_permalink(self, *names: str) -> None:
        """Do as `accept_only` for a program, but let a person's link open whatever it carries.

        That is safe where no parameter is a filter, whose misspelling would change the answer.
        """
        if self.format == "json":
            self.accept_only(*names)

    @property
    def session_id(self) -> str:
        return str(tilde_decode(self.request.url_vars["id"]))

    def text(self, name: str) -> str:
        """Return a parameter's last value, or an empty string."""
        return str(self.parameters.get(name, [""])[-1])

    def number(self, name: str, least: int = 0, most: int = 2**62) -> int | None:
        """Return a parameter as a whole number within the limits, or None if it is absent."""
        text = self.text(name)
        if text and not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            limits = f"from {least} to {most}" if most < 2**62 else f"of {least} or more"
            raise SessionetteError(f"`{name}` must be a whole number {limits}, not `{text}`.")
        return int(text) if text else None

    def choice(self, name: str, choices: Sequence[str]) -> Any:
        """Return a parameter that must be one of `choices`. The first is the default."""
        text = self.text(name) or choices[0]
        if text not in choices:
            raise SessionetteError(
                f"`{name}` cannot be `{text}`. Use one of: {', '.join(choices)}."
            )
        return text

    def flag(self, name: str) -> bool:
        """Tell whether a parameter is `1`, `on` or `true`."""
        return self.choice(name, ("0", "1", "off", "on", "false", "true")) in ("1", "on", "true")

    def json(self, data: Any, status: int = 200) -> Response:
        return Response.json(data, status=status, headers=_HEADERS)  # type: ignore[no-any-return]

    def download(self, text: str, content_type: str, name: str) -> Response:
        """Return a response that the browser saves as a file.

        `name` goes into a header, so it must be our own text and not a transcript's.
        """
        return Response(text, headers=_saving(name), content_type=f"{content_type}; charset=utf-8")

    def download_file(self, file: IO[str], content_type: str, name: str) -> Response:
        """Do as `download` for the text of an open file, a part at a time, and then close it."""

        async def send(response: AsgiWriter) -> None:
            with file:
                while part := await asyncio.to_thread(file.read, _PART_CHARACTERS):
                    await response.write(part)

        stream = AsgiStream(send, 200, _saving(name), f"{content_type}; charset=utf-8")
        return cast(Response, stream)  # a view may return either

    def image(self, data: bytes, media_type: str) -> Response:
        """Return an image that a browser may take for nothing else, and show on no other site."""
        headers = _HEADERS | {
            "x-content-type-options": "nosniff",
            "cross-origin-resource-policy": "same-origin",
            "cache-control": "private, no-cache",
        }
        return Response(data, headers=headers, content_type=media_type)

    async def html(self, template: str, status: int = 200, **context: Any) -> Response:
        """Render one of our templates as the response."""
        body = await self.datasette.render_template(
            f"sessionette/{template}.html", context | {"visit": self}, request=self.request
        )
        return Response.html(body, status=status, headers=_HEADERS)  # type: ignore[no-any-return]


def _saving(name: str) -> dict[str, str]:
    return _HEADERS | {"content-disposition": f'attachment; filename="{name}"'}


def view(page: Callable[[Visit], Awaitable[Response]]) -> Callable[..., Awaitable[Response]]:
    """Turn a page function into a Datasette view that answers our errors with 400 or 404."""

    async def respond(datasette: Datasette, request: Request) -> Response:
        visit = Visit(datasette, request)
        try:
            return await page(visit)
        except SessionetteError as error:
            status = 404 if isinstance(error, NotFoundError) else 400
            if visit.format == "json":
                return visit.json(errors.as_json(str(error), status), status)
            return await visit.html("error", status, error=str(error), status_code=status)

    return respond
