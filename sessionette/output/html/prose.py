"""Markdown as HTML that can neither run a script nor load anything."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from pygments.formatters.html import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

_FOLLOWABLE = re.compile(r"https?://|mailto:", re.IGNORECASE)
_CITATION = re.compile(r"\[#(\d{1,18})\]")
# Past these, rendering could hold up a page, and plain text serves as well.
_LONGEST_HIGHLIGHTED = 10_000
_LONGEST_RENDERED = 100_000
_FORMATTER = HtmlFormatter(nowrap=True)


def render(text: str, cite: Callable[[int], str] | None = None) -> Markup:
    """Render Markdown as safe HTML, or as plain text if it is very long.

    With `cite`, which gives the address of an entry, each `[#12]` becomes a link.
    """
    if len(text) > _LONGEST_RENDERED:
        return Markup('<div class="verbatim">{}</div>').format(text)
    return Markup(_MARKDOWN.render(text, {"cite": cite}))


@lru_cache(maxsize=256)
def _lexer(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language)
    except ClassNotFound:
        return None


def _highlight(code: str, language: str, _attributes: str) -> str:
    lexer = _lexer(language) if language and len(code) <= _LONGEST_HIGHLIGHTED else None
    return pygments.highlight(code, lexer, _FORMATTER) if lexer else ""


def _link(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """Open a link. One to a local file would lead nowhere, so it only names its target."""
    target = str(tokens[index].attrs["href"])
    if _FOLLOWABLE.match(target):
        return f'<a href="{escape(target)}" rel="noreferrer nofollow">'
    return f'<a title="{escape(target)}">'


def _image(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return str(escape(f"[image: {tokens[index].content or tokens[index].attrs['src']}]"))


def _text(_renderer: Any, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    text, cite = str(escape(tokens[index].content)), env["cite"]
    if cite is None:
        return text
    return _CITATION.sub(lambda seq: f'<a href="{escape(cite(int(seq[1])))}">{seq[0]}</a>', text)


def _table_cell(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """Open a table cell, with its alignment as a class.

    The usual `style` attribute would break a strict content security policy.
    """
    alignment = str(tokens[index].attrs.get("style", "")).removeprefix("text-align:")
    return f'<{tokens[index].tag} class="{alignment}">'


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True, "highlight": _highlight})
_MARKDOWN.enable(["table", "strikethrough"])
_MARKDOWN.add_render_rule("link_open", _link)
_MARKDOWN.add_render_rule("text", _text)
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("th_open", _table_cell)
_MARKDOWN.add_render_rule("td_open", _table_cell)
