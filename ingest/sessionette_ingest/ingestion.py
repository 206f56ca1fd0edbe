"""Brings an archive up to date with files: parses the changed ones and writes them in batches."""

import math
import platform
import sqlite3
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain
from os.path import basename
from typing import Any

from sessionette_ingest import file_states, times
from sessionette_ingest.archive import facts, files, housekeeping, ingest_progress, stored_text
from sessionette_ingest.archive.batch import Batch, batch
from sessionette_ingest.archive.connection import transaction
from sessionette_ingest.archive.ingest_progress import IngestProgress
from sessionette_ingest.archive.provenance import Origin, Provenance
from sessionette_ingest.archive.rows import TABLES
from sessionette_ingest.discovery import File, Survey, with_parts
from sessionette_ingest.exclusion_screen import ExclusionScreen
from sessionette_ingest.limits import MEGABYTE
from sessionette_ingest.originals import rereading
from sessionette_ingest.originals.rereading import KeptFile
from sessionette_ingest.originals.store import OriginalsStore
from sessionette_ingest.parsing import ParsedFile, Parser
from sessionette_ingest.readers import all_readers

_BATCH_CHARACTERS = 128 * MEGABYTE
# Short at first, so that readers see a first ingest fill up. Each commit rewrites much of every
# index, so they get longer as the ingest goes on.
_SHORTEST_BATCH_SECONDS = 1.0
_BATCH_SHARE_OF_TIME = 0.2
# Below this, starting worker processes costs more than it saves.
_PARALLEL_BYTES = 24 * MEGABYTE
_PREVIEW_BYTES = 2 * MEGABYTE


@dataclass
class Problem:
    """A file that could not be read in full, and why."""

    path: str
    status: str
    problem: str  # as in `source_files`


@dataclass
class IngestReport:
    """What one ingest did."""

    files_read: int = 0
    files_unchanged: int = 0
    files_skipped: int = 0  # empty, excluded, or no agent's transcript
    files_gone: int = 0
    files_pending: int = 0
    originals_read: int = 0  # of `files_read`, those that were read from their kept copy
    bytes_read: int = 0
    seconds: float = 0.0
    added: Counter[str] = field(default_factory=Counter)  # rows, by table
    problems: list[Problem] = field(default_factory=list)

    def include(self, other: "IngestReport") -> None:
        """Add another ingest's figures and problems to this one's."""
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def as_json(self) -> dict[str, Any]:
        added = {table: self.added[table] for table in ("sessions", *TABLES)}
        return vars(self) | {"added": added, "problems": list(map(vars, self.problems))}


@dataclass
class Ingestion:
    """One run of parsing files and storing what they hold."""

    connection: sqlite3.Connection
    parser: Parser
    renames: Mapping[str, str]
    originals: OriginalsStore | None = None
    workers: int = 1
    on_file: Callable[[File], None] = lambda file: None
    most_files: float = math.inf
    should_stop: Callable[[], bool] = lambda: False
    on_preview: Callable[[], None] | None = None  # if given, the newest files are committed first
    report: IngestReport = field(default_factory=IngestReport)

    def __post_init__(self) -> None:
        self._screen = ExclusionScreen(self.connection, self.parser.excluded.fingerprint)
        self._waiting: list[ParsedFile] = []
        self._unfinished: list[File] = []
        self._started = time.monotonic()

    def run(self, survey: Survey, chosen: Sequence[File]) -> IngestReport:
        """Read `chosen`, some or all of the survey's changed files, until told to stop."""
        report = self.report
        report.files_unchanged, report.files_gone = survey.unchanged, len(survey.gone)
        report.files_pending = len(survey.changed)
        report.problems += (Problem(path, "failed", cause) for path, cause in survey.unlisted)
        self._progress = IngestProgress(0, len(chosen))
        if chosen and not facts.get(self.connection, "last_ingest"):
            with transaction(self.connection):
                ingest_progress.record(self.connection, self._progress)
        first = {name for reader in all_readers() for name in reader.read_first}
        self._read([file for file in chosen if basename(file.path) in first])
        others = [file for file in chosen if basename(file.path) not in first]
        if self.on_preview:
            count = 1 + bisect_left(list(accumulate(file.work for file in others)), _PREVIEW_BYTES)
            self._read(others[:count])
            self.on_preview()
            others = [] if self.should_stop() else others[count:]
        self._read(others)
        self._read_waiting(survey.is_partial)
        with batch(self.connection, self.renames) as changes:
            files.record_gone(self.connection, survey.gone)
            facts.put(self.connection, "last_ingest", times.now())
            ingest_progress.clear(self.connection)
            changes.apply_renames()
        housekeeping.refresh_statistics(self.connection)
        report.seconds = round(time.monotonic() - self._started, 3)
        return report

    def _read(self, chosen: Sequence[File]) -> None:
        """Read the files, and then further slices of those that were too large for one."""
        while chosen:
            with closing(self._parse(chosen)) as parsed_files:
                for first in parsed_files:
                    self._write_batch(chain([first], parsed_files))
            chosen, self._unfinished = [] if self.should_stop() else self._unfinished, []

    def _read_waiting(self, has_unseen_files: bool) -> None:
        """Read the files that were put off until every excluded session was known.

        They stay pending while any file is unread, since it may hold an excluded session.
        """
        self._screen.all_seen = not (self.report.files_pending or has_unseen_files)
        self.report.files_pending += len(self._waiting)
        if self._screen.all_seen:
            self._read([parsed.file for parsed in self._waiting])
        else:
            for parsed in self._waiting:
                if parsed.source:
                    self._tally(parsed)

    def _parse(self, chosen: Sequence[File]) -> Generator[ParsedFile, None, None]:
        if self.workers > 1 and len(chosen) > 1 and sum(f.work for f in chosen) > _PARALLEL_BYTES:
            from sessionette_ingest.parallel import parse_all  # slow to import

            results = parse_all(replace(self.parser, tails=None), chosen, self.workers)
        else:
            results = (self.parser(file) for file in chosen)
        transcripts = 0
        with closing(results):
            for file, parsed in zip(chosen, results, strict=False):
                self.report.files_pending -= 1
                if not (parsed and parsed.is_unfinished):
                    self._progress = self._progress._replace(read=self._progress.read + 1)
                    self.on_file(file)
                if parsed:
                    transcripts += bool(parsed.sessions)
                    yield parsed
                if transcripts >= self.most_files or self.should_stop():
                    return

    def _write_batch(self, parsed_files: Iterator[ParsedFile]) -> None:
        """Store whole files in one transaction. A file that cannot be stored fails alone."""
        written: list[ParsedFile] = []
        now, characters = time.monotonic(), 0
        deadline = now + max(_SHORTEST_BATCH_SECONDS, _BATCH_SHARE_OF_TIME * (now - self._started))
        try:
            with batch(self.connection, self.renames) as changes:
                for parsed in parsed_files:
                    written.append(parsed)
                    self._write(changes, parsed)
                    characters += sum(session.characters for session in parsed.sessions)
                    parsed.sessions = []  # to save memory; a retry reads the file again
                    if characters > _BATCH_CHARACTERS or time.monotonic() > deadline:
                        break
                ingest_progress.record(self.connection, self._progress)
                self._keep_originals(written)
        except (sqlite3.IntegrityError, sqlite3.DataError, OverflowError, ValueError) as error:
            if len(written) == 1:
                if written[0].failed:
                    raise
                written[0].fail(f"could not be stored ({error})")
            for parsed in written:
                if again := parsed if parsed.failed else self.parser(parsed.file):
                    self._write_batch(iter([again]))
            return
        self.report.added.update(changes.added)
        for parsed in written:
            if parsed.waits:
                self._waiting.append(parsed)
            elif parsed.is_unfinished:
                self._unfinished.append(with_parts(parsed.file, parsed.parts))
                self.report.files_pending += 1
            else:
                self._tally(parsed)

    def _write(self, changes: Batch, parsed: ParsedFile) -> None:
        if self.parser.excluded.patterns:
            self._screen.apply(parsed)
        if isinstance(parsed.file, KeptFile):
            origin = self._record_reread(parsed, parsed.file)
        else:
            origin = self._record_read(parsed)
        if origin is None:
            return
        refusals = changes.refusals
        for retraction in parsed.retractions:
            changes.retract(retraction, origin)
        for session in parsed.sessions:
            changes.add_session(session, origin)
        for annotation in parsed.annotations:
            changes.add_annotation(annotation, origin.provenance)
        if parsed.original and (
            changes.refusals > refusals or changes.has_forgotten(parsed.original.mentioned)
        ):
            parsed.original = None
            if self.originals and isinstance(parsed.file, KeptFile):  # `forget` did not know of it
                self.originals.remove([parsed.file.path])

    def _keep_originals(self, written: Sequence[ParsedFile]) -> None:
        """Keep the files' originals before the archive commits, so none is stamped without one."""
        deliveries = [parsed.original for parsed in written if parsed.original]
        if self.originals and deliveries:
            rereading.record_read(self.connection, self.originals.keep(deliveries))

    def _record_read(self, parsed: ParsedFile) -> Origin | None:
        """Record how reading a file went. Returns None if it is no transcript."""
        path, is_correction = parsed.file.path, self._is_correction(parsed)
        if stamp := parsed.stamp(self.parser.excluded):
            files.record_stamp(self.connection, path, stamp)
        if parsed.parts and parsed.version and not parsed.waits:
            files.record_parts(self.connection, path, parsed.parts)
        if parsed.source is None and not parsed.failed:
            if not parsed.waits:
                files.record_no_transcript(self.connection, path)
            return None
        file_id = self._record_outcome(parsed, parsed.status)
        return _origin(parsed, file_id, is_correction)

    def _record_reread(self, parsed: ParsedFile, kept: KeptFile) -> Origin | None:
        """Record that an original has been read. Returns None if nothing came of it."""
        if parsed.version and not parsed.waits:
            rereading.record_read(self.connection, [kept.version])
        if parsed.source is None or parsed.failed or parsed.version is None:
            parsed.original = None
        if parsed.source is None or parsed.failed:
            return None
        if not kept.is_authoritative:
            file_id = files.id_of(self.connection, kept.path, parsed.source)
            return Origin(Provenance.MERGED, platform.node(), file_id, is_original=True)
        file_id, is_correction = self._record_outcome(parsed, "gone"), kept.was_read_by_older_reader
        return _origin(parsed, file_id, is_correction)

    def _record_outcome(self, parsed: ParsedFile, status: str) -> int:
        return files.record_read(
            self.connection,
            parsed.file.path,
            parsed.source,
            status,
            parsed.log.bad_lines,
            parsed.log.gaps,
            parsed.problem,
            parsed.log.unknown_types,
        )

    def _is_correction(self, parsed: ParsedFile) -> bool:
        """Tell whether it is the reader that has changed, while the file has at most grown."""
        before = files.stamp_of(self.connection, parsed.file.path)
        return (
            before is not None
            and before.reader.split()[0] != parsed.version
            and file_states.size_in(before.state) <= parsed.file.size
        )

    def _tally(self, parsed: ParsedFile) -> None:
        report, path = self.report, files.storable(parsed.file.path)
        if parsed.problem:
            report.problems.append(Problem(path, parsed.status, parsed.problem))
        if parsed.source:
            report.files_read += 1
            report.originals_read += isinstance(parsed.file, KeptFile)
            report.bytes_read += parsed.file.size
        elif not parsed.failed:
            report.files_skipped += 1


def _origin(parsed: ParsedFile, file_id: int, is_correction: bool) -> Origin:
    if exported := parsed.log.exported:
        provenance = Provenance.REDACTED if exported.is_redacted else Provenance.MERGED
        return Origin(provenance, stored_text.label(exported.host), file_id)
    return Origin(
        Provenance.TRANSCRIPT,
        platform.node(),
        file_id,
        is_correction,
        is_original=isinstance(parsed.file, KeptFile),
        lacks_output=parsed.log.lacks_output,
    )
