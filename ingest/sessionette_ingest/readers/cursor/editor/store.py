"""Every query of the editor's global database.

It also holds logins, in `ItemTable` and under other keys, so only a chat's own keys are selected,
and always through the index.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from typing import Any, TypeVar

from sessionette_ingest.readers import databases, stored_json
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.cursor.editor.shapes import Bubble, Composer, Listed, Span, ToolUse
from sessionette_ingest.readers.picking import at, objects

T = TypeVar("T")

_HEADER = "composerData:"
_BUBBLE = "bubbleId:"
_LIST = "composerConvHeaders:"  # the numbered chunks of a list that has left its header
_FILE_TEXT = "composer.content."
_ACTIVE_CHATS = 8
# Keys that begin with `?1`, which ends in a colon.
_UNDER = "from cursorDiskKV where key >= ?1 and key < rtrim(?1, ':') || ';'"
# It reads the index alone. Even a value's length would cost a page of the table for each row.
_BUBBLE_COUNTS = f"select count(*), coalesce(sum(rowid), 0), coalesce(max(rowid), 0) {_UNDER}"


class ChatStore:
    """The chats in an open database."""

    def __init__(self, connection: sqlite3.Connection, log: ReadLog) -> None:
        self._connection = connection
        self._log = log

    def states(self) -> Iterator[tuple[str, object]]:
        """Yield each chat's id, the oldest first, with a value that changes when the chat does.

        A new bubble shows in the index. One that is rewritten in place does not, so we rely on
        the chat's header changing too, and check every byte of the chats that were written last.
        """
        headers = self._checksums(_HEADER)
        counts = {
            chat: tuple(self._connection.execute(_BUBBLE_COUNTS, [f"{_BUBBLE}{chat}:"]).fetchone())
            for chat in {*headers, *self._chats_with_bubbles()}
        }
        active = nlargest(_ACTIVE_CHATS, counts, key=lambda chat: (counts[chat][-1], chat))
        for chat in sorted(counts, key=lambda chat: (counts[chat][-1], chat)):
            bubbles = self._checksums(f"{_BUBBLE}{chat}:") if chat in active else None
            listing = self._checksums(f"{_LIST}{chat}:")
            yield chat, (headers.get(chat), listing, counts[chat], bubbles)

    def composer(self, chat: str) -> Composer:
        """Return a chat's header, which is empty if it is missing or damaged."""
        key = _HEADER + chat
        composer = self._decode(key, self._value(key), Composer) or Composer()
        chunks = f"select key, cast(value as blob) {_UNDER} order by key"
        composer.listed = composer.listed or [
            item
            for key, value in self._connection.execute(chunks, [f"{_LIST}{chat}:"]).fetchall()
            for item in self._decode(key, value, list[Listed | None]) or ()
        ]
        if self._has_header_table:
            query = "select cast(value as blob) from composerHeaders where composerId = ?"
            for (value,) in self._connection.execute(query, [chat]):
                more = self._decode(f"composerHeaders {chat}", value, Composer) or Composer()
                for name in ("name", "created_at", "workspace_identifier", "subagent_info"):
                    setattr(composer, name, getattr(composer, name) or getattr(more, name))
        return composer

    def bubbles(self, chat: str, composer: Composer) -> dict[str, Bubble]:
        """Return a chat's bubbles by id, in the order in which they were written."""
        found: dict[str, Bubble] = {}
        for number, embedded in enumerate(composer.conversation or ()):
            if bubble := self._decode(_HEADER + chat, json.dumps(embedded).encode(), Bubble):
                found[bubble.bubble_id or str(number)] = bubble
        prefix = f"{_BUBBLE}{chat}:"
        rows = self._connection.execute(
            f"select rowid, key, cast(value as blob) {_UNDER}", [prefix]
        )
        decoded = [(rowid, key, self._decode(key, value, Bubble)) for rowid, key, value in rows]
        found |= {key.removeprefix(prefix): b for _, key, b in sorted(decoded) if b}
        for name, use in self._calls_in_header(chat, composer):
            if name in found and not found[name].tool_use:
                found[name].tool_use = self._decode(name, json.dumps(use).encode(), ToolUse)
        return found

    def file_text(self, key: object) -> str | None:
        """Return a file as it was before or after an edit, given the key in the edit's result."""
        value = self._value(key) if isinstance(key, str) and key.startswith(_FILE_TEXT) else None
        return None if value is None else value.decode(errors="replace")

    def mentions(self, chat: str, text: str) -> bool:
        """Tell whether one of a chat's bubbles holds the text."""
        query = f"select 1 {_UNDER} and instr(cast(value as text), ?2) limit 1"
        return bool(self._connection.execute(query, [f"{_BUBBLE}{chat}:", text]).fetchone())

    @cached_property
    def spans(self) -> dict[str, Span]:
        """When each chat was in use."""
        rows = self._connection.execute(f"select key, cast(value as blob) {_UNDER}", [_HEADER])
        unheard = ReadLog()  # a damaged header is reported when its own chat is read
        return {
            key.removeprefix(_HEADER): span
            for key, value in rows
            if (span := stored_json.decode(key, value, Span, unheard))
        }

    @cached_property
    def _has_header_table(self) -> bool:
        return databases.columns(self._connection, "composerHeaders") >= {"composerId", "value"}

    def _calls_in_header(self, chat: str, composer: Composer) -> Iterator[tuple[str, Any]]:
        """Yield each call that an early version kept in the header, with its bubble's id."""
        for capability in objects(composer.capabilities):
            calls = at(capability, "data", "bubbleDataMap")
            if isinstance(calls, str):
                calls = self._decode(_HEADER + chat, calls.encode(), dict[str, Any])
            yield from calls.items() if isinstance(calls, dict) else ()

    def _chats_with_bubbles(self) -> Iterator[str]:
        """Step through the index from each chat's first bubble to the next chat's."""
        query = "select min(key) from cursorDiskKV where key > ? and key < 'bubbleId;'"
        after = _BUBBLE
        while key := self._connection.execute(query, [after]).fetchone()[0]:
            chat = key.split(":")[1]
            if key.count(":") > 1:
                yield chat
            following = f"{_BUBBLE}{chat};" if key.count(":") > 1 else key
            if following <= after:  # the key is not UTF-8, so it cannot be named in a query
                return
            after = following

    def _checksums(self, prefix: str) -> dict[str, int]:
        rows = self._connection.execute(f"select key, cast(value as blob) {_UNDER}", [prefix])
        return {key.removeprefix(prefix): zlib.crc32(value or b"") for key, value in rows}

    def _value(self, key: str) -> bytes | None:
        query = "select cast(value as blob) from cursorDiskKV where key = ?"
        row = self._connection.execute(query, [key]).fetchone()
        return row[0] if row else None

    def _decode(self, key: str, value: bytes | None, shape: type[T]) -> T | None:
        return stored_json.decode(key, value, shape, self._log)
