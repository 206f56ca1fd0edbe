"""The files of linked repositories: the only ones that a server may show."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sessionette.provenance import clones
from sessionette.provenance.clones import Clone
from sessionette.provenance.git.repository import GitError, Repository


class TrackedFile(NamedTuple):
    """A regular file in the HEAD of a linked clone, or of one of its worktrees."""

    clone: Clone
    checkout: Repository
    path: str  # as git spells it
    blob: str

    def as_json(self) -> dict[str, Any]:
        return {"clone": self.clone.id, "repository": self.clone.repository, "path": self.path}

    def on_disk(self) -> Path | None:
        """Return its place in the working tree, unless it is gone or behind a symbolic link."""
        place = self.checkout.root / self.path
        # In a bare repository, a name such as `config` would be git's own file.
        is_checked_out = os.path.exists(self.checkout.root / ".git")
        is_direct = os.path.realpath(place) == str(place)
        return place if is_checked_out and is_direct and os.path.isfile(place) else None


def of_clone(clone: Clone, checkout: Repository | None = None) -> list[TrackedFile]:
    """List the files of a clone's main folder, or of another `checkout` of it."""
    checkout = checkout or Repository(Path(clone.path))
    blobs = checkout.files(head) if (head := checkout.head()) else {}
    return [TrackedFile(clone, checkout, path, blob) for path, blob in blobs.items()]


def of_repository(connection: sqlite3.Connection, name: str) -> dict[str, TrackedFile]:
    """Return the files of a repository's first clone that git can read, by path."""
    for clone in clones.linked(connection):
        if clone.repository == name:
            with suppress(GitError):
                return {file.path: file for file in of_clone(clone)}
    return {}


def find(
    connection: sqlite3.Connection, path: str, clone_id: int | None = None
) -> list[TrackedFile]:
    """Return the files with this full path, or this path in a repository, or else this ending.

    `path` is only compared with what git lists, so it cannot lead anywhere else. A repository that
    git cannot read has no files.
    """
    wanted, files = Path(path), []
    for clone in clones.linked(connection):
        if clone_id in (None, clone.id):
            with suppress(GitError):
                files += _around(clone, wanted) if wanted.is_absolute() else of_clone(clone)
    if wanted.is_absolute():
        return [file for file in files if file.checkout.root / file.path == wanted]
    name = wanted.as_posix()
    exact = [file for file in files if file.path == name]
    return exact or [file for file in files if file.path.endswith(f"/{name}")]


def _around(clone: Clone, path: Path) -> list[TrackedFile]:
    """List the files of those of a clone's worktrees that hold a full path."""
    roots = filter(path.is_relative_to, Repository(Path(clone.path)).worktrees())
    return [file for root in roots for file in of_clone(clone, Repository(root))]
