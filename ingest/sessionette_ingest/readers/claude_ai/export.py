"""Turns an export's conversations into records."""

from collections.abc import Iterator
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.claude_ai import openings
from sessionette_ingest.readers.claude_ai.conversation import Conversation
from sessionette_ingest.readers.claude_ai.shapes import Chat, ChatMessage
from sessionette_ingest.readers.data_exports import branches, containers, conversations
from sessionette_ingest.records import Annotation, Record, Session, TitleRank


def read_export(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each conversation in an export, with its title and summary."""
    if openings.is_manifest(containers.opening(path)):
        raise UnreadableError(
            "this is the manifest of a claude.ai export and holds only links, which Sessionette "
            "does not fetch; download its conversations-*.zip files yourself and ingest those"
        )
    for chat, _ in conversations.read(path, openings.holds_conversations, Chat, log):
        yield from _records(chat, log)


def _records(chat: Chat, log: ReadLog) -> Iterator[Record]:
    what = f"a message of {chat.uuid}"
    converted = (conversations.convert(raw, ChatMessage, what, log) for raw in chat.chat_messages)
    messages = _in_order(list(filter(None, converted)))
    parents = {message.uuid: message.parent_message_uuid for message in messages}
    abandoned = branches.abandoned(parents, chat.current_leaf_message_uuid)
    conversation = Conversation(Session(id=chat.uuid), chat.model, log)
    for message in messages:
        conversation.take(message, undone=message.uuid in abandoned)
    if conversation.entries:
        yield conversation.finish()
        if chat.name:
            yield Annotation(chat.uuid, "title", chat.name, rank=TitleRank.GENERATED)
        if chat.summary:
            yield Annotation(chat.uuid, "summary", chat.summary)


def _in_order(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Sort messages by time, unless one has no time.

    An export can list them in any order. A reply can have the same time as its prompt, so the
    prompt goes first in a tie.
    """
    if not all(times.timestamp(message.created_at) for message in messages):
        return messages
    return sorted(messages, key=lambda m: (times.timestamp(m.created_at), m.sender != "human"))
