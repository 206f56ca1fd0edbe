"""The fields of an exported conversation that we use."""

from typing import Any

from msgspec import Struct


class Block(Struct):
    """A content block: text, thinking, a tool call or a tool result."""

    type: str | None = None
    text: str | None = None
    thinking: str | None = None
    id: str | None = None
    tool_use_id: str | None = None
    name: str | None = None
    input: Any = None
    content: Any = None
    is_error: bool | None = None
    start_timestamp: str | None = None
    stop_timestamp: str | None = None


class Attachment(Struct):
    """A file or pasted text that came with a message."""

    file_name: str | None = None
    extracted_content: str | None = None


class ChatMessage(Struct):
    """One message from the person or the model."""

    uuid: str
    sender: str
    text: str | None = None
    content: list[Block] | None = None
    created_at: str | float | None = None
    parent_message_uuid: str | None = None
    attachments: list[Attachment] | None = None
    files: list[Attachment] | None = None


class Chat(Struct):
    """One exported conversation."""

    uuid: str
    chat_messages: list[Any]  # each is checked alone, so that a bad one costs only itself
    name: str | None = None
    summary: str | None = None
    model: str | None = None
    current_leaf_message_uuid: str | None = None
