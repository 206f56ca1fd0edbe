"""What is kept of images and attached files."""

from collections.abc import Iterable
from typing import Any

from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.claude.shapes import Attachment, Block

_MARKS: dict[str | None, str] = {"image": "[image]", "document": "[document]"}
_FILE_ATTACHMENTS = ("file", "selected_lines_in_ide")


def marks(blocks: Iterable[Block]) -> list[str]:
    """Return a mark, such as `[image]`, for each block that is not text."""
    return [_MARKS[block.type] for block in blocks if block.type in _MARKS]


def with_marks(content: Any) -> str:
    """Return the text of a tool's result, with a mark in place of each image."""
    if not isinstance(content, list):
        return block_text(content)
    texts = (block_text(block) or _MARKS.get(argument(block, "type")) for block in content)
    return "\n".join(filter(None, texts))


def documents(blocks: Iterable[Block]) -> str:
    """Return the plain text documents that came with a prompt."""
    return "\n\n".join(
        _headed(block.title, text)
        for block in blocks
        if block.type == "document"
        and argument(block.source, "type") == "text"
        and (text := argument(block.source, "data"))
    )


def attached_file(attachment: Attachment) -> str:
    """Return the text of a file that a prompt mentioned with `@`, or of lines selected in one."""
    content = attachment.content if attachment.type in _FILE_ATTACHMENTS else None
    if isinstance(content, dict):
        mark = _MARKS.get(argument(content, "type"))
        content = argument(content.get("file"), "content") or mark
    return _headed(attachment.filename, content) if isinstance(content, str) and content else ""


def _headed(name: str | None, text: str) -> str:
    return f"Attached: {name or 'pasted text'}\n\n{text}"
