"""Markdown as HTML that can neither run a script nor load anything."""

import re
from collections.abc import Mapping, Sequence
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

KINDS = ("reply", "thinking", "summary", "note")  # the messages that are written in Markdown
_FOLLOWABLE = re.compile(r"https?://|mailto:", re.IGNORECASE)
_CITATION = re.compile(r"\[[^\[\]]*#\d+\]")
# Past these, rendering could hold up a page, and plain text serves as well.
_LONGEST_HIGHLIGHTED = 10_000
_LONGEST_RENDERED = 100_000
_FORMATTER = HtmlFormatter(nowrap=True)


def render(text: str, citations: Mapping[str, str] | None = None) -> Markup:
    """Render Markdown as safe HTML, or as plain text if it is very long.

    `citations` holds the address that each citation, such as `[#12]`, is to link to.
    """
    if len(text) > _LONGEST_RENDERED:
        return Markup('<div class="verbatim">{}</div>').format(text)
    return Markup(_MARKDOWN.render(text, {"citations": citations}))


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
    text, citations = str(escape(tokens[index].content)), env["citations"]

    def linked(found: re.Match[str]) -> str:
        address = citations.get(found[0])
        return f'<a href="{escape(address)}">{found[0]}</a>' if address else found[0]

    return _CITATION.sub(linked, text) if citations else text


def _table_cell(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """Open a table cell, with its alignment as a class.

    The usual `style` attribute would break a strict content security policy.
    """
    alignment = str(tokens[index].attrs.get("style", "")).removeprefix("text-align:")
    return f'<{tokens[index].tag} class="{alignment}">'


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True, "highlight": _highlight})
_MARKDOWN.enable(["table", "strikethrough"])
_MARKDOWN.disable("text_join")  # so that an escaped bracket opens no citation
_MARKDOWN.add_render_rule("text_special", _text)
_MARKDOWN.add_render_rule("link_open", _link)
_MARKDOWN.add_render_rule("text", _text)
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("th_open", _table_cell)
_MARKDOWN.add_render_rule("td_open", _table_cell)
