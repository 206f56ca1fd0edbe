"""Shows an ingest's progress and its result."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from sessionette.cli.common import tell, tell_waiting
from sessionette.ingesting import Progress
from sessionette.output.words import megabytes, plural, rows_added
from sessionette_ingest.discovery import File
from sessionette_ingest.sync import Report

_MOST_PROBLEMS = 20


class ProgressBar(Progress, ExitStack):
    _advance: Callable[[int], None] | None = None

    def waiting(self) -> None:
        tell_waiting()

    def begin(self, chosen: Sequence[File]) -> None:
        if chosen:
            size = sum(file.size for file in chosen)
            self._advance = self.enter_context(progress_bar("Reading", size, of_bytes=True))

    def advance(self, file: File) -> None:
        if self._advance:
            self._advance(file.size)


@contextmanager
def progress_bar(label: str, total: int, of_bytes: bool = False) -> Iterator[Callable[[int], None]]:
    """Yields a function to advance it by. It shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    from rich import progress
    from rich.console import Console

    sizes = [progress.DownloadColumn(), progress.TransferSpeedColumn()]
    with progress.Progress(
        *progress.Progress.get_default_columns(),
        *(sizes if of_bytes else [progress.MofNCompleteColumn()]),
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        yield partial(bar.advance, bar.add_task(label, total=total))


def summary(report: Report) -> str:
    return " ".join(_sentences(report))


def tell_problems(report: Report) -> None:
    for problem in report.problems[:_MOST_PROBLEMS]:
        outcome = "Could not read" if problem.status == "failed" else "Partly read"
        tell(f"{outcome} {problem.path}: {problem.cause}")
    if (more := len(report.problems) - _MOST_PROBLEMS) > 0:
        tell(f"And {more:,} more; `sessionette status --json` lists them all.")


def _sentences(report: Report) -> Iterator[str]:
    if report.files_read:
        yield (
            f"Added {rows_added(report.added)} from "
            f"{plural(report.files_read, 'file')} ({megabytes(report.bytes_read)}) "
            f"in {report.seconds:.1f} s."
        )
    else:
        yield "Nothing new."
    for count, state in (
        (report.files_unchanged, "unchanged"),
        (report.files_skipped, "skipped as empty, excluded or no transcript"),
        (report.files_gone, "gone from disk but kept in the archive"),
        (len(report.problems), "not read in full"),
        (report.files_pending, "still pending"),
    ):
        if count:
            yield f"{plural(count, 'file')} {state}."
