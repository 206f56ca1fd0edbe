"""The `_extensions` table: the skills, MCP servers, subagents and commands in each entry."""

from collections.abc import Callable, Iterator

from sessionette_ingest import extensions
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived

_OWN = "kind, name, event, tokens"
# For each table: its column in ours, the rows worth looking at, and how to read one.
_ORIGINS: dict[str, tuple[str, str, Callable[..., Iterator[extensions.Extension]]]] = {
    "messages": (
        "message_id",
        "select id, kind, text from messages where kind in ('prompt', 'context')",
        extensions.in_message,
    ),
    "tool_calls": (
        "call_id",
        "select id, source, tool, category, coalesce(input, '') from tool_calls where ("
        "category in ('mcp', 'agent') or tool like '%skill' "
        "or category in ('read', 'shell') and instr(input, 'SKILL.md'))",
        extensions.in_call,
    ),
}


class Extensions(Derived):
    """Lists what each entry loads or uses."""

    inputs = {"messages": ("kind", "text"), "tool_calls": ("source", "tool", "category", "input")}
    outputs = {"_extensions": f"message_id, call_id, {_OWN}"}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        column = _ORIGINS[table][0]
        changes.connection.execute(
            f"delete from _extensions where {column} {AMONG}", [json_list(ids)]
        )

    def refresh(self, changes: Changes) -> None:
        for table in _ORIGINS:
            _insert(changes, table, f"and id {AMONG}", json_list(changes.pending(self, table)))

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute("delete from _extensions")
        for table in _ORIGINS:
            _insert(changes, table)


def _insert(changes: Changes, table: str, condition: str = "", *parameters: str) -> None:
    column, query, read = _ORIGINS[table]
    rows = [
        (row_id, *extension)
        for row_id, *entry in changes.connection.execute(f"{query} {condition}", parameters)
        for extension in read(*entry)
    ]
    changes.connection.executemany(
        f"insert into _extensions ({column}, {_OWN}) values (?, ?, ?, ?, ?)", rows
    )
