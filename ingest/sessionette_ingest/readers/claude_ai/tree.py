"""The order of a conversation's messages, and which of them an edit or a retry replaced."""

from sessionette_ingest import times
from sessionette_ingest.readers.claude_ai.shapes import ChatMessage


def in_order(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Sort messages by time, unless one has no time.

    An export can list them in any order. A reply can have the same time as its prompt, so the
    prompt goes first in a tie.
    """
    if not all(times.timestamp(message.created_at) for message in messages):
        return messages
    return sorted(messages, key=lambda m: (times.timestamp(m.created_at), m.sender != "human"))


def abandoned(messages: list[ChatMessage], leaf: str | None) -> set[str]:
    """Return the uuids of messages that branch off the path to `leaf`, or else to the newest."""
    parents = {message.uuid: message.parent_message_uuid for message in messages}
    step = leaf if leaf in parents else next(reversed(parents), None)
    path = set()
    while step and step not in path:
        path.add(step)
        step = parents.get(step)
    # Going down from the path, and not up from it, spares what lies beyond a missing message.
    off_path: set[str] = set()
    for uuid, parent in parents.items():
        if uuid not in path and (parent in path or parent in off_path):
            off_path.add(uuid)
    return off_path
