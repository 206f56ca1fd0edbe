"""Measures, verifies, copies and erases originals."""

import re
import shutil
from collections.abc import Collection, Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sessionette_ingest.originals import INDEX_NAME
from sessionette_ingest.originals.index import (
    CHUNK_BYTES,
    DamagedOriginalError,
    OriginalsIndex,
    Version,
    is_sound,
    open_index,
)
from sessionette_ingest.originals.store import OriginalsStore, open_store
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
    if not (folder / INDEX_NAME).exists() and any(folder.glob("*.zst")):
        return [f"{folder} has lost its index."]
    try:
        with open_index(folder) as index:
            if not is_sound(index.connection):
                return [f"{folder / INDEX_NAME} is damaged."]
            return [fault for _, fault in _damaged(index)]
    except DamagedOriginalError as error:
        return [str(error)]


def mend(folder: Path) -> list[str]:
    """Make a damaged index anew, and set damaged originals aside. Returns whose those were."""
    if not folder.exists():
        return []
    if not _has_sound_index(folder):
        (folder / INDEX_NAME).unlink(missing_ok=True)
    with open_store(folder) as store:
        store.adopt_strays()
        damaged = [version for version, _ in _damaged(store.index)]
        with store.changing():
            for version in damaged:
                store.set_aside(version)
    return [version.path for version in damaged]


def copy(source: Path, target: Path) -> list[str]:
    """Give `target` each original that it lacks or has damaged. `source` may be in use.

    Returns the paths of the files whose originals are damaged in `target` all the same.
    """
    if not source.exists():
        return []
    mend(target)
    with open_store(target) as store:
        if _has_sound_index(source):
            missing = _copy_indexed(source, store)
        else:
            missing = []
            for file in source.glob("*.zst"):
                if not (target / file.name).exists():
                    shutil.copy(file, target)
    return sorted({*missing, *mend(target)})


def at_stake(folder: Path, keys: Collection[int]) -> list[str]:
    """List the transcripts that `erase` is known to delete for the sessions with these keys."""
    with open_index(folder) as index:
        return index.concerning(keys)


def erase(
    folder: Path, keys: Collection[int], session_ids: Collection[str], read: Container[str]
) -> list[str]:
    """Delete every original that holds text of these sessions, or of those with these keys.

    `read` has the names of those that the archive has read. Where it or the index cannot tell what
    a file holds, that goes if it names one of the sessions. Returns the transcripts that went.
    """
    if not folder.exists():
        return []
    with open_store(folder) as store:
        index, opaque = store.index, set(store.index.without_sessions())
        unknown = (
            v for v in index.versions() if v.source and (v.path in opaque or v.name not in read)
        )
        naming = [v.path for v in unknown if _names_any(folder / v.name, session_ids)]
        transcripts = list(dict.fromkeys([*index.concerning(keys), *naming]))
        store.remove(transcripts)
        for path in store.strays():
            if _names_any(path, session_ids):
                path.unlink()
    return transcripts


def _has_sound_index(folder: Path) -> bool:
    try:
        with open_index(folder) as index:
            return (folder / INDEX_NAME).exists() and is_sound(index.connection)
    except DamagedOriginalError:
        return False


def _copy_indexed(source: Path, store: OriginalsStore) -> list[str]:
    """Copy what an index lists. Returns the paths of the versions whose file is missing."""
    done, missing = {version.name for version in store.index.versions()}, []
    with open_index(source) as theirs:
        # A writer may put a new file in the place of one meanwhile, so look until none is new.
        while wanted := [version for version in theirs.versions() if version.name not in done]:
            done.update(version.name for version in wanted)
            with store.changing():
                for version in (v for v in wanted if _PLAIN_NAME.fullmatch(v.name)):
                    try:
                        shutil.copy(source / version.name, store.staging / "part")
                        store.add(version, store.staging / "part")
                    except FileNotFoundError:
                        missing.append(version)
        with store.changing():
            for table, marks in (("sidecars", "?, ?"), ("subjects", "?, ?, ?")):
                links = theirs.connection.execute(f"select * from {table}").fetchall()
                store.index.connection.executemany(
                    f"insert or ignore into {table} values ({marks})", links
                )
        return [version.path for version in missing if version in theirs.versions(version.path)]


def _damaged(index: OriginalsIndex) -> Iterator[tuple[Version, str]]:
    for version in index.versions():
        try:
            for _ in version.chunks(index.folder):
                pass
        except DamagedOriginalError as error:
            if version in index.versions(version.path):  # else a writer has just replaced it
                yield version, str(error)


def _names_any(path: Path, session_ids: Iterable[str]) -> bool:
    """Tell whether one of the ids is in a compressed file's name, or in what can be read of it."""
    ids, text = [session_id.encode() for session_id in session_ids], path.name.encode()
    with suppress(OSError, EOFError, zstd.ZstdError), zstd.open(path) as file:
        while not any(name in text for name in ids) and (chunk := file.read1(CHUNK_BYTES)):
            text = text[-_LONGEST_ID:] + chunk
    return any(name in text for name in ids)
