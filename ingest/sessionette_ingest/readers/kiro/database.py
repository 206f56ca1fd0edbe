"""Reads the conversations of the classic interface. No other table of its database is read."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases, inference, jsonl, picking
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.building import with_images
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.kiro.conversation import Conversation
from sessionette_ingest.readers.picking import amount, at, objects, pick, text
from sessionette_ingest.records import Record

# Each table, with what tells that a row has changed. The older keeps one conversation to a folder.
_TABLES = {"conversations": "length(value)", "conversations_v2": "conversation_id, updated_at"}
_TOKENS = (
    "uncached_input_tokens",
    "output_tokens",
    "cache_read_input_tokens",
    "cache_write_input_tokens",
)


def is_kiros(path: Path) -> bool:
    """Tell whether a database is Kiro's."""
    try:
        with databases.read_only(path, ReadLog()) as connection:
            tables = databases.tables(connection)
    except UnreadableError:
        return path.parent.name == "kiro-cli"
    return "conversations_v2" in tables or (
        path.parent.name == "kiro-cli" and "conversations" in tables
    )


def read_database(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each conversation that has changed."""
    with databases.read_only(path, log) as connection:
        for table in sorted(_TABLES.keys() & databases.tables(connection)):
            rows = connection.execute(
                f"select rowid, key, {_TABLES[table]} from {table}"
            ).fetchall()
            for row in rows:
                if not log.has_changed(f"{table}:{row[0]}", tuple(row)):
                    continue
                query = f"select cast(value as text) from {table} where rowid = ?"
                for (value,) in connection.execute(query, [row[0]]).fetchall():
                    state = jsonl.loads_or_text(value or "")
                    name = text(state, "conversation_id") or text(dict(row), "conversation_id")
                    if name and isinstance(state, dict):
                        yield from _records(name, text(row["key"]) or None, state, log)
                    else:
                        log.bad_line(None, f"row {row[0]} of {table} is not a conversation")


def _records(name: str, cwd: str | None, state: dict[str, Any], log: ReadLog) -> Iterator[Record]:
    conversation = Conversation(name, cwd)
    conversation.use_model(text(state, "model_info", "model_id") or text(state, "model"))
    history = list(map(_exchange, pick(list, state, "history") or ()))
    _summary(conversation, state.get("latest_summary"))
    for exchange in history:
        _take(conversation, exchange, log)
    yield conversation.finish()
    uses = objects(state, "user_turn_metadata", "usage_info")
    yield conversation.token_note(len(history), sum(amount(use, "value") or 0 for use in uses))


def _exchange(entry: Any) -> Any:
    """Return an entry of the history as an object. The earliest releases wrote a pair."""
    return (
        dict(zip(("user", "assistant"), entry, strict=False)) if isinstance(entry, list) else entry
    )


def _summary(conversation: Conversation, summary: Any) -> None:
    """Add the summary that has replaced the start of the history."""
    words, metadata = [*summary, None, None][:2] if isinstance(summary, list) else (summary, None)
    when = picking.time(metadata, "stream_end_timestamp_ms")
    conversation.begin(inference.digest(words), Place(None, 0), when)
    conversation.say("summary", "system", text(words))


def _take(conversation: Conversation, exchange: Any, log: ReadLog) -> None:
    """Add one request: the person's message or some results, and the model's answer."""
    user, metadata = at(exchange, "user"), at(exchange, "request_metadata")
    sent, answer = _variant(at(user, "content"), log), _variant(at(exchange, "assistant"), log)
    # Compaction drops the start of the history, so its numbers make no keys.
    name = text(answer, "message_id") or inference.digest(exchange)
    began = picking.time(user, "timestamp") or picking.time(metadata, "request_start_timestamp_ms")
    conversation.begin(name, Place(None, 0), began)
    for result in objects(sent, "tool_use_results"):
        values = [value for block in objects(result, "content") for value in block.values()]
        conversation.result(text(result, "tool_use_id"), values, text(result, "status"))
    images = len(pick(list, user, "images") or ()) if text(sent, "prompt") else 0
    conversation.say("prompt", "user", with_images(text(sent, "prompt"), images))
    conversation.say("context", "user", text(user, "additional_context"))
    conversation.now = picking.time(metadata, "stream_end_timestamp_ms") or conversation.now
    conversation.use_model(text(metadata, "model_id"))
    conversation.say("thinking", "assistant", text(answer, "thinking", "text"))
    conversation.say("reply", "assistant", text(answer, "content"))
    for number, use in enumerate(objects(answer, "tool_uses")):
        conversation.call(number, text(use, "id"), text(use, "name"), use.get("args"))
    conversation.count_tokens(metadata, *_TOKENS)


def _variant(value: Any, log: ReadLog) -> Any:
    """Return what is inside an object whose one key names its kind."""
    kind, inner = next(iter((pick(dict, value) or {}).items()), (None, None))
    if kind not in ("Prompt", "ToolUseResults", "CancelledToolUses", "Response", "ToolUse"):
        log.unknown_types[str(kind)] += 1
    return inner
