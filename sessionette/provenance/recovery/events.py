"""The things that happened to a file, or that tell of it."""

from dataclasses import dataclass
from typing import NamedTuple

from sessionette.transcript.entries import StoredCall
from sessionette_ingest.edits import Edit
from sessionette_ingest.readers.file_texts import Excerpt


@dataclass(frozen=True, order=True)
class Place:
    """An entry of a session. Places sort by time."""

    timestamp: str
    session_id: str
    seq: int

    @classmethod
    def of(cls, call: StoredCall) -> "Place":
        return cls(call.timestamp or "", call.session_id, call.seq)

    def __str__(self) -> str:
        return f"{self.session_id}:{self.seq}"


class Event(NamedTuple):
    """A sight of the file, a change to it, or a doubt about it; or a change with a doubt."""

    place: Place
    call: StoredCall | None = None
    seen: Excerpt | None = None
    edit: Edit | None = None
    doubt: str | None = None
    moved_to: str | None = None
    printed_lines: slice | None = None  # which lie somewhere in the call's output

    @property
    def gives_whole_file(self) -> bool:
        """Whether nothing before it matters."""
        if self.seen:
            return self.seen.is_whole and self.seen.has_true_ending
        return bool(self.edit and self.edit.content is not None)
