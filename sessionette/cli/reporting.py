"""Shows an ingest's progress and its result."""

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sessionette.cli.common import tell, tell_waiting
from sessionette.ingesting import Progress
from sessionette.output.words import megabytes, plural, rows_added
from sessionette_ingest.discovery import File
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.sync import Report

if TYPE_CHECKING:
    from sessionette.semantic.renewing import Renewal

_MOST_PROBLEMS = 20
_EMBEDDING_SECONDS = 30  # a backlog is for `embed`


class ProgressBar(Progress, ExitStack):
    _advance: Callable[[int], None] | None = None

    def waiting(self) -> None:
        tell_waiting()

    def begin(self, chosen: Sequence[File]) -> None:
        self.close()  # the bar of an earlier pass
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


def embed(archive: Path, seconds: float) -> "Renewal":
    from sessionette.semantic import renewing

    bars = ExitStack()
    advance, left = None, 0

    def show(renewal: "Renewal") -> None:
        nonlocal advance, left
        if advance is None:
            left = renewal.sessions_pending
            advance = bars.enter_context(progress_bar("Embedding sessions", left))
        advance(left - renewal.sessions_pending)
        left = renewal.sessions_pending

    with bars:
        return renewing.renew(archive, seconds, on_progress=show)


def renew_vectors(archive: Path, seconds: float = math.inf) -> None:
    """If it has any. A model that fails does not fail the command."""
    from sessionette.semantic import upkeep

    try:
        if (
            upkeep.is_usable(archive)
            and (renewal := embed(archive, min(seconds, _EMBEDDING_SECONDS))).embedded
        ):
            tell(embedding_summary(renewal))
    except SessionetteError as error:
        tell(f"New sessions are not embedded. {error}")


def embedding_summary(renewal: "Renewal") -> str:
    done = f"Embedded {plural(renewal.embedded, 'passage')} with {renewal.model}."
    if pending := renewal.sessions_pending:
        return f"{done} Sessions still pending: {pending:,}; `sessionette embed` does the rest."
    whole = f"{plural(renewal.passages, 'passage')} of {plural(renewal.sessions, 'session')}"
    return f"{done if renewal.embedded else 'Nothing new.'} Search by meaning covers {whole}."


def summary(report: Report) -> str:
    return " ".join(_sentences(report))


def tell_problems(report: Report) -> None:
    for problem in report.problems[:_MOST_PROBLEMS]:
        outcome = "Could not read" if problem.status == "failed" else "Partly read"
        tell(f"{outcome} {problem.path}: {problem.problem}")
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
        (report.originals_read, "read from kept originals"),
        (report.files_unchanged, "unchanged"),
        (report.files_skipped, "skipped as empty, excluded or no transcript"),
        (report.files_gone, "gone from disk but kept in the archive"),
        (len(report.problems), "not read in full"),
        (report.files_pending, "still pending"),
    ):
        if count:
            yield f"{plural(count, 'file')} {state}."
