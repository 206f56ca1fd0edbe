"""Traces a fork's copied records back through the files of the sessions that it descends from.

A copy names only the record that it was made from, and nothing in it identifies the first one:
forking restamps the last record, and unrelated runs can send one text in one millisecond.
"""

import re
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.claude.shapes import ForkedFrom

_PLAIN_NAME = re.compile(r"[0-9a-fA-F-]{36}")
_SUFFIXES = (".jsonl", ".jsonl.gz", ".jsonl.zst")


class _Link(Struct, rename="camel"):
    """A record's uuid, and the record that it was copied from."""

    uuid: str | None = None
    forked_from: ForkedFrom | None = None


class Ancestors:
    """The transcripts in one folder, read as needed to trace copied records."""

    def __init__(self, folder: Path, log: ReadLog) -> None:
        self._folder = folder
        self._log = log
        self._sources: dict[str, dict[str | None, ForkedFrom | None]] = {}  # by session and uuid

    def former_uuids(self, source: ForkedFrom | None) -> list[str]:
        """Return the uuids that a record had in earlier sessions, newest first."""
        uuids: list[str] = []
        passed: set[str] = set()  # edited files can form a cycle
        while source and source.message_uuid:
            if source.message_uuid not in uuids:  # some forks keep it
                uuids.append(source.message_uuid)
            session_id = source.session_id or ""
            if session_id in passed:
                break
            passed.add(session_id)
            if session_id not in self._sources:
                self._sources[session_id] = self._read(session_id)
            source = self._sources[session_id].get(source.message_uuid)
        return uuids

    def _read(self, session_id: str) -> dict[str | None, ForkedFrom | None]:
        """Return where each record of a session was copied from, by the record's uuid."""
        if not _PLAIN_NAME.fullmatch(session_id):
            return {}
        links: list[_Link] = []
        paths = [self._folder / f"{session_id}{suffix}" for suffix in _SUFFIXES]
        with suppress(OSError, UnreadableError):  # reported when that file is read for itself
            if path := next(filter(Path.is_file, paths), None):
                jsonl.read(path, _Link, lambda link, _: links.append(link), ReadLog())
            else:
                # Read the fork again if this file appears, but not if one is deleted.
                for path in paths:
                    self._log.consult(path, is_shared=True)
        return {link.uuid: link.forked_from for link in links}
