"""Measures, verifies, copies and erases originals."""

import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sessionette_ingest.originals import INDEX_NAME
from sessionette_ingest.originals.index import (
    CHUNK_BYTES,
    DamagedOriginalError,
    OriginalsIndex,
    Version,
    open_index,
)
from sessionette_ingest.originals.store import open_store
from sessionette_ingest.zstandard import zstd

_PLAIN_NAME = re.compile(r"\w[\w.-]*\.zst", re.ASCII)
_LONGEST_ID = 200


def totals(folder: Path) -> dict[str, int]:
    """Count the kept files, and their bytes on disk and before compression."""
    with open_index(folder) as index:
        row = index.connection.execute(
            "select count(distinct path), total(stored_size), total(size) from versions"
        ).fetchone()
    return dict(zip(("files", "size_bytes", "expanded_bytes"), map(int, row), strict=True))


def faults(folder: Path) -> list[str]:
    """Read every original, and describe each that is damaged."""
    try:
        with open_index(folder) as index:
            return [fault for _, fault in _damaged(index)]
    except DamagedOriginalError as error:
        return [str(error)]


def set_damaged_aside(folder: Path) -> list[str]:
    """Take damaged originals out of use, but leave their bytes. Returns the paths they were of."""
    if not folder.exists():
        return []
    with open_store(folder) as store:
        damaged = [version for version, _ in _damaged(store.index)]
        with store.changing():
            for version in damaged:
                with suppress(FileNotFoundError):
                    (folder / version.name).replace(folder / f"{version.name}.damaged")
                store.drop(version)
    return [version.path for version in damaged]


def copy(source: Path, target: Path) -> None:
    """Give `target` each original that it lacks or has damaged. `source` may be in use."""
    if not (source / INDEX_NAME).exists():
        return
    with open_index(source) as theirs, open_store(target) as store:
        sound = {v.name for v in store.index.versions()} - {
            v.name for v, _ in _damaged(store.index)
        }
        # A writer may put a new file in the place of one meanwhile, so look until none is new.
        while wanted := [version for version in theirs.versions() if version.name not in sound]:
            sound.update(version.name for version in wanted)
            with store.changing():
                for version in (v for v in wanted if _PLAIN_NAME.fullmatch(v.name)):
                    with suppress(FileNotFoundError):
                        shutil.copy(source / version.name, store.staging / "part")
                        store.add(version, store.staging / "part")
        with store.changing():
            for table, marks in (("sidecars", "?, ?"), ("subjects", "?, ?, ?")):
                links = theirs.connection.execute(f"select * from {table}").fetchall()
                store.index.connection.executemany(
                    f"insert or ignore into {table} values ({marks})", links
                )


def erase(folder: Path, keys: Collection[int], session_ids: Collection[str]) -> list[str]:
    """Delete every original that holds text of these sessions, or of those with these keys.

    Where the index cannot tell what a file holds, it goes if it names one of them. Returns the
    paths of the transcripts that are no longer kept.
    """
    if not folder.exists():
        return []
    with open_store(folder) as store:
        index = store.index
        unknown = (version for path in index.without_sessions() for version in index.versions(path))
        naming = [v.path for v in unknown if _may_name(folder / v.name, session_ids)]
        transcripts = [*index.concerning(keys), *naming]
        store.remove(transcripts)
        indexed = {version.name for version in index.versions()}
        for path in folder.glob("*.zst*"):
            if path.name not in indexed and _may_name(path, session_ids):
                path.unlink()
    return transcripts


def _damaged(index: OriginalsIndex) -> Iterator[tuple[Version, str]]:
    for version in index.versions():
        try:
            for _ in version.chunks(index.folder):
                pass
        except DamagedOriginalError as error:
            if version in index.versions(version.path):  # else a writer has just replaced it
                yield version, str(error)


def _may_name(path: Path, session_ids: Iterable[str]) -> bool:
    """Tell whether a compressed file holds one of the ids, or is too damaged to tell."""
    ids, tail = [session_id.encode() for session_id in session_ids], path.name.encode()
    try:
        with zstd.open(path) as file:
            while chunk := file.read(CHUNK_BYTES):
                text = tail + chunk
                if any(session_id in text for session_id in ids):
                    return True
                tail = text[-_LONGEST_ID:]
    except (OSError, EOFError, zstd.ZstdError):
        return True
    return False
