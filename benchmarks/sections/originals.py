"""What keeping originals costs a first ingest, and whether every file comes back as it was."""

import hashlib
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import click
from bench import Bench, megabytes_of
from commands import ingest, sessionette
from figures import note, show

from sessionette_ingest import originals

_IDS_AT_ONCE = 500


def measure(bench: Bench, scratch: Path) -> None:
    settings, extra_time, extra_cpu = scratch / "config.toml", [], []
    archive = scratch / "data" / "history.db"
    os.environ["SESSIONETTE_CONFIG"] = str(settings)
    for _ in range(bench.runs):
        runs = []
        for is_kept in ("false", "true"):
            settings.write_text(f"keep_originals = {is_kept}")
            shutil.rmtree(archive.parent, ignore_errors=True)
            runs.append(ingest(bench.projects, archive))
        extra_time.append(100 * (runs[1].seconds / runs[0].seconds - 1))
        extra_cpu.append(100 * (runs[1].cpu_seconds / runs[0].cpu_seconds - 1))
    del os.environ["SESSIONETTE_CONFIG"]
    size = megabytes_of(originals.folder_of(archive))
    show("Originals", [100 * size / bench.input_megabytes], "% of the input")
    show("  added to a first ingest", extra_time, "%")
    show("  added to its CPU time", extra_cpu, "%")
    _restore_all(bench.projects, archive, scratch / "restored")


def _restore_all(projects: Path, archive: Path, folder: Path) -> None:
    with closing(sqlite3.connect(archive)) as connection:
        rows = connection.execute("select id, path from sessions where path not null").fetchall()
    for start in range(0, len(rows), _IDS_AT_ONCE):
        ids = [session_id for session_id, _ in rows[start : start + _IDS_AT_ONCE]]
        sessionette("restore", "--json", "--no-sync", "--db", archive, "--to", folder, *ids)
    restored = {_digest(path) for path in folder.rglob("*") if path.is_file()}
    transcripts = {path for _, path in rows}
    if different := [path for path in transcripts if _digest(Path(path)) not in restored]:
        raise click.ClickException(f"{different[0]} did not come back as it is in {projects}.")
    note(f"All {len(transcripts):,} transcripts came back byte for byte.")


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
