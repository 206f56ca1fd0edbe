"""PAI / LifeOS: work items, their documents, and the names that it gives Claude Code sessions."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Record

_STATE_FILES = ("session-names.json", "work.json", "work-events.jsonl")
_DOCUMENTS = ("ISA.md", "PRD.md")
_REQUIRED_FIELDS = [re.compile(rb"[\r\n]%s:" % name) for name in (b"phase", b"progress")]
_OPENING_BYTES = 4096


class PaiReader(Reader):
    """The reader of PAI's work documents and state files."""

    source = "pai"
    label = "PAI / LifeOS"
    file_names = r".*\.md|session-names\.json|work\.json|work-events\.jsonl"
    in_workspace = ("ISA.md",)
    read_last = (*_STATE_FILES, *_DOCUMENTS)
    entries_are_files = True
    variables = ("LIFEOS_DIR",)

    def stores(self) -> Iterable[Path]:
        claude = folder_from_environment("CLAUDE_CONFIG_DIR", "~/.claude")
        current = folder_from_environment("LIFEOS_DIR", str(claude / "LIFEOS"))
        roots = dict.fromkeys((current, claude / "LIFEOS", claude / "PAI", claude))
        present = [root / "MEMORY" for root in roots if os.path.lexists(root / "MEMORY")]
        yield from (memory / "STATE" / name for memory in present for name in _STATE_FILES)
        yield from (memory / "WORK" for memory in present or [current / "MEMORY"])

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        return ["PRD.md"] if "ISA.md" in names else []

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if path.suffix != ".md":
            return path.name in _STATE_FILES and path.parent.name == "STATE"
        if path.name in _DOCUMENTS and path.parent.parent.name == "WORK":
            return True
        with path.open("rb") as file:
            opening = file.read(_OPENING_BYTES)
        return b"---" in opening and all(field.search(opening) for field in _REQUIRED_FIELDS)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.pai import documents, state

        if path.suffix == ".md":
            return documents.read(path, log)
        if path.name == "session-names.json":
            return state.names(path)
        return state.events(path, log) if path.suffix == ".jsonl" else state.snapshot(path, log)

    def is_transcript(self, path: Path) -> bool:
        return path.suffix == ".md"
