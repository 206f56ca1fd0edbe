"""Text for a terminal, which must not obey anything that a transcript says."""

import json
import re
from typing import Any

# Control characters, except newline and tab, and those that reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def one_line(text: object, width: int | None = None) -> str:
    line = safe(" ".join(str(text).split()))
    return line if width is None or len(line) <= width else line[: width - 1] + "…"


def to_json(value: Any, indent: int | None = 2) -> str:
    try:
        text = json.dumps(value, indent=indent, ensure_ascii=False, default=_plain, allow_nan=False)
    except ValueError:  # JSON has no infinity, so it becomes null
        finite = json.loads(json.dumps(value, default=_plain), parse_constant=lambda _: None)
        return to_json(finite, indent)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _plain(value: Any) -> Any:
    return value.hex() if isinstance(value, bytes) else str(value)
