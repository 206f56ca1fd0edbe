"""Session registries: which terminal ran which session, as `sessionette hook` or chs noted it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import platformdirs
from msgspec import Struct

from sessionette_ingest import paths
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Annotation

NAME = "session_registry.jsonl"


def own_registry() -> Path:
    """Return the path of the registry that `sessionette hook` writes."""
    return platformdirs.user_data_path("sessionette", appauthor=False) / NAME


class _Entry(Struct):
    """One line of a registry."""

    session_id: str
    terminal_id: str | None = None
    transcript_path: str | None = None
    source: str | None = None


class RegistryReader(Reader):
    """The reader of session registries, which only annotate other stores' sessions."""

    source = "registry"
    label = "Session registry"
    file_names = r"session_registry\.jsonl"
    has_sessions = False
    in_workspace = (f".claude/.artifacts/{NAME}",)

    def stores(self) -> Iterable[Path]:
        claude = folder_from_environment("CLAUDE_CONFIG_DIR", "~/.claude")
        return own_registry(), claude / ".artifacts" / NAME

    def is_transcript(self, path: Path) -> bool:
        return False

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(record.keys() >= {"terminal_id", "session_id"} for record in head)

    def read(self, path: Path, log: ReadLog) -> Iterable[Annotation]:
        from sessionette_ingest.readers import jsonl

        entries: list[_Entry] = []
        jsonl.read(path, _Entry, lambda entry, _: entries.append(entry), log)
        return dict.fromkeys(_facts(entries))


def _facts(entries: Iterable[_Entry]) -> Iterable[Annotation]:
    """Yield each session's terminal, and its links to other ids of the same conversation.

    Sharing a terminal is not a link: the next session is usually about something else.
    """
    last_in_terminal: dict[str, str] = {}
    seen: set[str] = set()
    for entry in entries:
        linked = ["".join(paths.segments(entry.transcript_path or "")[-1:]).partition(".")[0]]
        if terminal := entry.terminal_id:
            yield Annotation(entry.session_id, "terminal", terminal, terminal)
            if entry.source == "compact" and entry.session_id not in seen:  # it got a new id
                linked.append(last_in_terminal.get(terminal, ""))
            last_in_terminal[terminal] = entry.session_id
        seen.add(entry.session_id)
        for other in linked:
            if other and other != entry.session_id:
                yield Annotation(entry.session_id, "linked", other, other)
