"""Shows an ingest's progress and its result."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from sessionette.cli.common import tell, tell_waiting
from sessionette.cli.progress import progress_bar
from sessionette.formatting import megabytes, plural, rows_added
from sessionette.sync.ingesting import Progress
from sessionette_ingest.discovery import File
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.ingestion import IngestReport

if TYPE_CHECKING:
    from sessionette.semantic import EmbeddingReport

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


def embed(archive: Path, seconds: float) -> "EmbeddingReport":
    from sessionette.semantic import embedding

    bars = ExitStack()
    advance, left = None, 0

    def show(renewal: "EmbeddingReport") -> None:
        nonlocal advance, left
        if advance is None:
            left = renewal.sessions_pending
            advance = bars.enter_context(progress_bar("Embedding sessions", left))
        advance(left - renewal.sessions_pending)
        left = renewal.sessions_pending

    with bars:
        return embedding.embed_pending(archive, seconds, on_progress=show)


def renew_vectors(archive: Path, seconds: float = math.inf) -> None:
    """If it has any. A model that fails does not fail the command."""
    from sessionette.semantic import vector_upkeep

    try:
        if (
            vector_upkeep.is_usable(archive)
            and (renewal := embed(archive, min(seconds, _EMBEDDING_SECONDS))).embedded
        ):
            tell(embedding_summary(renewal))
    except SessionetteError as error:
        tell(f"New sessions are not embedded. {error}")


def embedding_summary(renewal: "EmbeddingReport") -> str:
    done = f"Embedded {plural(renewal.embedded, 'passage')} with {renewal.model}."
    if pending := renewal.sessions_pending:
        return f"{done} Sessions still pending: {pending:,}; `sessionette embed` does the rest."
    whole = f"{plural(renewal.passages, 'passage')} of {plural(renewal.sessions, 'session')}"
    return f"{done if renewal.embedded else 'Nothing new.'} Search by meaning covers {whole}."


def summary(report: IngestReport) -> str:
    return " ".join(_sentences(report))


def tell_problems(report: IngestReport) -> None:
    for problem in report.problems[:_MOST_PROBLEMS]:
        outcome = "Could not read" if problem.status == "failed" else "Partly read"
        tell(f"{outcome} {problem.path}: {problem.problem}")
    if (more := len(report.problems) - _MOST_PROBLEMS) > 0:
        tell(f"And {more:,} more; `sessionette status --json` lists them all.")


def _sentences(report: IngestReport) -> Iterator[str]:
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
