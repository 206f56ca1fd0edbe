"""The addresses of our pages, under Datasette's `base_url`."""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlencode

from datasette.utils import tilde_encode

from datasette_sessionette import archives
from datasette_sessionette.plugin_api import Datasette
from sessionette.output import html


class Links(html.Links):
    """Builds the addresses of the site's pages, for templates and rendered entries."""

    most_characters: int | None = 20_000
    most_output_characters: int | None = 4_000

    def __init__(self, datasette: Datasette) -> None:
        self._datasette = datasette

    def to(self, path: str, /, **parameters: Any) -> str:
        """Return the address of a path, with a query string.

        Empty parameters are left out. A list repeats its parameter.
        """
        given = {key: value for key, value in parameters.items() if value not in (None, "", [])}
        query = urlencode(given, doseq=True)
        return str(self._datasette.urls.path(path)) + (query and f"?{query}")

    def search(self, **parameters: Any) -> str:
        return self.to("/-/search", **parameters)

    def data(self, name: str = "", /, **parameters: Any) -> str:
        """Return Datasette's address for the archive, or for a table or canned query in it."""
        database = tilde_encode(archives.names(self._datasette)[0])
        return self.to(f"/{database}/{name}".rstrip("/"), **parameters)

    def session(self, session_id: str, suffix: str = "", **parameters: Any) -> str:
        return self.to(f"/-/sessions/{tilde_encode(session_id)}{suffix}", **parameters)

    def anchor(self, session_id: str, seq: int) -> str:
        return f"e{seq}"

    def entry(self, session_id: str, seq: int | None, **parameters: Any) -> str:
        fragment = "" if seq is None else f"#{self.anchor(session_id, seq)}"
        return self.session(session_id, seq=seq, **parameters) + fragment

    def whole(self, session_id: str, seq: int, paths: Sequence[str] = ()) -> str:
        return self.session(session_id, f"/{seq}", path=list(paths))

    def image(self, session_id: str, seq: int, number: int) -> str:
        return self.session(session_id, f"/{seq}/images/{number}")

    def file(self, path: str, **parameters: Any) -> str:
        return self.to("/-/files", path=path, **parameters)

    def commit(self, commit_hash: str, suffix: str = "", **parameters: Any) -> str:
        return self.to(f"/-/commits/{tilde_encode(commit_hash)}{suffix}", **parameters)

    def blame(self, path: str | None = None, **parameters: Any) -> str:
        return self.to("/-/blame", path=path, **parameters)

    def static(self, name: str) -> str:
        """Return the address of one of this plugin's static files."""
        return _static(self._datasette, name)

    def shared_style_sheet(self) -> str:
        """Return the style sheet's address, which changes whenever its content does."""
        return self.to("/-/sessionette.css", _hash=_style_hash())


class AcrossSessions(Links):
    """Links for a page with entries of many sessions, whose anchors need the session's id."""

    anchor = html.Links.anchor

    def entry(self, session_id: str, seq: int | None, **parameters: Any) -> str:
        return Links(self._datasette).entry(session_id, seq)

    def file(self, path: str, **parameters: Any) -> str:
        return ""


@lru_cache(maxsize=32)
def _static(datasette: Datasette, name: str) -> str:
    """Ask Datasette once, since each time it reads the metadata of every installed plugin."""
    return str(datasette.static(name, plugin="sessionette"))


@cache
def _style_hash() -> str:
    return f"{zlib.crc32(html.style_sheet().encode()):x}"
