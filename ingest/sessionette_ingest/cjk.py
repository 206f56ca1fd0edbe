"""Chinese, Japanese and Korean text, in a form that FTS5's own tokenizer can index.

That tokenizer ends a word only at a space or a mark, so `修改webhook服务` is one word to it. With a
space around each character, a Latin word stands alone and any run of characters is a phrase.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

HAN = "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HIRAGANA = "\u3041-\u3096\u309d\u309e"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30fe\u31f0-\u31ff"
HANGUL = "\uac00-\ud7a3"
LETTERS = HAN + HIRAGANA + KATAKANA + HANGUL
# What `fold` changes: Hangul in parts, full-width digits and Latin letters, half-width kana.
_VARIANTS = "\u1100-\u11ff\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f"

# These are slow to compile, and most commands meet only ASCII.
_any = cache(lambda: re.compile(f"[{LETTERS}{_VARIANTS}]"))
_run = cache(lambda: re.compile(f"[{LETTERS}]+"))
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u3099\u309a])+")
# In UTF-8, each of those characters starts with one of these bytes.
_FIRST_BYTES = b"\xe1\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xec\xed\xef\xf0"
_ASCII = bytes(range(128))
GAP = " \ue000 "  # a word to the tokenizer, so that no phrase reaches across a space or a mark


def occurs_in(text: str) -> bool:
    return not text.isascii() and _any().search(text) is not None


def occurs_in_utf8(data: bytes) -> bool:
    """Tell the same of encoded text, at next to no cost where there is none."""
    if data.isascii() or not any(map(data.__contains__, _FIRST_BYTES)):
        return False
    return occurs_in(data.translate(None, _ASCII).decode(errors="replace"))


def is_run(text: str) -> bool:
    """Tell whether the text has nothing but characters of these languages."""
    return not text.isascii() and _run().fullmatch(text) is not None


def fold(text: str) -> str:
    """Give full-width, half-width and decomposed characters their usual form."""
    return unicodedata.normalize("NFKC", text)


def stretches(text: str) -> Iterator[re.Match[str]]:
    """Yield each stretch of letters and digits that holds such a character."""
    return (word for word in _WORD.finditer(text) if occurs_in(word[0]))


def spaced(text: str) -> str:
    """Fold the text, and put a space around each such character."""
    if text.isascii():
        return text.strip()
    return _run().sub(lambda run: f" {' '.join(run[0])} ", fold(text)).strip()


def for_index(text: str) -> str:
    """Return the stretches of a text, spaced. Its other words are in the main index."""
    return GAP.join(spaced(stretch[0]) for stretch in stretches(text))
