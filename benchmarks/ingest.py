"""Measures ingest: speed, memory, archive size, an idle top-up and an append. POSIX only."""

import json
import os
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
from scratch import use_scratch_home

from sessionette import config, demo, ingesting
from sessionette_ingest.limits import MEGABYTE

UNCHANGED_FILES = 10_000
LONG_TRANSCRIPT_MEGABYTES = 50
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int  # of the largest process
    bytes_read: int
    messages_added: int


@click.command()
@click.argument("folder", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--megabytes", default=200, show_default=True, help="Size of a generated history.")
@click.option("--runs", default=3, show_default=True, type=click.IntRange(min=1))
def main(folder: Path | None, megabytes: int, runs: int) -> None:
    """Ingest FOLDER or else a generated history, in a scratch home, and print medians."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        use_scratch_home(scratch)
        if folder is None:
            folder = scratch / "history"
            demo.generate(folder, megabytes=megabytes)
        first_ingest(folder, scratch / "first.db", runs)
        idle_top_up(scratch / "many", scratch / "many.db", runs)
        append(scratch / "long", scratch / "long.db", runs)


def first_ingest(folder: Path, archive: Path, runs: int) -> None:
    results, sizes = [], []
    for _ in range(runs):
        results.append(ingest(folder, archive))
        sizes.append(archive.stat().st_size)
        archive.unlink()
    if not (read := results[0].bytes_read):
        raise click.ClickException(f"There are no transcripts in {folder}.")
    title = f"First ingest of {read / MEGABYTE:,.0f} MB"
    show(title, [read / MEGABYTE / run.seconds for run in results], "MB/s")
    show("  CPU time", [run.cpu_seconds / read * 1e9 for run in results], "s/GB")
    show("  largest process", [run.peak_bytes / MEGABYTE for run in results], "MB")
    show("  archive", [100 * size / read for size in sizes], "% of the input")


def idle_top_up(folder: Path, archive: Path, runs: int) -> None:
    for number in range(UNCHANGED_FILES):
        project = folder / f"project-{number % 100}"
        project.mkdir(parents=True, exist_ok=True)
        (project / f"{uuid.uuid4()}.jsonl").write_bytes(prompt_line())
    ingest(folder, archive)
    milliseconds = []
    for _ in range(runs):
        started = time.perf_counter()
        ingesting.top_up(archive, config.load())
        milliseconds.append(1000 * (time.perf_counter() - started))
    show(f"Top-up, {UNCHANGED_FILES:,} unchanged files", milliseconds, "ms")


def append(folder: Path, archive: Path, runs: int) -> None:
    # Too much, because subagents' files are left out.
    demo.generate(folder, megabytes=2 * LONG_TRANSCRIPT_MEGABYTES, sources=["claude"])
    transcript = folder / "long.jsonl"
    with transcript.open("wb") as file:
        for session in sorted(folder.glob(".claude/projects/*/*.jsonl")):
            if file.tell() < LONG_TRANSCRIPT_MEGABYTES * MEGABYTE:
                file.write(session.read_bytes())
    size = ingest(transcript, archive).bytes_read
    milliseconds = []
    for _ in range(runs):
        with transcript.open("ab") as file:
            file.write(prompt_line())
        run = ingest(transcript, archive)
        if run.messages_added != 1:
            raise click.ClickException("The appended line did not reach the archive.")
        milliseconds.append(1000 * run.seconds)
    show(f"One line appended to {size / MEGABYTE:.0f} MB", milliseconds, "ms")


def ingest(path: Path, archive: Path) -> Run:
    """The whole command, start-up included."""
    command = [sys.executable, "-m", "sessionette", "ingest", "--json", "--db", archive, path]
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        with subprocess.Popen(list(map(str, command)), stdout=output) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            raise click.ClickException(f"Could not ingest {path}.")
        output.seek(0)
        report = json.load(output)
    cpu_seconds, peak_bytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * MAXRSS_UNIT
    return Run(seconds, cpu_seconds, peak_bytes, report["bytes_read"], report["added"]["messages"])


def prompt_line() -> bytes:
    record = {"type": "user", "uuid": str(uuid.uuid4()), "message": {"content": "One more thing."}}
    return json.dumps(record).encode() + b"\n"


def show(label: str, values: Sequence[float], unit: str) -> None:
    click.echo(f"{label:34}{median(values):8.1f} {unit} ({min(values):.1f} to {max(values):.1f})")


if __name__ == "__main__":
    main()
