"""Reads one rollout file, of any generation: whose it is, and where its own history starts."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.codex import CodexReader, ancestors, shapes, tool_events
from sessionette_ingest.readers.codex.shapes import Envelope, Event, Header, Item
from sessionette_ingest.readers.codex.thread import Thread
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

T = TypeVar("T")

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_STANDARD_TIERS = ("default", "auto", "standard")
_CLOCK_SLACK_MS = 60_000


def read_rollout(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session and annotations in a rollout of JSON lines."""
    rollout = Rollout(path, log)
    jsonl.read(path, msgspec.Raw, rollout.take, log)
    return rollout.records()


def read_document(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session and annotations in a rollout that is one JSON document."""
    document = jsonl.document(path, shapes.Document)
    rollout = Rollout(path, log)
    for position, record in enumerate([document.session, *document.items], 1):
        try:
            rollout.take(record, Place(None, position))
        except msgspec.ValidationError as error:
            log.bad_line(None, f"item {position - 1} has an unexpected shape ({error})")
    return rollout.records()


class Rollout:
    """One rollout being read. It decodes each record and passes it to the thread."""

    shape: ClassVar = msgspec.Raw

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._path = path
        self._log = log
        self._ids_in_name: list[str] = _UUID.findall(path.name)
        self._thread = Thread(Session(id=next(iter(self._ids_in_name), path.name.split(".")[0])))
        self._header = Header()
        self._facts: dict[tuple[str, str], Annotation] = {}

    def take(self, record: msgspec.Raw, place: Place) -> None:
        envelope = _decode(record, Envelope)
        thread, kind, payload = self._thread, envelope.type, envelope.payload
        thread.timestamp = times.timestamp(envelope.timestamp) or thread.timestamp
        thread.place = place
        if envelope.ordinal is not None:
            self._at_ordinal(envelope.ordinal, place)
        if payload is jsonl.NOTHING:  # the generations without an envelope
            kind, payload = "response_item" if kind else "session_meta", record
        if kind == "response_item":
            item = _decode(payload, Item)
            if not thread.take_item(item):
                self._unknown(item.type)
        elif kind == "event_msg":
            self._event(_decode(payload, Event))
        elif kind == "turn_context":
            settings = _decode(payload, shapes.Settings)
            thread.model, thread.cwd = settings.model or thread.model, settings.cwd or thread.cwd
        elif kind == "token_usage_record":
            thread.take_usage_record(_decode(payload, shapes.UsageRecord))
        elif kind == "session_meta":
            self._take_header(_decode(payload, Header))
        elif kind == "compacted":
            thread.take_compaction(block_text(_decode(payload, Event).message))
        elif kind == "inter_agent_communication":
            thread.take_item(Item(type="agent_message", content=_decode(payload, Item).content))
        else:
            self._unknown(kind)

    def records(self) -> Iterator[Record]:
        session = self._thread.finish()
        subagent = session.relation == "subagent" and session.parent_id
        session.resume = CodexReader.resume_arguments(subagent or session.id)
        yield session
        yield from self._facts.values()
        for child, call_id in self._thread.spawned.items():
            yield Annotation(child, "parent_call", call_id)

    def altered_by_finishing(self) -> list[Any]:
        return self._thread.altered_by_finishing()

    def _unknown(self, kind: str | None) -> None:
        if kind not in shapes.IGNORED_TYPES:
            self._log.unknown_types[str(kind)] += 1

    def _at_ordinal(self, ordinal: int, place: Place) -> None:
        self._thread.place = Place(place.line, ordinal + 1)
        own_from = self._header.subagent_history_start_ordinal
        if own_from is not None and self._thread.inherited != (ordinal < own_from):
            self._thread.inherited = ordinal < own_from
            self._thread.begin_turn(None)

    def _take_header(self, header: Header) -> None:
        thread = self._thread
        if not header.id:
            return
        if self._header.id is None:
            self._header = header
            self._identify(header, header.id)
        elif header.id != thread.session.id:  # an ancestor's, at the top of its copied history
            thread.lineage = header.id
            if thread.session.relation is None:
                thread.session.parent_id, thread.session.relation = header.id, "fork"
            return
        thread.branch = (header.git and header.git.branch) or thread.branch

    def _identify(self, header: Header, thread_id: str) -> None:
        thread, session = self._thread, self._thread.session
        session.id, session.cwd, thread.cwd = thread_id, header.cwd, header.cwd
        thread.lineage = header.forked_from_id or thread_id
        subagent = header.source.get("subagent") if isinstance(header.source, dict) else None
        spawn = subagent.get("thread_spawn") if isinstance(subagent, dict) else None
        spawner = header.parent_thread_id or argument(spawn, "parent_thread_id")
        session.parent_id = spawner or header.forked_from_id
        if subagent or spawner:
            session.relation = "subagent"
            kind = subagent if isinstance(subagent, str) else argument(subagent, "other")
            session.agent_type = kind or argument(spawn, "agent_role")
            if name := argument(spawn, "agent_path"):  # a nickname is random, and makes no title
                self._note(Annotation(thread_id, "title", name, "header"))
        elif header.forked_from_id:
            session.relation = "fork"
            if header.history_base is None:  # a migration drops the copied headers that would tell
                thread.lineage = ancestors.first_thread(self._path, header.forked_from_id)
        base = header.history_base
        if base is None or base.end_ordinal_exclusive is None:
            return
        if base.thread_id == thread_id or len(self._ids_in_name) > 1:
            self._continue_after_revert(base.end_ordinal_exclusive)
        else:
            self._note(Annotation(thread_id, "parent_position", str(base.end_ordinal_exclusive)))

    def _continue_after_revert(self, first_undone_ordinal: int) -> None:
        """Make this file a further part of its thread, and note where the thread was rewound to.

        A revert starts a new file. The seconds since the thread began order it among the others.
        """
        session = self._thread.session
        began, reverted = _minted_at(session.id), _milliseconds(self._thread.timestamp)
        session.part = max((reverted - began) // 1000, 0) + 1 if began and reverted else 1
        position = str(first_undone_ordinal + 1)
        self._note(Annotation(session.id, "rewind", position, str(session.part), session.part))

    def _note(self, fact: Annotation) -> None:
        self._facts[fact.subject, fact.name] = fact

    def _event(self, event: Event) -> None:
        thread = self._thread
        if event.type == "token_count":
            thread.take_token_count(event)
        elif event.type == "item_completed":
            self._item(event.item or Event())
        elif event.type == "error":
            thread.take_error(block_text(event.message))
        elif event.type in ("task_complete", "turn_complete"):
            thread.take_error(argument(event.error, "message") or block_text(event.error))
        elif event.type == "thread_settings_applied":
            tier = event.thread_settings.service_tier if event.thread_settings else None
            thread.tier = None if tier in _STANDARD_TIERS else tier
        elif event.type in ("task_started", "turn_started"):
            self._begin_turn(event.turn_id)
        elif event.type == "thread_rolled_back":
            thread.roll_back(event.num_turns or 0)
        elif event.type == "thread_name_updated":
            if event.thread_name and not thread.inherited:
                name, rank = event.thread_name, TitleRank.NAMED - 1
                self._note(Annotation(thread.session.id, "title", name, "event", rank))
        elif not self._item(event) and event.type not in shapes.IGNORED_EVENTS:
            self._unknown(f"event_msg/{event.type}")

    def _item(self, item: Event) -> bool:
        """Take a completed item, or its older form as an event, and return whether it is one."""
        thread = self._thread
        if item.type in ("UserMessage", "user_message"):
            if item.kind in (None, "plain"):
                thread.take_prompt_event(item)
        elif item.type in tool_events.TYPES:
            thread.take_tool_event(item)
        elif item.type in ("SubAgentActivity", "sub_agent_activity"):
            call_id = item.id or item.event_id
            if item.kind == "started" and item.agent_thread_id and call_id:
                thread.spawned[item.agent_thread_id] = call_id
        elif item.type in ("EnteredReviewMode", "entered_review_mode"):
            thread.set_reviewing(True)
        elif item.type in ("ExitedReviewMode", "exited_review_mode"):
            thread.set_reviewing(False)
        else:
            return False
        return True

    def _begin_turn(self, turn_id: str | None) -> None:
        thread, header = self._thread, self._header
        minted, written = _minted_at(turn_id), _milliseconds(thread.timestamp)
        # An id that is not a UUID, or is younger than its line, was made up by a migration.
        genuine = minted is not None and (written is None or minted <= written + _CLOCK_SLACK_MS)
        thread.begin_turn(turn_id if genuine else None)
        if thread.session.parent_id and header.subagent_history_start_ordinal is None:
            began = _minted_at(thread.session.id)
            thread.inherited = bool(minted and began and minted < began)


def _decode(data: msgspec.Raw, shape: type[T]) -> T:
    return msgspec.json.decode(data, type=shape)


def _minted_at(uuid: str | None) -> int | None:
    """Return the time in a version 7 UUID, in milliseconds since the epoch."""
    if uuid and _UUID.fullmatch(uuid) and uuid[14] == "7":
        return int(uuid[:13].replace("-", ""), 16)
    return None


def _milliseconds(timestamp: str | None) -> int | None:
    return round(datetime.fromisoformat(timestamp).timestamp() * 1000) if timestamp else None
