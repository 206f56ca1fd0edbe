"""Finds the entry of a session that answers a question."""

import math
from collections.abc import Sequence

from sessionette.db.clauses import SqlRunner
from sessionette.search.questions import is_question
from sessionette.search.row_scoring import KIND_WEIGHTS, Match
from sessionette.search.weights import Weights

_COVERAGE_WEIGHT = 4.0
_FIT_WEIGHT = 2.0
_MEANING_WEIGHT = 0.85
# BM25 favours a line such as "Now the tests." over the paragraph that explains.
_LENGTH_WEIGHT = 0.7
_WORDS_BY_KIND = {"reply": 1.0, "note": 1.0, "prompt": 0.8, "context": 0.25}
_WORDS_OF_OTHER_KINDS = 0.6
_BELOW_THE_NEAREST = 0.5  # where a message is taken to stand if it has none of the nearest passages
_LEADING_HITS = 3
_MESSAGES = "select id, kind, substr(text, 1, 1500) from messages where id in {} order by seq, id"


def likeliest(
    runner: SqlRunner,
    by_words: Sequence[Match],
    by_meaning: Sequence[Match],
    weights: Weights | None,
) -> Match | None:
    """Choose the message that is likeliest to hold the answer, from matches given best first.

    There is none if the best matches are all calls, or if only the asking of the question matches.
    """
    if by_words and all(match.table != "messages" for match in by_words[:_LEADING_HITS]):
        return None
    worded = {match.id: match for match in by_words if match.table == "messages"}
    near = {match.id: match for match in reversed(by_meaning) if match.table == "messages"}
    nearness = {row_id: match.passage.nearness for row_id, match in near.items() if match.passage}
    floor = min(nearness.values(), default=0) - _BELOW_THE_NEAREST
    scores: dict[int, float] = {}
    rows = runner.rows(_MESSAGES.format(runner.bind.among(worded.keys() | near.keys())))
    for row_id, kind, text in rows:
        if kind == "prompt" and "\n" not in text and is_question(text):
            continue
        scores[row_id] = (
            (_by_words(worded[row_id], kind, weights) if weights and row_id in worded else 0)
            + _MEANING_WEIGHT * nearness.get(row_id, floor)
            + _LENGTH_WEIGHT * math.log(20 + len(text))
        )
    best = max(scores, key=scores.__getitem__, default=0)
    return worded.get(best) or near.get(best)


def _by_words(match: Match, kind: str, weights: Weights) -> float:
    fit = match.score / KIND_WEIGHTS.get(kind, 1)
    score = (_COVERAGE_WEIGHT * weights.of(match.terms) + _FIT_WEIGHT * fit) / weights.asked
    return score * _WORDS_BY_KIND.get(kind, _WORDS_OF_OTHER_KINDS)
