"""Copies every readable row of a damaged archive into a new one, and says what it could not."""

import re
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlite_utils.db import Column, Database, Table

from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import schema
from sessionette_ingest.archive.binding import json_list
from sessionette_ingest.archive.derived import registry
from sessionette_ingest.archive.derived.commit_links import OF_A_COMMIT
from sessionette_ingest.archive.derived.vocabulary import VOCABULARIES
from sessionette_ingest.archive.pages import Pages
from sessionette_ingest.errors import SessionetteError

# Tables that only say what has been read. Without them, every file and original is read again.
_NOT_COPIED = ("_stamps", "_parts", "_originals_read", "_sqlite_migrations")
# Wholly derived, though `check` compares only some of their columns.
_REBUILT = ("turns", "waste", "edits", "_extensions", "_commits_made", "commit_calls")
_COLUMNS = "select name from pragma_table_info(?)"
_TYPES: dict[str, Any] = {"integer": int, "real": int | float, "text": bytes, "blob": bytes}

# Each gives rows back what they referred to, or drops the reference.
_REPAIRS = (
    """
    insert into sessions (id, source, number)
    select session_id, min(source),
        (select coalesce(max(number), 0) from sessions) + row_number() over (order by session_id)
    from (select session_id, source from messages union select session_id, source from tool_calls
          union select session_id, source from usage)
    where session_id not in (select id from sessions) group by session_id
    """,
    "update sessions set rowid = -number",
    "update sessions set rowid = number",
    # Format 1 had no other source of costs.
    "update usage set cost_source = 'list' where cost_usd is not null and cost_source is null",
    # As if merged, so that its transcript may say better.
    """
    insert or ignore into _stated (session_id, parent_id, relation, agent_type, resume, standing)
    select id, parent_id, relation, agent_type, arguments_of(resume_command), 1 from sessions
    """,
    *(
        f"delete from {table} where session_id not in (select id from sessions)"
        for table in ("_stated", "_copies")
    ),
    *(
        f"delete from {table} where session_number not in (select number from sessions)"
        for table in ("_aliases", "_superseded")
    ),
    *(
        f"update {table} set file_id = null where file_id not in (select id from source_files)"
        for table in ("messages", "tool_calls", "_copies")
    ),
    *(f"delete from {table} where hash not in (select hash from commits)" for table in OF_A_COMMIT),
    "delete from _clone_commits where clone_id not in (select id from _clones)",
    # The next `link` then finds lost commits again, and counts all surviving lines.
    "update _clones set tips = '', head = null",
)
# A session's stored counts tell how many of its entries have gone.
_INCOMPLETE = """
    select * from (
        select id, message_count + tool_call_count
            - (select count(*) from messages where session_id = sessions.id)
            - (select count(*) from tool_calls where session_id = sessions.id) as lost
        from sessions)
    where lost > 0 order by lost desc, id
"""


@dataclass
class Salvage:
    """What was saved of a damaged archive, and what was not."""

    copied: dict[str, int] = field(default_factory=dict)  # rows, by table
    # By table, the rows that could not be read. None where even their number is unknown.
    lost: dict[str, int | None] = field(default_factory=dict)
    incomplete_sessions: dict[str, int] = field(default_factory=dict)  # entries lost, by id


class _Table:
    """One table of the new archive, which takes only rows that have its shape."""

    def __init__(self, table: Table) -> None:
        self.name, self.key = table.name, table.pks
        self._table = table
        self._columns = table.columns
        key_types = [column.type.lower() for column in self._columns if column.is_pk]
        self._is_keyed_by_rowid = key_types == ["integer"]
        self.names = [column.name for column in self._columns]
        # Only such a table's records are in table pages, where their shape tells whose they are.
        self.has_rowid = "without rowid" not in table.schema.lower()

    def add(self, values: Sequence[Any]) -> None:
        """Insert a row if it looks whole. Text comes as bytes, and later columns may be absent."""
        columns = self._columns[: len(values)]
        if len(values) <= len(self._columns) and all(map(_fits, values, columns)):
            names = ", ".join(f'"{column.name}"' for column in columns)
            marks = ", ".join(
                "cast(? as text)" if c.type.lower() == "text" else "?" for c in columns
            )
            self._table.db.execute(
                f"insert or ignore into {self.name} ({names}) values ({marks})", values
            )

    def add_record(self, rowid: int, values: list[Any]) -> None:
        """Insert a raw record. In those, NULL stands for an integer primary key."""
        if not self._is_keyed_by_rowid:
            self.add(values)
        elif values[:1] == [None]:
            self.add([rowid, *values[1:]])

    def count(self) -> int:
        return self._table.count


def salvage(damaged: Path, new: Path) -> Salvage:
    """Fill the empty file `new` from `damaged`, which is only read. It needs room beside `new`."""
    copy, report = new.with_name("damaged"), Salvage()
    for suffix in ("", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{damaged.resolve()}{suffix}", f"{copy}{suffix}")
    with (
        closing(sqlite3.connect(copy, isolation_level=None)) as source,
        closing(archives.create(new)) as target,
    ):
        source.text_factory = bytes
        with suppress(sqlite3.DatabaseError):
            source.execute("pragma writable_schema = on")  # then a file cut short opens too
            source.execute("pragma cell_size_check = on")
            source.execute("pragma wal_checkpoint")
            if source.execute("pragma user_version").fetchone()[0] > schema.VERSION:
                raise SessionetteError(f"{damaged} is from a newer release. Upgrade Sessionette.")
        with archives.transaction(target):
            _copy(source, copy, target, report)
            if not report.copied["sessions"]:
                raise SessionetteError(f"Found no session in {damaged}. Is it an archive?")
            registry.rebuild_all(target)
    return report


def _copy(
    source: sqlite3.Connection, file: Path, target: sqlite3.Connection, report: Salvage
) -> None:
    database = Database(target, execute_plugins=False, recursive_triggers=False)
    tables = [_Table(database.table(name)) for name in _stored_tables(target)]
    damaged = [table for table in tables if not _copy_by_sql(source, table)]
    if by_rowid := [table for table in damaged if table.has_rowid]:
        oldest_width = _oldest_widths(table.name for table in by_rowid)
        with file.open("rb") as opened:
            for rowid, values in Pages(opened, archives.PAGE_BYTES).records():
                for table in by_rowid:
                    if len(values) >= oldest_width[table.name]:
                        table.add_record(rowid, values)
    for table in tables:
        had, has = _count(source, table), table.count()
        if had is None or had > has:
            report.lost[table.name] = had and had - has
    report.incomplete_sessions = dict(target.execute(_INCOMPLETE))
    target.create_function("arguments_of", 1, _arguments_of)
    for statement in _REPAIRS:
        target.execute(statement)
    report.copied = {table.name: table.count() for table in tables if table.name[0] != "_"}


def _arguments_of(resume_command: str | None) -> str:
    """Return, as JSON, the words of a stored resume command that follow its `cd`."""
    return json_list(re.split("&&|;", resume_command or "")[-1].split())


def _stored_tables(target: sqlite3.Connection) -> list[str]:
    """List the tables whose rows cannot be derived again."""
    derived = {
        table
        for entry in registry.DERIVED
        for table, columns in entry.outputs.items()
        if columns == "*" and table != "sessions"
    }
    derived.update(name for each in VOCABULARIES.values() for name in (each.words, each.changed))
    names = target.execute(
        "select name from pragma_table_list where type = 'table' and name not glob 'sqlite_*'"
    )
    return [name for (name,) in names if name not in (*derived, *_REBUILT, *_NOT_COPIED)]


def _copy_by_sql(source: sqlite3.Connection, table: _Table) -> bool:
    """Read up to the damage from both ends. Returns whether there was none."""
    for order in ("asc", "desc"):
        try:
            present = {row[0].decode() for row in source.execute(_COLUMNS, [table.name])}
            names = [f'"{name}"' for name in table.names if name in present]
            by = ", ".join(f"{key} {order}" for key in table.key)
            query = f"select {', '.join(names)} from {table.name} order by {by}"
            for row in source.execute(query) if names else ():
                table.add(row)
            return True
        except sqlite3.DatabaseError:
            continue
    return False


def _count(source: sqlite3.Connection, table: _Table) -> int | None:
    """Count a table's rows by whichever of it and its indexes is sound, if any is."""
    with suppress(sqlite3.DatabaseError):
        if not source.execute(_COLUMNS, [table.name]).fetchall():
            return 0  # an older format lacks it
        indexes = "select name from pragma_index_list(?) where not partial"
        ways = [
            f'indexed by "{name.decode()}"' for (name,) in source.execute(indexes, [table.name])
        ]
        for way in (*ways, "not indexed"):
            with suppress(sqlite3.DatabaseError):
                return int(source.execute(f"select count(1) from {table.name} {way}").fetchone()[0])
    return None


def _oldest_widths(names: Iterator[str]) -> dict[str, int]:
    """Count the columns that each table began with, since an old record lacks later ones."""
    widths: dict[str, int] = {}
    wanted = list(names)
    with closing(sqlite3.connect(":memory:")) as scratch:
        for step in schema.STEPS:
            scratch.executescript(step.read_text("utf-8"))
            for name in wanted:
                if columns := scratch.execute(_COLUMNS, [name]).fetchall():
                    widths.setdefault(name, len(columns))
    return widths


def _fits(value: Any, column: Column) -> bool:
    kind = column.type.lower()
    if value is None:
        return not (column.notnull or column.is_pk)
    # Stored text never holds a NUL, so one shows that a page of it was wiped.
    return isinstance(value, _TYPES[kind]) and not (kind == "text" and b"\0" in value)
