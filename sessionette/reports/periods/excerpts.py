"""Shortens transcript text to one line of Markdown, in which only code spans stay markup."""

from collections.abc import Iterable, Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sessionette import markdown

_AS_TYPED = MarkdownIt("zero").enable("backticks")
_AS_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_MOST_PARSED = 5000
_CUT = "…"

Piece = tuple[str, bool]  # a text, and whether it is code


def typed(text: str, most: int) -> str:
    """Return the start of what a person typed, in which a `*` or `_` means itself."""
    (line,) = _AS_TYPED.parseInline(" ".join(text[:_MOST_PARSED].split()))
    return _line(_inline(line), most)


def reply(text: str, most: int) -> str:
    """Return the start of an agent's Markdown, without its formatting."""
    return _line(_blocks(_AS_MARKDOWN.parse(text[:_MOST_PARSED])), most) or typed(text, most)


def _blocks(tokens: list[Token]) -> Iterator[Piece]:
    """Yield the text of each block. A table or a block of code is only marked as left out."""
    is_in_table = False
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type in ("table_open", "fence", "code_block"):
            yield f"{_CUT} ", False
        if token.type in ("table_open", "table_close"):
            is_in_table = token.type == "table_open"
        elif token.type == "list_item_open":
            yield "• ", False
        elif token.type == "inline" and not is_in_table:
            yield from _inline(token)
            is_heading = before and before.type == "heading_open" and token.content[-1:].isalnum()
            yield ": " if is_heading else " ", False


def _inline(line: Token) -> Iterator[Piece]:
    for token in line.children or ():
        yield " " if token.type.endswith("break") else token.content, token.type == "code_inline"


def _line(pieces: Iterable[Piece], room: int) -> str:
    parts = []
    for text, is_code in pieces:
        is_cut = len(text.rstrip()) > room
        shown = text[: max(room, 0) + 1].rpartition(" ")[0] if is_cut else text
        if is_cut and len(shown) < room - 30:  # a long word, or a script without spaces
            shown = text[:room]
        room -= len(text)
        if shown.strip():
            inert = markdown.code(shown) if is_code else markdown.text(shown)
            parts += [" " * shown[0].isspace(), inert]
        parts.append(" " * shown[-1:].isspace())
        if is_cut:
            parts.append(f" {_CUT}")
            break
    return " ".join("".join(parts).split())
