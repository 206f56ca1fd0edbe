"""Works out which folders in the transcripts were checkouts of a repository.

They may be worktrees that are gone, or clones on other machines under other names. So they are
known by what lies in them: the files that were edited there are files of the repository.
"""

import posixpath
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path

from sessionette.provenance.git.repository import GitError, Repository
from sessionette_ingest import paths

_LEAST_SHARE = 1 / 3  # of the files edited in a folder; the rest may never have been committed
_COMMITTED_IN = """
    select replace(coalesce(workdir, cwd, ''), char(92), '/') || '/'
    from _commits_made as made
        cross join commits on commits.hash between made.hash and made.hash || 'g'
        cross join tool_calls using (session_id, seq)
        cross join sessions on sessions.id = made.session_id
    where repository = ? and commits.subject = made.subject
"""
_CREDITED = "select path from commits cross join _credits using (hash) where repository = ?"


class Checkouts:
    """The folders, each ending in `/`, that held a repository.

    `name` is the repository's in `commits`, and `edited` lists the paths of all edits, written with
    `/`. Its files are those at HEAD, those that agents wrote to before, and `more_files`.
    """

    def __init__(
        self,
        connection: sqlite3.Connection,
        repository: Repository,
        name: str | None,
        edited: Collection[str],
        more_files: Collection[str] = (),
    ) -> None:
        at_head = repository.files(head) if (head := repository.head()) else ()
        credited = (path for (path,) in connection.execute(_CREDITED, [name]) if path)
        self._files = {*at_head, *credited, *more_files}
        self._edited = edited
        committed_in = {folder for (folder,) in connection.execute(_COMMITTED_IN, [name])}
        self.folders = _find(repository, self._files, edited, committed_in)

    def strays_named_like(self, path: str) -> list[str]:
        """List the edited files of that name that lay in a checkout where git has no file."""
        return self._strays.get(posixpath.basename(path), [])

    @cached_property
    def _strays(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in self._edited:
            inside = {path[len(top) :] for top in _folders(path) if top in self.folders}
            if inside and inside.isdisjoint(self._files):
                found[posixpath.basename(path)].append(path)
        return found


def _find(
    repository: Repository,
    files: Collection[str],
    edited: Collection[str],
    committed_in: set[str],
) -> set[str]:
    fitting = {
        path: root
        for path in edited
        if (root := next((top for top in _folders(path) if path[len(top) :] in files), None))
        is not None
    }
    votes = Counter(fitting.values())
    # A file that fits a folder further down, such as a worktree, says nothing of this one.
    strangers = Counter(top for path in edited if path not in fitting for top in _folders(path))
    likely = {root for root, n in votes.items() if n >= _LEAST_SHARE * (n + strangers[root])}
    likely |= committed_in & votes.keys()
    own = {folder.as_posix().rstrip("/") + "/" for folder in repository.worktrees()}
    folders = {posixpath.dirname(path) for path in files} - {""}
    folders |= {top.rstrip("/") for folder in folders for top in _folders(folder) if top}

    def is_a_subfolder(root: str) -> bool:
        """Tell whether it only has files with common names, such as a new package's README."""
        parent = posixpath.dirname(root.rstrip("/"))
        return any(
            top != root and top in likely | own and parent[len(top) :] in folders
            for top in _folders(root)
        )

    return own | {
        root
        for root in likely - own
        if not is_a_subfolder(root) and not _is_another_repository(root, repository)
    }


def _folders(path: str) -> Iterator[str]:
    """Yield each start of a path that ends in a slash, shortest first. A relative one has ``."""
    if not path.startswith("/"):
        yield ""
    yield from (path[: index + 1] for index, character in enumerate(path) if character == "/")


def _is_another_repository(root: str, repository: Repository) -> bool:
    """Tell whether the folder is, on this machine, a repository with a history of its own."""
    try:
        if not (paths.is_local(root) and Path(root, ".git").exists()):
            return False
        other = Repository(Path(root))
        return not (_has_start_of(repository, other) or _has_start_of(other, repository))
    except (GitError, OSError):
        return False


def _has_start_of(one: Repository, other: Repository) -> bool:
    first_commits = other.text("rev-list", "--max-parents=0", "--all").split()
    return any(map(one.has_commit, first_commits))
