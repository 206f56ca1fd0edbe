"""Keeps a plain-text answer within a number of tokens, whatever kind of text it quotes.

Four bytes to a token holds for prose, but a hash or an emoji takes several times that. So this
count goes by the kind of text, and errs on the high side.
"""

import re
from collections.abc import Iterable, Iterator
from math import ceil

_PIECE = re.compile(r" ?(?:(?P<word>[A-Z]?[a-z]+)|[!-/:-~])| {1,4}|.", re.DOTALL)
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy]{4}|^[^aeiouy]+$|[jqxz]", re.IGNORECASE)
_LETTERS_PER_TOKEN = 2.4  # as in a language that a tokenizer hardly knows
_RANDOM_LETTERS_PER_TOKEN = 1.5
_DEAREST_CHARACTER = 4
_ELLIPSIS = "…"


def cost(text: str) -> int:
    """Return a generous count of the tokens in a text."""
    return ceil(sum(tokens for _, tokens in _pieces(text)))


def fitting_length(text: str, tokens: int) -> int:
    """Return how many characters from the start of a text fit in that many tokens."""
    room: float = tokens
    for start, needed in _pieces(text):
        if needed > room:  # only a long word is split
            return start + max(int(room), 0) * (needed > _DEAREST_CHARACTER)
        room -= needed
    return len(text)


def cut(text: str, tokens: int) -> str:
    """Shorten a text to that many tokens, and end it with `…` if anything was left out."""
    if fitting_length(text, tokens) == len(text):
        return text
    return text[: fitting_length(text, tokens - cost(_ELLIPSIS))].rstrip() + _ELLIPSIS


def take(blocks: Iterable[str], tokens: int) -> list[str]:
    """Return the first blocks that fit together, a line apart. The first is cut if need be."""
    taken: list[str] = []
    for block in blocks:
        kept = block if taken else cut(block, tokens - 1)
        tokens -= cost(kept) + 1
        if tokens < 0:
            break
        taken.append(kept)
    return taken


def _pieces(text: str) -> Iterator[tuple[int, float]]:
    """Yield where each word or other character starts, and its tokens."""
    for piece in _PIECE.finditer(text):
        if word := piece["word"]:
            is_random = _UNPRONOUNCEABLE.search(word)
            letters = _RANDOM_LETTERS_PER_TOKEN if is_random else _LETTERS_PER_TOKEN
            yield piece.start(), max(len(word) / letters, 1)
        else:
            yield piece.start(), len(piece[0][-1].encode(errors="replace"))
