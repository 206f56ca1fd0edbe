"""Turns an export's conversations into records."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.chatgpt.conversation import Conversation
from sessionette_ingest.readers.chatgpt.openings import holds_conversations
from sessionette_ingest.readers.chatgpt.shapes import Chat, ChatMessage, Node
from sessionette_ingest.readers.data_exports import branches, conversations
from sessionette_ingest.records import Annotation, Record, Session, TitleRank


def read_export(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each conversation in an export, with its title."""
    for chat, text in conversations.read(path, holds_conversations, Chat, log):
        # A conversation can be listed twice, so its text names the part.
        if log.has_changed(inference.digest(text), None):
            yield from _records(chat, log)


def _records(chat: Chat, log: ReadLog) -> Iterator[Record]:
    opening = inference.digest(chat.create_time, next(iter(chat.mapping), None))
    name = chat.conversation_id or chat.id or f"chatgpt_{opening}"
    what = f"a message of {name}"
    nodes = {
        key: conversations.convert(raw, Node, what, log) or Node()
        for key, raw in chat.mapping.items()
    }
    messages = {
        key: message
        for key, node in nodes.items()
        if node.message and (message := conversations.convert(node.message, ChatMessage, what, log))
    }
    parents = _in_order(nodes, messages)
    abandoned = branches.abandoned(parents, chat.current_node)
    conversation = Conversation(Session(id=name), chat, log)
    for key, parent in parents.items():
        conversation.take(key, parent, messages.get(key), undone=key in abandoned)
    if conversation.entries:
        yield conversation.finish()
        yield Annotation(name, "token_note", "ChatGPT's export records no tokens.")
        if chat.title:
            yield Annotation(name, "title", chat.title, rank=TitleRank.GENERATED)


def _in_order(
    nodes: Mapping[str, Node], messages: Mapping[str, ChatMessage]
) -> dict[str, str | None]:
    """Return each node's parent, a branch at a time, the older branch first.

    Time alone would not do, since a reply often bears an earlier time than the calls before it.
    """
    listed_by = {child: key for key, node in nodes.items() for child in node.children or ()}
    parents = {key: node.parent or listed_by.get(key) for key, node in nodes.items()}
    began = {key: times.timestamp(message.create_time) for key, message in messages.items()}
    by_time = sorted(nodes, key=lambda key: began.get(key) or "")
    children = defaultdict(list)
    for key in by_time:
        children[parents[key]].append(key)
    ordered: dict[str, str | None] = {}
    roots = [key for key in by_time if parents[key] not in nodes]
    waiting = [*roots, *by_time][::-1]  # the others are reached only if they form a circle
    while waiting:
        if (key := waiting.pop()) not in ordered:
            ordered[key] = parents[key]
            waiting += reversed(children[key])
    return ordered
