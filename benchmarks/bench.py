"""What the sections of a run share: its options, the transcripts and their archive."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import click
import commands
import search_words
from figures import MEGABYTE, note

from sessionette.db import sql


@dataclass
class Bench:
    """The options of a run, with the inputs that its sections share, each made on first use."""

    find_projects: Callable[[], Path]
    archive_path: Path
    runs: int
    peers_folder: Path
    huge_megabytes: int
    database_megabytes: int
    load_seconds: float
    watch_seconds: int
    watched_files: int
    passages: int
    # Only pip gets this, for the user's own index and certificates.
    original_environment: dict[str, str]

    @cached_property
    def projects(self) -> Path:
        """The folder of transcripts. With a kept archive, some sections never need it made."""
        return self.find_projects()

    @cached_property
    def input_megabytes(self) -> float:
        return megabytes_of(self.projects)

    @cached_property
    def archive(self) -> Path:
        """The path of the shared archive, which is ingested first if it does not exist."""
        if not self.archive_path.exists():
            fresh = self.archive_path.with_name(f"{self.archive_path.name}.partial")
            run = commands.ingest(self.projects, fresh)
            note(f"Ingested in {run.seconds:.1f} s; largest process {run.peak_megabytes:.0f} MB.")
            self.offer(fresh)
        messages, calls = (
            value(self.archive_path, f"select count(*) from {table}")
            for table in ("messages", "tool_calls")
        )
        if not messages:
            raise click.ClickException("The archive has no messages.")
        size = megabytes_of(self.archive_path)
        note(f"The archive: {size:,.0f} MB, {messages:,} messages, {calls:,} tool calls.")
        return self.archive_path

    @cached_property
    def queries(self) -> search_words.Queries:
        queries = search_words.choose(self.archive)
        note(f"Words: {', '.join(queries.words)}\nFragments: {', '.join(queries.fragments)}")
        return queries

    def offer(self, fresh: Path) -> None:
        """Make a finished archive the shared one, unless there is one already.

        Either way, `fresh` and the files beside it are gone afterwards.
        """
        if not self.archive_path.exists():
            with closing(sqlite3.connect(fresh)) as connection:
                connection.execute("pragma wal_checkpoint(truncate)")
            shutil.move(fresh, self.archive_path)
        for path in fresh.parent.iterdir():
            if path.name == fresh.name or path.name.startswith(
                (f"{fresh.name}-", f"{fresh.name}.")
            ):
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def value(archive: Path, query: str) -> object:
    """Return the first column of a query's first row."""
    with closing(sql.connect(archive)) as connection:
        return connection.execute(query).fetchone()[0]


def copy_archive(archive: Path, copy: Path) -> Path:
    with closing(sql.connect(archive)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    return copy


def megabytes_of(path: Path, pattern: str = "*") -> float:
    """Return the size of a file, or of a folder's files that match the pattern."""
    files = [path] if path.is_file() else filter(Path.is_file, path.rglob(pattern))
    return sum(file.stat().st_size for file in files) / MEGABYTE
