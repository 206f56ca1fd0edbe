"""Redacts what is read from one archive: whole sessions, or the rows of a query."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec.structs import replace

from sessionette import sql
from sessionette.redaction.detecting import Detector, Policy
from sessionette.redaction.redactor import Redactor
from sessionette.redaction.report import Report
from sessionette_ingest.archive.replay import Replayed
from sessionette_ingest.records import Entry, Message, Session, ToolCall, Usage

# Every field that holds a transcript's text. The others hold numbers, times or words of ours.
_TEXT_FIELDS = {
    Session: ("id", "cwd", "parent_id", "agent_type"),
    Message: ("text", "model", "branch"),
    ToolCall: ("tool", "call_id", "input", "command", "files", "output", "branch"),
    Usage: ("model", "branch"),
}
_ROWS_AT_ONCE = 500


class Redaction:
    """It learns from the whole archive, since one session can give away another's secret."""

    def __init__(self, connection: sqlite3.Connection, policy: Policy) -> None:
        self._policy = policy
        self._detector = Detector(policy)
        self._redactor = Redactor(self._detector.in_archive(connection))
        self.report = Report()

    def name(self, text: str) -> str:
        """Without counting it in the report."""
        self._redactor.on_replace = lambda finding: None
        return self._redactor.text(text)

    def apply(self, replayed: Replayed) -> None:
        session, session_id, redactor = replayed.session, replayed.session.id, self._redactor
        redactor.on_replace = self.report.note
        for record in (*session.entries, *session.usage, session):
            self.report.place = session_id, record.position if isinstance(record, Entry) else None
            for name in _TEXT_FIELDS[type(record)]:
                if (value := getattr(record, name)) is not None:
                    setattr(record, name, redactor.value(value))
            if not isinstance(record, Session) and record.grade % 10 == 0:
                record.grade -= 1
        names = ("subject", "name", "value", "origin")
        replayed.annotations = [
            replace(said, **{name: redactor.text(getattr(said, name)) for name in names})
            for said in replayed.annotations
        ]
        replayed.is_redacted, session.resume = True, []
        replayed.host = None if self._policy.identities else redactor.value(replayed.host)

    def result(self, result: sql.Result) -> sql.Result:
        return sql.Result(list(map(self.name, result.columns)), self._rows(result))

    def _rows(self, result: sql.Result) -> Iterator[Sequence[Any]]:
        self._redactor.on_replace = self.report.note
        while rows := list(islice(result.rows, _ROWS_AT_ONCE)):
            texts = (cell.encode() for row in rows for cell in row if isinstance(cell, str))
            self._redactor.learn(self._detector.in_texts(texts))  # a query can compute text
            yield from ([self._cell(cell) for cell in row] for row in rows)

    def _cell(self, cell: Any) -> Any:
        """JSON stays valid. A blob is redacted as the text that it may be."""
        if isinstance(cell, bytes):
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
