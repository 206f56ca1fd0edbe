"""Finds the entries behind a query that names a commit, a pull request or a line of code."""

import re
import sqlite3
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sessionette.db import conditions, sql
from sessionette.db.clauses import SqlRunner, all_of
from sessionette.search.plan import Plan, Term
from sessionette.search.row_scoring import Match, Origin
from sessionette_ingest import paths

SHORT_HASH = 7
_HASH = re.compile(r"(?:commit\s+|https?://\S+/commits?/)?([0-9a-f]{7,64})", re.IGNORECASE)
_NUMBER = re.compile(r"(?:(?:pr|pull request)\s*#?|#)([0-9]{1,9})", re.IGNORECASE)
_URL = re.compile(
    r"(https?://\S+?/([^/\s]+)/(?:pull|(?:-/)?merge_requests|pull-requests)/)([0-9]{1,9})\b\S*"
)
# What follows a path: `:LINE`, `:FIRST-LAST`, or a compiler's `:LINE:COLUMN`.
LINE_NUMBERS = r":([0-9]{1,9})(?:-([0-9]{1,9})|:[0-9]+)?"
LINES = re.compile(rf"(\S+?){LINE_NUMBERS}")  # a query with a space is words, and no path
_MOST_COMMITS_NAMED = 3


class WrittenLine(NamedTuple):
    """A line of a file on this machine, and the call that wrote it."""

    session_id: str
    seq: int
    text: str


# Given a path and some line numbers, says who wrote them. None if the file cannot be read.
LineTracer = Callable[[sqlite3.Connection, str, range], Sequence[WrittenLine] | None]


class Reference(NamedTuple):
    """What a query was taken to name, and the entries behind that."""

    description: str
    matches: list[Match]


def resolve(runner: SqlRunner, plan: Plan, trace: LineTracer | None) -> Reference | None:
    """Return what the query names, or None if the archive knows nothing of that."""
    if _asks_for_text(plan):
        return None
    finder = _Finder(runner, plan)
    if named := _HASH.fullmatch(plan.text):
        return finder.commit(named[1].lower())
    if named := _NUMBER.fullmatch(plan.text):
        found = finder.pull_request(int(named[1]))
    elif named := _URL.fullmatch(plan.text):
        found = finder.pull_request(int(named[3]), named[1], named[2])
    elif named := LINES.fullmatch(plan.text):
        found = finder.lines(named[1], int(named[2]), int(named[3] or named[2]), trace)
    else:
        return None
    return found if found.matches else None


def add_short_hash(plan: Plan) -> None:
    """Have a full hash also looked for as git abbreviates it."""
    named = _HASH.fullmatch(plan.text)
    if named and len(named[1]) == 40 and not (_asks_for_text(plan) or plan.all_words):
        plan.terms = list(dict.fromkeys([*plan.terms, Term(named[1][:SHORT_HASH])]))


def _asks_for_text(plan: Plan) -> bool:
    is_literal = bool(plan.required) or plan.strict or plan.stage == "1"
    return is_literal or "in" in plan.filters or plan.mode == "vector"


class _Finder:
    """Looks up each kind of reference. A match's score is how many lines it wrote."""

    def __init__(self, runner: SqlRunner, plan: Plan) -> None:
        self._runner, self._bind, self._plan = runner, runner.bind, plan

    def commit(self, start: str) -> Reference | None:
        prefix, whole = self._bind(f"{start}*"), self._bind(start)
        chosen = f"select hash from commits where hash glob {prefix}"
        printed = f"""
            select session_id, seq, 'made the commit', 0, hash from (
                select session_id, seq, hash from _commits_made
                union select session_id, seq, value from artifacts
                where action = 'create' and kind = 'commit')
            where hash glob {prefix} or hash = substr({whole}, 1, length(hash))
        """
        names = [
            f"{commit_hash[:SHORT_HASH]} ({subject})"
            for commit_hash, subject in self._runner.rows(
                f"select hash, subject from commits where hash glob {prefix} "
                f"order by hash limit {_MOST_COMMITS_NAMED}"
            )
        ]
        description = f"commit {' or '.join(names) or start[:SHORT_HASH]}"
        if matches := self._matches(f"{_behind(chosen, 'the commit')} union all {printed}"):
            return Reference(description, matches)
        return Reference(f"{description}, but found no session behind it", []) if names else None

    def pull_request(self, number: int, address: str = "", repository: str = "") -> Reference:
        """Find a pull request of any repository, or of the one at `address`."""
        same_address, in_repository = "true", "true"
        if address:
            same_address = f"instr(lower(value), lower({self._bind(address)})) = 1"
            # A clone may have another name, but the work in it tells whose pull requests it has.
            in_repository = f"""
                repository = {self._bind(repository)} collate nocase or repository in (
                    select repository from commits join commit_sessions using (hash)
                        join artifacts using (session_id)
                    where kind = 'pull_request' and action = 'create' and {same_address})
            """
        chosen = f"select hash from commits where pull_request = {number} and ({in_repository})"
        named = f"""
            from artifacts where kind = 'pull_request' and value glob '*/{number}'
                and {same_address}
        """
        opened = f"select session_id, seq, 'opened it', 0, value {named} and action = 'create'"
        noted = f"""
            select session_id, min(seq), 'worked on it', 0, value {named} and action = 'mention'
                and (select kind from messages
                     where (session_id, seq) = (artifacts.session_id, artifacts.seq)) = 'context'
            group by session_id
        """
        return Reference(
            f"pull request #{number}" + (f" of {repository}" if repository else ""),
            self._matches(f"{opened} union all {_behind(chosen, 'a commit')}")
            + self._matches(noted, "messages"),
        )

    def lines(self, path: str, first: int, last: int, trace: LineTracer | None) -> Reference:
        span = f"line {first}" if first == last else f"lines {first} to {last}"
        written = trace(self._runner.connection, path, range(first, last + 1)) if trace else None
        if written:
            calls = f"""
                select json_extract(value, '$[0]'), json_extract(value, '$[1]'), 'wrote the line',
                    count(*), max(json_extract(value, '$[2]'))
                from {self._bind.among(written)} group by 1, 2
            """
            return Reference(f"{span} of {path}", self._matches(calls))
        edited = f"""
            select session_id, seq, 'edited the file', coalesce(lines_added, 0), null from edits
            where name = {self._bind(paths.name(path))}
                and replace(path, '\\', '/') glob {self._bind(sql.path_pattern(path))}
        """
        why = "its lines cannot be read here" if written is None else f"no edit explains {span}"
        return Reference(f"the whole file {path}, since {why}", self._matches(edited))

    def _matches(self, entries: str, table: str = "tool_calls") -> list[Match]:
        """Return a match for each of the entries that the branch and dates allow."""
        rows = self._runner.rows(f"""
            with found (session_id, seq, reason, lines, sought) as ({entries})
            select id, session_id, branch, timestamp, sum(lines), min(reason), max(sought)
            from found cross join {table} using (session_id, seq)
            where {all_of(conditions.on_rows(self._bind, self._plan, table))} group by id
        """)
        terms = self._plan.meaning_bit - 1  # all of them
        return [
            Match(table, row_id, session_id, branch, at, 1, terms, lines, origin=Origin(*origin))
            for row_id, session_id, branch, at, lines, *origin in rows
        ]


def _behind(hashes: str, noun: str) -> str:
    """Return SQL for the calls that made these commits, or wrote lines of them."""
    return f"""
        select session_id, seq, iif(path is null, 'made {noun}', 'wrote lines of {noun}'), lines,
            iif(path is null, substr(hash, 1, {SHORT_HASH}), null)
        from commit_calls where hash in ({hashes})
    """
