"""A source file as highlighted lines."""

from collections.abc import Sequence

import pygments
from markupsafe import Markup, escape
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_for_filename
from pygments.util import ClassNotFound

# Past these, as in generated code, highlighting could hold up a page.
_MOST_CHARACTERS = 300_000
_LONGEST_LINE = 2_000


def highlighted(name: str, lines: Sequence[str]) -> list[Markup]:
    """Return one piece of HTML for each line, in the colours of the language that `name` tells."""
    # Pygments would take a lone carriage return for the end of a line.
    lines = [line.removesuffix("\r").replace("\r", "␍") for line in lines]
    plain, lengths = [escape(line) for line in lines], [len(line) for line in lines]
    if not lines or sum(lengths) > _MOST_CHARACTERS or max(lengths) > _LONGEST_LINE:
        return plain
    try:
        lexer = get_lexer_for_filename(name, stripnl=False)
    except ClassNotFound:
        return plain
    text = pygments.highlight("\n".join(lines) + "\n", lexer, HtmlFormatter(nowrap=True))
    coloured = [Markup(line) for line in text.split("\n")[:-1]]
    return coloured if len(coloured) == len(lines) else plain
