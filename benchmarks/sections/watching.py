"""Watching: how soon an append is stored, what that costs in an hour, and the start of `serve`."""

import json
import queue
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import histories
import site_client
from bench import Bench, megabytes_of
from commands import ingest
from figures import show

from sessionette import config
from sessionette.web import served_archive

APPEND_EVERY_SECONDS = 3
# A watcher looks at every file once more when its watch is in place.
SETTLING_SECONDS = 4
LONGEST_REST_SECONDS = 30
PATIENCE_SECONDS = 120


def measure(bench: Bench, scratch: Path) -> None:
    start_up(bench, scratch / "served")
    one_append(scratch / "long", bench.runs)
    transcript = histories.one_transcript(scratch / "busy", 12)
    steady_appends("12 MB transcript", transcript, scratch / "busy", bench.watch_seconds)
    files = histories.many_transcripts(scratch / "many", bench.watched_files)
    steady_appends(f"{len(files):,} files", files[0], scratch / "many", bench.watch_seconds)


def start_up(bench: Bench, folder: Path) -> None:
    """Measure how long after `serve` starts on an unread history a search finds something."""
    projects, seconds = bench.projects, []
    for run in range(bench.runs):
        started = time.perf_counter()
        with site_client.serving(folder / f"{run}.db", projects) as address:
            while not json.loads(site_client.fetch(f"{address}/-/search.json?q=the"))["results"]:
                if time.perf_counter() > started + PATIENCE_SECONDS:
                    raise click.ClickException("No search found anything.")
                time.sleep(0.05)
            seconds.append(time.perf_counter() - started)
    show(f"First search result, {bench.input_megabytes:,.0f} MB unread", seconds, "s")


def one_append(folder: Path, runs: int) -> None:
    """Measure a line that is added to a long transcript, once the watcher has seen it grow."""
    transcript = histories.one_transcript(folder, 50)
    delays, costs = [], []
    with _watched(folder) as await_message:
        for _ in range(runs + 1):
            started, cpu_before = time.perf_counter(), time.process_time()
            _append(transcript)
            await_message()
            delays.append(1000 * (time.perf_counter() - started))
            time.sleep(0.5)  # the archive is closed after the report
            costs.append(1000 * (time.process_time() - cpu_before))
            if 1 < len(costs) <= runs:
                time.sleep(LONGEST_REST_SECONDS)
    show(f"One line appended to {megabytes_of(transcript):.0f} MB, watched", delays[1:], "ms")
    show("  CPU time", costs[1:], "ms")
    show("  the first, which is read whole", delays[:1], "ms")


def steady_appends(label: str, transcript: Path, folder: Path, seconds: int) -> None:
    """Measure the processor time of a watcher that is idle, and then sees regular appends."""
    with _watched(folder) as await_message:
        idle = _minutes_an_hour(lambda: None, seconds // 3)
        for _ in range(2):
            _append(transcript)
            await_message()
        busy = _minutes_an_hour(lambda: _append(transcript), seconds)
    show(f"An append every {APPEND_EVERY_SECONDS} s, {label}", [busy], "CPU minutes an hour")
    show("  idle", [idle], "CPU minutes an hour")


@contextmanager
def _watched(folder: Path) -> Iterator[Callable[[], None]]:
    """Keep an archive of the folder current as `serve` does. Yield a wait for a new message."""
    archive, reports = folder.with_suffix(".db"), queue.SimpleQueue()
    ingest(folder, archive)

    def await_message() -> None:
        try:
            while not reports.get(timeout=PATIENCE_SECONDS).added["messages"]:
                pass
        except queue.Empty:
            raise click.ClickException("The appended line did not reach the archive.") from None

    with served_archive.kept_current(archive, config.load(), reports.put, workers=1):
        time.sleep(SETTLING_SECONDS)
        yield await_message


def _minutes_an_hour(step: Callable[[], None], seconds: int) -> float:
    started, cpu_before = time.perf_counter(), time.process_time()
    while time.perf_counter() <= started + seconds:
        step()
        time.sleep(APPEND_EVERY_SECONDS)
    return 60 * (time.process_time() - cpu_before) / (time.perf_counter() - started)


def _append(transcript: Path) -> None:
    """Add a reply with its usage, so that costs and turns have to be worked out again."""
    message = {
        "id": f"msg_{uuid.uuid4().hex}",
        "model": "claude-sonnet-4-5",
        "content": [{"type": "text", "text": "One more thing."}],
        "usage": {"input_tokens": 10, "output_tokens": 5},
    }
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    record = {"type": "assistant", "uuid": str(uuid.uuid4()), "timestamp": now, "message": message}
    with transcript.open("a") as file:
        file.write(json.dumps(record) + "\n")
