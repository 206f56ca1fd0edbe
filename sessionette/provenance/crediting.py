"""Decides which calls get the credit for a commit. A wrong credit is worse than none."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from sessionette.provenance import matching
from sessionette.provenance.candidates import EditIndex
from sessionette.provenance.committers import CLOCK_SLACK, Committers
from sessionette.provenance.git.diffs import FileDiff
from sessionette.provenance.git.history import Commit, History
from sessionette.provenance.matching import Candidate, Change, Lines, essence
from sessionette.provenance.spent import SpentEdits
from sessionette_ingest import times
from sessionette_ingest.edits.model import lines_of

# A session that did not make the commit must have written this much of it, in characters or share.
_LEAST_WRITTEN = 60
_LEAST_SHARE = 0.25


class Credit(NamedTuple):
    """A row of `_credits`."""

    hash: str
    path: str  # empty for the call that made the commit
    key: int
    evidence: str
    numbers: Sequence[int] = ()  # from 1


class _Traced(NamedTuple):
    """One file of a commit, with the edits that were made before it."""

    path: str
    change: Change
    candidates: list[Candidate]
    unspent: list[Candidate]


class Crediting:
    """Credits the commits of one repository, each after its parents' credits are stored."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        index: EditIndex,
        checkouts: Collection[str],
        read_blob: Callable[[str], str],
        history: History,
    ) -> None:
        self._spent = SpentEdits(connection, history.commits.values())
        self._index = index
        self._checkouts = checkouts
        self._read_blob = read_blob
        self._committers = Committers(connection, checkouts)

    def of(self, commit: Commit, diffs: Sequence[FileDiff]) -> Iterator[Credit]:
        """Yield a credit for each call that made the commit, and for each that wrote its lines."""
        committers = self._committers.of(commit)
        yield from (Credit(commit.hash, "", made.key, evidence) for made, evidence in committers)
        favoured = {made.session_id for made, _ in committers}
        files = list(self._traceable(commit, diffs))
        found = [matching.authors(file.change, file.unspent, favoured) for file in files]
        written, lines = Counter[str](), Counter[str]()
        for file, authors in zip(files, found, strict=True):
            for number, author in authors.items():
                written[author.session_id] += len(file.change.after.each[number])
                lines[author.session_id] += 1
        enough_lines = _LEAST_SHARE * sum(len(diff.added) for diff in diffs)
        trusted = favoured | {
            name for name in lines if written[name] >= _LEAST_WRITTEN or lines[name] >= enough_lines
        }
        for file, authors in zip(files, found, strict=True):
            sure = {n: author for n, author in authors.items() if author.session_id in trusted}
            yield from _grouped(commit, file.path, "content", sure)
            yield from _grouped(commit, file.path, "reformatted", _earlier_authors(file, sure))

    def _traceable(self, commit: Commit, diffs: Sequence[FileDiff]) -> Iterator[_Traced]:
        latest = times.stored(datetime.fromisoformat(commit.committed_at) + CLOCK_SLACK)
        for diff in diffs:
            if not (diff.path and diff.added):
                continue
            edits = self._index.of_file(self._checkouts, diff.path, diff.old_path)
            if earlier := [edit for edit in edits if edit.timestamp <= latest]:
                before, after = map(self._lines, (diff.old_blob, diff.blob))
                added = {number for number in diff.added if number < len(after.each)}
                removed = [before.each[n] for n in diff.removed if n < len(before.each)]
                unspent = self._spent.unspent(commit, diff.path, earlier)
                yield _Traced(diff.path, Change(before, after, added, removed), earlier, unspent)

    def _lines(self, blob: str) -> Lines:
        return Lines(lines_of(essence(self._read_blob(blob) + "\n")))


def _earlier_authors(file: _Traced, credited: Collection[int]) -> dict[int, Candidate]:
    """Return the edits behind the lines that the commit only gave another layout."""
    after, removed = file.change.after, "".join(file.change.removed)
    kept = {n for n in file.change.added if n not in credited and after.each[n] in removed}
    if not any(character.isalnum() for n in kept for character in after.each[n]):
        return {}
    return matching.authors(Change(Lines([]), after, kept), file.candidates)


def _grouped(
    commit: Commit, path: str, evidence: str, authors: dict[int, Candidate]
) -> Iterator[Credit]:
    numbers = defaultdict(list)
    for number in sorted(authors):
        numbers[authors[number].key].append(number + 1)
    return (Credit(commit.hash, path, key, evidence, lines) for key, lines in numbers.items())
