"""Joins the parts in which an agent read a long file."""

import io

from sessionette.provenance.recovery.events import Event
from sessionette_ingest.readers.file_texts import Excerpt


class Pages:
    """The lines that one session has read from the top of a file, with no change between."""

    def __init__(self) -> None:
        self._session_id: str | None = None
        self._lines: list[str] = []

    def joined(self, event: Event) -> Excerpt | None:
        """Return what an event shows: the whole file, if it has the last of the missing lines."""
        seen = event.seen
        if not seen or event.doubt or event.place.session_id != self._session_id:
            self._session_id, self._lines = event.place.session_id, []
        if not seen or seen.is_whole or seen.first_line > len(self._lines) + 1:
            return seen
        start = seen.first_line - 1
        text = seen.text if seen.reaches_end or seen.text.endswith("\n") else f"{seen.text}\n"
        lines = list(io.StringIO(text, newline="\n"))
        overlap = self._lines[start : start + len(lines)]
        if overlap != lines[: len(overlap)]:
            self._lines = lines if start == 0 else []
            return seen
        self._lines[start : start + len(lines)] = lines
        if not seen.reaches_end:
            return seen
        return seen._replace(text="".join(self._lines[: start + len(lines)]), first_line=1)
