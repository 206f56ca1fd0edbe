"""Scores every session's nearness to a query, from the cosines of its outline and its passages."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from sessionette.semantic.model_base import Vectors
from sessionette.semantic.passages import OUTLINE

_OUTLINE_SHARE = 0.32
_BEST_PASSAGES = 3
_LEAST_SPREAD = 0.05  # or a few like vectors would make much of nothing
# A long session has more chances to match, so this is multiplied by the logarithm of its passages.
_LENGTH_PENALTY = 0.1
_SUBAGENT_PENALTY = 0.6  # people search for what they saw, and seldom see a subagent's work


class SessionScores:
    """Arrays with an item for each session that has vectors, in the order of their numbers.

    A `score` is in standard deviations above the archive's average, so it means the same with any
    model and any filter. A `cosine` tells how near the session is, however far the others are.
    """

    def __init__(
        self,
        stored: NDArray[np.void],
        cosines: Vectors,
        allowed: NDArray[np.bool_],
        subagents: Collection[int],
    ) -> None:
        self.starts = np.flatnonzero(np.diff(stored["session"], prepend=-1))
        self.sizes = np.diff(self.starts, append=len(stored))
        is_outline = stored["message"] == OUTLINE
        self.standardised = np.zeros_like(cosines)  # for each vector, among those of its kind
        for kind in (is_outline, ~is_outline):
            if len(some := cosines[kind]):
                self.standardised[kind] = (some - some.mean()) / max(some.std(), _LEAST_SPREAD)
        outlines, passages = allowed & is_outline, allowed & ~is_outline
        by_outline = self._best(self.standardised, outlines)
        self.score = _blend(self._by_passages(passages), by_outline, _OUTLINE_SHARE)
        numbers = stored["session"][self.starts]
        self.score -= _SUBAGENT_PENALTY * np.isin(numbers, list(subagents))
        self.cosine = _blend(self._best(cosines, passages), self._best(cosines, outlines), 0.5)
        self.best_cosine = self._best(cosines, allowed)

    def _by_passages(self, passages: NDArray[np.bool_]) -> Vectors:
        """Score by the best passage and by the mean of the best few, in equal parts."""
        best, left = [], passages.copy()
        for _ in range(_BEST_PASSAGES):
            best.append(self._best(self.standardised, left))
            left &= self.standardised < np.repeat(best[-1], self.sizes)
        mean = np.nansum(best, axis=0) / np.maximum(np.isfinite(best).sum(axis=0), 1)
        count = np.add.reduceat(passages, self.starts, dtype=np.int64)
        scores: Vectors = (best[0] + mean) / 2 - _LENGTH_PENALTY * np.log(np.maximum(count, 1))
        return scores

    def _best(self, values: Vectors, among: NDArray[np.bool_]) -> Vectors:
        """Return each session's greatest value, or NaN if it has none."""
        return np.fmax.reduceat(np.where(among, values, np.nan), self.starts)


def _blend(first: Vectors, second: Vectors, share: float) -> Vectors:
    """Mix in a `share` of the second. Where either is NaN, the other stands alone."""
    mixed = (1 - share) * first + share * second
    return np.where(np.isnan(mixed), np.fmax(first, second), mixed)
