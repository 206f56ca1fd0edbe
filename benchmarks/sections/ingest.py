"""Ingest alone: speed, memory, archive size, an idle top-up, an append and one huge transcript."""

from functools import partial
from pathlib import Path

import click
import histories
from bench import Bench, megabytes_of
from commands import ingest
from figures import show, show_times

from sessionette import config
from sessionette.sync import ingesting

UNCHANGED_FILES = 10_000
LONG_TRANSCRIPT_MEGABYTES = 50


def measure(bench: Bench, scratch: Path) -> None:
    first_ingest(bench, scratch / "first.db")
    idle_top_up(scratch / "many", scratch / "many.db", bench.runs)
    append(scratch / "long", scratch / "long.db", bench.runs)
    huge_transcript(scratch / "huge", scratch / "huge.db", bench.huge_megabytes)


def first_ingest(bench: Bench, archive: Path) -> None:
    """Measure an ingest of all the transcripts into a new archive."""
    runs, sizes, megabytes = [], [], bench.input_megabytes
    for _ in range(bench.runs):
        runs.append(ingest(bench.projects, archive))
        sizes.append(megabytes_of(archive))
        bench.offer(archive)
    show(f"First ingest of {megabytes:,.0f} MB", [run.seconds for run in runs], "s")
    show("  speed", [megabytes / run.seconds for run in runs], "MB/s")
    show("  CPU time", [1000 * run.cpu_seconds / megabytes for run in runs], "s/GB")
    show("  largest process", [run.peak_megabytes for run in runs], "MB")
    show("  archive", [100 * size / megabytes for size in sizes], "% of the input")


def idle_top_up(folder: Path, archive: Path, runs: int) -> None:
    """Measure a top-up that finds many files, none of them changed."""
    histories.many_transcripts(folder, UNCHANGED_FILES)
    ingest(folder, archive)
    top_up = partial(ingesting.top_up, archive, config.load())
    show_times(f"Top-up, {UNCHANGED_FILES:,} unchanged files", [top_up], runs)
    show("  as a command", [1000 * ingest(folder, archive).seconds for _ in range(runs)], "ms")


def append(folder: Path, archive: Path, runs: int) -> None:
    """Measure an ingest after one line is added to a long transcript."""
    transcript = histories.one_transcript(folder, LONG_TRANSCRIPT_MEGABYTES)
    ingest(transcript, archive)
    milliseconds = []
    for _ in range(runs):
        with transcript.open("ab") as file:
            file.write(histories.prompt_line())
        run = ingest(transcript, archive)
        if run.report["added"]["messages"] != 1:
            raise click.ClickException("The appended line did not reach the archive.")
        milliseconds.append(1000 * run.seconds)
    show(f"One line appended to {megabytes_of(transcript):.0f} MB", milliseconds, "ms")


def huge_transcript(folder: Path, archive: Path, megabytes: int) -> None:
    """Measure the time and memory that one very large transcript takes."""
    transcript = histories.one_transcript(folder, megabytes)
    run = ingest(transcript, archive)
    show(f"One transcript of {megabytes_of(transcript):.0f} MB", [run.seconds], "s")
    show("  largest process", [run.peak_megabytes], "MB")
