"""The fields of Cursor's records that we use."""

from typing import Any

from msgspec import Struct


class Block(Struct):
    type: str | None = None
    text: str | None = None
    thinking: str | None = None
    name: str | None = None
    input: Any = None
    output: str | None = None  # only the text form has any


class Body(Struct):
    content: str | list[Block] | None = None


class Line(Struct):
    role: str | None = None
    message: Body | None = None
    type: str | None = None
    error: Any = None


class ChatMeta(Struct):
    name: str | None = None
