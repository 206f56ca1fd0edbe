"""Writes Markdown in which transcript text cannot become markup."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING
from uuid import uuid4

from sessionette.formatting import one_line, safe

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~#]")
# What can open a tag, an image or a link's definition, which would redirect our own citations.
_OPENER = r"<(?=[A-Za-z/!?])|(?<=!)\[|\[(?=[^\[\]]*\]:)"
_CITATION = r"\[(?=[^\[\]]*#\d+\](?!\())"  # such as `[#3]`, which would pass for one of ours
# Within a line, a stray backtick or an unfinished link could also swallow the code that follows.
_LIVE_IN_A_LINE = re.compile(rf"[\\`]|{_OPENER}|{_CITATION}|(?<=\])\((?![^\s()\\`<]*\))")
_CODE_TOKENS = ("code_inline", "code_block", "fence")


def text(value: object) -> str:
    """Return a value as one line, escaped so that it is shown literally."""
    return _SPECIAL.sub(r"\\\g<0>", one_line(value))


def prose(value: str) -> str:
    """Return text that may itself be Markdown as one line.

    Its emphasis and code stay, but it cannot start a block or add HTML or images.
    """
    (line,) = _parser("zero", "backticks").parseInline(one_line(value))
    pieces = (
        code(token.content)
        if token.type == "code_inline"
        else _LIVE_IN_A_LINE.sub(r"\\\g<0>", token.content)
        for token in line.children or ()
    )
    return re.sub(r"^(?=[#>+-]|~~~)", r"\\", "".join(pieces))


def quote(value: str) -> str:
    """Return text as a block quote, where its headings and fences cannot pass for our own."""
    quoted = "\n".join(f"> {line}".rstrip() for line in safe(value).split("\n"))
    return inert(quoted, f"{_OPENER}|{_CITATION}")


def facts(values: Mapping[str, str]) -> str:
    """Return labelled values as a bulleted list."""
    shown = {name: code(v) if name == "Resume" else prose(v) for name, v in values.items()}
    return "\n".join(f"- **{name}:** {value}" for name, value in shown.items())


def code(value: object) -> str:
    """Return a value as one line of inline code, whatever backticks it holds."""
    line = one_line(value) or " "
    fence = _fence(line, 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def block(value: str, language: str = "") -> str:
    """Return text as a code block, with a fence longer than any run of backticks in it."""
    fence = _fence(value, 3)
    return f"{fence}{language}\n{safe(value).rstrip()}\n{fence}"


def inert(value: str, openers: str = _OPENER) -> str:
    """Escape the HTML, images and link definitions in Markdown, except inside code.

    Each is escaped and labelled, and the parser says which labels ended up in code. Tables split
    code at a `|`, so it has to be code both with them and without.
    """
    label = uuid4().hex

    def escaped(change: Callable[[int, str], str]) -> str:
        return re.sub(
            rf"\\.|({openers})", lambda m: change(m.start(), m[0]) if m[1] else m[0], value
        )

    labelled = escaped(lambda place, opener: f"\\{opener}{label}{place}{label}")
    if labelled == value:
        return value
    plain, with_tables = (
        set(map(int, re.findall(rf"{label}(\d+){label}", _code_in(parser.parse(labelled)))))
        for parser in (_parser("commonmark"), _parser("commonmark", "table"))
    )
    in_code = plain & with_tables
    return escaped(lambda place, opener: opener if place in in_code else f"\\{opener}")


def _code_in(tokens: Iterable["Token"]) -> str:
    return " ".join(
        token.content if token.type in _CODE_TOKENS else _code_in(token.children or ())
        for token in tokens
    )


@cache
def _parser(preset: str, *rules: str) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import

    return MarkdownIt(preset).enable(rules)


def _fence(value: str, shortest: int) -> str:
    longest = max(map(len, re.findall("`+", value)), default=0) if "`" in value else 0
    return "`" * max(longest + 1, shortest)
