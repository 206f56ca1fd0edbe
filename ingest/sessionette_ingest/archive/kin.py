"""Gives a session its true source, when it was first read as the agent that its own is built on."""

from sessionette_ingest.archive.derived.base import Changes
from sessionette_ingest.archive.rows import TABLES, SessionRows
from sessionette_ingest.records import PASSES_FOR


def settle_source(changes: Changes, session: SessionRows) -> None:
    """Make a read and its stored session agree on the more particular of two related sources."""
    for stored in changes.column("select source from sessions where id = ?", session.id):
        if (stored, session.source) in PASSES_FOR:
            session.source = stored
        elif (session.source, stored) in PASSES_FOR:
            changes.update_session(session.id, {"source": session.source})
            for table in TABLES:
                ids = changes.column(f"select id from {table} where session_id = ?", session.id)
                changes.updating(table, ids, ["source"])
                changes.connection.execute(
                    f"update {table} set source = ? where session_id = ?",
                    [session.source, session.id],
                )
