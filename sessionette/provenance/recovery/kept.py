"""What the kept originals say of files, beyond what the archive's rows hold."""

import sqlite3
from dataclasses import dataclass, field

from sessionette.db import sql
from sessionette.transcript.entries import StoredCall
from sessionette_ingest import originals, paths
from sessionette_ingest.originals.index import DamagedOriginalError, open_index
from sessionette_ingest.readers import reader_of
from sessionette_ingest.readers.file_texts import FileState

_TRANSCRIPT = """
    select source_files.path, tool_calls.source from tool_calls
    join source_files on source_files.id = file_id where session_id = ? and seq = ?
"""
_STRIPPED = (b"\\u001b", b"\\u001B", b"\\u0000")  # as JSON writes what the archive leaves out


@dataclass
class KeptTranscript:
    """The parts of one original that bear on files."""

    states: list[FileState] = field(default_factory=list)
    lines_with_escapes: list[bytes] = field(default_factory=list)

    def lost_escapes(self, call: StoredCall) -> bool:
        """Tell whether the archive left control characters out of a call."""
        name = (call.call_id or "").encode()
        return bool(name) and any(name in line for line in self.lines_with_escapes)


class Kept:
    """Reads each original at most once."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._folder = originals.folder_of(sql.path_of(connection))
        self._read: dict[str, KeptTranscript] = {}

    def holding(self, call: StoredCall) -> KeptTranscript:
        """Return the original that a call came from. One that is missing or damaged is empty."""
        row = self._connection.execute(_TRANSCRIPT, [call.session_id, call.seq]).fetchone()
        if row is None:
            return KeptTranscript()
        path, source = row
        if path not in self._read:
            try:
                self._read[path] = self._load(path, source)
            except DamagedOriginalError:
                self._read[path] = KeptTranscript()
        return self._read[path]

    def _load(self, path: str, source: str) -> KeptTranscript:
        with open_index(self._folder) as index:
            version, reader = index.latest(path), reader_of(source, path)
            sidecars = {paths.name(sidecar.path): sidecar for sidecar in index.sidecars(path)}
        if not version or not reader:
            return KeptTranscript()

        def sidecar(name: str) -> str | None:
            if name not in sidecars:
                return None
            return b"".join(sidecars[name].chunks(self._folder)).decode(errors="replace")

        lines = b"".join(version.chunks(self._folder)).split(b"\n")
        return KeptTranscript(
            list(reader.file_states(lines, sidecar)),
            [line for line in lines if any(code in line for code in _STRIPPED)],
        )
