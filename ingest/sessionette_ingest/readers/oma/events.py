"""Reads one event's raw text or summary. Each is read alone, so that a hit names its own file."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, field

from sessionette_ingest import times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.records import Annotation, Message, Record, Session, Status, ToolCall

_UNIQUE_ID = re.compile(rf"\d{{8}}T\d{{9}}Z|{inference.UUID}")
_STATUSES: dict[str | None, Status] = {"success": "ok", None: "unknown"}


class _Manifest(Struct):
    """A session's `manifest.json`."""

    session_id: str | None = None
    created_at: str | None = None


class _Event(Struct):
    """The command that an event ran, and how it ended."""

    command: str | None = None
    cwd: str | None = None
    status: str | None = None
    exit_code: jsonl.ExitCode | None = None
    timestamp_start: str | None = None
    duration_ms: jsonl.Count | None = None


class _Meta(Struct):
    """An event's `.meta.json`."""

    metadata: _Event = field(default_factory=_Event)


def read(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the event as a one-entry part of its session, and a title for the session."""
    folder, name = path.parent.parent, path.name.rsplit(".", 2)[0]
    manifest = jsonl.sidecar(folder / "manifest.json", _Manifest, log) or _Manifest()
    event = (jsonl.sidecar(path.with_name(f"{name}.meta.json"), _Meta, log) or _Meta()).metadata
    folder = log.home_of(folder)
    state = folder.parent.parent
    project = str(state.parent) if state.name in (".oma", ".omc") else None
    own_id = manifest.session_id or folder.name
    suffix = "" if _UNIQUE_ID.fullmatch(own_id) else f"_{inference.digest(folder)[:8]}"
    session = Session(id=f"oma_{own_id}{suffix}", cwd=event.cwd or project)
    # A command's output can hold any bytes.
    text = path.read_text("utf-8-sig", errors="replace")
    key, is_summary = f"{session.id}/{path.name}", path.suffix == ".md"
    entry = (
        Message(key=key, kind="note", role="system", text=text)
        if is_summary
        else _call(key, event, text)
    )
    entry.timestamp = times.timestamp(event.timestamp_start or manifest.created_at)
    entry.line = entry.position = 1
    number = int(name) if name.isdecimal() else 0
    session.entries, session.part = [entry], 2 * number + is_summary
    yield session
    title = event.command or text.strip()[:200].partition("\n")[0].lstrip("#$ ")
    yield Annotation(session.id, "title", title, path.name, -session.part)


def _call(key: str, event: _Event, text: str) -> ToolCall:
    return ToolCall(
        key=key,
        tool="shell" if event.command else "event",
        category="shell" if event.command else "other",
        command=event.command,
        input={"command": event.command} if event.command else None,
        output=text,
        status="error" if event.exit_code else _STATUSES.get(event.status, "error"),
        exit_code=event.exit_code,
        duration_ms=event.duration_ms,
    )
