"""GitHub Copilot Chat in VS Code: `chatSessions/<chat>.jsonl`, formerly `.json`, and exports."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import copilot, editors, inference
from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.records import Record

_OUTSIDE_WORKSPACES = ("emptyWindowChatSessions", "transferredChatSessions")
_RESPONDER = re.compile(r'^(?: {1,4}|\t)"responderUsername"\s*:', re.MULTILINE)
_END_BYTES = 16_384


class VsCodeReader(Reader):
    """The reader of the chats that VS Code and its variants save or export."""

    source = "vscode"
    label = "VS Code Copilot"
    id_prefix = "vscode_"
    file_names = rf".*\.jsonl|{inference.UUID}\.json|.*[Cc]hat.*\.json"
    variables = editors.VARIABLES

    def stores(self) -> Iterator[Path]:
        for user in editors.user_folders():
            yield from user.glob("workspaceStorage/*/chatSessions")
            for name in _OUTSIDE_WORKSPACES:
                yield from user.glob(f"globalStorage/{name}")
                yield from user.glob(f"profiles/*/globalStorage/{name}")

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if is_journal(head) or any(map(_is_chat, head)):
            return True
        if path.suffix.lower() != ".json":
            return False
        with path.open("rb") as file:  # its keys may have been sorted, so look at both ends
            ends = file.read(_END_BYTES)
            file.seek(max(path.stat().st_size - _END_BYTES, len(ends)))
            ends += file.read()
        return bool(_RESPONDER.search(ends.decode(json.detect_encoding(ends), "replace")))

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.vscode.chat import read_chat

        return read_chat(path, log)


class VsCodeEventReader(Reader):
    """The reader of the event logs that the Copilot extension writes of its recent chats."""

    source = VsCodeReader.source
    label = VsCodeReader.label
    file_names = r".*\.jsonl"
    variables = editors.VARIABLES

    def stores(self) -> Iterator[Path]:
        for user in editors.user_folders():
            yield from user.glob("workspaceStorage/*/[Gg]it[Hh]ub.copilot-chat/transcripts")

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return copilot.is_event_log(head) and copilot.is_from_vscode(path, head)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.vscode.events import read_events

        return read_events(path, log)


def is_journal(head: Sequence[dict[str, Any]]) -> bool:
    """Tell whether a file's first records are those of a log of changes to a chat."""
    return any(
        "kind" in record and (_is_chat(record.get("v")) or record.get("k") == ["requests"])
        for record in head
    )


def _is_chat(value: object) -> bool:
    return (
        isinstance(value, dict)
        and "requests" in value
        and ("responderUsername" in value or value.keys() >= {"sessionId", "creationDate"})
    )
