"""Gives a session its true source, when it was first read as the agent that its own is built on."""

from sessionette_ingest.archive.derived.base import Changes
from sessionette_ingest.archive.rows import TABLES, SessionRows
from sessionette_ingest.records import BUILT_ON


def settle_source(changes: Changes, session: SessionRows) -> None:
    """Make a read and its stored session agree on the more particular of two related sources."""
    for stored in changes.column("select source from sessions where id = ?", session.id):
        if BUILT_ON.get(stored) == session.source:
            session.source = stored
        elif BUILT_ON.get(session.source) == stored:
            changes.update_session(session.id, {"source": session.source})
            for table in TABLES:
                ids = changes.column(f"select id from {table} where session_id = ?", session.id)
                changes.updating(table, ids, ["source"])
                changes.connection.execute(
                    f"update {table} set source = ? where session_id = ?",
                    [session.source, session.id],
                )
