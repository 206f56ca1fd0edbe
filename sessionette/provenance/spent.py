"""Knows which edits the ancestors of a commit have taken in already.

Such an edit cannot have written the same lines again: whoever added them copied them.
"""

import posixpath
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import reduce
from operator import or_

from sessionette.provenance.git.history import Commit
from sessionette.provenance.git.repository import Repository
from sessionette.provenance.matching import Candidate
from sessionette_ingest import times
from sessionette_ingest.archive.binding import AMONG, json_list

_TAKEN = """
    select key, path, json_array_length(numbers) from _credits
    where hash = ? and evidence = 'content'
"""
_TAKEN_OF_FILE = f"""
    select key, sum(json_array_length(numbers)) from _credits
    where hash {AMONG} and path = ? and evidence = 'content' group by key
"""
_SPENT_SHARE = 0.5  # below this, the rest may have been left for a later commit
# People split their work into several commits at one sitting, so a smaller rest lasts that long.
_SITTING = timedelta(hours=1)


class SpentEdits:
    """Follows a history from its start, as the credits of its commits are stored."""

    def __init__(self, connection: sqlite3.Connection, commits: Iterable[Commit]) -> None:
        self._connection = connection
        self._coming = iter(commits)
        # Each credited commit has a bit, so that a set of them is a number.
        self._next_bit = 1
        self._reached: dict[str, int] = {}
        self._taken: dict[tuple[int, str], list[tuple[int, int, str]]] = defaultdict(list)

    def left(
        self, commit: Commit, path: str, edits: Iterable[Candidate]
    ) -> tuple[list[Candidate], list[Candidate]]:
        """Return the edits of a file that were still to be committed, and those with a small rest.

        Ask in history's order.
        """
        while any(name not in self._reached for name in commit.parents):
            if not (earlier := next(self._coming, None)):
                break
            self._take_in(earlier)
        ancestors = self._ancestors(commit)
        sitting = times.stored(datetime.fromisoformat(commit.authored_at) - _SITTING)
        unspent, rests = list[Candidate](), list[Candidate]()
        for edit in edits:
            names = {edit.name, posixpath.basename(path)}
            takers = (taker for name in names for taker in self._taken.get((edit.key, name), ()))
            taken = [(lines, time) for bit, lines, time in takers if bit & ancestors]
            lines_taken = sum(lines for lines, _ in taken)
            if lines_taken <= _SPENT_SHARE * len(edit.added):
                unspent.append(edit)
            elif lines_taken < len(edit.added) and all(time >= sitting for _, time in taken):
                rests.append(edit)
        return unspent, rests

    def _ancestors(self, commit: Commit) -> int:
        return reduce(or_, [self._reached.get(name, 0) for name in commit.parents] or [0])

    def _take_in(self, commit: Commit) -> None:
        self._reached[commit.hash] = self._ancestors(commit)
        if credits := self._connection.execute(_TAKEN, [commit.hash]).fetchall():
            for key, path, lines in credits:
                taker = self._next_bit, lines, commit.authored_at
                self._taken[key, posixpath.basename(path)].append(taker)
            self._reached[commit.hash] |= self._next_bit
            self._next_bit <<= 1


def not_yet_committed(
    connection: sqlite3.Connection, repository: Repository, path: str, edits: Iterable[Candidate]
) -> list[Candidate]:
    """Return those edits of a file that HEAD's history has not taken in whole."""
    commits = repository.text("rev-list", "--ignore-missing", "HEAD", "--", path).split()
    taken = dict(connection.execute(_TAKEN_OF_FILE, [json_list(commits), path]))
    return [edit for edit in edits if taken.get(edit.key, -1) < len(edit.added)]
