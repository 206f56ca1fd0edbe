"""Redacts what is read from one archive: whole sessions, or the rows of a query."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from itertools import islice
from typing import Any

from msgspec.structs import replace

from sessionette.db import sql
from sessionette.sharing.redaction.detecting import Detector, Policy
from sessionette.sharing.redaction.redactor import Redactor
from sessionette.sharing.redaction.report import Place, RedactionReport
from sessionette_ingest.archive.replay import NAMING_A_SESSION, Replayed
from sessionette_ingest.records import (
    Annotation,
    Completeness,
    Entry,
    Message,
    Session,
    ToolCall,
    Usage,
)

# Every field that holds a transcript's text, but for ids. The rest are numbers or our words.
_TEXT_FIELDS = {
    Session: ("cwd", "agent_type"),
    Message: ("text", "model", "branch"),
    ToolCall: (
        "tool",
        "call_id",
        "input",
        "command",
        "files",
        "output",
        "patch",
        "workdir",
        "branch",
    ),
    Usage: ("model", "branch", "tier"),
}
_ROWS_AT_ONCE = 500


class Redaction:
    """Redacts sessions and rows of one archive, and keeps a report of what it replaced.

    It first scans the whole archive, since one session can give away another's secret.
    """

    def __init__(self, connection: sqlite3.Connection, policy: Policy) -> None:
        self._policy = policy
        self._detector = Detector(policy)
        self._redactor = Redactor(self._detector.in_archive(connection))
        self.report = RedactionReport()

    def name(self, text: str) -> str:
        """Redact a title or other label, without counting it in the report."""
        self._redactor.on_replace = lambda replacement: None
        return self._redactor.text(text)

    def apply(self, replayed: Replayed) -> None:
        """Redact a session in place, and note each replacement in the report."""
        session, session_id, redactor = replayed.session, replayed.session.id, self._redactor
        redactor.on_replace = self.report.note
        for record in (*session.entries, *session.usage, session):
            seq = record.position if isinstance(record, Entry) else None
            files = record.files if isinstance(record, ToolCall) else ()
            self.report.place = Place(session_id, seq, files)
            for name in _TEXT_FIELDS[type(record)]:
                if (value := getattr(record, name)) is not None:
                    setattr(record, name, redactor.value(value))
            if not isinstance(record, Session):
                record.grade = Completeness.redacted(record.grade)
        for request in session.usage:
            request.limits = []  # they tell of the whole account, not of this session
        session.id = self.id_of(session.id)
        session.parent_id = session.parent_id and self.id_of(session.parent_id)
        replayed.annotations = list(map(self._annotation, replayed.annotations))
        replayed.is_redacted, session.resume = True, []
        replayed.host = None if self._policy.identities else redactor.value(replayed.host)

    def id_of(self, session_id: str) -> str:
        """Return a session's id as it is after redaction.

        An id that changes gets a hash added, or two that became the same marker would be one
        session.
        """
        redacted = self._redactor.text(session_id)
        if redacted == session_id:
            return session_id
        return f"{redacted}-{blake2b(session_id.encode(), digest_size=8).hexdigest()}"

    def _annotation(self, annotation: Annotation) -> Annotation:
        text = self._redactor.text
        value = (
            self.id_of(annotation.value)
            if annotation.name in NAMING_A_SESSION
            else text(annotation.value)
        )
        origin = value if annotation.origin == annotation.value else text(annotation.origin)
        subject = self.id_of(annotation.subject)
        return replace(
            annotation, subject=subject, name=text(annotation.name), value=value, origin=origin
        )

    def result(self, result: sql.Result) -> sql.Result:
        """Return a query's result with its column names and rows redacted."""
        return sql.Result(list(map(self.name, result.columns)), self._rows(result))

    def _rows(self, result: sql.Result) -> Iterator[Sequence[Any]]:
        self._redactor.on_replace = self.report.note
        while rows := list(islice(result.rows, _ROWS_AT_ONCE)):
            cells = (cell for row in rows for cell in row if isinstance(cell, str | bytes))
            texts = (cell.encode() if isinstance(cell, str) else cell for cell in cells)
            self._redactor.learn(self._detector.in_texts(texts))  # a query can compute text
            yield from ([self._cell(cell) for cell in row] for row in rows)

    def _cell(self, cell: Any) -> Any:
        """Redact one value of a row. JSON stays valid, and a blob is treated as text."""
        if isinstance(cell, bytes):
            with suppress(UnicodeDecodeError):
                return self._redactor.text(cell.decode()).encode()
            return self._redactor.text(cell.decode("latin-1")).encode("latin-1")
        if not isinstance(cell, str):
            return cell
        if cell.startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                value = json.loads(cell)
                redacted = self._redactor.value(value)
                if redacted != value:
                    cell = json.dumps(redacted, ensure_ascii=False, separators=(",", ":"))
        return self._redactor.text(cell)
