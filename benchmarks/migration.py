"""Upgrades a copy of an older archive: once killed part of the way, and then to the end."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import commands
from bench import megabytes_of
from figures import hardware, note, show
from scratch import use_scratch_home

_STORED = """
    select count(*), sum(key % 1000003), sum(digest) from messages
    union all select count(*), sum(key % 1000003), sum(digest) from tool_calls
    union all select count(*), sum(key % 1000003), sum(digest) from usage
"""


def contents(archive: Path) -> tuple[int, list[tuple[int, ...]]]:
    """Return an archive's format, and checksums of its messages, calls and requests."""
    with closing(sqlite3.connect(archive)) as connection:
        (version,) = connection.execute("pragma user_version").fetchone()
        return version, connection.execute(_STORED).fetchall()


@click.command()
@click.argument("archive", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--kill-after", type=float, metavar="SECONDS", help="Kill a first upgrade then.")
def main(archive: Path, kill_after: float | None) -> None:
    """Time the upgrade of a copy of ARCHIVE, which an earlier release wrote."""
    note(hardware())
    with TemporaryDirectory(prefix="sessionette-benchmarks-") as scratch:
        use_scratch_home(Path(scratch))
        copy = Path(shutil.copy(archive, scratch))
        before, opening = contents(copy), ["query", "--db", copy, "select 1"]
        show(f"Format {before[0]}", [megabytes_of(copy)], "MB")
        if kill_after:
            with suppress(subprocess.TimeoutExpired):  # which is raised after a SIGKILL
                subprocess.run([commands.SESSIONETTE, *opening], timeout=kill_after, check=True)
                raise click.ClickException("The upgrade ended before it could be killed.")
            show("Write-ahead log when killed", [megabytes_of(Path(f"{copy}-wal"))], "MB")
            if contents(copy) != before:
                raise click.ClickException("The killed upgrade changed the archive.")
        run = commands.sessionette(*opening)
        version, rows = contents(copy)
        if rows != before[1]:
            raise click.ClickException("The upgrade changed the stored rows.")
        show(f"Format {version}", [megabytes_of(copy)], "MB")
        show("Upgrade", [run.seconds], "s")
        show("  CPU time", [run.cpu_seconds], "s")
        show("  largest process", [run.peak_megabytes], "MB")


if __name__ == "__main__":
    main()
