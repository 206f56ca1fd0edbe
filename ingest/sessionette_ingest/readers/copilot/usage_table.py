"""Each request's tokens, from `session-store.db`. Only its table of usage is read."""

from pathlib import Path

import msgspec

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.copilot.shapes import Tokens

_TABLE = "assistant_usage_events"
_RUN = f"""
    select * from {_TABLE}
    where session_id = ?1 and (?2 is null or datetime(created_at) >= datetime(?2))
        and (?3 is null or datetime(created_at) < datetime(?3))
    order by rowid
"""


def replies(
    events: Path, session_id: str, since: str | None, until: str | None, log: ReadLog
) -> list[Tokens]:
    """Return the tokens of a session's replies between two times, in order."""
    store = next((parent for parent in events.parents[:2] if parent.name == "session-state"), None)
    if store is None:
        return []
    path = log.consult(store.with_name("session-store.db"), is_shared=True)
    try:
        if not path.is_file():
            return []
        with databases.read_only(path, log) as connection:
            if _TABLE not in databases.tables(connection):
                return []
            rows = [dict(row) for row in connection.execute(_RUN, [session_id, since, until])]
        # A compaction's tokens are in its own event.
        return [_tokens(row) for row in rows if row.get("initiator") != "compaction"]
    except (OSError, UnreadableError, msgspec.ValidationError) as error:
        log.problems.append(f"{path.name}: {error}")
        return []


def _tokens(row: dict[str, object]) -> Tokens:
    names = zip(Tokens.__struct_fields__, Tokens.__struct_encode_fields__, strict=True)
    return msgspec.convert({encoded: row.get(name) for name, encoded in names}, Tokens)
