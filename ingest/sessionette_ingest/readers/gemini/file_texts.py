"""The copies of a file that Gemini CLI and Qwen Code keep with each edit."""

from collections.abc import Iterable, Iterator
from typing import Any

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.file_texts import FileState


def states(lines: Iterable[bytes]) -> Iterator[FileState]:
    """Yield each edited file as it was before the call and after it."""
    whole = b"\n".join(lines).decode(errors="replace")
    is_one_document = whole.startswith(("{\n", "{\r\n"))  # as older releases write
    for text in [whole] if is_one_document else whole.split("\n"):
        if '"originalContent"' in text:
            yield from _within(jsonl.loads_or_text(text))


def _within(value: Any) -> Iterator[FileState]:
    match value:
        case {"resultDisplay": dict(shown), "status": "success"}:
            is_cut = any(flag for name, flag in shown.items() if "truncated" in name.lower())
            for name, is_after in (("originalContent", False), ("newContent", True)):
                if not is_cut and (text := argument(shown, name)):
                    yield FileState(text, None, argument(value, "callId", "id"), is_after)
        case dict() | list():
            for item in value.values() if isinstance(value, dict) else value:
                yield from _within(item)
