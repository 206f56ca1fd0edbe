"""An open vocabulary: known words at the commonest ranks, and invented ones without end."""

from functools import cache, lru_cache

from sessionette.demo.dice import Dice
from sessionette.demo.story import load_story

SYLLABLES = [onset + vowel for onset in "bcdfghklmnprstvz" for vowel in "aeiou"]
ENDINGS = ("", "n", "r", "t", "l", "x", "m")
WORDS_IN_SENTENCE = (6, 22)
FUNCTION_WORD_SHARE = 0.4


class Vocabulary:
    """A source of words and sentences, with word frequencies that follow Zipf's law."""

    def __init__(self, seed: int) -> None:
        dice = Dice(seed)
        self._syllables = sorted(SYLLABLES, key=lambda _: dice.fraction())
        self._known = load_story().vocabulary.split()
        self._function_words = load_story().function_words.split()
        self._spelling = lru_cache(maxsize=100_000)(self._spell)

    def word(self, dice: Dice) -> str:
        return self._spelling(dice.zipf_rank(45))

    def sentence(self, dice: Dice) -> str:
        words = [
            self._function_words[dice.zipf_rank(4) % len(self._function_words)]
            if dice.chance(FUNCTION_WORD_SHARE)
            else self.word(dice)
            for _ in range(dice.between(*WORDS_IN_SENTENCE))
        ]
        return " ".join(words).capitalize() + "."

    def _spell(self, rank: int) -> str:
        """Return the word at a rank. Past the known words, rarer ones are longer."""
        if rank < len(self._known):
            return self._known[rank]
        word = ENDINGS[rank % len(ENDINGS)]
        while rank:
            rank, digit = divmod(rank, len(self._syllables))
            word = self._syllables[digit] + word
        return word


@cache
def vocabulary_of(seed: int) -> Vocabulary:
    return Vocabulary(seed)
