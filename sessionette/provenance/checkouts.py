"""Works out which folders in the transcripts were checkouts of a repository.

They may be worktrees that are gone, or clones on other machines under other names. So they are
known by what lies in them: the files that were edited there are files of the repository.
"""

import posixpath
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from sessionette.provenance.git.repository import GitError, Repository
from sessionette_ingest import paths

_LEAST_SHARE = 1 / 3  # of the files edited in a folder; the rest may never have been committed


def files_of(connection: sqlite3.Connection, repository: Repository, name: str | None) -> set[str]:
    """Return the paths that a repository has at HEAD, or had when an agent wrote to them."""
    credited = "select path from commits cross join _credits using (hash) where repository = ?"
    former = {path for (path,) in connection.execute(credited, [name]) if path}
    return former.union(repository.files(head) if (head := repository.head()) else ())


def find(repository: Repository, files: Collection[str], edited: Collection[str]) -> set[str]:
    """Return the folders, each ending in `/`, that held the repository whose `files` these are.

    `edited` lists the paths of all edits, written with `/`.
    """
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
