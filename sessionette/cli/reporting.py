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
_EMBEDDING_SECONDS = 30  # a longer backlog is left to `sessionette embed`


class ProgressBar(Progress, ExitStack):
    """An ingest's progress, drawn as a bar of the bytes read."""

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
    """Embed pending sessions for up to about `seconds`, with a progress bar."""
    from sessionette.semantic import embedding

    bars = ExitStack()
    advance, left = None, 0

    def show(report: "EmbeddingReport") -> None:
        nonlocal advance, left
        if advance is None:
            left = report.sessions_pending
            advance = bars.enter_context(progress_bar("Embedding sessions", left))
        advance(left - report.sessions_pending)
        left = report.sessions_pending

    with bars:
        return embedding.embed_pending(archive, seconds, on_progress=show)


def renew_vectors(archive: Path, seconds: float = math.inf) -> None:
    """Embed new sessions for a short while, if the archive has vectors.

    A model that fails is reported, and does not fail the command.
    """
    from sessionette.semantic import vector_upkeep

    try:
        if (
            vector_upkeep.is_usable(archive)
            and (report := embed(archive, min(seconds, _EMBEDDING_SECONDS))).embedded
        ):
            tell(embedding_summary(report))
    except SessionetteError as error:
        tell(f"New sessions are not embedded. {error}")


def embedding_summary(report: "EmbeddingReport") -> str:
    """Say what was embedded, and what is pending or covered now."""
    done = f"Embedded {plural(report.embedded, 'passage')} with {report.model}."
    if pending := report.sessions_pending:
        return f"{done} Sessions still pending: {pending:,}; `sessionette embed` does the rest."
    whole = f"{plural(report.passages, 'passage')} of {plural(report.sessions, 'session')}"
    return f"{done if report.embedded else 'Nothing new.'} Search by meaning covers {whole}."


def summary(report: IngestReport) -> str:
    """Say what an ingest added, and what became of the other files."""
    return " ".join(_sentences(report))


def tell_problems(report: IngestReport) -> None:
    """List on stderr the first files that could not be read in full."""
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
