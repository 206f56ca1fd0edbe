"""Filling an archive: on request, or a little at a time before a command reads it."""

import math
import os
import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from sessionette.config import Config
from sessionette.formatting import wrapped
from sessionette.sync import feeds, prices
from sessionette_ingest import discovery, originals, readers
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import facts, files, locks
from sessionette_ingest.discovery import Exclusions, File, Survey
from sessionette_ingest.errors import SessionetteError, UsageError

if TYPE_CHECKING:
    from sessionette_ingest.ingestion import IngestReport
    from sessionette_ingest.originals.store import OriginalsStore
    from sessionette_ingest.tailing import Tails

# A cautious figure for one process, by which a top-up judges what fits its time.
_BYTES_PER_SECOND = 40_000_000
_MOST_ABSENT_LISTED = 5


@dataclass(frozen=True)
class Selection:
    """Narrows an ingest. Whatever it leaves out is read by a later one."""

    sources: Collection[str] = ()
    session: str | None = None
    project: str | None = None
    limit: float = math.inf
    seconds: float = math.inf
    accepts: Callable[[File], bool] = lambda file: True


class Progress:
    """Hears how an ingest is going. This one does nothing with it."""

    # If set, the newest files are stored before any worker starts, and then this is called.
    on_preview: Callable[[], None] | None = None

    def waiting(self) -> None:
        """Another process is writing."""

    def begin(self, chosen: Sequence[File]) -> None:
        """These files are about to be read."""

    def advance(self, file: File) -> None:
        """This file has been read."""

    def cancelled(self) -> bool:
        """Tell whether the ingest should stop."""
        return False


def real_paths(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """Resolve paths that the user gave, and refuse any that does not exist."""
    real = [os.path.realpath(os.path.expanduser(path)) for path in paths]
    if missing := [path for path in real if discovery.is_absent(path)]:
        raise SessionetteError(f"{missing[0]} does not exist.")
    return real


def ingest(
    archive: Path,
    config: Config,
    paths: Sequence[str] = (),
    *,
    selection: Selection | None = None,
    force: bool = False,
    workers: int = 1,
    progress: Progress | None = None,
    follow: bool = True,
) -> "IngestReport":
    """Read `paths` or, without any, the standard stores and all else that the archive follows.

    Unless `follow` is set, the archive is fed by nothing that did not feed it before.
    """
    selection, progress = selection or Selection(), progress or Progress()
    known = readers.sources()
    if unknown := set(selection.sources) - set(known):
        raise UsageError(
            f"Unknown source `{min(unknown)}`. Use one of: {', '.join(sorted(known))}."
        )
    with archives.open_to_write(archive, progress.waiting) as connection:
        if follow:
            feeds.follow(connection, paths)
        with writer(archive, connection, config, selection, workers, progress) as ingester:
            roots = paths or feeds.followed(connection, archive, config)
            report = ingester.read(feeds.survey(connection, roots, config, force))
            # The workspaces that were just found may hold stores of their own.
            more = set(paths or feeds.followed(connection, archive, config)).difference(roots)
            if more and not report.files_pending:
                report.include(ingester.read(feeds.survey(connection, more, config)))
            if not report.files_pending:
                report.include(ingester.read_originals(paths, force))
        return report


def catch_up(archive: Path, config: Config, selection: Selection) -> "IngestReport":
    """Read what the archive already follows, and have it follow nothing new."""
    if not feeds.is_default(archive):
        archives.require(archive)
    with (
        archives.open_to_write(archive, wait=False) as connection,
        writer(archive, connection, config, selection) as ingester,
    ):
        roots = feeds.followed(connection, archive, config)
        return ingester.read(feeds.survey(connection, roots, config))


def top_up(archive: Path, config: Config) -> list[str]:
    """Take in the newest changes that fit the budget. Returns what the user should be told."""
    try:
        if feeds.is_default(archive) and not archives.format_version(archive):
            with archives.open_to_write(archive, wait=False):
                pass
        with closing(archives.open_to_read(archive)) as connection:
            roots = feeds.followed(connection, archive, config)
            survey = feeds.survey(connection, roots, config)
            is_reconfigured = survey.unchanged and has_new_settings(connection, config)
            has_new_prices = roots and prices.are_outdated(connection, config)
        is_behind = survey.changed or survey.gone or is_reconfigured
        if not (is_behind or has_new_prices):
            return []
        if not archives.is_writable(archive):
            note = "The archive is read-only, so newer transcripts were not taken in."
            return [note] if is_behind else []
        return _top_up(archive, survey, config)
    except locks.BusyError:
        return ["Another process is writing to the archive; the latest work may be missing."]


def has_new_settings(connection: sqlite3.Connection, config: Config) -> bool:
    """Tell whether the archive has yet to take in a change of renames or exclusions."""
    is_renamed = config.workspace_renames != facts.renames_in_force(connection)
    return is_renamed or feeds.has_new_exclusions(connection, config)


@dataclass
class Ingester:
    """Reads files into an archive that is open for writing."""

    connection: sqlite3.Connection
    config: Config
    originals: "OriginalsStore | None"
    selection: Selection
    workers: int
    progress: Progress

    def __post_init__(self) -> None:
        self._deadline = time.monotonic() + self.selection.seconds
        self._excluded = feeds.exclusions(self.connection, self.config)

    def read(self, survey: Survey, tails: "Tails | None" = None) -> "IngestReport":
        """Read those of the survey's changed files that the selection wants."""
        # Imported late: most top-ups find nothing to write.
        from sessionette_ingest.archive import housekeeping
        from sessionette_ingest.ingestion import Ingestion
        from sessionette_ingest.parsing import Parser

        wanted, progress = self.selection, self.progress
        chosen = list(filter(wanted.accepts, survey.changed))
        if wanted.session:  # nearly always in the path, which saves parsing all the others
            chosen = [file for file in chosen if wanted.session in file.path] or chosen
        progress.begin(chosen)
        parser = Parser(
            self._excluded,
            wanted.sources,
            wanted.session,
            wanted.project,
            self.originals.stager if self.originals else None,
            self.config.keep_originals,
            tails,
        )
        report = Ingestion(
            self.connection,
            parser,
            self.config.workspace_renames,
            self.originals,
            workers=self.workers,
            on_file=progress.advance,
            on_preview=progress.on_preview,
            most_files=wanted.limit,
            should_stop=lambda: progress.cancelled() or time.monotonic() > self._deadline,
        ).run(survey, chosen)
        if wanted.seconds == math.inf and not report.files_pending:
            housekeeping.refresh_vocabularies(self.connection)
        return report

    def read_originals(self, roots: Sequence[str] = (), force: bool = False) -> "IngestReport":
        """Read the originals of files that are gone or rewritten, if their reader has improved."""
        from sessionette_ingest.ingestion import IngestReport
        from sessionette_ingest.originals import rereading

        if self.originals is None:
            return IngestReport()
        index = self.originals.index
        unread = rereading.unread(self.connection, index, roots, self._excluded, force)
        return self.read(Survey(changed=[*unread])) if unread else IngestReport()


@contextmanager
def writer(
    archive: Path,
    connection: sqlite3.Connection,
    config: Config,
    selection: Selection | None = None,
    workers: int = 1,
    progress: Progress | None = None,
) -> Iterator[Ingester]:
    """Prepare an open archive for ingesting. Survey after this, since it can outdate files."""
    from sessionette_ingest.originals.store import open_store

    feeds.remember_exclusions(connection, config)
    prices.update(connection, config)
    folder = originals.folder_of(archive)
    with open_store(folder) if config.keep_originals or folder.exists() else nullcontext() as store:
        # A file that was read while originals were off, or went elsewhere, has none here.
        kept_in = store.identity if store and config.keep_originals else None
        if kept_in != facts.get(connection, "originals"):
            with archives.transaction(connection):
                if kept_in:
                    files.outdate_stamps(connection)
                    connection.execute("delete from _originals_read")
                facts.put(connection, "originals", kept_in)
        yield Ingester(
            connection, config, store, selection or Selection(), workers, progress or Progress()
        )


def has_transcripts(roots: Sequence[str], config: Config) -> bool:
    """Tell whether these places hold a transcript with anything to store."""
    from sessionette_ingest.parsing import Parser

    excluded = Exclusions(config.exclude)
    smallest_first = sorted(discovery.survey(roots, {}, excluded).changed, key=lambda f: f.size)
    parsed_files = filter(None, map(Parser(excluded), smallest_first))
    return any(session.rows for parsed in parsed_files for session in parsed.sessions)


def why_none(roots: Sequence[str], config: Config, wanted: str = "transcripts") -> str:
    """Say where no transcripts were found, and why any of those places could not be read."""
    causes = dict(discovery.survey(roots, {}, Exclusions(config.exclude)).unlisted)
    agents = discovery.agents_by_store()
    absent = {r for r in roots if r in agents and r not in causes and discovery.is_absent(r)}
    if len(absent) <= _MOST_ABSENT_LISTED:
        absent = set()
    listed = [path for path in dict.fromkeys([*roots, *causes]) if path not in absent]
    places = [f"{path}: {causes[path]}" if path in causes else path for path in listed]
    if names := sorted({agents[path] for path in absent}, key=str.lower):
        usual = f"the usual places of {', '.join(names)}, which `sessionette status --all` lists"
        places.append(wrapped(usual, "  ").lstrip())
    return "\n  ".join([f"{'Could read' if causes else 'Found'} no {wanted} in:", *places])


def _top_up(archive: Path, survey: Survey, config: Config) -> list[str]:
    budget = config.top_up
    largest = budget.seconds * _BYTES_PER_SECOND if budget.files else -1
    selection = Selection(
        limit=budget.files, seconds=budget.seconds, accepts=lambda file: file.work <= largest
    )
    try:
        with (
            archives.open_to_write(archive, wait=False) as connection,
            writer(archive, connection, config, selection) as ingester,
        ):
            report = ingester.read(survey)
    except locks.BusyError:
        raise
    except (
        SessionetteError,
        OSError,
    ) as error:  # such as a full disk, which need not stop a search
        return [f"Newer transcripts were not taken in. {error}"]
    notes = [f"{problem.path}: {problem.problem}" for problem in report.problems]
    if len(notes) > 1:
        notes = [f"{len(notes)} files could not be read in full; see `sessionette status`."]
    if pending := report.files_pending:
        count = "1 file is" if pending == 1 else f"{pending:,} files are"
        notes.append(f"{count} still pending; `sessionette ingest` takes in the rest.")
    return notes
