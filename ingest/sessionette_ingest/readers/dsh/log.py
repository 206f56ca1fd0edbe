"""Reads one session log: its header, where its own history starts, and what each event means."""

from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.dsh import DshReader, shapes
from sessionette_ingest.readers.dsh.conversation import Conversation
from sessionette_ingest.readers.dsh.shapes import Data, Event
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

_data = msgspec.json.Decoder(Data).decode
_attempt = msgspec.json.Decoder(shapes.Attempt).decode


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session and annotations in a log."""
    boundary = _SeedBoundary()
    if any(record.get("isSeeded") for record in jsonl.head(path, ReadLog())):
        jsonl.read(path, Event, boundary.take, ReadLog())
    session_log = _SessionLog(path, log, boundary.position)
    jsonl.read(path, Event, session_log.take, log)
    return session_log.records()


class _SeedBoundary:
    """The position where inherited history ends: from format 2 on, the last marker of it."""

    def __init__(self) -> None:
        self.position = float("inf")

    def take(self, event: Event, place: Place) -> None:
        if event.type == "session/end-seed" and _data(event.data).inherited:
            self.position = place.position


class _SessionLog:
    """One log being read. It passes each event to its handler."""

    def __init__(self, path: Path, log: ReadLog, seed_ends_at: float) -> None:
        self._log = log
        self._seed_ends_at = seed_ends_at
        self._header = Event()
        self._facts: dict[tuple[str, str, str], Annotation] = {}
        self._last_call: str | None = None
        conversation = self._conversation = Conversation(Session(id=path.parent.name))
        self._handlers: dict[str | None, Callable[[Data], None]] = {
            "turn/start": conversation.begin_turn,
            "turn/end": conversation.end_turn,
            "user/message": conversation.user_message,
            "steering/message": conversation.user_message,
            "command/run": conversation.slash_command,
            "assistant/message": conversation.assistant_message,
            "assistant/chunk": conversation.chunk,
            "text-chunks": lambda data: conversation.deltas("text", data, data.texts or []),
            "reasoning-chunks": lambda data: conversation.deltas(
                "reasoning", data, data.texts or []
            ),
            "llm/retry-started": conversation.retry,
            "tool/call": self._call_started,
            "tool/result": conversation.result,
            "tool/code-dispatch": conversation.dispatched_call,
            "tool/ptc-dispatch": conversation.dispatched_call,
            "compaction/summary": conversation.compaction,
            "compact/summary": conversation.compaction,
            "compaction/end": conversation.end_compaction,
            "request/context": self._settings,
            "working-directory/change": self._settings,
            "session/title": self._title,
            "subagent/descriptor": self._descriptor,
            "subagent/catalog": self._catalog,
        }

    def take(self, event: Event, place: Place) -> None:
        conversation = self._conversation
        conversation.place = place
        conversation.timestamp = (
            times.timestamp(event.time or event.time0) or conversation.timestamp
        )
        conversation.inherited = self._is_inherited(event, place)
        if isinstance(event.surface_op, dict):
            return  # a compaction's shortened stand-in for history that we already have
        if handler := self._handlers.get(event.type):
            handler(_data(event.data))
        elif event.type == "assistant/attempt":
            conversation.failed_attempt(_attempt(event.data))
        elif event.type == "session" and not self._header.id:
            self._take_header(event)
        elif str(event.type).partition("/")[0] not in shapes.IGNORED_FAMILIES:
            self._log.unknown_types[str(event.type)] += 1

    def records(self) -> Iterator[Record]:
        session = self._conversation.finish()
        subagent = session.relation == "subagent" and session.parent_id
        session.resume = DshReader.resume_arguments(subagent or session.id)
        yield session
        yield from self._facts.values()
        for child, call_id in self._conversation.spawned.items():
            yield Annotation(child, "parent_call", call_id)

    def _is_inherited(self, event: Event, place: Place) -> bool:
        if self._header.is_seeded:
            return place.position < self._seed_ends_at
        seq = event.seq0 if event.seq is None else event.seq
        return seq is not None and seq < (self._header.seed_length or 0)

    def _take_header(self, header: Event) -> None:
        self._header, session = header, self._conversation.session
        session.id = header.id or session.id
        session.cwd = self._conversation.cwd = header.cwd
        if header.parent_session:
            session.parent_id = header.parent_session
            session.relation = "subagent" if header.origin == "subagent" else "fork"
        if (header.version or 0) > shapes.NEWEST_FORMAT:
            self._log.problems.append(
                f"format {header.version} is newer than this release knows; "
                f"it was read as format {shapes.NEWEST_FORMAT}"
            )

    def _note(self, fact: Annotation) -> None:
        if not self._conversation.inherited:
            self._facts[fact.subject, fact.name, fact.origin] = fact

    def _settings(self, data: Data) -> None:
        conversation = self._conversation
        conversation.cwd = data.cwd or conversation.cwd
        conversation.model = data.model if isinstance(data.model, str) else conversation.model

    def _title(self, data: Data) -> None:
        # A fallback title is the first few words of the first prompt, which we have whole.
        if data.title and not (data.source and data.source.kind == "fallback"):
            session = self._conversation.session
            self._note(Annotation(session.id, "title", data.title, "event", TitleRank.GENERATED))

    def _descriptor(self, data: Data) -> None:
        session = self._conversation.session
        if data.label:
            self._note(Annotation(session.id, "title", data.label, "label", TitleRank.NAMED))
        if data.provider:
            self._note(Annotation(session.id, "agent_type", data.provider))

    def _call_started(self, data: Data) -> None:
        self._last_call = data.call_id
        self._conversation.call_started(data)

    def _catalog(self, data: Data) -> None:
        """Credit a subagent to the latest call, unless a result names the one that started it."""
        if data.child_id and self._last_call and not self._conversation.inherited:
            self._conversation.spawned.setdefault(data.child_id, self._last_call)
