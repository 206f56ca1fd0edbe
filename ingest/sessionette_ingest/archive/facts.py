"""Small named values that the archive keeps about itself, such as the time of its last ingest."""

import json
import sqlite3


def get(connection: sqlite3.Connection, name: str) -> str | None:
    """Return a fact's value, or None if it has none."""
    row = connection.execute("select value from _facts where name = ?", [name]).fetchone()
    return row[0] if row else None


def put(connection: sqlite3.Connection, name: str, value: str | None) -> None:
    """Set a fact's value."""
    connection.execute("replace into _facts values (?, ?)", [name, value])


def renames_in_force(connection: sqlite3.Connection) -> dict[str, str]:
    """Return the workspace renames that were last applied to the rows."""
    return dict(json.loads(get(connection, "renames") or "{}"))
