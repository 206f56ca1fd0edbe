"""Shows an ingest's progress and its result."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

from sessionette.cli.common import tell, tell_waiting
from sessionette.ingesting import Progress
from sessionette.output.words import megabytes, plural
from sessionette_ingest.discovery import File
from sessionette_ingest.sync import Report

_MOST_PROBLEMS = 20


class ProgressBar(Progress, ExitStack):
    _advance: Callable[[int], None] | None = None

    def waiting(self) -> None:
        tell_waiting()

    def begin(self, chosen: Sequence[File]) -> None:
        if chosen and sys.stderr.isatty():
            from rich import progress
            from rich.console import Console

            columns = (progress.DownloadColumn(), progress.TransferSpeedColumn())
            bar = progress.Progress(
                *progress.Progress.get_default_columns(),
                *columns,
                console=Console(stderr=True),
                transient=True,
            )
            task = self.enter_context(bar).add_task("Reading", total=sum(f.size for f in chosen))
            self._advance = lambda size: bar.advance(task, size)

    def advance(self, file: File) -> None:
        if self._advance:
            self._advance(file.size)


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
            f"Added {plural(report.added['sessions'], 'session')}, "
            f"{plural(report.added['messages'], 'message')} and "
            f"{plural(report.added['tool_calls'], 'tool call')} from "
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
