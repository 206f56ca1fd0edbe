"""Markdown in which transcript text cannot become markup."""

import re

from sessionette.output.terminal import one_line, safe

_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~#]")


def text(value: object) -> str:
    """One line, shown literally."""
    return _SPECIAL.sub(r"\\\g<0>", one_line(value))


def code(value: object) -> str:
    line = one_line(value)
    fence = _fence(line, 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def block(value: str, language: str = "") -> str:
    fence = _fence(value, 3)
    return f"{fence}{language}\n{safe(value).rstrip()}\n{fence}"


def _fence(value: str, shortest: int) -> str:
    longest = max(map(len, re.findall("`+", value)), default=0) if "`" in value else 0
    return "`" * max(longest + 1, shortest)
