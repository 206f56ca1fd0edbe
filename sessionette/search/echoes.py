"""Finds the calls in which an agent made this very search.

An agent's call is in its transcript before it runs. If it counted, every search that an agent makes
would find itself: as a perfect match, and as proof that its filters are pasted text.
"""

from sessionette.db import conditions
from sessionette.db.clauses import SqlRunner
from sessionette.db.text_tables import TOOL_CALLS

_NAME = "sessionette"
_COMMAND = f"{_NAME} search"
_INPUTS = TOOL_CALLS._replace(columns=("input_text",))
_LONGEST_QUERY = 2000


def of(runner: SqlRunner, query: str) -> set[int]:
    """Return the ids of the calls to Sessionette that hold the query, unless it is about those."""
    if not query or _NAME in query.lower():
        return set()
    bind = runner.bind
    ways = [_INPUTS.ids_with(bind, _COMMAND)]
    servers = conditions.matching_names("tool", bind(f"*{_NAME}*"))
    if tools := runner.column(f"select name from {servers}"):
        ways.append(
            "select id from _session_tools cross join tool_calls using (session_id, tool) "
            f"where tool in {bind.among(tools)}"
        )
    return set(
        runner.column(
            f"select id from tool_calls where id in ({' union '.join(ways)}) "
            f"and (instr(command, {bind(_COMMAND)}) or tool in {bind.among(tools)}) "
            f"and ({_INPUTS.holds(bind, query[:_LONGEST_QUERY], case_sensitive=True)})"
        )
    )
