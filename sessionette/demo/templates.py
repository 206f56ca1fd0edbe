"""Fills the `$blanks` of story templates with phrases, words and numbers."""

import re
from collections.abc import Callable
from functools import cache

from sessionette.demo.dice import Dice
from sessionette.demo.story import Phrases, load_story

# Matches `$name` and `${name}`, once braces have been doubled.
BLANK = re.compile(r"\$\{\{(\w+)\}\}|\$(\w+)")
BLOCKS_IN_CODE = (10, 38)

# The functions for blanks that are computed. All other blanks are filled from phrases.
Draws = dict[str, Callable[[Dice], str]]


class Blanks(dict[str, str]):
    """The values of a template's blanks, each drawn on first use and then kept.

    `$noun2` is a second draw of `$noun`, and `$Noun` is `$noun` with a capital.
    """

    def __init__(self, dice: Dice, phrases: Phrases, draws: Draws) -> None:
        self.dice = dice
        self.phrases = phrases
        self.draws = draws

    def fill(self, template: str) -> str:
        return _as_format(template).format_map(self) if "$" in template else template

    def afresh(self) -> "Blanks":
        """Return blanks with the same phrases, and with nothing drawn yet."""
        return Blanks(self.dice, self.phrases, self.draws)

    def __missing__(self, blank: str) -> str:
        kind = blank.rstrip("0123456789")
        if blank[0].isupper():
            plain = self[blank.lower()]
            text = plain[0].upper() + plain[1:]
        elif kind == "code":
            # Each block gets names of its own, where other phrases share the template's.
            count = self.dice.between(*BLOCKS_IN_CODE)
            text = "\n\n".join(self.afresh()["block"] for _ in range(count))
        elif kind in self.draws:
            text = self.draws[kind](self.dice)
        else:
            phrase = self.phrases[kind]
            text = self.fill(phrase if isinstance(phrase, str) else self.dice.pick(phrase))
        self[blank] = text
        return text


@cache
def _as_format(template: str) -> str:
    """Convert a template to the syntax of `str.format`, which fills it much faster.

    Templates themselves use `$` because they are full of code, and so of braces.
    """
    return BLANK.sub(r"{\1\2}", template.replace("{", "{{").replace("}", "}}"))


@cache
def _vocabulary() -> list[str]:
    return load_story().vocabulary.split()


def _word(dice: Dice) -> str:
    """Draw a Zipf-like rank. Ranks past the list are compounds, so new words never run out."""
    words = _vocabulary()
    rank = int(16 * (1 / (1 - dice.fraction()) - 1))
    word = words[rank % len(words)]
    while rank := rank // len(words):
        word += words[rank % len(words)]
    return word


DRAWS: Draws = {
    "word": _word,
    "few": lambda dice: str(dice.between(2, 9)),
    "dozens": lambda dice: str(dice.between(10, 59)),
    "hundreds": lambda dice: str(dice.between(100, 999)),
    "number": lambda dice: str(int(100_000 ** dice.fraction())),
    "hash": lambda dice: dice.hex(7),
    "uuid": Dice.uuid,
}
