"""Search by meaning. Vectors are derived data, in a folder beside the archive.

`renewing` has `models` embed the `passages` of changed sessions into the `store`, and `nearest`
searches them. This module and `upkeep` import none of that until an archive has vectors.
"""

import os
import sqlite3
from pathlib import Path

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"


def folder_of(archive: Path) -> Path:
    return Path(f"{archive.resolve()}-vectors")


def index_of(archive: Path) -> Path:
    return folder_of(archive) / "index.npz"


def has_vectors(archive: Path) -> bool:
    """Not for another user, who may read the archive but not their private folder."""
    return os.path.exists(index_of(archive))


def embedded_archive(connection: sqlite3.Connection) -> Path | None:
    """The connection's file, if it has vectors."""
    (name,) = connection.execute("select file from pragma_database_list where name = 'main'")
    return Path(name[0]) if name[0] and has_vectors(Path(name[0])) else None
