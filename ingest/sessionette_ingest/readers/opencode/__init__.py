"""OpenCode: one SQLite database, `opencode.db`, in the schema of 1.x, of 2.x or of both."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import (
    Reader,
    ReadLog,
    UnreadableError,
    folder_from_environment,
)
from sessionette_ingest.readers.file_texts import Excerpt, tagged
from sessionette_ingest.records import Record

VERSION_1 = frozenset(("project", "session", "message", "part"))
VERSION_2 = frozenset(("session_v2", "session_message"))


class OpenCodeReader(Reader):
    """The reader of OpenCode's database."""

    source = "opencode"
    label = "OpenCode"
    version = 3
    file_names = r"opencode.*\.db"
    variables = ("XDG_DATA_HOME", "OPENCODE_DB")
    resume_template = ("opencode", "--session", "{}")

    def stores(self) -> Iterator[Path]:
        data = folder_from_environment("XDG_DATA_HOME", "~/.local/share") / "opencode"
        yield data / "opencode.db"
        yield from sorted(data.glob("opencode-*.db"))
        if (named := os.environ.get("OPENCODE_DB")) and named != ":memory:":
            yield data / named

    def skills_folder(self) -> Path:
        return folder_from_environment("XDG_CONFIG_HOME", "~/.config") / "opencode" / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if path.suffix == ".jsonl" or not databases.is_database(path):
            return False
        try:
            with databases.read_only(path, ReadLog()) as connection:
                tables = databases.tables(connection)
        except UnreadableError:
            tables = set()
        if not tables:  # damaged, or so new that its tables are yet to come, in the WAL alone
            return re.fullmatch(self.file_names, path.name) is not None
        return tables >= VERSION_1 or tables >= VERSION_2

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        return tagged(output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.opencode.database import read_database

        return read_database(path, log)

    def can_resume_from(self, path: Path, session_id: str) -> bool:
        """Tell whether the session is still in the database, which outlives a deleted one."""
        try:
            with databases.read_only(path, ReadLog()) as connection:
                return any(
                    connection.execute(
                        f"select 1 from {table} where id = ?", [session_id]
                    ).fetchone()
                    for table in databases.tables(connection) & {"session", "session_v2"}
                )
        except UnreadableError:
            return False
