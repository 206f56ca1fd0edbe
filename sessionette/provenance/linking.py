"""Fills `commits` and `commit_sessions` from git repositories, a little more each time."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct

from sessionette.provenance import clones, survival
from sessionette.provenance.candidates import EditIndex
from sessionette.provenance.checkouts import Checkouts
from sessionette.provenance.committers import CLOCK_SLACK
from sessionette.provenance.crediting import Crediting
from sessionette.provenance.git import diffs, history
from sessionette.provenance.git.diffs import FileDiff
from sessionette.provenance.git.history import Commit, History
from sessionette.provenance.git.repository import GitError, Repository
from sessionette_ingest import times
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.commit_links import roll_up
from sessionette_ingest.errors import SessionetteError

# No session can be behind a commit that is older than all of them, and a history can be huge.
_MOST_OLDER_COMMITS_COUNTED = 5000

_UPSERT = """
    insert into commits (hash, repository, subject, authored_at, committed_at)
    values (?, ?, ?, ?, ?) on conflict do nothing
"""
# The next pull request that the session opened on the same branch, after it made the commit.
_OPENED_BY_SESSIONS = """
    select hash, (
        select value from artifacts join tool_calls as opening using (session_id, seq)
        where session_id = call.session_id and seq >= call.seq and kind = 'pull_request'
            and action = 'create' and opening.branch is call.branch
        order by seq limit 1)
    from commits join commit_calls using (hash) join tool_calls as call using (session_id, seq)
    where repository = ? and pull_request is null and commit_calls.path is null
"""
_TOTALS = """
    select count(*), count(*) filter (where hash in (select hash from commit_sessions)),
        coalesce(sum(lines_added) filter (where in_head), 0),
        coalesce(sum(agent_lines) filter (where in_head), 0)
    from commits where repository = ?
"""


class Linked(Struct):
    """What the archive knows of a repository after linking it. Lines are of commits in HEAD."""

    path: str
    repository: str | None = None
    commits: int = 0
    commits_with_sessions: int = 0
    lines_added: int = 0
    agent_lines: int = 0
    commits_read: int = 0  # this time
    problem: str | None = None


def named(paths: Iterable[Path]) -> list[Repository]:
    """Return the repositories at paths that the user gave, or refuse one that is none."""
    found = []
    for path in paths:
        if not path.exists():
            raise SessionetteError(f"{path} does not exist.")
        if not (repository := Repository.around(path)):
            raise SessionetteError(f"{path} is not in a git repository.")
        found.append(repository)
    return found


def link(
    archive: Path,
    repositories: Sequence[Repository] = (),
    wait: bool = True,
    on_wait: Callable[[], None] | None = None,
) -> list[Linked]:
    """Link these repositories or, without any, those linked before and those that sessions ran in.

    One that git cannot read gets a `problem`. The archive is written to only if something is new;
    without `wait`, that raises `BusyError` while another process writes.
    """
    reports: dict[Path, Linked] = {}
    with closing(archives.open_to_read(archive)) as reader:
        for repository in dict.fromkeys(repositories or clones.of_workspaces(reader)):
            root, commits_read = repository.root, 0
            try:
                root = repository.worktrees()[0]
                if root in reports:
                    continue
                commits_read = update(archive, reader, repository, wait, on_wait)
            except GitError as error:
                reports[root] = Linked(str(root), problem=str(error))
            else:
                name = clone.repository if (clone := clones.at(reader, root)) else None
                totals = reader.execute(_TOTALS, [name]).fetchone()
                reports[root] = Linked(str(root), name, *totals)
                reports[root].commits_read = commits_read
    return list(reports.values())


def is_current(connection: sqlite3.Connection, repository: Repository) -> bool:
    """Tell whether linking a repository would change nothing."""
    return _Linker(Repository(repository.worktrees()[0])).is_current(connection)


def update(
    archive: Path,
    reader: sqlite3.Connection,
    repository: Repository,
    wait: bool = True,
    on_wait: Callable[[], None] | None = None,
) -> int:
    """Link one repository if anything is new, and return how many commits had to be read."""
    linker = _Linker(Repository(repository.worktrees()[0]))
    if linker.is_current(reader):
        return 0
    with (
        archives.open_to_write(archive, on_wait, wait) as connection,
        archives.transaction(connection),
    ):
        return linker.run(connection)


@dataclass
class _Linker:
    """Links one clone, as its branches are at this moment."""

    repository: Repository

    def __post_init__(self) -> None:
        self._tips = history.tips(self.repository)
        self._head = self.repository.head()
        self._cut = self.repository.shallow_commits()
        state = repr([self._tips, self._head, sorted(self._cut)])
        self._digest = blake2b(state.encode(), digest_size=16).hexdigest()

    def is_current(self, connection: sqlite3.Connection) -> bool:
        """Tell whether it has no new commit, and none that a new call could be behind."""
        clone = clones.at(connection, self.repository.root)
        if clone is None or clone.tips != self._digest:
            return False
        later = "select 1 from commits where repository = ? and committed_at >= ? limit 1"
        since = clone.stale_since and _with_slack(clone.stale_since)
        return not connection.execute(later, [clone.repository, since]).fetchone()

    def run(self, connection: sqlite3.Connection) -> int:
        """Bring the tables up to date, and return how many commits had to be read."""
        known = History(self.repository, self._tips, self._head)
        root = self.repository.root
        clone = clones.at(connection, root) or clones.add(connection, root, known.commits)
        new = _store_commits(connection, clone, known)
        since = "never" if clone.stale_since is None else _with_slack(clone.stale_since)
        # Where a shallow clone is cut, git shows every file as new. Deepening it adds the parents.
        pending = [
            commit
            for commit in known.commits.values()
            if commit.hash not in self._cut
            and (commit.committed_at >= since or not new.isdisjoint([commit.hash, *commit.parents]))
        ]
        changed = self._credit(connection, clone.repository, known, pending)
        # Of several clones, the first that was linked says what HEAD is.
        siblings = (c for c in clones.linked(connection) if c.repository == clone.repository)
        if leads := next(siblings).id == clone.id:
            connection.execute(
                f"update commits set in_head = not in_head where in_head != (hash {AMONG}) "
                "and repository = ?",
                [json_list(known.in_head), clone.repository],
            )
            changed |= survival.update(
                connection, self.repository, clone.repository, known, clone.head, changed
            )
        roll_up(connection, changed)
        _store_pull_requests(connection, clone.repository, known)
        connection.execute(
            "update _clones set tips = ?, head = ?, stale_since = null where id = ?",
            [self._digest, self._head if leads else None, clone.id],
        )
        return len(pending)

    def _credit(
        self, connection: sqlite3.Connection, name: str, known: History, pending: list[Commit]
    ) -> set[str]:
        """Count and credit these commits afresh, and return those whose credits have changed."""
        (first,) = connection.execute("select min(started_at) from sessions").fetchone()
        start = _with_slack(first) if first else "never"
        recent = [commit for commit in pending if commit.committed_at >= start]
        older = [commit for commit in pending if commit.committed_at < start]
        counted = (commit.hash for commit in older[-_MOST_OLDER_COMMITS_COUNTED:])
        for commit_hash, files in diffs.of_commits(self.repository, counted):
            _store_counts(connection, commit_hash, files)
        read = dict(diffs.of_commits(self.repository, (commit.hash for commit in recent)))
        index, changed = EditIndex(connection), set()
        paths = {diff.path for files in read.values() for diff in files if diff.path}
        checkouts = Checkouts(connection, self.repository, name, index.spellings, paths)
        with self.repository.blobs() as read_blob:
            crediting = Crediting(connection, index, checkouts, read_blob, known)
            for commit in recent:
                _store_counts(connection, commit.hash, read[commit.hash])
                credits = crediting.of(commit, read[commit.hash])
                rows = {(*credit[:-1], json_list(credit.numbers)) for credit in credits}
                stored = connection.execute("select * from _credits where hash = ?", [commit.hash])
                if rows != set(stored):
                    connection.execute("delete from _credits where hash = ?", [commit.hash])
                    connection.executemany("insert into _credits values (?, ?, ?, ?, ?)", rows)
                    changed.add(commit.hash)
        return changed


def _with_slack(timestamp: str) -> str:
    return timestamp and times.stored(datetime.fromisoformat(timestamp) - CLOCK_SLACK)


def _store_commits(connection: sqlite3.Connection, clone: clones.Clone, known: History) -> set[str]:
    """Add the commits that are new to a clone, and return them. Drop those that no clone holds."""
    stored = connection.execute("select hash from _clone_commits where clone_id = ?", [clone.id])
    held = {commit_hash for (commit_hash,) in stored}
    new, gone = known.commits.keys() - held, [json_list(held - known.commits.keys())]
    added = (known.commits[commit_hash] for commit_hash in new)
    connection.executemany(
        _UPSERT,
        ((c.hash, clone.repository, c.subject, c.authored_at, c.committed_at) for c in added),
    )
    connection.executemany(
        "insert into _clone_commits values (?, ?)", ((clone.id, name) for name in new)
    )
    connection.execute(
        f"delete from _clone_commits where hash {AMONG} and clone_id = ?", [*gone, clone.id]
    )
    for table in ("_survivors", "_credits", "commit_calls", "commit_sessions", "commits"):
        connection.execute(
            f"delete from {table} where hash {AMONG} "
            f"and not exists (select 1 from _clone_commits where hash = {table}.hash)",
            gone,
        )
    return new


def _store_counts(connection: sqlite3.Connection, commit: str, files: list[FileDiff]) -> None:
    connection.execute(
        "update commits set lines_added = ?, lines_removed = ? where hash = ?",
        [sum(len(file.added) for file in files), sum(len(file.removed) for file in files), commit],
    )


def _store_pull_requests(connection: sqlite3.Connection, name: str, known: History) -> None:
    """Give each commit its pull request: by git or, for one on a branch, by its session."""
    mainline = {commit.hash for commit in known.mainline}
    opened = {
        commit: int(url.rpartition("/")[2])
        for commit, url in connection.execute(_OPENED_BY_SESSIONS, [name])
        if url and commit not in mainline
    }
    connection.executemany(
        "update commits set pull_request = ?2 where hash = ?1 and pull_request is not ?2",
        (opened | known.pull_requests()).items(),
    )
