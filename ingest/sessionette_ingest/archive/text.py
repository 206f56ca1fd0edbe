"""Text as the archive stores it: whole, but without terminal escapes, NULs or base64 payloads."""

import re
from collections.abc import Iterator
from typing import Any

from sessionette_ingest import limits

_ESCAPES = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-9A-Z]|[=>78cM])?"
)
_STRIDE = 400
_BASE64_WINDOW = re.compile(rf"[A-Za-z0-9+/]{{{_STRIDE}}}")
_BASE64_RUN = re.compile(rf"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{{{2 * _STRIDE},}}={{0,2}}")
_BASE64_ALPHABET = 48  # distinct characters: more than hex, DNA or padding ever have
_DATA_URI = re.compile(r"(?<=;base64,)[A-Za-z0-9+/]{64,}={0,2}")
_OMITTED = "[base64 omitted]"


class RefusedError(ValueError):
    """A record is beyond one of the stated limits."""


def clean(text: str) -> str:
    if len(text) > limits.TEXT_CHARACTERS:
        raise RefusedError(f"text of over {limits.TEXT_CHARACTERS // limits.MEGABYTE} MB")
    if "\x1b" in text:
        text = _ESCAPES.sub("", text)
    if "\0" in text:
        text = text.replace("\0", "")
    if ";base64," in text:
        text = _DATA_URI.sub(_OMITTED, text)
    # Any long run covers a whole window, and probing for one is far cheaper than searching.
    for start in range(0, len(text) - _STRIDE, _STRIDE):
        if _BASE64_WINDOW.match(text, start):
            return _BASE64_RUN.sub(_omit_payload, text)
    return text


def label(text: str | None) -> str | None:
    """A short value such as a name or path. Unknown is None, never empty."""
    if not text or text.isprintable():
        return text or None
    return clean(text.encode(errors="replace").decode()) or None


def clean_json(value: Any, depth: int = 0) -> Any:
    if isinstance(value, str):
        return clean(value)
    if depth > limits.NESTING_DEPTH:
        raise RefusedError(f"tool input nested over {limits.NESTING_DEPTH} deep")
    if isinstance(value, dict):
        return {key: clean_json(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [clean_json(item, depth + 1) for item in value]
    return value


def input_text(value: Any) -> str | None:
    """A tool input's decoded values, one to a line. In raw JSON, `\\n` glues words together."""
    return "\n".join(_values(value)) or None


def _values(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _values(item)
    elif value is not None and not isinstance(value, bool):
        yield str(value)


def _omit_payload(run: re.Match[str]) -> str:
    return _OMITTED if len(set(run[0][:10_000])) >= _BASE64_ALPHABET else run[0]
