"""Keeps out what other files hold of an excluded session: its subagents, titles and summaries.

Files come in any order, and text once written lingers in the archive's bytes. So whatever concerns
a session that has not been seen yet waits until every other file has been read.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable

from sessionette_ingest.archive.keys import subject_key
from sessionette_ingest.archive.rows import SessionRows
from sessionette_ingest.parsing import ParsedFile

_IS_EXCLUDED = "select 1 from _excluded where fingerprint = ? and subject_key = ?"
_IS_STORED = (
    "select 1 from sessions where id = ? union all select 1 from _aliases where subject_key = ?"
)


class ExclusionScreen:
    """Remembers which sessions are excluded, and holds back whatever may concern one."""

    def __init__(self, connection: sqlite3.Connection, fingerprint: str) -> None:
        self.all_seen = False  # a session that is unknown by then is taken not to be excluded
        self._connection = connection
        self._fingerprint = fingerprint
        self._waiting_subagents: dict[int, list[int]] = defaultdict(list)  # keys, by the parent's

    def apply(self, parsed: ParsedFile) -> None:
        """Take out of `parsed` what must not be written, or not yet."""
        self._remember(parsed.excluded_keys)
        while parsed.exclude(self._goes_with_an_excluded):
            self._remember(parsed.excluded_keys)
        self._await_parents(parsed)
        self._screen_annotations(parsed)

    def _goes_with_an_excluded(self, session: SessionRows) -> bool:
        """Tell whether the session or its parent has been found, in any file, to be excluded."""
        return any(map(self._is_excluded, filter(None, (session.id, session.attached_to))))

    def _await_parents(self, parsed: ParsedFile) -> None:
        parents = {s.attached_to for s in parsed.sessions} - {s.id for s in parsed.sessions}
        if any(map(self._is_awaited, filter(None, parents))):
            for session in parsed.sessions:
                if parent := session.attached_to:
                    self._waiting_subagents[subject_key(parent)] += session.subject_keys
            parsed.source, parsed.sessions, parsed.annotations = None, [], []
            parsed.waits, parsed.original = True, None

    def _screen_annotations(self, parsed: ParsedFile) -> None:
        """Withhold what the file says about sessions that are excluded or not yet seen."""
        others = {row.subject for row in parsed.annotations if not row.quotes}
        others -= {session.id for session in parsed.sessions}
        excluded = set(filter(self._is_excluded, others))
        awaited = set(filter(self._is_awaited, others - excluded))
        withheld = excluded | awaited
        # One that quotes an entry shows that this file holds a part of that session.
        quoted = {row.subject for row in parsed.annotations if row.quotes}
        if withheld or any(map(self._is_excluded, quoted)):
            parsed.original = None
        parsed.annotations = [row for row in parsed.annotations if row.subject not in withheld]
        parsed.waits |= bool(awaited)
        parsed.cut_by_exclusions |= bool(excluded)

    def _remember(self, keys: Iterable[int]) -> None:
        remaining = list(keys)
        while remaining:
            key = remaining.pop()
            row = self._fingerprint, key
            added = self._connection.execute("insert or ignore into _excluded values (?, ?)", row)
            if added.rowcount:
                remaining += self._waiting_subagents.get(key, ())

    def _is_excluded(self, subject: str) -> bool:
        return self._holds(_IS_EXCLUDED, self._fingerprint, subject_key(subject))

    def _is_awaited(self, subject: str) -> bool:
        return not (self.all_seen or self._holds(_IS_STORED, subject, subject_key(subject)))

    def _holds(self, query: str, *parameters: object) -> bool:
        return self._connection.execute(query, parameters).fetchone() is not None
