"""Weighs each of a plan's terms by its rarity. A set of terms is a bit mask."""

import math
from collections.abc import Sequence
from functools import cache

from sessionette.search.term_lookup import TermLookup

# A session with this share of the query's weight is never cut.
_ENOUGH_OF_THE_QUERY = 0.5
_CORRECTION_WEIGHT = 0.6
# A good match is worth about this many of the query's words, so a long query need fit less well.
_GOOD_WORDS = 3.3
_GOOD_FIT = (0.45, 1.0)  # the least and the most that is asked


class Weights:
    """The weight of `each` term, `of` any set of terms, and of the `whole` query."""

    def __init__(self, lookups: Sequence[TermLookup], sizes: dict[str, int]) -> None:
        """Weigh the terms. `sizes` has the number of rows in each table that is searched."""
        self.each = [_rarity(lookup, sizes) for lookup in lookups]
        self.of = cache(self._of)
        self.every_term = (1 << len(lookups)) - 1
        self.whole = self.of(self.every_term)
        self.enough = _ENOUGH_OF_THE_QUERY * self.whole
        # A good match need not hold the pairs of characters that span words or name no subject.
        bits = range(len(lookups))
        telling = [bit for bit in bits if lookups[bit].share == 1] or bits
        self.telling = sum(1 << bit for bit in telling)
        # A word that occurs nowhere weighs here as much as the rarest that does.
        self.asked = sum(self.each[bit] or max(self.each) for bit in telling)
        words = max(sum(lookup.share for lookup in lookups), 1)
        self.good_fit = min(max(_GOOD_WORDS / words, _GOOD_FIT[0]), _GOOD_FIT[1])

    def _of(self, terms: int) -> float:
        return sum(weight for bit, weight in enumerate(self.each) if terms >> bit & 1)


def _rarity(lookup: TermLookup, sizes: dict[str, int]) -> float:
    """Return a term's inverse document frequency, in a form that is positive in a small archive."""
    if not lookup.is_found:
        return 0.0
    rows = sum(len(lookup.ids(table)) for table in sizes)
    rarity = math.log(1 + (sum(sizes.values()) - rows + 0.5) / (rows + 0.5))
    return rarity * lookup.share * (_CORRECTION_WEIGHT if lookup.corrected else 1)
