"""Search by meaning. Vectors are derived data, in a folder beside the archive.

`embedding` has `models` embed the `passages` of changed sessions into the `store`, and `nearest`
searches them. This module and `vector_upkeep` import none of that until an archive has vectors.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sessionette_ingest.archive import locks
from sessionette_ingest.errors import SessionetteError

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"


@dataclass
class EmbeddingReport:
    """What a run of embedding did, and how much of the archive has vectors."""

    model: str
    embedded: int = 0  # passages embedded in this run
    passages: int = 0
    sessions: int = 0
    sessions_pending: int = 0


def folder_of(archive: Path) -> Path:
    return Path(f"{archive.resolve()}-vectors")


def index_of(archive: Path) -> Path:
    return folder_of(archive) / "index.npz"


def has_vectors(archive: Path) -> bool:
    """Tell whether the archive has vectors that this user can reach.

    Another user may be able to read the archive, but not the vectors' private folder.
    """
    return os.path.exists(index_of(archive))


def embedded_archive(connection: sqlite3.Connection) -> Path | None:
    """Return the path of the connection's archive, or None if it has no vectors."""
    (name,) = connection.execute("select file from pragma_database_list where name = 'main'")
    return Path(name[0]) if name[0] and has_vectors(Path(name[0])) else None


@contextmanager
def locked(
    archive: Path, on_wait: Callable[[], None] | None = None, wait: bool = True
) -> Iterator[None]:
    """Hold the lock for writing an archive's vectors, creating their folder if need be."""
    try:
        folder_of(archive).mkdir(mode=0o700, exist_ok=True)
        with locks.held(folder_of(archive) / "lock", on_wait, wait):
            yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SessionetteError(f"Cannot write to {folder_of(archive)}: {cause}.") from error
