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

VERSION_1 = frozenset(("session", "message", "part"))
VERSION_2 = frozenset(("session_v2", "session_message"))


class OpenCodeReader(Reader):
    """The reader of OpenCode's database."""

    source = "opencode"
    label = "OpenCode"
    version = 4
    file_names = r"opencode.*\.db"
    variables = ("XDG_DATA_HOME", "OPENCODE_DB")
    resume_template = ("opencode", "--session", "{}")

    def stores(self) -> Iterator[Path]:
        data = folder_from_environment("XDG_DATA_HOME", "~/.local/share") / self.source
        yield data / f"{self.source}.db"
        yield from sorted(data.glob(f"{self.source}-*.db"))
        if (named := os.environ.get(f"{self.source.upper()}_DB")) and named != ":memory:":
            yield data / named

    def skills_folder(self) -> Path:
        return folder_from_environment("XDG_CONFIG_HOME", "~/.config") / self.source / "skills"

    def owns(self, path: Path) -> bool:
        """Tell whether a database with these tables would be this agent's, by where it is."""
        return not is_kilos(path)

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if path.suffix == ".jsonl" or not self.owns(path) or not databases.is_database(path):
            return False
        try:
            with databases.read_only(path, ReadLog()) as connection:
                tables = databases.tables(connection)
        except UnreadableError:
            tables = set()
        if not tables:  # damaged, or so new that its tables are yet to come, in the WAL alone
            return re.fullmatch(self.file_names, path.name) is not None
        # Other programs have tables with the names of 1.x's.
        is_likely = "project" in tables or re.fullmatch(self.file_names, path.name) is not None
        return (is_likely and tables >= VERSION_1) or tables >= VERSION_2

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        return tagged(output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.opencode.database import read_database

        return read_database(path, log, self.resume_arguments)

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


def is_kilos(path: Path) -> bool:
    """Tell whether a database has Kilo's name, is in its folder, or is the one set for it."""
    named = os.environ.get("KILO_DB")
    is_set = bool(named and Path(named).resolve() == path.resolve())
    return is_set or path.name.startswith("kilo") or path.parent.name == "kilo"
