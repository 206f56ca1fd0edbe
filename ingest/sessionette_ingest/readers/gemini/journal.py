"""Replays one session file: a journal of JSON lines, or the older single document."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.gemini import GeminiReader, outputs, project, tools
from sessionette_ingest.readers.gemini.conversation import TYPES, Conversation
from sessionette_ingest.readers.gemini.shapes import Line, Turn
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Annotation, Record, Session, TitleRank, ToolCall

_turn = msgspec.json.Decoder(Turn).decode


def read_session(path: Path, is_document: bool, log: ReadLog) -> Iterator[Record]:
    """Return the session and annotations in a file of either form."""
    journal = _Journal(path, log)
    if is_document:
        journal.take(jsonl.document(path, Line), Place(None, 0))
    else:
        jsonl.read(path, Line, journal.take, log)
    return journal.records()


class _Journal:
    """One session file being replayed into a conversation."""

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._path = path
        self._log = log
        self._header = Line()
        self._summary: str | None = None
        self._conversation = Conversation(
            Session(id=path.stem),
            partial(outputs.whole, project=project.store_folder(path), log=log),
        )

    def take(self, line: Line, place: Place) -> None:
        conversation = self._conversation
        conversation.line = place.line
        if line.rewind_to is not None:
            conversation.rewind(line.rewind_to)
        elif line.patch:
            for update in (line.patch, *(line.patch.updates or ())):
                conversation.patch(update)
            conversation.remove(line.patch.remove_ids or ())
        elif line.metadata:
            self._merge(line.metadata)
        elif line.session_id and not line.id:
            if not self._header.session_id:
                self._take_header(line, line.session_id)
            self._merge(line)
        else:
            self._take_turn(line, revision=False)

    def records(self) -> Iterator[Record]:
        session = self._conversation.finish()
        session.cwd = project.folder(self._path, self._header.project_hash, session, self._log)
        for entry in session.entries:
            if isinstance(entry, ToolCall):
                tools.describe(entry, session.cwd)
        yield session
        if self._summary:
            yield Annotation(session.id, "title", self._summary, "summary", TitleRank.GENERATED)
        for agent_id, call_id in self._conversation.launched.items():
            yield Annotation(agent_id, "parent_call", call_id)

    def _take_header(self, header: Line, own_id: str) -> None:
        self._header, session = header, self._conversation.session
        # Cloud Shell calls every session `a2a-server`. The start, unlike a path, survives a move.
        session.id = inference.unique_id(own_id, header.start_time)
        resumable: str | None = own_id
        if header.kind == "subagent":
            nested = self._path.parent.parent.name == "chats"
            session.relation, session.aliases = "subagent", [own_id]
            session.parent_id = resumable = self._path.parent.name if nested else None
        session.resume = GeminiReader.resume_arguments(resumable) if resumable else []

    def _merge(self, metadata: Line) -> None:
        """Apply new metadata. A list of messages in it replaces the live history."""
        self._summary = metadata.summary or self._summary
        if metadata.messages is None:
            return
        listed = set()
        for number, text in enumerate(metadata.messages, 1):
            try:
                turn = _turn(text)
            except msgspec.ValidationError as error:
                self._log.bad_line(self._conversation.line, f"message {number}: {error}")
                continue
            self._take_turn(turn, revision=True)
            listed.add(turn.id)
        self._conversation.remove([id for id in self._conversation.live if id not in listed])

    def _take_turn(self, turn: Turn, revision: bool) -> None:
        if turn.type in TYPES:
            self._conversation.take(turn, revision)
        else:
            self._log.unknown_types[str(turn.type)] += 1
