"""MEMORY/STATE: session names, and the short-lived rows that tie work to Claude Code sessions."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.pai import items
from sessionette_ingest.records import Annotation, Record, TitleRank


class _Row(Struct):
    """One work item in a state file."""

    task: str | None = None
    name: str | None = field(default=None, name="sessionName")
    session_id: str | None = field(default=None, name="sessionUUID")
    phase: str | None = None
    progress: str | None = None
    effort: str | None = None
    started: str | None = None
    updated: str | None = field(default=None, name="updatedAt")


class _Snapshot(Struct):
    """The `work.json` file, with a row for each slug."""

    sessions: dict[str, Any] = {}


class _Event(Struct):
    """One line of `work-events.jsonl`, which sets fields of a row."""

    slug: str
    fields: dict[str, Any] = {}


def names(path: Path) -> Iterator[Record]:
    """Yield a title for each session in `session-names.json`."""
    for session_id, name in jsonl.document(path, dict[str, Any]).items():
        if isinstance(name, str):
            yield Annotation(session_id, "title", name, path.name, TitleRank.NAMED)


def snapshot(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the records of the work items in `work.json`."""
    return _records(jsonl.document(path, _Snapshot).sessions, path.name, log)


def events(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the records of the work items in `work-events.jsonl`.

    Deletions are ignored: the rows that expired are the ones worth keeping.
    """
    rows: dict[str, dict[str, Any]] = defaultdict(dict)
    jsonl.read(path, _Event, lambda event, _: rows[event.slug].update(event.fields), log)
    return _records(rows, path.name, log)


def _records(rows: dict[str, Any], origin: str, log: ReadLog) -> Iterator[Record]:
    for slug, fields in rows.items():
        if fields and not slug.startswith("__"):  # `__pulse_strip` holds ratings
            try:
                yield from _item(slug, msgspec.convert(fields, _Row), origin)
            except msgspec.ValidationError as error:
                log.bad_line(None, f"{slug}: unexpected shape ({error})")


def _item(slug: str, row: _Row, origin: str) -> Iterator[Record]:
    updated = times.timestamp(row.updated) or times.timestamp(row.started)
    recency = int(datetime.fromisoformat(updated).timestamp()) if updated else 0
    item = items.session(slug, "\n\n".join(filter(None, (row.task, slug))), updated, line=None)
    yield from items.annotations(
        item, {**msgspec.structs.asdict(row), "slug": slug}, origin, recency
    )
    if row.session_id:
        item.parent_id, item.relation = row.session_id, "work_item"
        yield Annotation(row.session_id, "work_item", item.id, item.id, recency)
        yield Annotation(row.session_id, "title", row.name or "", origin, TitleRank.NAMED - 1)
    yield item
