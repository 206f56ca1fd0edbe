"""Finds the originals that a newer reader has yet to read, and lays them out for it."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sessionette_ingest import discovery, file_states
from sessionette_ingest.archive.files import storable
from sessionette_ingest.archive.keys import subject_key
from sessionette_ingest.discovery import Exclusions, File
from sessionette_ingest.originals.index import OriginalsIndex, Version
from sessionette_ingest.originals.staging import Stager
from sessionette_ingest.readers import all_readers

_PATHS_IN_USE = """
    select path from source_files where id in (
        select file_id from messages union select file_id from tool_calls
        union select file_id from _copies)
"""
# A fork's reader looks into the files of the sessions that it descends from.
_ANCESTORS = """
    with recursive line (id) as (
        select parent_id from sessions where path = ? and relation in ('fork', 'resume')
        union select parent_id from sessions join line using (id))
    select id from line where id is not null
"""


class KeptFile(File, frozen=True, order=True, gc=False):
    """An original to be read in place of the file that was at `path`."""

    version: Version
    neighbours: list[Version]  # its sidecars, and the transcripts that it was forked from
    # Whether its session's rows came from it. If not, it only adds what the archive lacks.
    is_authoritative: bool
    was_read_by_older_reader: bool


def unread(
    connection: sqlite3.Connection,
    index: OriginalsIndex,
    roots: Sequence[str],
    excluded: Exclusions,
    force: bool,
) -> list[KeptFile]:
    """List the originals that hold what no file does now, oldest first.

    `roots`, if there are any, narrow them to those from there. Unless `force` is set, those that
    the current reader has read are left out.
    """
    read_by = dict(connection.execute("select name, reader from _originals_read"))
    current = {reader.source: discovery.reader_version(reader.source) for reader in all_readers()}
    folders = tuple(os.path.join(root, "") for root in roots)
    versions = index.versions()
    latest = {version.path: version for version in versions}
    gone = {
        path
        for (path,) in connection.execute("select path from source_files where status = 'gone'")
    }
    wanted = [
        version
        for version in versions
        if version.source in current
        and (force or read_by.get(version.name) != current[version.source])
        and (not roots or (version.path + os.sep).startswith(folders))
        and version.path not in excluded
        and (
            version is not latest[version.path]
            or storable(version.path) in gone
            or discovery.is_absent(version.path)
        )
    ]
    in_use = {path for (path,) in connection.execute(_PATHS_IN_USE)} if wanted else set()

    def kept_file(version: Version) -> KeptFile:
        ancestors = connection.execute(_ANCESTORS, [storable(version.path)])
        forked_from = index.holding(subject_key(session_id) for (session_id,) in ancestors)
        return KeptFile(
            version.path,
            version.size,
            file_states.modified_in(version.state),
            version.state,
            version,
            [*index.sidecars(version.path), *forked_from],
            version is latest[version.path] and storable(version.path) in in_use,
            read_by.get(version.name) not in (None, current[version.source or ""]),
        )

    return list(map(kept_file, wanted))


def record_read(connection: sqlite3.Connection, versions: Iterable[Version]) -> None:
    """Record that the current readers have read these transcripts."""
    connection.executemany(
        "replace into _originals_read values (?, ?)",
        ((version.name, discovery.reader_version(version.source)) for version in versions),
    )


@contextmanager
def laid_out(file: KeptFile, stager: Stager) -> Iterator[Path]:
    """Expand an original and its neighbours in a temporary folder, which stands for the root."""
    with TemporaryDirectory(dir=stager.staging) as root:
        for version in (*file.neighbours, file.version):
            path = place_in(Path(root), version.path)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as expanded:
                expanded.writelines(version.chunks(stager.folder))
            os.utime(path, (file_states.modified_in(version.state),) * 2)
        yield Path(root)


def place_in(root: Path, path: str) -> Path:
    """Return where `path` is, when `root` stands for the root of its drive."""
    return root.joinpath(*Path(path).parts[1:])
