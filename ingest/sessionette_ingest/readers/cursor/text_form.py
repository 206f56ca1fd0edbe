"""Reads the older `.txt` form into the records of the newer one."""

import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import dedent

from sessionette_ingest.readers.cursor.shapes import Block, Body, Line
from sessionette_ingest.readers.jsonl import Place

_ROLE = re.compile(r"^(user|assistant):[ \t]*$", re.MULTILINE)
# A marker, the rest of its line, and the indented lines below it.
_MARKED = re.compile(
    r"^\[(Thinking|Tool call|Tool result)\](.*)((?:\n(?:[ \t].*|$))*)", re.MULTILINE
)
_ARGUMENT = re.compile(r"^[ \t]{1,2}(\w+): ?", re.MULTILINE)


def read(path: Path) -> Iterator[tuple[Line, Place]]:
    """Yield each message of a text transcript as a record, with its place."""
    before, *pieces = _ROLE.split(path.read_text("utf-8-sig", errors="replace"))
    number = 1 + before.count("\n")
    for role, text in zip(pieces[::2], pieces[1::2], strict=True):
        yield Line(role, Body(text if role == "user" else _blocks(text))), Place(number, 0)
        number += text.count("\n")


def _blocks(text: str) -> list[Block]:
    blocks, start = [], 0
    waiting: list[Block] = []
    for match in _MARKED.finditer(text):
        blocks.append(Block("text", text[start : match.start()]))
        marker, rest, body, start = match[1], match[2].strip(), match[3], match.end()
        if marker == "Thinking":
            blocks.append(Block("thinking", thinking=f"{rest}\n{dedent(body).strip()}"))
        elif marker == "Tool call":
            waiting.append(Block("tool_use", name=rest, input=_arguments(body)))
            blocks.append(waiting[-1])
        elif waiting:
            index = next((i for i, call in enumerate(waiting) if call.name == rest), -1)
            waiting.pop(index).output = dedent(body).strip() or None
    return [*blocks, Block("text", text[start:])]


def _arguments(body: str) -> dict[str, str] | str | None:
    before, *pieces = _ARGUMENT.split(body)
    if before.strip() or not pieces:
        return dedent(body).strip() or None
    return {name: value.strip() for name, value in zip(pieces[::2], pieces[1::2], strict=True)}
