"""Finds a session's family: the session together with its subagents and work items."""

import sqlite3
from collections.abc import Iterable

from sessionette_ingest.archive.binding import json_list, values_of
from sessionette_ingest.records import ATTACHED

# SQL to put after a `relation` column. It tests whether the session is a part of its parent.
IS_ATTACHED = "in ({})".format(", ".join(f"'{relation}'" for relation in ATTACHED))


def family_of(roots: str) -> str:
    """Return SQL for the ids that the query `roots` gives, and all that is attached to them."""
    return f"""
        with recursive family (id) as (
            {roots}
            union select sessions.id from sessions join family on parent_id = family.id
            where relation {IS_ATTACHED})
        select id from family
    """


def with_parents_of(members: str) -> str:
    """Return SQL for the ids that the query `members` gives, and all that they are attached to."""
    return f"""
        with recursive line (id) as (
            {members}
            union select parent_id from sessions join line using (id) where relation {IS_ATTACHED})
        select id from line
    """


def with_subagents(connection: sqlite3.Connection, session_ids: Iterable[str]) -> list[str]:
    """Return these session ids, and those of their subagents and work items at any depth."""
    query = family_of(values_of())
    return [name for (name,) in connection.execute(query, [json_list(session_ids)])]
