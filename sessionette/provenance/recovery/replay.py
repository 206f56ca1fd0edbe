"""Follows a file's text through its events, and notes whatever casts doubt on it."""

from sessionette.provenance.recovery import applying
from sessionette.provenance.recovery.events import Event, Place
from sessionette.provenance.recovery.pages import Pages
from sessionette_ingest import paths
from sessionette_ingest.archive.stored_text import OMITTED
from sessionette_ingest.edits import Edit
from sessionette_ingest.edits.model import lines_of
from sessionette_ingest.readers.file_texts import Excerpt

_READ_DISAGREES = "a later read of some lines disagrees"


class Replay:
    """The state of a file after the events that it has taken."""

    def __init__(self) -> None:
        self.text: str | None = None
        self.copy: Place | None = None
        self.edits = 0
        self.deleted: Place | None = None
        self.moved_to: str | None = None
        self._doubts: dict[str, Place] = {}
        self._has_true_ending = True
        self._branch: str | None = None
        self._pages = Pages()

    def take(self, event: Event) -> None:
        """Move on to the state after an event."""
        if seen := self._pages.joined(event):
            self._see(seen, event.place)
        elif event.edit:
            self._change(event.edit, event)
        elif event.moved_to:
            self.moved_to = event.moved_to
        elif event.printed_lines:
            self._find_in_output(event.printed_lines, event)
        if event.doubt:
            self._doubts.setdefault(event.doubt, event.place)
        if event.edit or self.copy == event.place:
            self._branch = event.call.branch if event.call else None

    def reasons(self, path: str) -> list[str]:
        """Say why the text may not be exact."""
        text = self.text or ""
        general = {
            "its copy does not show what white space the file ends with": not self._has_true_ending,
            "the archive left out base64 data": OMITTED in text,
            "it has bytes that were not UTF-8": "\ufffd" in text,
            "agents hide the CRLF line endings that a file on Windows may have": (
                paths.is_windows(path) and "\r\n" not in text and "\n" in text
            ),
        }
        return [
            *(f"{doubt} ({place})" for doubt, place in self._doubts.items()),
            *(reason for reason, applies in general.items() if applies),
        ]

    def _start(self, text: str, place: Place, has_true_ending: bool = True) -> None:
        self.text, self.copy, self.edits = text, place, 0
        self.deleted = self.moved_to = None
        self._doubts, self._has_true_ending = {}, has_true_ending

    def _see(self, seen: Excerpt, place: Place) -> None:
        known = self.text or ""
        if not seen.is_whole:
            lines, start = lines_of(seen.text), seen.first_line - 1
            if lines_of(known)[start : start + len(lines)] != lines:
                self._doubts.setdefault(_READ_DISAGREES, place)
        elif seen.has_true_ending:
            self._start(seen.text, place)
        elif self.text is not None and lines_of(known.strip()) == lines_of(seen.text.strip()):
            self._start(known, place, self._has_true_ending and not self._doubts)
        else:
            self._start(seen.text, place, has_true_ending=False)

    def _find_in_output(self, printed: slice, event: Event) -> None:
        assert event.call
        expected = "\n".join(lines_of(self.text or "")[printed]).strip()
        if expected not in "\n".join(lines_of(event.call.output or "")):
            self._doubts.setdefault(_READ_DISAGREES, event.place)

    def _change(self, edit: Edit, event: Event) -> None:
        assert event.call
        if edit.content is not None:
            self._start(edit.content, event.place)
        elif edit.action == "delete":
            if whole := applying.deleted_text(edit, event.call):
                self._start(whole, event.place)
            self.deleted = event.place
        elif edit.action in ("add", "write"):
            # A here-document gives its lines, except for those that the shell filled in.
            if lines := [f"{line[1:]}\n" for line in edit.lines if line.startswith("+")]:
                self._start("".join(lines), event.place)
            self._doubts.setdefault("it was written with text that is not recorded", event.place)
            self.deleted = self.moved_to = None
        elif self.text is not None:
            if self.deleted or self.moved_to:
                self._doubts.setdefault("it was gone, and came back unseen", event.place)
            if self._branch and event.call.branch not in (None, self._branch):
                self._doubts.setdefault("it was next edited on another branch", event.place)
            self.deleted = self.moved_to = None
            self.text, doubt = applying.applied(self.text, edit, event.call)
            self.edits += 1
            if doubt:
                self._doubts.setdefault(doubt, event.place)
