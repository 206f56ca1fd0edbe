"""Reads OpenClaw's files: logs, the list of sessions beside them, and idle sessions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.compression import open_bytes
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.openclaw import INDEX
from sessionette_ingest.readers.openclaw.log import Listing, OpenClawLog
from sessionette_ingest.readers.pi.shapes import Entry
from sessionette_ingest.records import Annotation, Record, TitleRank


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session in a log, whether it is current, reset or deleted."""
    name = path.name.partition(".jsonl")[0]
    session_id = argument(log.head[0], "id") if log.head[0].get("type") == "session" else name
    session_log = OpenClawLog(name, _listing(log.home_of(path), session_id or name), log)
    jsonl.read(path, Entry, session_log.take, log)
    return session_log.records()


def read_cold(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session in a file of rows that were moved out of the database."""
    session_log = OpenClawLog(argument(log.head[0], "sessionId") or path.name, Listing(), log)

    def take(record: dict[str, Any], place: Place) -> None:
        if record.get("kind") == "event":
            session_log.take_row(
                argument(record.get("row"), "event_json") or "", place.position - 1
            )

    jsonl.read(path, dict[str, Any], take, log)
    return session_log.records()


def read_titles(path: Path) -> Iterator[Annotation]:
    """Yield the titles in the list of sessions."""
    for entry in jsonl.document(path, dict[str, Any]).values():
        if session_id := argument(entry, "sessionId"):
            yield from titles(session_id, argument(entry, "label"), argument(entry, "displayName"))


def titles(session_id: str, label: str | None, display_name: str | None) -> Iterator[Annotation]:
    """Yield the name that a session was given, and the one that OpenClaw shows for want of it."""
    if label:
        yield Annotation(session_id, "title", label, "label", TitleRank.NAMED)
    if display_name:
        yield Annotation(session_id, "title", display_name, "display", TitleRank.GENERATED)


def _index(folder: Path) -> dict[str, Any]:
    # It is not consulted: it changes with every message, and lists a session before its log exists.
    return jsonl.sidecar(folder / INDEX, dict[str, Any], ReadLog()) or {}


def _listing(path: Path, session_id: str) -> Listing:
    for key, entry in _index(path.parent).items():
        if argument(entry, "sessionId") == session_id:
            spawner = argument(entry, "spawnedBy")
            parent_id = spawner and _parent_id(path.parent, spawner, key)
            return Listing(key=key, is_current=path.suffix == ".jsonl", parent_id=parent_id)
    return Listing()


def _parent_id(folder: Path, spawner: str, key: str) -> str | None:
    """Return the id of the session that spawned the subagent with this key.

    The list names only the chat, and that may have been reset since.
    """
    agent = "".join(spawner.split(":")[1:2])
    if re.fullmatch(r"[\w-]+", agent):
        folder = folder.parent.with_name(agent) / "sessions"
    current = argument(_index(folder).get(spawner), "sessionId")
    for earlier in sorted(folder.glob("*.jsonl.reset.*"), reverse=True):
        with suppress(OSError, UnreadableError), open_bytes(earlier) as file:
            if any(b"childSessionKey" in line and key.encode() in line for line in file):
                return earlier.name.partition(".jsonl")[0]
    return current
