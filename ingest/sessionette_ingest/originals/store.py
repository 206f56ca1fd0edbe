"""Adds originals to their folder and removes them. Only the archive's one writer may.

The index decides what is kept. Before a file is touched its name goes into a journal, and after
the index commits or rolls back, each such file is cut or deleted to agree with it. The next writer
does that for one that was killed.
"""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple, replace

from sessionette_ingest.archive.connection import transaction
from sessionette_ingest.originals import INDEX_NAME, labels
from sessionette_ingest.originals.index import OriginalsIndex, Version, open_index
from sessionette_ingest.originals.staging import Staged, Stager

_STAGING = "staging"  # holds each writer's folder, so that finding those lists no originals
_JOURNAL = "journal"


class Delivery(Struct):
    """A staged transcript with its sidecars, and the subject keys of the sessions in it."""

    staged: list[Staged]  # the transcript first
    held: list[int]
    mentioned: list[int]  # other sessions, of which it holds a title, a summary or a part


class OriginalsStore:
    """The originals of one archive, open for writing."""

    def __init__(self, index: OriginalsIndex, staging: Path) -> None:
        self.index = index
        self.staging = staging
        self.stager = Stager(index.folder, staging)
        self._execute = index.connection.execute

    @property
    def identity(self) -> str:
        """A random name, by which an archive notices that the folder is a new one."""
        return str(self._execute("select id from identity").fetchone()[0])

    def keep(self, deliveries: Sequence[Delivery]) -> list[Version]:
        """Put staged files in place. Returns the version that each transcript now has."""
        with self.changing():
            return [self._keep(delivery) for delivery in deliveries]

    def remove(self, transcripts: Iterable[str]) -> None:
        """Delete every version of these transcripts and of their sidecars."""
        with self.changing():
            for transcript in transcripts:
                for path in (transcript, *self.index.sidecar_paths(transcript)):
                    for version in self.index.versions(path, with_damaged=True):
                        self.drop(version)
                    self._execute("delete from sidecars where path = ?", [os.fsencode(path)])
                for table in ("sidecars", "subjects"):
                    self._execute(
                        f"delete from {table} where transcript = ?", [os.fsencode(transcript)]
                    )

    def strays(self) -> list[Path]:
        """List the compressed files in the folder that the index does not know."""
        indexed = {version.name for version in self.index.versions(with_damaged=True)}
        return sorted(path for path in self.index.folder.glob("*.zst") if path.name not in indexed)

    def adopt_strays(self) -> None:
        """Index each stray by its label. Which sessions it holds is learnt when it is next read."""
        with self.changing():
            for version, label in filter(None, map(labels.read, self.strays())):
                self._record(version)
                self._link(label.transcript, [version] if version.source is None else [])

    def set_aside(self, version: Version) -> None:
        """Stop using a damaged version. Its file stays, since most of it may still be readable."""
        self._record(replace(version, is_damaged=True))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Make all the changes inside to the index and its files, or none of them."""
        try:
            with transaction(self.index.connection):
                yield
        finally:
            _settle(self.index, self.staging)

    def add(self, version: Version, part: Path) -> None:
        """Make a staged file the whole of a version."""
        part.replace(self._touch(version))
        self._record(version)

    def drop(self, version: Version) -> None:
        """Take a version out of the index, and so delete its file."""
        self._touch(version)
        self._execute("delete from versions where name = ?", [version.name])

    def _keep(self, delivery: Delivery) -> Version:
        transcript, *sidecars = map(self._put, delivery.staged)
        self._link(transcript.path, sidecars)
        path, many = os.fsencode(transcript.path), self.index.connection.executemany
        many(
            "insert or ignore into subjects values (?, ?, 0)",
            ((k, path) for k in delivery.mentioned),
        )
        many("replace into subjects values (?, ?, 1)", ((key, path) for key in delivery.held))
        return transcript

    def _link(self, transcript: str, sidecars: Iterable[Version]) -> None:
        self.index.connection.executemany(
            "insert or ignore into sidecars values (?, ?)",
            ((os.fsencode(transcript), os.fsencode(sidecar.path)) for sidecar in sidecars),
        )

    def _put(self, staged: Staged) -> Version:
        """Apply one staged file. Another transcript may have brought the same sidecar already."""
        new, latest = staged.version, self.index.latest(staged.version.path)
        if staged.part is None and latest and latest.name != new.name:  # an earlier one, read again
            return new
        is_same = latest and (latest.size, latest.checksum) == (new.size, new.checksum)
        if latest and is_same and latest.is_present(self.index.folder):
            if latest.state != new.state:
                self._execute(
                    "update versions set state = ? where name = ?", [new.state, latest.name]
                )
            return latest
        if staged.part is None:
            return new
        if staged.extends not in (None, latest):
            return latest or new
        if staged.extends:
            self._append(staged.extends, self.staging / staged.part)
            self._record(new)
        else:
            self.add(new, self.staging / staged.part)
        if staged.replaces:
            self.drop(staged.replaces)
        return new

    def _append(self, version: Version, part: Path) -> None:
        with self._touch(version).open("r+b") as kept, part.open("rb") as more:
            kept.seek(version.stored_size)
            shutil.copyfileobj(more, kept)
            kept.flush()
            os.fsync(kept.fileno())

    def _record(self, version: Version) -> None:
        name, path, *rest = astuple(version)
        self._execute(
            "replace into versions values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [name, os.fsencode(path), *rest],
        )

    def _touch(self, version: Version) -> Path:
        """Journal that a version's file is about to change, and return that file."""
        with (self.staging / _JOURNAL).open("a") as journal:
            journal.write(f"{version.name}\n")
        return self.index.folder / version.name


@contextmanager
def open_store(folder: Path) -> Iterator[OriginalsStore]:
    """Open or create a folder of originals. The caller holds its archive's write lock."""
    is_new = not (folder / INDEX_NAME).exists()
    with open_index(folder, create=True) as index:
        stagings = folder / _STAGING
        stagings.mkdir(mode=0o700, exist_ok=True)
        for abandoned in stagings.iterdir():
            if not is_new:  # a lost index would have every journalled file deleted
                _settle(index, abandoned)
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = Path(tempfile.mkdtemp(dir=stagings))
        try:
            store = OriginalsStore(index, staging)
            if is_new:
                store.adopt_strays()
            yield store
        finally:
            _settle(index, staging)
            shutil.rmtree(stagings, ignore_errors=True)  # a parser may still be writing to it


def _settle(index: OriginalsIndex, staging: Path) -> None:
    """Make the journalled files agree with the index, and empty the journal."""
    journal = staging / _JOURNAL
    for name in journal.read_text().split() if journal.exists() else ():
        query = "select stored_size from versions where name = ?"
        row, path = index.connection.execute(query, [name]).fetchone(), index.folder / name
        if row is None:
            path.unlink(missing_ok=True)
        elif path.exists() and path.stat().st_size > row[0]:
            os.truncate(path, row[0])
    journal.unlink(missing_ok=True)
