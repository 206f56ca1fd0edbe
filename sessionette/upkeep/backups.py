"""Copies an archive with its originals, and puts such a copy back in place."""

import json
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sessionette import dates
from sessionette.atomic_files import check_place
from sessionette.semantic import vector_upkeep as vectors
from sessionette.sync import feeds
from sessionette_ingest import originals
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import diagnosis, facts
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.originals import management

# In this order, no log is ever left beside a file that it does not belong to.
_LOG_SUFFIXES = ("-wal", "-shm")


def back_up(archive: Path, target: Path, warn: Callable[[str], None]) -> None:
    """Write a consistent, compact copy of the archive and its originals, also during an ingest."""
    with (
        new_archive(target, archive, warn) as partial,
        closing(archives.connect_to_read(archive)) as connection,
    ):
        try:
            connection.execute("vacuum into ?", [str(partial)])
        except sqlite3.Error as error:
            raise SessionetteError(f"Cannot make {target}: {diagnosis.explain(error)}") from error


@contextmanager
def new_archive(target: Path, originals_from: Path, warn: Callable[[str], None]) -> Iterator[Path]:
    """Yield an empty file to fill. Only once complete does it become `target`, with originals."""
    check_place(target)
    for taken in filter(Path.exists, (target, originals.folder_of(target), Path(f"{target}-wal"))):
        raise SessionetteError(f"Cannot create {taken}: File exists.")
    with _workshop(target) as partial:
        yield partial
        for path in management.copy(*map(originals.folder_of, (originals_from, partial))):
            warn(f"The original of {path} is damaged, so {target} has no sound copy of it.")
        if originals.folder_of(partial).exists():
            originals.folder_of(partial).rename(originals.folder_of(target))
        partial.rename(target)


def put_back(backup: Path, archive: Path, on_wait: Callable[[], None] | None = None) -> Path | None:
    """Make a copy of `backup` the archive. Returns where the file that was there has gone.

    The archive's originals stay and gain the backup's, so that newer sessions can be read again.
    """
    archive = archive.resolve()
    archive.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with archives.write_lock(archive, on_wait), _workshop(archive) as partial:
        _copy_if_sound(backup, partial)
        _refuse_if_in_use(archive)
        with archives.open_to_write(partial) as connection:
            facts.put(connection, "originals", None)  # have every file read again
            _carry_over_settings(archive, connection)
        aside = Path(f"{archive}.before-restore-{dates.local_now():%Y%m%d-%H%M%S-%f}")
        management.copy(originals.folder_of(backup), originals.folder_of(archive))
        existed = archive.exists()
        for suffix in (*_LOG_SUFFIXES, ""):
            if Path(f"{archive}{suffix}").exists():
                Path(f"{archive}{suffix}").rename(f"{aside}{suffix}")
        partial.rename(archive)
    vectors.prune(archive)
    return aside if existed else None


@contextmanager
def _workshop(target: Path) -> Iterator[Path]:
    """Yield an empty private file in a folder beside `target`, clearing what a killed run left."""
    folder = target.resolve().with_name(f".{target.name}.partial")
    shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir(mode=0o700)
        (folder / "archive").touch(mode=0o600)
        yield folder / "archive"
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _copy_if_sound(backup: Path, partial: Path) -> None:
    unsound = f"{backup} cannot be restored, and nothing was changed"
    try:
        with archives.open_untrusted(backup) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            (verdict,) = copy.execute("pragma integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if diagnosis.is_of_the_disk(error):
            raise SessionetteError(f"{unsound}: {diagnosis.explain(error, partial)}") from error
        verdict = str(error)
    if verdict != "ok":
        raise SessionetteError(f"{unsound}. It is damaged, or no archive: {verdict}.")


def _refuse_if_in_use(archive: Path) -> None:
    """A program that has the file open would go on reading it, and write into the new one's log."""
    if not archive.exists():
        return
    try:
        with closing(sqlite3.connect(archive, timeout=1, isolation_level=None)) as connection:
            connection.execute("pragma locking_mode = exclusive")
            connection.execute("begin exclusive")
    except sqlite3.Error as error:  # any other is damage, which is the usual reason to restore
        if diagnosis.has_code(error, "BUSY", "LOCKED"):
            raise SessionetteError(
                f"Another program has {archive} open, so nothing was changed. "
                "Stop `sessionette serve` or whatever else it is, and run this again."
            ) from error


def _carry_over_settings(archive: Path, restored: sqlite3.Connection) -> None:
    """Keep what feeds the archive and what it excludes as they are now, if that can be read."""
    with suppress(sqlite3.Error, ValueError), closing(archives.connect_to_read(archive)) as old:
        exclusions = feeds.remembered_exclusions(restored) | feeds.remembered_exclusions(old)
        facts.put(restored, "exclusions", json.dumps(exclusions))
        followed = old.execute("select machine, path from _feeds")
        restored.executemany("insert or ignore into _feeds values (?, ?)", followed)
