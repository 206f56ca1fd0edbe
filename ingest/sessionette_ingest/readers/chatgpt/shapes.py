"""The fields of an exported conversation that we use. Nearly any of them can be missing."""

from typing import Any

from msgspec import Struct, field


class Author(Struct):
    """Who wrote a message. A tool has a name."""

    role: str
    name: str | None = None


class Metadata(Struct):
    """What is known about a message, besides its content."""

    model_slug: str | None = None
    is_visually_hidden_from_conversation: bool | None = None
    user_context_message_data: dict[str, Any] | None = None  # custom instructions
    attachments: list[dict[str, Any]] | None = None
    content_references: list[dict[str, Any]] | None = None
    search_result_groups: list[dict[str, Any]] | None = None
    aggregate_result: dict[str, Any] | None = None  # how a run of Python went
    status: Any = None
    finished_text: str | None = None  # such as "Thought for 27 seconds"


class ChatMessage(Struct):
    """One message from the person, the model, a tool or the system."""

    author: Author
    content: dict[str, Any] | None = None
    create_time: float | str | None = None
    recipient: str | None = None
    metadata: Metadata | None = None


class Node(Struct):
    """A place in the tree of messages."""

    parent: str | None = None
    message: Any = None  # checked alone, so that a bad one does not break the tree
    children: list[str] | None = None


class Chat(Struct):
    """One exported conversation."""

    mapping: dict[str, Any] = field(default_factory=dict)
    id: str | None = None
    conversation_id: str | None = None
    title: str | None = None
    create_time: float | str | None = None
    current_node: str | None = None
    default_model_slug: str | None = None
