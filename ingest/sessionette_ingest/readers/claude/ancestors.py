"""Traces a fork's copied records back through the files of the sessions that it descends from.

A copy names only the record that it was made from, and nothing in it identifies the first one:
forking restamps the last record, and unrelated runs can send one text in one millisecond.
"""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from sessionette_ingest import file_states
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.claude import costs
from sessionette_ingest.readers.claude.shapes import Body, ForkedFrom, Line

T = TypeVar("T")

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
                self._sources[session_id] = self._links(session_id)
            source = self._sources[session_id].get(source.message_uuid)
        return uuids

    def cost_at_fork(self, parent_id: str, responses: Collection[str]) -> costs.CostState | None:
        """Return what the parent had cost when a fork copied the responses with these ids."""
        state: costs.CostState | None = None
        uncopied, has_gone_on = set(responses), False

        def take(line: Line) -> None:
            nonlocal state, has_gone_on
            if line.type == "assistant" and isinstance(line.message, Body):
                has_gone_on |= state is not None and line.message.id not in responses
                uncopied.discard(line.message.id or "")
            elif line.type == "cost-state" and not (uncopied or has_gone_on):
                state = costs.cost_state(line, until="")

        if self._read(parent_id, Line, take) and state is None:
            self._watch(parent_id)  # it may still be written
        return state

    def _links(self, session_id: str) -> dict[str | None, ForkedFrom | None]:
        """Return where each record of a session was copied from, by the record's uuid."""
        links: list[_Link] = []
        self._read(session_id, _Link, links.append)
        return {link.uuid: link.forked_from for link in links}

    def _read(self, session_id: str, shape: type[T], take: Callable[[T], None]) -> bool:
        """Give each record of a session to `take`, and return whether it has a file."""
        with suppress(OSError, UnreadableError):  # reported when that file is read for itself
            if path := next(filter(Path.is_file, self._paths(session_id)), None):
                self._log.glanced_at[str(path)] = file_states.of_path(str(path))
                jsonl.read(path, shape, lambda record, _: take(record), ReadLog())
                return True
            # Read the fork again if this file appears, but not if one is deleted.
            self._watch(session_id)
        return False

    def _watch(self, session_id: str) -> None:
        for path in self._paths(session_id):
            self._log.consult(path, is_shared=True)

    def _paths(self, session_id: str) -> list[Path]:
        suffixes = _SUFFIXES if _PLAIN_NAME.fullmatch(session_id) else ()
        return [self._folder / f"{session_id}{suffix}" for suffix in suffixes]
