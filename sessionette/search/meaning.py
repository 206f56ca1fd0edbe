"""Adds matches by meaning to a ranking. docs/performance.md has the trials behind it."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from sessionette import extras, semantic
from sessionette.db import conditions
from sessionette.db.clauses import SqlRunner, all_of
from sessionette.search.plan import Plan, searched_tables
from sessionette.search.ranking import Ranking, best_first, gather
from sessionette.search.row_scoring import Match, NearPassage
from sessionette.search.scope import Scope
from sessionette_ingest.errors import SessionetteError

# The better the words' best match, the larger their share of a score. Each pair is (fit, share).
_POOR, _GOOD = (0.7, 0.1), (1.3, 0.7)


def top_up(connection: sqlite3.Connection, plan: Plan) -> None:
    """Embed the latest sessions, if the plan will search by meaning."""
    if (archive := semantic.embedded_archive(connection)) and plan.wants_meaning:
        from sessionette.semantic import vector_upkeep

        vector_upkeep.top_up(archive)


def matches(
    runner: SqlRunner, archive: Path | None, plan: Plan, scope: Scope
) -> tuple[list[Match], int]:
    """Return the nearest passages that the filters allow, and how many sessions lack vectors."""
    extras.require("semantic")
    if archive is None:
        raise SessionetteError("The archive has no vectors yet. Run `sessionette embed`.")
    from sessionette.semantic.nearest import AllowedRows, VectorSearch

    def allowed(table: str, column: str) -> list[int] | None:
        if not any(text_table.name == table for text_table in searched_tables(plan)):
            return []
        clauses = conditions.on_rows(runner.bind, plan, table)
        query = f"select {column} from {table} where {all_of(clauses)}"
        return runner.column(query) if clauses else None

    among = AllowedRows(scope.numbers(), allowed("messages", "id"), allowed("sessions", "number"))
    vectors = VectorSearch(runner.connection, archive)
    found = [
        Match(
            "messages" if near.message else "sessions",
            near.message or near.session_number,
            near.session_id,
            near.branch,
            near.timestamp,
            terms=plan.meaning_bit,
            score=near.closeness,
            passage=NearPassage(near.span, near.cosine),
        )
        for near in vectors.of_text(plan.text, among)
    ]
    ((sessions,),) = runner.rows("select count(*) from sessions")
    return found, max(sessions - len(vectors.store.revisions), 0)


def fuse(by_words: Ranking, by_meaning: Sequence[Match], plan: Plan, scope: Scope) -> Ranking:
    """Combine the ranking by words with the matches by meaning.

    Every session that words found stays, and those that hold the query's whole text stay first.
    """
    share = _share_of_words(by_words.fit) if by_words.candidates else 0
    best = max((candidate.merit for candidate in by_words.candidates), default=1)
    kept = {candidate.session_id: candidate for candidate in by_words.candidates}
    weak = {candidate.session_id: candidate for candidate in by_words.weak}
    closeness: dict[str, float] = {}
    for near in gather(by_meaning, scope):
        name = near.session_id
        closeness[name] = max(match.score for match in near.matches)
        candidate = kept.setdefault(name, weak.pop(name, near))
        if candidate is not near:
            candidate.matches += near.matches
    for name, candidate in kept.items():
        words, meaning = share * candidate.merit / best, (1 - share) * closeness.get(name, 0)
        words += candidate.is_literal or (len(plan.terms) == 1 and candidate.merit > 0)
        candidate.score, candidate.owes_most_to_meaning = words + meaning, meaning > words
    return Ranking(
        best_first(kept.values()),
        list(weak.values()),
        lambda terms: bool(terms & plan.meaning_bit) or by_words.is_enough(terms),
        by_words.fit,
    )


def _share_of_words(fit: float) -> float:
    way = (fit - _POOR[0]) / (_GOOD[0] - _POOR[0])
    return _POOR[1] + (_GOOD[1] - _POOR[1]) * min(max(way, 0), 1)
