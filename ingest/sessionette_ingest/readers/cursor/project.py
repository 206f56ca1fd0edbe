"""Finds the folder that a chat ran in. Its project is named with a slug that cannot be reversed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.cursor import opening, tools
from sessionette_ingest.readers.cursor.shapes import Trust
from sessionette_ingest.records import Message, ToolCall

_MOST_SIBLINGS = 20


def folder(
    project: Path, path: Path, entries: Iterable[Message | ToolCall], log: ReadLog
) -> str | None:
    """Return a folder that fits the slug, from the chat, the project's marker or another chat."""
    slug = _slug(project.name)

    def fits(candidate: str) -> bool:
        return _slug(candidate) == slug

    if own := inference.folder_named_in(_texts(entries), fits):
        return own
    trust = jsonl.sidecar(project / ".workspace-trusted", Trust, log, is_shared=True)
    if trust and trust.workspace_path and fits(trust.workspace_path):
        return trust.workspace_path
    for sibling in _siblings(project / "agent-transcripts", path, log):
        with suppress(OSError, UnreadableError):
            theirs = opening.read(log.consult(sibling, is_shared=True)).entries.values()
            if found := inference.folder_named_in(_texts(theirs), fits):
                return found
    return None


def _siblings(transcripts: Path, path: Path, log: ReadLog) -> list[Path]:
    log.consult(transcripts, is_shared=True)  # so that a chat that comes later is noticed
    files = (file for glob in ("*.jsonl", "*.txt", "*/*.jsonl") for file in transcripts.glob(glob))
    return sorted(file for file in files if file != path and file.is_file())[:_MOST_SIBLINGS]


def _slug(folder: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", folder.lower()).strip("-")


def _texts(entries: Iterable[Message | ToolCall]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry, Message):
            yield entry.text[:2000]
        else:
            names = (*tools.PATH_ARGUMENTS, "command")
            yield from filter(None, (argument(entry.input, name) for name in names))
