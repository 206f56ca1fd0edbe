"""Reads the files of one session each: the agent's JSON snapshots, and the gateway's logs."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers import databases, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.compression import open_bytes
from sessionette_ingest.readers.hermes import DATABASE, HermesReader, copies
from sessionette_ingest.readers.hermes.conversation import Conversation
from sessionette_ingest.readers.hermes.shapes import Row, Snapshot
from sessionette_ingest.records import Annotation, Record, Session

_OPENING_BYTES = 2000
_SIGNS = [re.compile(rf'"{name}"\s*:'.encode()) for name in ("session_id", "session_start")]
_HAS_AS_MANY = "select 1 from messages where session_id = ? limit 1 offset ? - 1"


def is_snapshot(path: Path) -> bool:
    """Tell a snapshot by the keys that come first in it."""
    with open_bytes(path) as file:
        opening = file.read(_OPENING_BYTES).replace(b"\0", b"")
    return all(sign.search(opening) for sign in _SIGNS)


def read_file(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the file's session, unless the database has all of it, with its times and tokens."""
    snapshot = _of_log(path, log) if path.suffix == ".jsonl" else jsonl.document(path, Snapshot)
    rows = []
    for number, message in enumerate(snapshot.messages, 1):
        try:
            rows.append(msgspec.convert(message, Row))
        except msgspec.ValidationError as error:
            log.bad_line(None, f"message {number}: {error}")
    home = log.home_of(path).parent.parent
    count = sum(row.role in ("user", "assistant", "tool") for row in rows)
    database = home / DATABASE
    if not log.hides(database) and databases.has_row(
        database, _HAS_AS_MANY, snapshot.session_id, count
    ):
        return
    session = Session(id=snapshot.session_id, cwd=argument(snapshot.model_config, "cwd"))
    session.resume = HermesReader.resume_in(home, session.id)
    started = times.local(snapshot.session_start or "")
    if (
        Conversation(session, snapshot.model, started, log)
        .take(copies.without_copies(rows))
        .entries
    ):
        yield session
        yield Annotation(session.id, "token_note", "Hermes's session files record no tokens.")


def _of_log(path: Path, log: ReadLog) -> Snapshot:
    records = [record for _, record in jsonl.read_json_lines(path, log)]
    models = (argument(each, "model") for each in records if each.get("role") == "session_meta")
    return Snapshot(path.stem, records, next(models, None))
