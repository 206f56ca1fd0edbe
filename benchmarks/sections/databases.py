"""What one new message costs in the large database of an agent that is running."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from agent_databases import AgentDatabase, CursorDatabase, OpenCodeDatabase
from bench import Bench, megabytes_of
from commands import ingest
from figures import note, show


def measure(bench: Bench, scratch: Path) -> None:
    for kind in (CursorDatabase, OpenCodeDatabase):
        with TemporaryDirectory(dir=scratch) as folder:
            database = kind(Path(folder))
            with closing(database.connection):
                database.fill(bench.database_megabytes)
                _measure_one(database, Path(folder) / "archive" / "history.db", bench.runs)


def _measure_one(database: AgentDatabase, archive: Path, count: int) -> None:
    note(f"{database.label}: {megabytes_of(database.path):,.0f} MB, {database.sessions:,} sessions")
    first = ingest(database.path, archive)
    show("  First ingest", [first.cpu_seconds], "CPU s", f"{first.peak_megabytes:.0f} MB")
    runs = []
    for _ in range(count):
        database.add_prompt()
        database.commit()
        runs.append(ingest(database.path, archive))
        if (added := runs[-1].report["added"]["messages"]) != 1:
            raise click.ClickException(f"One message was written, but {added} were added.")
    show("  One new message", [run.cpu_seconds for run in runs], "CPU s")
    show("    memory", [run.peak_megabytes for run in runs], "MB")
