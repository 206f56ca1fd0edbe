"""Reads one chat file: whose it is, and what each record means."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.qwen import QwenReader, outputs
from sessionette_ingest.readers.qwen.conversation import Conversation
from sessionette_ingest.readers.qwen.shapes import IGNORED_SUBTYPES, AgentMeta, Line, Payload
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

_decode_payload = msgspec.json.Decoder(Payload | None).decode


def read_chat(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session and annotations in a chat file."""
    chat = _Chat(path, log)
    jsonl.read(path, Line, chat.take, log)
    return chat.records()


def _payload(line: Line) -> Payload:
    return _decode_payload(line.system_payload) or Payload()


class _Chat:
    """One chat file being read. It passes each record to the conversation."""

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._path = path
        self._log = log
        self._session = Session(id=path.stem)
        self._conversation = Conversation(self._session, partial(outputs.whole, chat=path, log=log))
        self._facts: dict[tuple[str, str], Annotation] = {}

    def take(self, line: Line, place: Place) -> None:
        conversation, session = self._conversation, self._session
        if line.session_id and not session.resume:
            self._identify(line, line.session_id)
        session.cwd = session.cwd or line.cwd
        if line.forked_from and session.relation != "subagent":
            session.parent_id, session.relation = line.forked_from.session_id, "fork"
        conversation.begin(line, place)
        if line.type == "user":
            conversation.user(_payload(line))
        elif line.type == "assistant":
            conversation.assistant()
        elif line.type == "tool_result":
            conversation.results()
        elif line.type != "system":
            self._log.unknown_types[str(line.type)] += 1
        elif line.subtype not in IGNORED_SUBTYPES:
            self._system(line)

    def records(self) -> Iterator[Record]:
        yield self._conversation.finish()
        yield from self._facts.values()

    def _system(self, line: Line) -> None:
        conversation, session = self._conversation, self._session
        if line.subtype == "rewind":
            conversation.rewind()
        elif line.subtype == "chat_compression":
            conversation.compaction(_payload(line))
        elif line.subtype == "slash_command":
            conversation.command(_payload(line))
        elif line.subtype == "ui_telemetry":
            if event := _payload(line).ui_event:
                conversation.telemetry(event)
        elif line.subtype == "custom_title":
            title = _payload(line)
            rank = TitleRank.GENERATED if title.title_source == "auto" else TitleRank.RENAMED
            if not line.forked_from:
                self._note("title", title.custom_title, rank)
        elif line.subtype == "parent_session":
            # Another session started this one, which can still be resumed by itself.
            if not session.relation and (parent := _payload(line).parent_session_id):
                session.parent_id, session.relation = parent, "subagent"
        else:
            self._log.unknown_types[f"system/{line.subtype}"] += 1

    def _identify(self, line: Line, session_id: str) -> None:
        session = self._session
        session.id, session.resume = session_id, QwenReader.resume_arguments(session_id)
        if not line.agent_id:
            return
        sidecar = self._path.with_suffix(".meta.json")
        meta = jsonl.sidecar(sidecar, AgentMeta, self._log) or AgentMeta()
        session.id, session.relation = f"{session_id}_{line.agent_id}", "subagent"
        session.parent_id = "_".join(filter(None, (session_id, meta.parent_agent_id)))
        session.agent_type = meta.agent_type or line.agent_name
        if flags := meta.persisted_cli_flags:
            self._conversation.default_model = flags.model
        self._note("title", meta.description, TitleRank.NAMED)
        self._note("parent_call", meta.tool_use_id)

    def _note(self, name: str, value: str | None, rank: int = 0) -> None:
        if value:
            origin = str(int(rank))  # so that a generated title never replaces a chosen one
            self._facts[name, origin] = Annotation(self._session.id, name, value, origin, rank)
