"""Turns matching rows into sessions, best first, and cuts the weak tail."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from sessionette.search.plan import Plan
from sessionette.search.row_scoring import Match, Matches
from sessionette.search.scope import Scope
from sessionette.search.weights import Weights

# A session scores by its best row in each table. Summing rows would only reward length.
_TABLE_WEIGHTS = {"sessions": 0.5, "messages": 1.0, "tool_calls": 0.3}
_COVERAGE_WEIGHT = 0.5  # for all the terms that a session holds, in any of its rows
_RECENCY_BONUS = 0.03
_RECENCY_HALF_LIFE_DAYS = 30
# A session also stays if it holds this share of what the archive's fullest row holds of the query.
_CLOSE_TO_THE_BEST = 0.6


@dataclass(slots=True)
class Candidate:
    """A session that a person ran, with the matches in it and in its subagents."""

    session_id: str
    matches: list[Match]
    terms: int = 0  # a bit for each of the plan's terms that it holds
    merit: float = 0.0  # its score by words alone
    fit: float = 0.0  # its merit, divided by the query's weight
    is_good: bool = True  # if not, it only has something in common with the query
    score: float = 0.0
    latest: str = ""
    is_literal: bool = False  # it holds the query's whole text
    owes_most_to_meaning: bool = False


@dataclass
class Ranking:
    """The sessions that a search keeps, and the weak ones that it cut."""

    candidates: list[Candidate]
    weak: list[Candidate] = field(default_factory=list)  # those that were cut
    # Whether a session with just these terms would be kept.
    is_enough: Callable[[int], bool] = lambda terms: True
    weights: Weights | None = None  # of the terms, if it went by words
    is_last_resort: bool = False  # the candidates are weak ones, as the filters left no others

    @property
    def is_weak(self) -> bool:
        """Whether there are results, but not even the best is a good match."""
        none_is_good = not any(candidate.is_good for candidate in self.candidates)
        return self.is_last_resort or (bool(self.candidates) and none_is_good)


def gather(matches: Iterable[Match], scope: Scope) -> list[Candidate]:
    """Group the matches in allowed sessions into candidates. A subagent's go to its root."""
    by_session: dict[str, list[Match]] = {}
    for match in matches:
        by_session.setdefault(match.session_id, []).append(match)
    candidates: dict[str, Candidate] = {}
    for member in scope.allowed(by_session):
        if (candidate := candidates.get(member.root)) is None:
            candidate = candidates[member.root] = Candidate(member.root, [])
        if member.ended_at > candidate.latest:
            candidate.latest = member.ended_at
        for match in by_session[member.id]:
            candidate.matches.append(match)
            candidate.terms |= match.terms
            candidate.is_literal |= match.literal
    return list(candidates.values())


def rank(matches: Matches, scope: Scope, plan: Plan, now: datetime) -> Ranking:
    """Score the matching sessions, order them best first and set the weak ones aside."""
    required = plan.required
    candidates = [c for c in gather(matches.rows, scope) if c.terms & required == required]
    weights = matches.weights
    for candidate in candidates:
        score = _best_rows(candidate) + _COVERAGE_WEIGHT * weights.of(candidate.terms)
        candidate.merit = score * (1 + _RECENCY_BONUS * _recency(candidate.latest, now))
        candidate.fit = candidate.merit / weights.asked
        candidate.is_good = is_good_by_words(candidate, plan, weights)
    best = max((candidate.merit for candidate in candidates), default=0)
    # No filter moves the bar, so a facet can tell what its filter will leave.
    bar = min(weights.enough, _CLOSE_TO_THE_BEST * matches.heaviest)

    def is_enough(terms: int) -> bool:
        return terms & required == required and weights.of(terms) >= bar

    kept = [candidate for candidate in candidates if is_enough(candidate.terms)]
    weak = [candidate for candidate in candidates if not is_enough(candidate.terms)]
    for candidate in candidates:
        candidate.score = candidate.merit + best * candidate.is_literal
    return Ranking(best_first(kept), best_first(weak), is_enough, weights)


def is_good_by_words(candidate: Candidate, plan: Plan, weights: Weights, margin: float = 1) -> bool:
    """Tell whether a session holds all that was asked, or else fits well, by a `margin`."""
    return (
        candidate.is_literal
        or plan.required == weights.every_term
        or candidate.fit >= margin * weights.good_fit
        or any(match.terms & weights.telling == weights.telling for match in candidate.matches)
    )


def led_by(origins: list[Match], ranking: Ranking, scope: Scope) -> Ranking:
    """Put the sessions with these matches first, those that wrote the most lines ahead."""
    leaders = {candidate.session_id: candidate for candidate in gather(origins, scope)}
    best = max((candidate.score for candidate in ranking.candidates), default=0)
    for leader in leaders.values():
        leader.score = best + 1 + math.log1p(sum(match.score for match in leader.matches))
    known = {(match.table, match.id) for match in origins}
    for candidate in (*ranking.candidates, *ranking.weak):
        if candidate.session_id in leaders:
            others = (m for m in candidate.matches if (m.table, m.id) not in known)
            leaders[candidate.session_id].matches += others
    rest = [c for c in ranking.candidates if c.session_id not in leaders]
    weak = [c for c in ranking.weak if c.session_id not in leaders]
    return replace(ranking, candidates=best_first(leaders.values()) + rest, weak=weak)


def best_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda c: (c.score, c.latest, c.session_id), reverse=True)


def _best_rows(candidate: Candidate) -> float:
    """Add up the weighted score of the candidate's best row in each table."""
    best = dict.fromkeys(_TABLE_WEIGHTS, 0.0)
    for match in candidate.matches:
        if (score := match.score * _TABLE_WEIGHTS[match.table]) > best[match.table]:
            best[match.table] = score
    return sum(best.values())


def _recency(timestamp: str, now: datetime) -> float:
    """Return 1 for the present, and a number that falls towards 0 for older times."""
    if not timestamp:
        return 0.0
    # From midnight, so that the order holds still while someone pages through it.
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    days = (today - datetime.fromisoformat(timestamp)).total_seconds() / 86400
    return 1 / (1 + max(days, 0) / _RECENCY_HALF_LIFE_DAYS)
