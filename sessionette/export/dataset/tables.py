"""The tables of a data set: which rows each has, and what becomes of each column."""

import sqlite3
from enum import Enum, auto
from typing import NamedTuple

import pyarrow as pa

from sessionette.output.parquet import ARROW_TYPES, declared_kind
from sessionette_ingest.archive.binding import among
from sessionette_ingest.archive.families import IS_ATTACHED

UNKNOWN_MONTH = "unknown"


class Treatment(Enum):
    """What becomes of a column's values."""

    PLAIN = auto()  # a number, a time or one of our own words
    KEY = auto()  # a text is published as its hash, and a number is a key already
    JSON = auto()  # an array of numbers
    SESSION_ID = auto()
    TOOL_NAME = auto()  # or a model's, or a token note: redacted, and kept when text is left out
    LABEL = auto()  # a short text, such as a path: redacted
    EXTRACT = auto()  # a label cut out of prose: kept only if the redacted prose gives it too
    PROSE = auto()  # taken from a redacted copy of its session, as `share` would write it


class Column(NamedTuple):
    """A published column, and the SQL that gives it for the row `own`."""

    name: str
    sql: str
    type: pa.DataType = pa.int64()
    treatment: Treatment = Treatment.PLAIN


class Table(NamedTuple):
    """A published table. Its SQL takes the ids of the chosen sessions as `:chosen`."""

    name: str
    time: str  # SQL for the time whose month holds the row
    rows: str  # SQL that follows `from`, in which the table is called `own`
    added: tuple[Column, ...] = ()  # each replaces any stored column of its name
    prose: tuple[str, ...] = ()

    def columns(self, connection: sqlite3.Connection) -> list[Column]:
        """Return the added columns, and then the stored ones that are not local to an archive."""
        skipped = _LOCAL | {column.name for column in self.added}
        stored = connection.execute("select name, type from pragma_table_info(?)", [self.name])
        return [*self.added, *(self._stored(*row) for row in stored if row[0] not in skipped)]

    def statement(self, columns: list[Column]) -> str:
        """Return SQL for each row's month and columns, in an order that only their values set."""
        values = ("null" if c.treatment is Treatment.PROSE else c.sql for c in columns)
        return f"""
            select coalesce(substr({self.time}, 1, 7), '{UNKNOWN_MONTH}'), {", ".join(values)}
            from {self.rows}
            order by 1, {self.time}, {", ".join(str(n + 2) for n in range(len(columns)))}
        """

    def _stored(self, name: str, declared: str) -> Column:
        kind = declared_kind(name, declared) or str
        treatment = Treatment.PLAIN if kind is not str else _TEXTS.get(name, Treatment.LABEL)
        return Column(
            name,
            f"own.{name}",
            ARROW_TYPES[kind],
            Treatment.PROSE if name in self.prose else treatment,
        )


# Row numbers, and what tells of one archive or account and not of the sessions.
_LOCAL = {"id", "number", "file_id", "prompt_id", "digest", "read_at", "limits"}
_OUR_WORDS = """
    action cache_miss category cause cost_source ending evidence hash kind outcome relation role
    source status via
"""
_TEXTS = {
    **dict.fromkeys(_OUR_WORDS.split(), Treatment.PLAIN),
    **dict.fromkeys(("session_id", "parent_id"), Treatment.SESSION_ID),
    **dict.fromkeys(("tool", "model", "tier", "token_note"), Treatment.TOOL_NAME),
    "value": Treatment.EXTRACT,
}

_CHOSEN = among(":chosen")
_OF_CALL = "(select {} from tool_calls where (session_id, seq) = (own.session_id, own.seq))"
_OF_MESSAGE = _OF_CALL.replace("tool_calls", "messages")
_OF_ENTRY = f"coalesce({_OF_CALL.format('{0}')}, {_OF_MESSAGE.format('{0}')})"
_COMMIT_TIME = "(select authored_at from commits where hash = own.hash)"
_PROMPT_KEY = "(select key from messages where id = own.prompt_id)"
_INHERITED = """exists (
    select 1 from _copies where (session_id, key) = (own.session_id, {}) and inherited)"""
_CREDITED = f"from commit_calls where hash = own.hash and session_id {_CHOSEN}"
_LINE_NUMBERS = f"""(
    select numbers from _credits where (hash, path, key, evidence) =
        (own.hash, coalesce(own.path, ''), {_OF_CALL.format("key")}, own.evidence))"""
_ROOT = f"""(
    with recursive line (id, depth) as (
        select own.session_id, 0
        union all
        select parent.id, depth + 1
        from line join sessions using (id) join sessions as parent on parent.id = sessions.parent_id
        where sessions.relation {IS_ATTACHED} and parent.id {_CHOSEN} and depth < 100)
    select id from line order by depth desc limit 1)"""


def _key(name: str, text: str) -> Column:
    return Column(name, text, treatment=Treatment.KEY)


def _of_sessions(name: str, time: str, *added: Column, prose: str = "") -> Table:
    """Describe a table in which every row belongs to a session."""
    rows = f"{name} as own where own.session_id {_CHOSEN}"
    return Table(name, time, rows, (_SESSION_KEY, *added), tuple(prose.split()))


_SESSION_KEY = _key("session_key", "own.session_id")
ENTRY_KEY = Column("entry_key", _OF_ENTRY.format("key"))
_FILE_KEY = _key("file_key", "(select :salt || path from source_files where id = own.file_id)")
_IS_INHERITED = Column("inherited", _INHERITED.format("own.key"))
# What comes before a session's first prompt is a turn too, with the session's key.
_TURN_KEY = _key("turn_key", f"coalesce({_PROMPT_KEY}, own.session_id)")

TABLES = (
    _of_sessions("messages", "own.timestamp", _FILE_KEY, _IS_INHERITED, prose="text"),
    _of_sessions(
        "tool_calls",
        "own.timestamp",
        *(_TURN_KEY, _FILE_KEY, _IS_INHERITED),
        prose="command program file_path call_id files input input_text output patch workdir "
        "signature",
    ),
    _of_sessions("usage", "own.timestamp", _TURN_KEY, _IS_INHERITED),
    _of_sessions(
        "turns", "own.started_at", _TURN_KEY, Column("inherited", _INHERITED.format(_PROMPT_KEY))
    ),
    _of_sessions("edits", "own.timestamp", ENTRY_KEY, _TURN_KEY),
    _of_sessions("artifacts", _OF_ENTRY.format("timestamp"), ENTRY_KEY),
    _of_sessions("waste", "own.timestamp", ENTRY_KEY),
    _of_sessions("commit_sessions", _COMMIT_TIME),
    _of_sessions(
        "commit_calls",
        _COMMIT_TIME,
        ENTRY_KEY,
        _key("root_session_key", _ROOT),
        _key("path_key", "own.hash || coalesce(own.path, '')"),
        Column("line_numbers", _LINE_NUMBERS, pa.list_(pa.int64()), Treatment.JSON),
    ),
    # A repository comes with all of its commits, or the agents' share of it would be overstated.
    Table(
        "commits",
        "own.authored_at",
        f"""commits as own join (
            select repository, hash as earliest, min(authored_at || hash) from commits
            where repository in (
                select repository from commits join commit_calls using (hash)
                where session_id {_CHOSEN})
            group by repository) using (repository)""",
        (
            _key("repository_key", "earliest"),
            Column("agent_lines", f"(select coalesce(sum(lines), 0) {_CREDITED})"),
            Column("surviving_lines", f"(select coalesce(sum(surviving_lines), 0) {_CREDITED})"),
        ),
    ),
    Table(
        "workspaces",
        "own.first_seen",
        f"""(select name, workspaces.path, min(started_at) as first_seen,
                max(ended_at) as last_seen, count(*) as session_count
            from workspaces join sessions on workspace = name
            where id {_CHOSEN} group by name) as own""",
    ),
    Table(
        "branches",
        "own.first_seen",
        f"""(select workspace, used.branch as name, min(first_seen) as first_seen,
                max(last_seen) as last_seen, count(*) as session_count
            from sessions join _session_branches as used on session_id = id
            where id {_CHOSEN} and workspace is not null group by 1, 2) as own""",
    ),
    Table(
        "source_files",
        "started_at",
        f"""source_files as own join (
            select file_id, min(timestamp) as started_at from (
                select file_id, timestamp from messages where session_id {_CHOSEN}
                union all select file_id, timestamp from tool_calls where session_id {_CHOSEN})
            group by file_id) on file_id = own.id""",
        (_key("file_key", ":salt || own.path"),),
    ),
    # The keys of stand-ins whose real record has come. Another machine may still hold them.
    Table(
        "superseded",
        "own.started_at",
        f"sessions as own join _superseded on session_number = number where id {_CHOSEN}",
        (_key("session_key", "own.id"), Column("key", "key")),
    ),
    # Last, so that no session is listed before its rows are there.
    Table(
        "sessions",
        "own.started_at",
        f"sessions as own where id {_CHOSEN}",
        (
            _key("session_key", "own.id"),
            Column("id", "own.id", pa.string(), Treatment.SESSION_ID),
            _key("parent_key", "own.parent_id"),
        ),
        tuple(
            "title first_prompt summary agent_type cwd resume_command terminals phase notes host "
            "path".split()
        ),
    ),
)
