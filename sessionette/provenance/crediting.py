"""Decides which calls get the credit for a commit. A wrong credit is worse than none."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from sessionette.provenance import matching
from sessionette.provenance.candidates import EditIndex
from sessionette.provenance.checkouts import Checkouts
from sessionette.provenance.committers import Committers
from sessionette.provenance.git.diffs import FileDiff
from sessionette.provenance.git.history import Commit, History
from sessionette.provenance.matching import Candidate, Change, Lines, essence
from sessionette.provenance.spent import SpentEdits
from sessionette_ingest import times
from sessionette_ingest.edits.model import lines_of

# A session that did not make the commit must have written this much of it, in characters or share.
_LEAST_WRITTEN = 60
_LEAST_SHARE = 0.25
# A few lines of a long edit that earlier commits passed over are likely the project's idiom.
_LEAST_OF_AN_OLD_EDIT = 0.2
_GIT_PRECISION = timedelta(seconds=1)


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
    rests: list[Candidate]  # mostly committed just before


class Crediting:
    """Credits the commits of one repository, each after its parents' credits are stored."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        index: EditIndex,
        checkouts: Checkouts,
        read_blob: Callable[[str], str],
        history: History,
    ) -> None:
        self._spent = SpentEdits(connection, history.commits.values())
        self._index = index
        self._checkouts = checkouts
        self._read_blob = read_blob
        self._committers = Committers(connection, checkouts.folders)
        self._commits = history.commits

    def of(self, commit: Commit, diffs: Sequence[FileDiff]) -> Iterator[Credit]:
        """Yield a credit for each call that made the commit, and for each that wrote its lines."""
        committers = self._committers.of(commit)
        yield from (Credit(commit.hash, "", made.key, evidence) for made, evidence in committers)
        favoured = {made.session_id for made, _ in committers}
        # The call that made it may be dated by another clock than git's.
        made_at = times.stored(datetime.fromisoformat(commit.committed_at) + _GIT_PRECISION)
        latest = max([made_at, *(made.timestamp or "" for made, _ in committers)])
        files = list(self._traceable(commit, diffs, latest))
        found = [_authors(file, favoured) for file in files]
        trusted = favoured | self._sure_writers(commit, diffs, zip(files, found, strict=True))
        for file, authors in zip(files, found, strict=True):
            sure = {n: author for n, author in authors.items() if author.session_id in trusted}
            yield from _grouped(commit, file.path, "content", sure)
            yield from _grouped(commit, file.path, "reformatted", _earlier_authors(file, sure))

    def _sure_writers(
        self,
        commit: Commit,
        diffs: Sequence[FileDiff],
        found: Iterable[tuple[_Traced, dict[int, Candidate]]],
    ) -> set[str]:
        """Return the sessions that wrote too much of a commit for it to be chance."""
        parents = (self._commits[name].committed_at for name in commit.parents)
        previous = max(parents, default="")
        written, lines = Counter[str](), Counter[str]()
        for file, authors in found:
            shares = Counter(authors.values())
            for number, edit in authors.items():
                is_old = edit.timestamp < previous
                if not is_old or shares[edit] >= _LEAST_OF_AN_OLD_EDIT * len(edit.added):
                    written[edit.session_id] += len(file.change.after.each[number])
                    lines[edit.session_id] += 1
        enough_lines = _LEAST_SHARE * sum(len(diff.added) for diff in diffs)
        return {
            name for name in lines if written[name] >= _LEAST_WRITTEN or lines[name] >= enough_lines
        }

    def _traceable(
        self, commit: Commit, diffs: Sequence[FileDiff], latest: str
    ) -> Iterator[_Traced]:
        for diff in diffs:
            if not (diff.path and diff.added):
                continue
            names = [diff.path, diff.old_path]
            edits = self._index.of_file(self._checkouts.folders, *names)
            if not (edits or diff.old_path):  # it may have been moved before its first commit
                edits = self._index.of_file([""], *self._checkouts.strays_named_like(diff.path))
            if earlier := [edit for edit in edits if edit.timestamp <= latest]:
                before, after = map(self._lines, (diff.old_blob, diff.blob))
                added = {number for number in diff.added if number < len(after.each)}
                removed = [before.each[n] for n in diff.removed if n < len(before.each)]
                left = self._spent.left(commit, diff.path, earlier)
                yield _Traced(diff.path, Change(before, after, added, removed), earlier, *left)

    def _lines(self, blob: str) -> Lines:
        return Lines(lines_of(essence(self._read_blob(blob) + "\n")))


def _authors(file: _Traced, favoured: Collection[str]) -> dict[int, Candidate]:
    """Return the edit behind each line. The rest of an edit gets only what no other wrote."""
    found = matching.authors(file.change, file.unspent, favoured)
    if file.rests and (others := set(file.change.added) - found.keys()):
        more = matching.authors(replace(file.change, added=others), file.rests, favoured)
        if sum(len(file.change.after.each[number]) for number in more) >= _LEAST_WRITTEN:
            found |= more
    return found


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
