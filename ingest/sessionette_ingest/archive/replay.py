"""Reads an archive back as records, to write them into another. Every value is checked."""

import sqlite3
from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from sessionette_ingest import times
from sessionette_ingest.archive import rows, stored_text
from sessionette_ingest.archive.batch import Batch
from sessionette_ingest.archive.derived import session_metadata
from sessionette_ingest.archive.pricing import Cost
from sessionette_ingest.archive.provenance import Origin, Provenance
from sessionette_ingest.archive.rows import MESSAGES, TOOL_CALLS, USAGE, Table
from sessionette_ingest.records import (
    Annotation,
    Completeness,
    Item,
    Message,
    Relation,
    Session,
    StoredKey,
    ToolCall,
    Usage,
)

T = TypeVar("T")
ItemT = TypeVar("ItemT", bound=Item)

NAMING_A_SESSION = ("linked", "resumes", "work_item")  # annotations whose value is an id
_DERIVED = ("program", "file_path", "input_text")
_LARGEST = 2**45  # so that sums still fit SQLite's integers
_HEAD = """
    select id, number, source, host, standing, cwd, prompts_only,
        _stated.parent_id, _stated.relation, _stated.agent_type, resume
    from sessions join _stated on session_id = id where id = :id
"""
# What a session owns, and what it holds a copy of. A row with a claim takes its place from it.
_ROWS = """
    select session_id as owner, false as inherited, key, grade, {content}, {place} from {table}
    where session_id = :id and key not in (select key from _copies where session_id = :id)
    union all
    select item.session_id, inherited, key, grade, {content}, {claimed_place}
    from _copies as copy cross join {table} as item using (key)
    where copy.session_id = :id and table_name = '{table}'
"""
# The target works out an agent's figure, or the lack of any, for itself.
_COSTS = f"""
    select key, {", ".join(Cost._fields)} from usage
    where session_id = :id and cost_source in ('config', 'list')
"""


class _CarriedCost(Struct):
    """A request's cost, as the archive that is being read has it."""

    key: int
    cost_usd: Annotated[float, Meta(ge=0, lt=_LARGEST)]
    cost_source: Literal["config", "list"]
    cost_is_lower_bound: bool


class _Head(Struct):
    """A session's own columns, apart from its rows."""

    id: str
    number: int
    source: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_-]*\Z")]
    host: str | None
    standing: int
    cwd: str | None
    prompts_only: bool
    parent_id: str | None
    relation: Relation | None
    agent_type: str | None
    resume: str


class Replayed(Struct):
    """One session read back from an archive, with its annotations."""

    session: Session
    source: str
    host: str | None
    is_redacted: bool
    annotations: list[Annotation]  # of each name, the last is the one that counts
    owners: dict[str, str]  # by key, for the rows that another session owns
    costs: dict[int, Cost]  # of its requests, by key

    def write(self, changes: Batch, has_twin: bool = False) -> None:
        """Add the session and its annotations to a batch, as merged or as redacted."""
        standing = Provenance.REDACTED if self.is_redacted else Provenance.MERGED
        prepared = rows.prepare(self.session, self.source, _refuse)
        prepared.has_twin = has_twin
        changes.add_session(prepared, Origin(standing, stored_text.label(self.host)), self.costs)
        for annotation in self.annotations:
            changes.add_annotation(rows.prepare_annotation(annotation, self.source), standing)


def session_ids(connection: sqlite3.Connection) -> list[str]:
    """List the ids of all sessions, in the order in which they were added."""
    return [name for (name,) in connection.execute("select id from sessions order by number")]


def read(connection: sqlite3.Connection, session_id: str) -> Replayed:
    """Read one session back. Raise ValueError for anything that our writer would not store."""
    row = next(_dicts(connection, _HEAD, session_id), None)
    if row is None:
        raise ValueError("it has no known origin")
    head = _checked(row, _Head)

    def keys(query: str) -> list[str]:
        return [StoredKey(key) for (key,) in connection.execute(query, [head.number])]

    owners: dict[str, str] = {}

    def items(table: Table, shape: type[ItemT]) -> Iterator[ItemT]:
        for row in _dicts(connection, _statement(table), session_id):
            item = _item(row, shape)
            if row["owner"] != session_id:
                owners[item.key] = row["owner"]
            yield item

    session = Session(
        id=head.id,
        cwd=head.cwd,
        parent_id=head.parent_id,
        relation=head.relation,
        agent_type=head.agent_type,
        resume=msgspec.json.decode(head.resume, type=list[str]),
        prompts_only=head.prompts_only,
    )
    session.entries = [*items(MESSAGES, Message), *items(TOOL_CALLS, ToolCall)]
    session.entries.sort(key=lambda entry: entry.position)
    session.usage = list(items(USAGE, Usage))
    session.superseded = keys("select key from _superseded where session_number = ?")
    session.aliases = keys(
        "select subject_key from _aliases where session_number = ? order by position"
    )
    said = session_metadata.ANNOTATIONS.format(columns="subject, name, value, origin, rank, quotes")
    annotations = list(map(_annotation, _dicts(connection, said, session_id)))
    is_redacted = head.standing == Provenance.REDACTED
    carried = (_checked(row, _CarriedCost) for row in _dicts(connection, _COSTS, session_id))
    costs = {c.key: Cost(c.cost_usd, c.cost_source, c.cost_is_lower_bound) for c in carried}
    return Replayed(session, head.source, head.host, is_redacted, annotations, owners, costs)


def _statement(table: Table) -> str:
    place = [column for column in table.place if column not in ("file_id", "line")]
    return _ROWS.format(
        table=table.name,
        content=", ".join(column for column in table.content if column not in _DERIVED),
        place=", ".join(place).replace("seq", "seq as position"),
        claimed_place=", ".join(f"copy.{column}" for column in place),
    )


def _dicts(connection: sqlite3.Connection, query: str, session_id: str) -> Iterator[dict[str, Any]]:
    cursor = connection.execute(query, {"id": session_id})
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _item(row: dict[str, Any], shape: type[ItemT]) -> ItemT:
    """Convert a row to a message, call or usage record, and check its values."""
    key, row["key"] = StoredKey(row["key"]), ""
    if shape is ToolCall:
        row["input"] = row["input"] and msgspec.json.decode(str(row["input"]))
        for column in ("files", "patch"):
            row[column] = msgspec.json.decode(str(row[column] or "{}"))
    elif shape is Usage:
        row["limits"] = msgspec.json.decode(str(row["limits"] or "[]"))
    item = _checked(row, shape)
    counts = (
        [name for name in USAGE.content if name.endswith("_tokens")]
        if shape is Usage
        else ["position"]
    )
    if not all(0 <= getattr(item, name) < _LARGEST for name in counts):
        raise ValueError(f"a number among {', '.join(counts)} is out of range")
    item.key, item.timestamp = key, times.timestamp(item.timestamp)
    item.grade = min(item.grade, Completeness.WHOLE)
    return item


def _annotation(row: dict[str, Any]) -> Annotation:
    quotes = row.pop("quotes")
    return msgspec.structs.replace(_checked(row, Annotation), quotes=quotes and StoredKey(quotes))


def _checked(row: dict[str, Any], shape: type[T]) -> T:
    return msgspec.convert(row, shape, strict=False)  # SQLite has 0 and 1 for booleans


def _refuse(line: int | None, cause: str) -> None:
    raise ValueError(cause)
