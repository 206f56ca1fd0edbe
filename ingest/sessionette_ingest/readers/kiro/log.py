"""Reads a session's log, with the description in the `.json` file beside it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import inference, jsonl, picking
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import with_images
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.kiro.conversation import Conversation
from sessionette_ingest.readers.picking import amount, at, integer, objects, pick, text
from sessionette_ingest.records import Annotation, Message, Record, TitleRank

# A turn's error is in the description, and may be seen late. So each line leaves room.
_POSITIONS_PER_LINE = 4
_BLOCKS = ("text", "image", "thinking", "toolUse", "toolResult")
_TOKENS = (
    "input_token_count",
    "output_token_count",
    "cache_read_input_token_count",
    "cache_write_input_token_count",
)


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the session in a log."""
    about = jsonl.sidecar(path.with_suffix(".json"), dict[str, Any], log)
    turns = objects(about, "session_state", "conversation_metadata", "user_turn_metadatas")
    name = path.stem if inference.is_uuid(path.stem) else text(about, "session_id")
    name = name or inference.digest(*log.head[:1])
    conversation = Conversation(name, text(about, "cwd") or None)
    conversation.use_model(
        text(about, "session_state", "rts_model_state", "model_info", "model_id")
    )
    # Every session says that a subagent made it, so only a parent counts.
    if parent := text(about, "parent_session_id"):
        session = conversation.session
        is_subagent = text(about, "session_created_reason") in ("subagent", "")
        session.parent_id, session.relation = parent, "subagent" if is_subagent else "fork"
        session.agent_type = (is_subagent and text(about, "session_state", "agent_name")) or None
    jsonl.read(path, dict[str, Any], _Log(conversation, turns, log).take, log)
    session = conversation.finish()
    yield session
    credits = sum(
        amount(use, "value") or 0 for turn in turns for use in objects(turn, "metering_usage")
    )
    yield conversation.token_note(len(turns), credits)
    title = text(about, "title")
    opening = next((entry.text for entry in session.entries if isinstance(entry, Message)), "")
    if title and not opening.startswith(title.rstrip(".…")):  # else it only quotes the prompt
        yield Annotation(name, "title", title, rank=TitleRank.NAMED)


class _Log:
    """A log being read."""

    def __init__(
        self, conversation: Conversation, turns: list[dict[str, Any]], log: ReadLog
    ) -> None:
        self._conversation = conversation
        self._log = log
        self._turn_of: dict[str, dict[str, Any]] = {}
        self._last_ids: set[str] = set()
        for turn in turns:
            ids = [name for name in pick(list, turn, "message_ids") or () if isinstance(name, str)]
            self._turn_of |= dict.fromkeys(ids, turn)
            self._last_ids.update(ids[-1:])
        self._unanswered: int | None = None  # the position of a prompt that can still be cancelled

    def take(self, record: dict[str, Any], place: Place) -> None:
        conversation, kind, data = self._conversation, text(record, "kind"), record.get("data")
        name, position = text(data, "message_id"), place.position * _POSITIONS_PER_LINE
        turn, is_last = self._turn_of.get(name), name in self._last_ids
        when = picking.time(data, "meta", "timestamp")
        ended = picking.time(turn, "end_timestamp") if is_last else None
        conversation.begin(name or str(place.position), Place(place.line, position), when or ended)
        conversation.use_model(text(turn, "model"))
        blocks = objects(data, "content")
        kinds = (text(block, "kind") for block in blocks)
        self._log.unknown_types.update(name for name in kinds if name not in _BLOCKS)
        if kind in ("Prompt", "ToolResults"):
            self._user(blocks, data)
        elif kind == "AssistantMessage":
            self._assistant(blocks)
        elif kind == "Compaction":
            conversation.say("summary", "system", text(data, "summary"))
        elif kind == "ResetTo" and (kept := integer(data, "target_index")) is not None:
            conversation.undo_from((kept + 1) * _POSITIONS_PER_LINE)
        elif kind == "CancelledPrompt" and self._unanswered:
            conversation.undo_from(self._unanswered)
        elif kind not in ("CancelledPrompt", "Clear"):
            self._log.unknown_types[kind] += 1
        self._unanswered = position if kind == "Prompt" else None
        if is_last:
            conversation.say("error", "system", _error(at(turn, "result", "Err")))
            conversation.count_tokens(turn, *_TOKENS)

    def _user(self, blocks: list[dict[str, Any]], data: Any) -> None:
        conversation = self._conversation
        for result in _of_kind(blocks, "toolResult"):
            items = objects(result, "content")
            values = [
                "[image]" if item.get("kind") == "image" else item.get("data") for item in items
            ]
            call_id = text(result, "toolUseId")
            call = conversation.result(call_id, values, text(result, "status"))
            if call and at(data, "results", call_id, "tool", "kind", "Mcp"):
                call.category = "mcp"
        typed = with_images(_joined(_of_kind(blocks, "text")), len(_of_kind(blocks, "image")))
        if at(data, "results") is not None:
            conversation.say("context", "user", typed)
        else:
            conversation.say(
                "task" if conversation.session.relation == "subagent" else "prompt", "user", typed
            )
        conversation.say("context", "system", text(data, "meta", "additionalContext"))

    def _assistant(self, blocks: list[dict[str, Any]]) -> None:
        conversation = self._conversation
        conversation.say("thinking", "assistant", _joined(_of_kind(blocks, "thinking")))
        conversation.say("reply", "assistant", _joined(_of_kind(blocks, "text")))
        for number, use in enumerate(_of_kind(blocks, "toolUse")):
            conversation.call(number, text(use, "toolUseId"), text(use, "name"), at(use, "input"))


def _of_kind(blocks: list[dict[str, Any]], kind: str) -> list[Any]:
    return [block.get("data") for block in blocks if block.get("kind") == kind]


def _joined(values: list[Any]) -> str:
    return "\n".join(filter(None, (text(value) or text(value, "text") for value in values)))


def _error(error: Any) -> str:
    """Return the words of a turn's error, which is wrapped in the name of its kind."""
    inner = next(iter(error.values()), None) if isinstance(error, dict) else None
    said = text(error) or text(inner, "original_message") or text(inner, "message")
    return said or ("" if error is None else json.dumps(error, ensure_ascii=False))
