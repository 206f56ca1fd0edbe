"""A session goes with its subagents and work items."""

import json
import sqlite3
from collections.abc import Iterable

from sessionette_ingest.records import ATTACHED


def family_of(roots: str) -> str:
    """SQL for the ids that the query `roots` gives, and those of all that is attached to them."""
    return f"""
        with recursive family (id) as (
            {roots}
            union select sessions.id from sessions join family on parent_id = family.id
            where relation in {ATTACHED})
        select id from family
    """


def with_subagents(connection: sqlite3.Connection, session_ids: Iterable[str]) -> list[str]:
    query = family_of("select value from json_each(?)")
    return [name for (name,) in connection.execute(query, [json.dumps(list(session_ids))])]
