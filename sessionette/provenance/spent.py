"""Knows which edits the ancestors of a commit have taken in already.

Such an edit cannot have written the same lines again: whoever added them copied them.
"""

import posixpath
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_

from sessionette.provenance.git.history import Commit
from sessionette.provenance.matching import Candidate

_TAKEN = """
    select key, path, json_array_length(numbers) from _credits
    where hash = ? and evidence = 'content'
"""
_SPENT_SHARE = 0.5  # below this, the rest may have been left for a later commit


class SpentEdits:
    """Follows a history from its start, as the credits of its commits are stored."""

    def __init__(self, connection: sqlite3.Connection, commits: Iterable[Commit]) -> None:
        self._connection = connection
        self._coming = iter(commits)
        # Each credited commit has a bit, so that a set of them is a number.
        self._next_bit = 1
        self._reached: dict[str, int] = {}
        self._taken: dict[tuple[int, str], list[tuple[int, int]]] = defaultdict(list)

    def unspent(self, commit: Commit, path: str, edits: Iterable[Candidate]) -> list[Candidate]:
        """Return those edits of a file that were still to be committed. Ask in history's order."""
        while any(name not in self._reached for name in commit.parents):
            if not (earlier := next(self._coming, None)):
                break
            self._take_in(earlier)
        ancestors = self._ancestors(commit)

        def lines_taken(edit: Candidate) -> int:
            names = {edit.name, posixpath.basename(path)}
            takers = (taker for name in names for taker in self._taken.get((edit.key, name), ()))
            return sum(lines for bit, lines in takers if bit & ancestors)

        return [edit for edit in edits if lines_taken(edit) <= _SPENT_SHARE * len(edit.added)]

    def _ancestors(self, commit: Commit) -> int:
        return reduce(or_, [self._reached.get(name, 0) for name in commit.parents] or [0])

    def _take_in(self, commit: Commit) -> None:
        self._reached[commit.hash] = self._ancestors(commit)
        if credits := self._connection.execute(_TAKEN, [commit.hash]).fetchall():
            for key, path, lines in credits:
                self._taken[key, posixpath.basename(path)].append((self._next_bit, lines))
            self._reached[commit.hash] |= self._next_bit
            self._next_bit <<= 1
