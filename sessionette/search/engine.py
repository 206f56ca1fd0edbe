"""Runs a search plan against an archive, and builds the page of results."""

import sqlite3
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from sessionette import dates, semantic
from sessionette.db import conditions, sql
from sessionette.db.clauses import Parameters, SqlRunner
from sessionette.search import (
    language,
    listing,
    meaning,
    ranking,
    readings,
    references,
    term_lookup,
)
from sessionette.search.facets import Facets
from sessionette.search.hits import HitFinder
from sessionette.search.options import SearchOptions
from sessionette.search.plan import Plan, Term, searched_tables
from sessionette.search.ranking import Candidate, Ranking
from sessionette.search.references import LineTracer
from sessionette.search.results import SearchResults, SessionResult
from sessionette.search.row_scoring import Matches
from sessionette.search.scope import Scope
from sessionette.transcript import resuming, session_ids
from sessionette_ingest.archive.families import IS_ATTACHED
from sessionette_ingest.errors import SessionetteError, UsageError

_SESSION = f"""
    select id as {", ".join(SessionResult.__struct_fields__[:-4])} from sessions where id = ?
"""
_NEWEST = f"""
    select id from sessions where coalesce(relation, '') not {IS_ATTACHED}
    order by ended_at desc limit ?
"""
_NONE, _WEAK, _GOOD = range(3)  # what a search found


class Search:
    """The ranked sessions that match a plan. Use it within `sql.snapshot`."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        plan: Plan,
        now: datetime,
        trace: LineTracer | None = None,
    ) -> None:
        """Run the plan. Without `trace`, a query for `path:line` reads no file."""
        language.check_sources(plan, connection)
        language.recognise_session_id(plan, connection)
        embedded = semantic.embedded_archive(connection) if plan.mode != "text" else None
        plan.settle_mode(has_vectors=embedded is not None)
        references.add_short_hash(plan)
        self.plan = plan
        self.runner = SqlRunner(connection)
        self.scope = Scope(self.runner, plan)
        self.lookups: list[term_lookup.TermLookup] = []
        self.capped = False
        self.not_embedded = self.partly_embedded = 0
        self.fallback: str | None = None
        for term in plan.excluded_terms:
            self.scope.exclude(self._holders(term))
        if not plan.terms:
            self.ranking = listing.sessions(self.runner, plan, self.scope)
        elif plan.mode == "vector":
            self.ranking = self._with_meaning(Ranking([]), embedded)
        else:
            self.ranking = self._by_words(now)
        if plan.mode == "hybrid":
            try:
                self.ranking = self._with_meaning(self.ranking, embedded)
            except SessionetteError as error:
                plan.mode, self.fallback = "text", str(error)
        if reference := references.resolve(self.runner, plan, trace):
            plan.reference = reference.description
            self.ranking = ranking.led_by(reference.matches, self.ranking, self.scope)

    def _by_words(self, now: datetime) -> Ranking:
        runner, plan, text_tables = self.runner, self.plan, searched_tables(self.plan)
        self.lookups = term_lookup.find_all(runner, text_tables, plan)
        matches = Matches(runner, plan, text_tables, self.lookups)
        self.capped = matches.folded
        return ranking.rank(matches, self.scope, plan, now)

    def _with_meaning(self, by_words: Ranking, embedded: Path | None) -> Ranking:
        quoting = Scope(self.runner, Plan())
        for term in (term for term in self.plan.terms if term.quoted):
            quoting.require(self._holders(term))
        by_meaning = meaning.matches(self.runner, embedded, self.plan, self.scope, quoting)
        self.not_embedded = len(by_meaning.not_embedded)
        self.partly_embedded = by_meaning.partly_embedded
        return meaning.fuse(by_words, by_meaning, self.plan, self.scope)

    def _holders(self, term: Term) -> Iterator[str]:
        """Yield the ids of the sessions that hold the term."""
        runner, text_tables = self.runner, searched_tables(self.plan)
        lookup = term_lookup.find(runner, text_tables, term, self.plan, forgiving=False)
        for text_table in text_tables:
            owner = "id" if text_table.name == "sessions" else "session_id"
            ids = runner.bind.among(lookup.ids(text_table.name))
            yield from runner.column(
                f"select distinct {owner} from {text_table.name} where {text_table.id} in {ids}"
            )


def search(
    connection: sqlite3.Connection,
    plan: Plan,
    options: SearchOptions,
    now: datetime | None = None,
    trace: LineTracer | None = None,
) -> SearchResults:
    """Run a plan, and return the page of results that the options ask for."""
    now = now or dates.local_now()
    with sql.snapshot(connection):
        readings.choose(plan, connection)
        done = _minding_dates(plan, lambda p: Search(connection, p, now, trace))
        lookups = term_lookup.each_alternative(done.lookups)
        # A filter changes which matches are cut, so no count by facet would hold for those.
        counted = Ranking([]) if options.only_cut or done.ranking.is_last_resort else done.ranking
        candidates = done.ranking.weak if options.only_cut else done.ranking.candidates
        if options.sort == "newest" or not plan.terms:
            candidates.sort(key=lambda c: (c.latest, c.session_id), reverse=True)
        end = len(candidates) if options.limit is None else options.offset + options.limit
        hit_finder = HitFinder(done.runner, plan, lookups, options.depth == "full", options.context)
        results = [
            _session_result(done, c, hit_finder, options) for c in candidates[options.offset : end]
        ]
        offers = resuming.offers(connection, {f.session_id: f.resume_command for f in results})
        for found in results:
            found.resume_command, found.resume_note = offers[found.session_id]
        return SearchResults(
            query=plan.query,
            plan=plan.as_json(),
            total=len(candidates),
            next=end if end < len(candidates) else None,
            searched=done.scope.searched(),
            corrections={n.term.text: n.sought for n in lookups if n.corrected},
            absent=term_lookup.absent(lookups, plan),
            as_typed=sum(c.is_literal for c in candidates) if plan.pasted else 0,
            weak=done.ranking.is_weak,
            cut=0 if options.only_cut else len(done.ranking.weak),
            only_cut=options.only_cut,
            offset=options.offset,
            capped=done.capped,
            sampled=False,
            fallback=done.fallback,
            not_embedded=done.not_embedded,
            partly_embedded=done.partly_embedded,
            facets=Facets(done.runner, done.plan, counted, done.scope).count(now)
            if options.facets
            else {},
            results=results,
        )


def _minding_dates(plan: Plan, run: Callable[[Plan], Search]) -> Search:
    """Run a plan, without its date phrase if the good matches are all outside that.

    Filters beside the query count only if they leave nothing, so that a facet keeps its count.
    """
    inside = run(plan)
    if not (plan.date_phrase and plan.terms):
        return inside
    judged = run(plan.unfiltered) if plan.unfiltered and inside.ranking.candidates else inside
    if _quality(judged) == _GOOD:
        return inside
    if _quality(run(replace(judged.plan, window=judged.plan.strict_window))) <= _quality(judged):
        return inside
    plan.window, plan.outside = plan.strict_window, plan.date_phrase
    return run(plan)


def _quality(done: Search) -> int:
    return _NONE if not done.ranking.candidates else _WEAK if done.ranking.is_weak else _GOOD


def newest(connection: sqlite3.Connection, count: int) -> SearchResults:
    """Return the newest sessions, as a listing's first page would, without counting the rest."""
    latest = connection.execute(_NEWEST, [count])
    ids = [session_id for (session_id,) in latest]
    plan = Plan(filters={"session": ids} if ids else {})
    return search(connection, plan, SearchOptions(count, depth="summary", facets=False))


def names_a_session(connection: sqlite3.Connection, plan: Plan) -> bool:
    """Tell whether a query is the id of a session, or the start of one."""
    return language.looks_like_id(plan, shortest=4) and bool(
        session_ids.matching(connection, plan.text)
    )


def one_session(connection: sqlite3.Connection, plan: Plan, trace: LineTracer) -> tuple[str, int]:
    """Return the id of the session that a query names or best matches, and how many match."""
    if not (plan.terms or plan.filters or any(plan.window)):
        raise UsageError("Name a session, by its id or by a search that finds it.")
    if names_a_session(connection, plan):
        return session_ids.resolve(connection, plan.text), 1
    best = SearchOptions(limit=1, depth="summary", facets=False)
    found = search(connection, plan, best, trace=trace)
    if not found.results:
        raise SessionetteError("No session matches. Try `sessionette search` with fewer words.")
    return found.results[0].session_id, found.total


def _session_result(
    done: Search,
    candidate: Candidate,
    hit_finder: HitFinder,
    options: SearchOptions,
) -> SessionResult:
    (row,) = sql.select(done.runner.connection, _SESSION, [candidate.session_id])
    found = SessionResult(**session_ids.decoded(row))
    if "branch" in done.plan.filters:
        found.branch = _matching_branch(done, candidate)
    found.score = round(candidate.score, 3) or None
    by_meaning = {(m.table, m.id) for m in candidate.matches if m.passage}
    found.hit_count = sum(match.count for match in candidate.matches) or len(by_meaning)
    if options.depth != "summary":
        found.hits = hit_finder.best(
            candidate.matches, options.hits, candidate.owes_most_to_meaning, done.ranking.weights
        )
    return found


def _matching_branch(done: Search, candidate: Candidate) -> str | None:
    """Return the branch of the session's best entry under a branch filter, or else of its title."""
    best = max(candidate.matches, key=lambda m: (not m.is_title, m.score, m.timestamp or ""))
    if not best.is_title:
        return best.branch
    bind = Parameters()
    (branch,) = done.runner.connection.execute(
        f"select branch from _session_branches where session_id = {bind(best.session_id)} "
        f"and {conditions.on_branch(bind, done.plan.filters)} order by last_seen desc",
        bind,
    ).fetchone()
    return str(branch)
