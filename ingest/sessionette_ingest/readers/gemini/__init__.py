"""Gemini CLI: `tmp/<project>/chats/session-*.jsonl`, or `.json` before April 2026."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.file_texts import Excerpt, FileState, plain
from sessionette_ingest.records import Record

# An object spread over lines, whose first key is one of a session's.
_DOCUMENT = re.compile(
    rb'[^{\[\w]*\{[ \t\r]*\n\s*"(?:sessionId|projectHash|startTime|lastUpdated|kind|messages)"'
)
_HASH = re.compile(rb'"projectHash"\s*:')
_PEEK_BYTES = 4096


class GeminiReader(Reader):
    """The reader of Gemini CLI's session files."""

    source = "gemini"
    label = "Gemini CLI"
    version = 3
    file_names = r".*\.jsonl|session-.*\.json"
    variables = ("GEMINI_CLI_HOME",)
    resume_template = ("gemini", "--resume", "{}")

    def stores(self) -> Iterator[Path]:
        home = folder_from_environment("GEMINI_CLI_HOME", "~")
        yield home / ".gemini" / "tmp"
        yield home / ".cache" / ".gemini" / "tmp"  # under the macOS sandbox

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        """List the `.json` files that a journal replaces.

        Resuming a session of the older form writes a complete journal beside it.
        """
        return [n[:-1] for n in names if n.startswith("session-") and n.endswith(".jsonl")]

    def skills_folder(self) -> Path:
        return folder_from_environment("GEMINI_CLI_HOME", "~") / ".gemini" / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if not head:
            return _is_document(path)
        record = head[-1]
        return (
            record.keys() >= {"sessionId", "projectHash"}
            or (record.get("type") == "gemini" and record.keys() >= {"id", "content"})
            or (path.suffix == ".json" and _is_document(path))
        )

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        return plain(arguments, output)

    def file_states(
        self, lines: Iterable[bytes], sidecar: Callable[[str], str | None]
    ) -> Iterable[FileState]:
        from sessionette_ingest.readers.gemini import file_texts

        return file_texts.states(lines)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.gemini.journal import read_session

        return read_session(path, _is_document(path), log)


def _is_document(path: Path) -> bool:
    """Tell whether the file is a session in the older form, one JSON document.

    Its end is searched too: with the keys sorted, as some tools save it, the project's hash comes
    after the messages.
    """
    with path.open("rb") as file:
        start = file.read(_PEEK_BYTES).replace(b"\0", b"")  # UTF-16 then reads as ASCII
        if not _DOCUMENT.match(start):
            return False
        file.seek(max(path.stat().st_size - _PEEK_BYTES, 0))
        return _HASH.search(start + file.read(_PEEK_BYTES)) is not None
