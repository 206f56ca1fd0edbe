"""Says how a session's tokens fall short, where its rows show that and its reader is silent."""

import sqlite3

from sessionette_ingest.records import TOKEN_COLUMNS, Completeness

_STATE = f"""
    select prompts_only, {" + ".join(TOKEN_COLUMNS)},
        tool_call_count
            or exists (
                select 1 from messages
                where session_id = :id and role = 'assistant' and kind != 'note')
    from sessions where id = :id
"""
_HAS_OWN_REQUEST = f"""
    select 1 from usage where session_id = :id and grade > {Completeness.STAND_IN} limit 1
"""


def evident(connection: sqlite3.Connection, session_id: str, relation: str | None) -> str | None:
    """Return the note for a session that has no tokens, or only what its parent saw of them."""
    session = {"id": session_id}
    prompts_only, tokens, was_answered = connection.execute(_STATE, session).fetchone()
    if prompts_only:
        return "Its transcript is missing."
    if not tokens:
        return "Its transcript has no tokens." if was_answered else None
    if relation == "subagent" and not connection.execute(_HAS_OWN_REQUEST, session).fetchone():
        return "Its transcript is missing, and its parent logged only part of the run."
    return None
