"""Writes Markdown in which transcript text cannot become markup."""

import re
from collections.abc import Mapping

from sessionette.formatting import one_line, safe

_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~#]")
_HTML_OR_IMAGE = re.compile(
    r"\\.|^```[^`\n]*\n(?s:.*?)^```$|(?<!`)`[^`\n]+`(?!`)|(?P<live><(?=[A-Za-z/!?])|(?<=!)\[)",
    re.MULTILINE,
)


def text(value: object) -> str:
    """Return a value as one line, escaped so that it is shown literally."""
    return _SPECIAL.sub(r"\\\g<0>", one_line(value))


def prose(value: str) -> str:
    """Return text that may itself be Markdown as one line.

    Its emphasis and code stay, but it cannot start a block or add HTML or images.
    """
    return re.sub(r"^(?=[#>+-]|```|~~~)", r"\\", _inert(one_line(value)))


def quote(value: str) -> str:
    """Return text as a block quote, where its headings and fences cannot pass for our own."""
    return "\n".join(f"> {line}".rstrip() for line in _inert(safe(value)).split("\n"))


def facts(values: Mapping[str, str]) -> str:
    """Return labelled values as a bulleted list."""
    shown = {name: code(v) if name == "Resume" else prose(v) for name, v in values.items()}
    return "\n".join(f"- **{name}:** {value}" for name, value in shown.items())


def code(value: object) -> str:
    """Return a value as one line of inline code, whatever backticks it holds."""
    line = one_line(value)
    fence = _fence(line, 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def block(value: str, language: str = "") -> str:
    """Return text as a code block, with a fence longer than any run of backticks in it."""
    fence = _fence(value, 3)
    return f"{fence}{language}\n{safe(value).rstrip()}\n{fence}"


def _inert(value: str) -> str:
    """Escape HTML tags and images, except inside code."""
    return _HTML_OR_IMAGE.sub(lambda match: f"\\{match[0]}" if match["live"] else match[0], value)


def _fence(value: str, shortest: int) -> str:
    longest = max(map(len, re.findall("`+", value)), default=0) if "`" in value else 0
    return "`" * max(longest + 1, shortest)
