"""The fields of Cursor's records that we use."""

from typing import Any

from msgspec import Struct, field


class Block(Struct):
    """A content block: text, thinking or a tool call."""

    type: str | None = None
    text: str | None = None
    thinking: str | None = None
    name: str | None = None
    input: Any = None
    output: str | None = None  # only the text form has any


class Body(Struct):
    """The `message` of a record."""

    content: str | list[Block] | None = None


class Line(Struct):
    """One record of a transcript."""

    role: str | None = None
    message: Body | None = None
    type: str | None = None
    status: Any = None
    error: Any = None


class ChatMeta(Struct):
    """The metadata in a chat's `store.db`."""

    name: str | None = None
    created_at: str | float | None = field(default=None, name="createdAt")


class Trust(Struct, rename="camel"):
    """The `.workspace-trusted` file in a project's folder."""

    workspace_path: str | None = None
