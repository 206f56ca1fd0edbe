"""What both sets of MCP tools have in common."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from sessionette import config
from sessionette.db import sql
from sessionette.sync import ingesting


class ArchiveTools:
    """Tools for one archive. With `sync`, they take in new transcripts first."""

    def __init__(self, archive: Path, sync: bool) -> None:
        self._archive = archive
        self._sync = sync

    @contextmanager
    def _reading(self) -> Iterator[tuple[Connection, list[str]]]:
        """Top up the archive if syncing, and yield a connection and any warnings."""
        settings = config.load()
        notes = settings.warnings + ingesting.top_up(self._archive, settings) if self._sync else []
        with closing(sql.connect(self._archive)) as connection:
            yield connection, notes
