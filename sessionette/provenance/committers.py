"""Finds the call that made a commit, by the hash that it printed or the message that it gave."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from sessionette.provenance.git.history import Commit

# Clocks differ, git counts whole seconds, and a call's time is when it was asked for.
CLOCK_SLACK = timedelta(minutes=2)
_APPROVAL_AND_HOOKS = timedelta(minutes=15)
_UNTIL_SQUASHED = timedelta(days=30)
_SHORT_HASH = 7
_UNMISTAKABLE_HASH = 10
_TELLING_SUBJECT = 25  # characters; "Fix lint errors" could be anybody's
_SQUASHED_SUBJECT = re.compile(r"^\* (.+?)\r?$", re.MULTILINE)
_PULL_REQUEST_SUFFIX = re.compile(r" \([#!]\d+\)$")

_MADE = """
    select key, made.session_id, coalesce(made.timestamp, started_at), hash, subject,
        replace(coalesce(workdir, cwd, ''), char(92), '/') || '/'
    from _commits_made as made cross join tool_calls using (session_id, seq)
        cross join sessions on sessions.id = made.session_id
    order by 3, key
"""


class Made(NamedTuple):
    """A commit as a transcript tells of it."""

    key: int
    session_id: str
    timestamp: str | None
    hash: str | None
    subject: str | None
    folder: str

    def lead_over(self, timestamp: str) -> timedelta:
        """Return how long before that time the call was made. An undated one never was."""
        if self.timestamp is None:
            return timedelta.min
        return datetime.fromisoformat(timestamp) - datetime.fromisoformat(self.timestamp)


class Committers:
    """The commits that sessions made, in any repository."""

    def __init__(self, connection: sqlite3.Connection, checkouts: Collection[str]) -> None:
        self._checkouts = tuple(filter(None, checkouts))
        self._by_hash: dict[str, list[Made]] = defaultdict(list)
        self._by_subject: dict[str, list[Made]] = defaultdict(list)
        for made in map(Made._make, connection.execute(_MADE)):
            self._by_hash[(made.hash or "")[:_SHORT_HASH]].append(made)
            if made.subject:
                self._by_subject[made.subject].append(made)

    def of(self, commit: Commit) -> list[tuple[Made, str]]:
        """List the calls that made a commit or what it squashes, each with the evidence."""
        found = dict.fromkeys(self._stating(commit), "stated")
        if not found and (made := self._with_its_subject(commit)):
            found[made] = "message"
        return [*(dict.fromkeys(self._squashed(commit), "message") | found).items()]

    def _stating(self, commit: Commit) -> Iterator[Made]:
        """Yield the calls that printed its hash. Seven digits alone could be another commit's."""
        for made in self._by_hash.get(commit.hash[:_SHORT_HASH], ()):
            if commit.hash.startswith(made.hash or "") and (
                len(made.hash or "") >= _UNMISTAKABLE_HASH
                or made.subject == commit.subject
                or _distance(made, commit) < _APPROVAL_AND_HOOKS
                or made.folder.startswith(self._checkouts)
            ):
                yield made

    def _with_its_subject(self, commit: Commit) -> Made | None:
        """Return the call that gave its subject when it was made. A rebase keeps both."""
        calls = self._by_subject.get(commit.subject, ())
        nearest = min(calls, key=lambda made: _distance(made, commit), default=None)
        if nearest is None or _distance(nearest, commit) > _APPROVAL_AND_HOOKS:
            return None
        is_here = nearest.folder.startswith(self._checkouts)
        return nearest if is_here or len(commit.subject) >= _TELLING_SUBJECT else None

    def _squashed(self, commit: Commit) -> Iterator[Made]:
        """Yield the calls whose subjects a later commit repeats, as a squash merge does."""
        subjects = [_PULL_REQUEST_SUFFIX.sub("", commit.subject)]
        subjects += _SQUASHED_SUBJECT.findall(commit.body)
        for subject in subjects if len(commit.parents) < 2 else ():
            calls = [
                made
                for made in self._by_subject.get(subject, ())
                if made.folder.startswith(self._checkouts)
                and -CLOCK_SLACK < made.lead_over(commit.committed_at) < _UNTIL_SQUASHED
            ]
            is_one_sessions = len({made.session_id for made in calls}) == 1
            if is_one_sessions and len(subject) >= _TELLING_SUBJECT and subject != commit.subject:
                yield calls[-1]


def _distance(made: Made, commit: Commit) -> timedelta:
    """Return how far a call is from the commit's making or last amending, if it came first."""
    leads = (made.lead_over(time) for time in (commit.authored_at, commit.committed_at))
    return min((abs(lead) for lead in leads if lead > -CLOCK_SLACK), default=timedelta.max)
