"""Opens SQLite files, whatever their path, and refuses a SQLite that is too old for them."""

import os
import sqlite3
from pathlib import Path
from urllib.parse import quote

from sessionette_ingest.errors import SessionetteError

_OLDEST = (3, 37)


def uri_of(path: Path, options: str) -> str:
    """Return the URI that opens a file with options such as `mode=ro`."""
    # `Path.as_uri` would turn \\wsl.localhost\… into a host name, which SQLite refuses.
    return f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}"


def require_recent_sqlite() -> None:
    """Raise an error that says what to do if this Python's SQLite is too old."""
    if sqlite3.sqlite_version_info < _OLDEST:
        raise SessionetteError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Sessionette needs "
            f"{_OLDEST[0]}.{_OLDEST[1]} or newer. In Sessionette's clone, run "
            '`uv tool install --reinstall --managed-python ".[all]"` for a Python that has it.'
        )
