"""Says which files are kept, in which versions, and which sessions each has to do with."""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from io import BufferedIOBase
from pathlib import Path

from msgspec import Struct

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.originals import INDEX_NAME
from sessionette_ingest.zstandard import zstd

CHUNK_BYTES = 1 << 20

# Paths are blobs, since a file name need not be valid UTF-8.
SCHEMA = """
    begin;
    create table if not exists identity as select lower(hex(randomblob(8))) as id;
    create table if not exists versions (
        name text primary key,
        path blob not null,
        source text,
        kept_at integer not null,
        state text not null,
        size integer not null,
        checksum integer not null,
        stored_size integer not null,
        frames integer not null,
        is_damaged integer not null default 0
    );
    create index if not exists versions_by_path on versions (path, kept_at);
    create table if not exists sidecars (
        transcript blob, path blob, primary key (transcript, path)
    ) without rowid;
    -- The hashed ids of the sessions that a transcript holds, or holds some text of.
    create table if not exists subjects (
        key integer, transcript blob, is_held integer not null, primary key (key, transcript)
    ) without rowid;
    commit;
"""


class DamagedOriginalError(SessionetteError):
    """A kept file is missing, or no longer holds the bytes that were put into it."""


class Version(Struct):
    """One kept state of a file. It grows with the file; a rewrite starts another."""

    name: str  # of the compressed file in the folder
    path: str  # where the file was
    source: str | None  # whose transcript it is; None for a sidecar
    kept_at: int  # nanoseconds since the epoch
    state: str  # of the file when it was last compared
    size: int
    checksum: int  # CRC-32
    stored_size: int
    frames: int  # one for each time that it was written to
    is_damaged: bool = False  # it has been set aside, and is only listed so that it can be erased

    def chunks(self, folder: Path) -> Iterator[bytes]:
        """Yield the file's bytes. Damage raises an error, at the latest after the last of them."""
        size = checksum = 0
        try:
            with zstd.open(folder / self.name) as file:
                for chunk in read_chunks(file, self.size):
                    size, checksum = size + len(chunk), zlib.crc32(chunk, checksum)
                    yield chunk
            if (size, checksum) == (self.size, self.checksum) and self.is_present(folder):
                return
            cause = "its bytes have changed"
        except (FileNotFoundError, EOFError, zstd.ZstdError) as error:
            cause = getattr(error, "strerror", None) or str(error)
        raise DamagedOriginalError(f"The original of {self.path} is damaged: {cause}.")

    def is_start_of(self, file: BufferedIOBase) -> bool:
        """Tell whether an open file begins with these bytes, by reading that far into it."""
        checksum = 0
        for chunk in read_chunks(file, self.size):
            checksum = zlib.crc32(chunk, checksum)
        return checksum == self.checksum

    def is_present(self, folder: Path) -> bool:
        """Tell whether its compressed file is there in full, without reading that."""
        path = folder / self.name
        return path.exists() and path.stat().st_size >= self.stored_size


class OriginalsIndex:
    """Answers questions about the originals in one folder."""

    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder = folder
        self.connection = connection

    def versions(self, path: str | None = None, with_damaged: bool = False) -> list[Version]:
        """List the versions of one file or of all files, oldest first."""
        of_path = "true" if path is None else "path = :path"
        query = (
            f"select * from versions where {of_path} and is_damaged <= :damaged order by kept_at"
        )
        parameters = {"path": os.fsencode(path or ""), "damaged": with_damaged}
        rows = self.connection.execute(query, parameters).fetchall()
        return [Version(name, os.fsdecode(kept), *rest) for name, kept, *rest in rows]

    def latest(self, path: str) -> Version | None:
        """Return the newest version of a file, if it is kept."""
        return next(reversed(self.versions(path)), None)

    def sidecars(self, transcript: str) -> list[Version]:
        """List the newest version of each file that goes with a transcript."""
        return list(filter(None, map(self.latest, self.sidecar_paths(transcript))))

    def sidecar_paths(self, transcript: str) -> list[str]:
        """List where the files that go with a transcript were."""
        return self._paths("path from sidecars where transcript = ?", os.fsencode(transcript))

    def holding(self, keys: Iterable[int]) -> list[Version]:
        """List the newest version of each transcript of the sessions with these subject keys."""
        paths = self._paths(
            f"transcript from subjects where is_held and key {AMONG}", json_list(keys)
        )
        return list(filter(None, map(self.latest, paths)))

    def concerning(self, keys: Iterable[int]) -> list[str]:
        """List the transcripts that hold any text of the sessions with these subject keys."""
        return self._paths(f"transcript from subjects where key {AMONG}", json_list(keys))

    def without_sessions(self) -> list[str]:
        """List the transcripts in which their reader has found no session."""
        return self._paths(
            "path from versions where source is not null "
            "and path not in (select transcript from subjects where is_held)"
        )

    def _paths(self, selection: str, *parameters: object) -> list[str]:
        rows = self.connection.execute(f"select distinct {selection} order by 1", parameters)
        return [os.fsdecode(path) for (path,) in rows]


@contextmanager
def open_index(folder: Path, create: bool = False) -> Iterator[OriginalsIndex]:
    """Open a folder's index. Where there is none, or it is another user's, it is empty."""
    path = folder / INDEX_NAME
    if create and not path.exists():
        folder.mkdir(mode=0o700, exist_ok=True)
        path.touch(mode=0o600)
    is_there = os.access(path, os.R_OK)
    with closing(sqlite3.connect(path if is_there else ":memory:", isolation_level=None)) as db:
        try:
            db.execute("pragma secure_delete = on")  # for the paths of forgotten sessions
            if not db.execute("select count(*) from sqlite_master").fetchone()[0]:
                db.executescript(SCHEMA)
            yield OriginalsIndex(folder, db)
        except sqlite3.DatabaseError as error:  # it may also be the archive's
            if is_sound(db):
                raise
            raise DamagedOriginalError(
                f"{path} is damaged. `sessionette maintain --reindex` makes it anew."
            ) from error


def is_sound(connection: sqlite3.Connection) -> bool:
    """Tell whether SQLite finds no damage in an index. A lock or a full disk is none."""
    try:
        return bool(connection.execute("pragma quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        return isinstance(error, sqlite3.OperationalError)


def read_chunks(file: BufferedIOBase, size: int) -> Iterator[bytes]:
    """Yield the next `size` bytes of a file, or as many as it has."""
    while size and (chunk := file.read(min(size, CHUNK_BYTES))):
        size -= len(chunk)
        yield chunk
