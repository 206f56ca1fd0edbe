"""Adds matches by meaning to a ranking. docs/performance.md has the trials behind it."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from sessionette import extras, semantic
from sessionette.db import conditions
from sessionette.db.clauses import SqlRunner, all_of
from sessionette.db.text_tables import MESSAGES, SESSIONS, TextTable
from sessionette.search.plan import Plan, searched_tables
from sessionette.search.questions import is_question
from sessionette.search.ranking import Candidate, Ranking, best_first, gather, is_good_by_words
from sessionette.search.row_scoring import Match, NearPassage
from sessionette.search.scope import Scope
from sessionette_ingest.errors import SessionetteError

# Times the square of the words' fit, it is added to a lead by meaning. So a clear match of the
# words decides, and meaning decides between poor ones.
_WORDS_WEIGHT = 2.0
_WORDS_WEIGHT_IN_A_QUESTION = 5.0  # which names its subject, but also has words that no answer has
# Where meaning finds nothing good, middling words are more likely to be chance.
_WORDS_MARGIN = 1.25
_USUAL_LEAD = 2.0  # of the nearest session


def top_up(connection: sqlite3.Connection, plan: Plan) -> None:
    """Embed the latest sessions, if the plan will search by meaning."""
    if (archive := semantic.embedded_archive(connection)) and plan.wants_meaning:
        from sessionette.semantic import vector_upkeep

        vector_upkeep.top_up(archive)


class Nearest(NamedTuple):
    """The passages that the filters allow, and the sessions that lack vectors."""

    in_archive: list[Match]  # among the nearest in the whole archive, so no filter moves the cut
    in_scope: list[Match]  # the nearest once the filters have applied, if there are any filters
    not_embedded: list[str]
    partly_embedded: int


def matches(
    runner: SqlRunner, archive: Path | None, plan: Plan, scope: Scope, quoting: Scope
) -> Nearest:
    """Find the nearest passages in `quoting`, the sessions that hold the query's quoted text."""
    extras.require("semantic")
    if archive is None:
        raise SessionetteError("The archive has no vectors yet. Run `sessionette embed`.")
    from sessionette.semantic.nearest import AllowedRows, VectorSearch

    vectors = VectorSearch(runner.connection, archive)

    def nearest(criteria: Plan, sessions: Scope) -> list[Match]:
        rows = (_allowed(runner, criteria, text_table) for text_table in (MESSAGES, SESSIONS))
        return [
            Match(
                "messages" if near.message else "sessions",
                near.message or near.session_number,
                near.session_id,
                near.branch,
                near.timestamp,
                terms=plan.meaning_bit,
                score=near.session.lead,
                passage=NearPassage(near.span, near.nearness, near.session.is_good),
            )
            for near in vectors.of_text(plan.text, AllowedRows(sessions.numbers(), *rows))
        ]

    # `in` says which text to search, as the words do.
    wanted, unwanted = (
        {key: values for key, values in filters.items() if key == "in"}
        for filters in (plan.filters, plan.excluded_filters)
    )
    found = nearest(Plan(filters=wanted, excluded_filters=unwanted, stage=plan.stage), quoting)
    in_scope = []
    if scope.is_narrowed or any(plan.window) or "branch" in plan.filters:
        found, in_scope = _passing(runner, plan, found), nearest(plan, scope.within(quoting))
    return Nearest(found, in_scope, *vectors.unfinished())


def _allowed(runner: SqlRunner, plan: Plan, text_table: TextTable, *more: str) -> list[int] | None:
    """Return the ids of the rows that pass the plan's filters on rows and `more`. None is all."""
    if all(searched.name != text_table.name for searched in searched_tables(plan)):
        return []
    clauses = [*conditions.on_rows(runner.bind, plan, text_table.name), *more]
    query = f"select {text_table.id} from {text_table.name} where {all_of(clauses)}"
    return runner.column(query) if clauses else None


def _passing(runner: SqlRunner, plan: Plan, found: list[Match]) -> list[Match]:
    """Keep the matches that are on the plan's branches and in its time."""
    among = runner.bind.among(match.id for match in found)
    passing = {
        (text_table.name, row_id)
        for text_table in (MESSAGES, SESSIONS)
        for row_id in _allowed(runner, plan, text_table, f"{text_table.id} in {among}") or ()
    }
    return [match for match in found if (match.table, match.id) in passing]


def fuse(by_words: Ranking, by_meaning: Nearest, plan: Plan, scope: Scope) -> Ranking:
    """Combine the ranking by words with the matches by meaning.

    Every session that words found stays, and those that hold the query's whole text stay first.
    """
    kept = {candidate.session_id: candidate for candidate in by_words.candidates}
    weak = {candidate.session_id: candidate for candidate in by_words.weak}
    leads: dict[str, float] = {}
    for found, joined in ((by_meaning.in_archive, kept), (by_meaning.in_scope, weak)):
        for near in gather(found, scope):
            if (name := near.session_id) in leads or (name in kept and joined is weak):
                continue
            leads[name] = max(match.score for match in near.matches)
            candidate = joined.setdefault(name, weak.pop(name, near))
            if candidate is not near:
                candidate.matches += near.matches
                candidate.terms |= near.terms
    weight = _WORDS_WEIGHT_IN_A_QUESTION if is_question(plan.text) else _WORDS_WEIGHT
    unseen = set(by_meaning.not_embedded)
    for name, candidate in (kept | weak).items():
        words, meaning = weight * candidate.fit**2, leads.get(name, 0)
        if name in unseen:  # its words stand in, so that lacking vectors does not count against it
            words += _USUAL_LEAD * min(candidate.fit, 1) ** 2
        else:
            candidate.is_good = _is_good(candidate, plan, by_words)
        candidate.score, candidate.owes_most_to_meaning = words + meaning, meaning > words
    best = max((candidate.score for candidate in (kept | weak).values()), default=0)
    for candidate in (kept | weak).values():
        if candidate.is_literal or (len(plan.terms) == 1 and candidate.merit > 0):
            candidate.score += best
    if not kept and leads:  # the filters leave nothing close, so give the nearest there is
        return Ranking(best_first(weak.values()), weights=by_words.weights, is_last_resort=True)
    return Ranking(
        best_first(kept.values()),
        best_first(weak.values()),
        lambda terms: bool(terms & plan.meaning_bit) or by_words.is_enough(terms),
        by_words.weights,
    )


def _is_good(candidate: Candidate, plan: Plan, by_words: Ranking) -> bool:
    weights = by_words.weights
    return any(match.passage and match.passage.is_good for match in candidate.matches) or bool(
        weights and is_good_by_words(candidate, plan, weights, _WORDS_MARGIN)
    )
