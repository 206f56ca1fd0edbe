"""Reads the event log of a chat. It lacks outputs, models and tokens, so the chat replaces it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import editors, jsonl, picking
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import SessionBuilder, block_text
from sessionette_ingest.readers.copilot.shapes import IGNORED_FAMILIES
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.picking import at, objects, text
from sessionette_ingest.readers.vscode import tools, usage
from sessionette_ingest.readers.vscode.chat import id_of_event_log
from sessionette_ingest.records import (
    Annotation,
    Kind,
    Message,
    Record,
    Retraction,
    Role,
    Session,
    Status,
)


def read_events(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the session in an event log."""
    start = next((r.get("data") for r in log.head if r.get("type") == "session.start"), None)
    name = text(start, "sessionId") or path.stem
    cwd = text(start, "context", "cwd") or None
    if cwd is None and path.parent.name == "transcripts":
        cwd = editors.folder_of_workspace(path.parent.parent.parent, log)
    events = _Events(Session(id=id_of_event_log(name), cwd=cwd), log)
    jsonl.read(path, dict[str, Any], events.take, log)
    session = events.finish()
    if session.entries:
        yield Retraction(name, session.id)  # release 0.1 took it for Copilot CLI's
        yield session
        yield Annotation(session.id, "token_note", usage.NO_TOKENS)


class _Events(SessionBuilder):
    """An event log being read."""

    def __init__(self, session: Session, log: ReadLog) -> None:
        super().__init__(session)
        self._log = log
        self._key = ""
        self._place = Place(None, 0)
        self._now: str | None = None

    def take(self, event: dict[str, Any], place: Place) -> None:
        kind, data = text(event, "type"), event.get("data")
        self._key = text(event, "id") or f"{self.session.id}:{place.position}"
        self._place, self._now = place, picking.time(event, "timestamp") or self._now
        call = self.calls.get(text(data, "toolCallId"))
        if kind == "user.message":
            self._say("prompt", "user", text(data, "content"))
        elif kind == "assistant.message":
            self._say("thinking", "assistant", text(data, "reasoningText"))
            self._say("reply", "assistant", text(data, "content"))
            for number, asked in enumerate(objects(data, "toolRequests")):
                self._call(number, text(asked, "name"), asked)
        elif kind == "tool.execution_start":
            if call is None or call.output is not None:
                self._call(0, text(data, "toolName"), data)
        elif kind == "tool.execution_complete":
            if call:
                status: Status = "error" if at(data, "success") is False else "ok"
                tools.finish(call, block_text(at(data, "result")), status)
        elif kind.partition(".")[0] not in IGNORED_FAMILIES:
            self._log.unknown_types[kind] += 1

    def _say(self, kind: Kind, role: Role, words: str) -> None:
        if words.strip():
            key = f"{self._key}:{kind}"
            self.add(
                Message(key=key, kind=kind, role=role, text=words, timestamp=self._now), self._place
            )

    def _call(self, number: int, tool: str, asked: Any) -> None:
        call = tools.new_call(
            tool, text(asked, "toolCallId"), at(asked, "arguments"), self.session.cwd
        )
        call.key, call.timestamp = f"{self._key}:call:{number}", self._now
        self.add(call, self._place)
