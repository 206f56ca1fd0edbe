"""Reads an export a conversation at a time."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.claude_ai import containers, tree
from sessionette_ingest.readers.claude_ai.conversation import Conversation
from sessionette_ingest.readers.claude_ai.shapes import Chat, ChatMessage
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

T = TypeVar("T")

_BETWEEN_VALUES = re.compile(r"[\s,\[\]\x00\x1a\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def read_export(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each conversation in an export, with its title and summary."""
    for document in containers.documents(path):
        for number, value in enumerate(_values(document, log), 1):
            if chat := _convert(value, Chat, f"conversation {number}", log):
                yield from _records(chat, log)


def _values(text: str, log: ReadLog) -> Iterator[Any]:
    """Yield the elements of a JSON array one by one.

    That spares memory, and saves most of a truncated file.
    """
    end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        try:
            value, end = _DECODER.raw_decode(text, gap.end())
            # Half of a character that was cut in two cannot be stored.
            mended, halves = _SURROGATE.subn("\ufffd", json.dumps(value, ensure_ascii=False))
        except (ValueError, RecursionError) as error:
            log.bad_line(None, f"not JSON ({error}); the rest of the file was not read")
            return
        yield json.loads(mended) if halves else value


def _convert(value: Any, shape: type[T], what: str, log: ReadLog) -> T | None:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        log.bad_line(None, f"{what}: unexpected shape ({error})")
        return None


def _records(chat: Chat, log: ReadLog) -> Iterator[Record]:
    what = f"a message of {chat.uuid}"
    messages = [m for raw in chat.chat_messages if (m := _convert(raw, ChatMessage, what, log))]
    messages = tree.in_order(messages)
    abandoned = tree.abandoned(messages, chat.current_leaf_message_uuid)
    conversation = Conversation(Session(id=chat.uuid), chat.model, log)
    for message in messages:
        conversation.take(message, undone=message.uuid in abandoned)
    if conversation.entries:
        yield conversation.finish()
        if chat.name:
            yield Annotation(chat.uuid, "title", chat.name, rank=TitleRank.GENERATED)
        if chat.summary:
            yield Annotation(chat.uuid, "summary", chat.summary)
