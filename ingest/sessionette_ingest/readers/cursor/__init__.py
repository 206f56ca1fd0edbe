"""Cursor: `projects/<project>/agent-transcripts/<session>/<session>.jsonl`, once `.txt`."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.records import Record


class CursorReader(Reader):
    """The reader of Cursor's agent transcripts."""

    source = "cursor"
    label = "Cursor"
    version = 3
    has_twin_stores = True
    file_names = rf".*\.jsonl|{inference.UUID}\.txt"
    resume_template = ("cursor-agent", "--resume", "{}")

    def stores(self) -> Iterable[Path]:
        """List each project's `agent-transcripts` folder.

        Elsewhere in a project's folder, saved tool output is named like a transcript.
        """
        return sorted(Path("~/.cursor/projects").expanduser().glob("*/agent-transcripts"))

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        return [name.removesuffix("jsonl") + "txt" for name in names if name.endswith(".jsonl")]

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return _is_text_form(path) or any(map(_is_cursor_record, head))

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.cursor.file import read_transcript

        return read_transcript(path, _is_text_form(path), log)


def _is_cursor_record(record: dict[str, Any]) -> bool:
    message = record.get("message")
    return (
        record.get("role") in ("user", "assistant")
        and record.keys().isdisjoint(("type", "recordType"))
        and isinstance(message, dict)
        and "content" in message
    )


def _is_text_form(path: Path) -> bool:
    if path.suffix != ".txt":
        return False
    with path.open("rb") as file:
        return re.match(rb"\W*user:[ \t\r]*\n", file.read(100)) is not None
