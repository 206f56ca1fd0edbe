"""Finds sessions about the same thing as another, if the archive has vectors."""

import sqlite3

from sessionette import extras, semantic
from sessionette.db import sql
from sessionette.db.clauses import SqlRunner
from sessionette.search.plan import Plan
from sessionette.search.scope import Scope
from sessionette_ingest.errors import SessionetteError

_MOST = 5
_LEAST_CLOSENESS = 0.75
_SHOWN = "select id as session_id, title, workspace, ended_at from sessions where id = ?"


def sessions(connection: sqlite3.Connection, session_id: str) -> list[sql.Row]:
    """Return the sessions most like this one, the nearest first.

    A subagent is replaced by its root session, and the given session's own family is left out.
    """
    archive = semantic.embedded_archive(connection)
    if archive is None or not extras.is_installed("semantic"):
        return []
    from sessionette.semantic.nearest import VectorSearch

    scope = Scope(SqlRunner(connection), Plan())
    own, family = scope.numbers_of([session_id]), scope.numbers_of(scope.families([session_id]))
    try:
        nearby = VectorSearch(connection, archive).of_sessions(own, but=family)
    except SessionetteError:  # `status` and `check` report it
        return []
    roots = dict.fromkeys(
        member.root
        for near in sorted(nearby, key=lambda near: near.session.closeness, reverse=True)
        if near.session.closeness >= _LEAST_CLOSENESS
        for member in scope.members([near.session_id])
    )
    return [row for root in list(roots)[:_MOST] for row in sql.select(connection, _SHOWN, [root])]
