"""Carries out a plan."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from sessionette import dates, semantic, sessions, sql
from sessionette.search import facets, language, listing, meaning, needles, ranking
from sessionette.search.clauses import Reader
from sessionette.search.hits import Quoter
from sessionette.search.matching import Matches
from sessionette.search.plan import Plan, Term
from sessionette.search.ranking import Candidate, Ranking
from sessionette.search.results import Found, Results
from sessionette.search.scope import Scope
from sessionette.search.sources import sources_of
from sessionette.transcript import resuming
from sessionette_ingest.errors import SessionetteError, UsageError
from sessionette_ingest.records import ATTACHED

Sort = Literal["relevance", "newest"]
Depth = Literal["summary", "full", "auto"]

_SESSION = f"""
    select id as {", ".join(Found.__struct_fields__[:-4])} from sessions where id = ?
"""
_NEWEST = f"""
    select id from sessions where coalesce(relation, '') not in {ATTACHED}
    order by ended_at desc limit ?
"""


@dataclass(frozen=True)
class Page:
    """Which of the results to give, and how much of each."""

    limit: int | None = 10
    offset: int = 0
    sort: Sort = "relevance"
    depth: Depth = "auto"
    context: int | None = 2  # lines around a match; None for one short run of text
    hits: int = 3
    facets: bool = True


class Search:
    """A plan's sessions, ranked. Use it within `sql.snapshot`."""

    def __init__(
        self, connection: sqlite3.Connection, plan: Plan, now: datetime, quick: bool = False
    ) -> None:
        """A `quick` one is for a page of results, and may pass over old rows of common words."""
        language.recognise_session_id(plan, connection)
        embedded = semantic.embedded_archive(connection) if plan.mode != "text" else None
        plan.settle_mode(has_vectors=embedded is not None)
        self.plan = plan
        self.reader = Reader(connection)
        self.scope = Scope(self.reader, plan)
        self.needles: list[needles.Needle] = []
        self.capped = self.sampled = False
        self.not_embedded = 0
        self.fallback: str | None = None
        for term in plan.excluded_terms:
            self.scope.exclude(self._holders(term))
        if not plan.terms:
            self.ranking = listing.sessions(self.reader, plan, self.scope)
        elif plan.mode == "vector":
            self.ranking = self._with_meaning(Ranking([]), embedded)
        else:
            self.ranking = self._by_words(now, quick)
        if plan.mode == "hybrid":
            try:
                self.ranking = self._with_meaning(self.ranking, embedded)
            except SessionetteError as error:
                plan.mode, self.fallback = "text", str(error)

    def _by_words(self, now: datetime, quick: bool) -> Ranking:
        reader, plan, sources = self.reader, self.plan, sources_of(self.plan)
        self.needles = [needles.find(reader, sources, t, plan, not plan.strict) for t in plan.terms]
        is_narrowed = self.scope.is_narrowed or plan.filters or any(plan.window) or plan.required
        matches = Matches(reader, plan, sources, self.needles, quick and not is_narrowed)
        self.capped, self.sampled = matches.capped, matches.sampled
        return ranking.rank(matches, self.scope, plan, now)

    def _with_meaning(self, by_words: Ranking, embedded: Path | None) -> Ranking:
        scope = self.scope
        for term in (term for term in self.plan.terms if term.quoted):
            scope = scope.requiring(self._holders(term))
        by_meaning, self.not_embedded = meaning.matches(self.reader, embedded, self.plan, scope)
        return meaning.fuse(by_words, by_meaning, self.plan, self.scope)

    def _holders(self, term: Term) -> Iterator[str]:
        """The sessions that hold it."""
        reader, sources = self.reader, sources_of(self.plan)
        needle = needles.find(reader, sources, term, self.plan, forgiving=False)
        for source in sources:
            owner = "id" if source.table == "sessions" else "session_id"
            ids = reader.bind.among(needle.ids(source.table))
            yield from reader.column(
                f"select distinct {owner} from {source.table} where {source.id} in {ids}"
            )


def search(
    connection: sqlite3.Connection, plan: Plan, page: Page, now: datetime | None = None
) -> Results:
    now = now or dates.local_now()
    with sql.snapshot(connection):
        done = Search(connection, plan, now, quick=page.limit is not None)
        candidates = done.ranking.candidates
        if page.sort == "newest" or not plan.terms:
            candidates.sort(key=lambda c: (c.latest, c.session_id), reverse=True)
        end = len(candidates) if page.limit is None else page.offset + page.limit
        quoter = Quoter(done.reader, plan, done.needles, page.depth == "full", page.context)
        results = [_found(connection, c, quoter, page) for c in candidates[page.offset : end]]
        offers = resuming.offers(connection, {f.session_id: f.resume_command for f in results})
        for found in results:
            found.resume_command, found.resume_note = offers[found.session_id]
        return Results(
            query=plan.query,
            plan=plan.as_json(),
            total=len(candidates),
            next=end if end < len(candidates) else None,
            searched=done.scope.searched(),
            corrections={n.term.text: n.sought for n in done.needles if n.corrected},
            cut=len(done.ranking.weak),
            capped=done.capped,
            sampled=done.sampled,
            fallback=done.fallback,
            not_embedded=done.not_embedded,
            facets=facets.count(done.reader, done.ranking, done.scope, now) if page.facets else {},
            results=results,
        )


def newest(connection: sqlite3.Connection, count: int) -> Results:
    """As the first page of a listing, without the work of counting all the others."""
    latest = connection.execute(_NEWEST, [count])
    ids = [session_id for (session_id,) in latest]
    plan = Plan(filters={"session": ids} if ids else {})
    return search(connection, plan, Page(count, depth="summary", facets=False))


def names_a_session(connection: sqlite3.Connection, plan: Plan) -> bool:
    """Tell whether a query is the id of a session, or the start of one."""
    return language.looks_like_id(plan, shortest=4) and bool(
        sessions.matching(connection, plan.text)
    )


def one_session(connection: sqlite3.Connection, plan: Plan) -> tuple[str, int]:
    """The session that a query names or else fits best, and how many it fits."""
    if not (plan.terms or plan.filters or any(plan.window)):
        raise UsageError("Name a session, by its id or by a search that finds it.")
    if names_a_session(connection, plan):
        return sessions.resolve(connection, plan.text), 1
    found = search(connection, plan, Page(limit=1, depth="summary", facets=False))
    if not found.results:
        raise SessionetteError("No session matches. Try `sessionette search` with fewer words.")
    return found.results[0].session_id, found.total


def _found(
    connection: sqlite3.Connection, candidate: Candidate, quoter: Quoter, page: Page
) -> Found:
    (row,) = sql.select(connection, _SESSION, [candidate.session_id])
    found = Found(**sessions.decoded(row))
    found.score = round(candidate.score, 3) or None
    by_meaning = {(m.table, m.id) for m in candidate.matches if m.passage}
    found.hit_count = sum(match.count for match in candidate.matches) or len(by_meaning)
    if page.depth != "summary":
        found.hits = quoter.best(candidate.matches, page.hits, candidate.owes_most_to_meaning)
    return found
