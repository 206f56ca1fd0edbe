"""Text as the archive stores it: whole, but without terminal escapes, NULs or base64 payloads."""

import re
from typing import Any

from sessionette_ingest import limits

_ESCAPES = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-9A-Z]|[=>78cM])?"
)
# A run of 256 covers a whole aligned window of 128, and probing those is cheaper than searching.
_BASE64_PROBE = re.compile(r"(?:.{128})*?[A-Za-z0-9+/]{128}", re.DOTALL)
_BASE64_RUN = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{256,}={0,2}")
_BASE64_ALPHABET = 48  # distinct characters: more than hex, DNA or padding ever have
OMITTED = "[base64 omitted]"


class RefusedError(ValueError):
    """A record is beyond one of the stated limits."""


def clean(text: str) -> str:
    """Remove escapes, NULs and base64 payloads. Raise `RefusedError` if the text is too long."""
    if len(text) > limits.TEXT_CHARACTERS:
        raise RefusedError(f"text of over {limits.TEXT_CHARACTERS // limits.MEGABYTE} MB")
    if "\x1b" in text:
        text = _ESCAPES.sub("", text)
    if "\0" in text:
        text = text.replace("\0", "")
    if len(text) >= 256 and _BASE64_PROBE.match(text):
        text = _BASE64_RUN.sub(_omit_payload, text)
    return text


def label(text: str | None) -> str | None:
    """Clean a short value such as a name or path. An empty one becomes None."""
    if not text or text.isprintable():
        return text or None
    return clean(text.encode(errors="replace").decode()) or None


def tool_input(value: Any) -> tuple[Any, str | None]:
    """Return a tool's input cleaned, and its values as text for searching, one to a line.

    Raw JSON would not do for searching, because `\\n` in it glues words together.
    """
    values: list[str] = []
    return _clean_json(value, values, 0), "\n".join(values) or None


def _clean_json(value: Any, values: list[str], depth: int) -> Any:
    """Return a cleaned copy of a JSON value, and append its strings and numbers to `values`."""
    if isinstance(value, str):
        values.append(clean(value))
        return values[-1]
    if depth > limits.NESTING_DEPTH:
        raise RefusedError(f"tool input nested over {limits.NESTING_DEPTH} deep")
    if isinstance(value, dict):
        return {key: _clean_json(item, values, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_clean_json(item, values, depth + 1) for item in value]
    if value is not None and not isinstance(value, bool):
        values.append(str(value))
    return value


def _omit_payload(run: re.Match[str]) -> str:
    return OMITTED if len(set(run[0][:10_000])) >= _BASE64_ALPHABET else run[0]
