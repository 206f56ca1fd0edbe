"""The clones that an archive has been linked to on this machine."""

import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sessionette import locations
from sessionette.provenance.git.repository import Repository
from sessionette_ingest import paths
from sessionette_ingest.archive.binding import AMONG, json_list

_FIELDS = "id, path, repository, tips, head, stale_since"


class Clone(NamedTuple):
    """A row of `_clones`."""

    id: int
    path: str
    repository: str  # its name in `commits`, which all clones of one history share
    tips: str  # a digest of its branches when it was last linked
    head: str | None  # when surviving lines were last counted
    stale_since: str | None


def linked(connection: sqlite3.Connection) -> list[Clone]:
    """List the linked clones that are still on this machine, in the order they were linked."""
    rows = connection.execute(
        f"select {_FIELDS} from _clones where machine = ? order by id",
        [locations.machine_id(create=False)],
    )
    return [clone for clone in map(Clone._make, rows) if _is_there(clone.path)]


def at(connection: sqlite3.Connection, root: Path) -> Clone | None:
    """Return the clone whose main folder this is, if it has been linked."""
    return next((clone for clone in linked(connection) if clone.path == str(root)), None)


def add(connection: sqlite3.Connection, root: Path, hashes: Collection[str]) -> Clone:
    """Record a clone, under the name of any linked repository that it shares a commit with."""
    shared = f"select repository from commits where hash {AMONG} limit 1"
    (name,) = connection.execute(shared, [json_list(hashes)]).fetchone() or [None]
    if name is None:
        used = "select repository from commits union select repository from _clones where path != ?"
        taken = {name for (name,) in connection.execute(used, [str(root)])}
        own = root.name.removesuffix(".git") or root.parent.name
        names = (own, f"{root.parent.name}/{own}")
        name = next((name for name in names if name not in taken), str(root))
    row = connection.execute(
        "insert into _clones (machine, path, repository, tips) values (?, ?, ?, '') "
        f"returning {_FIELDS}",
        [locations.machine_id(create=True), str(root), name],
    )
    return Clone._make(row.fetchone())


def of_workspaces(connection: sqlite3.Connection) -> Iterator[Repository]:
    """Yield the linked clones, and the repositories on this machine that sessions ran in."""
    yield from (Repository(Path(clone.path)) for clone in linked(connection))
    for (folder,) in connection.execute("select distinct cwd from sessions order by 1").fetchall():
        with suppress(OSError, ValueError):
            if folder and paths.is_local(folder) and os.path.isdir(folder):
                yield from filter(None, [Repository.around(Path(folder))])


def _is_there(path: str) -> bool:
    return any(os.path.exists(os.path.join(path, part)) for part in (".git", "HEAD"))
