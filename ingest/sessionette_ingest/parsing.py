"""Reads one file into rows. Whatever goes wrong costs that file and no other."""

import gc
import os
import re
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from sessionette_ingest import discovery
from sessionette_ingest.archive import rows, stored_text
from sessionette_ingest.archive.files import Stamp
from sessionette_ingest.archive.keys import subject_key
from sessionette_ingest.discovery import Exclusions, File, PartlyReadFile
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.limits import MEGABYTE
from sessionette_ingest.originals import rereading
from sessionette_ingest.originals.rereading import KeptFile
from sessionette_ingest.originals.staging import Staged, Stager
from sessionette_ingest.originals.store import Delivery
from sessionette_ingest.readers import databases, inference, reader_of, without_id_prefix
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.parts import Parts
from sessionette_ingest.readers.recognition import recognise
from sessionette_ingest.records import Retraction, Session
from sessionette_ingest.tailing import Tails

_NO_FILE = Path(os.devnull, "excluded")
# That one of these is not JSON lines is no fault.
_MOSTLY_OTHER_THINGS = (".md", ".json", ".db", ".sqlite", ".zip")
# A file with parts is stored in slices of this much text, to bound memory. Each slice looks at
# every part's state, so a very large file has larger slices.
_SLICE_CHARACTERS = 24 * MEGABYTE
_MOST_SLICES = 40


@dataclass
class _ExcludingLog(ReadLog):
    """A log that makes an excluded sidecar or spilled output seem not to exist."""

    excluded: Exclusions = field(default_factory=Exclusions)
    hid_a_file: bool = False
    stand_in_root: tuple[Path, str] | None = None  # where an original is laid out, and its drive
    parts: Parts | None = None

    def has_changed(self, part: str, state: object) -> bool:
        return self.parts is None or self.parts.must_read(part, state)

    def home_of(self, path: Path) -> Path:
        if self.stand_in_root is None:
            return path
        root, drive = self.stand_in_root
        return drive / path.relative_to(root)

    def hides(self, path: Path) -> bool:
        path = self.home_of(path)
        is_hidden = bool(self.excluded.patterns) and any(
            spelling in self.excluded for spelling in (str(path), os.path.realpath(path))
        )
        self.hid_a_file |= is_hidden
        return is_hidden

    def consult(self, path: Path, is_shared: bool = False) -> Path:
        return _NO_FILE if self.hides(path) else super().consult(path, is_shared)


@dataclass
class ParsedFile:
    """The rows that one file gave, and how reading it went."""

    file: File
    source: str | None = None
    log: ReadLog = field(default_factory=ReadLog)
    sessions: list[rows.SessionRows] = field(default_factory=list)
    annotations: list[rows.AnnotationRow] = field(default_factory=list)
    retractions: list[Retraction] = field(default_factory=list)
    failed: bool = False
    version: str | None = None  # of its reader; None leaves the file to be read again next time
    waits: bool = False  # part of it is held back until the other files have been read
    cut_by_exclusions: bool = False
    excluded_keys: list[int] = field(default_factory=list)
    original: Delivery | None = None  # staged, and to be kept unless it holds what must not be
    parts: bytes = b""  # for the next read of a file of many sessions
    holds_more: bool = False  # than the parts that were read this time
    is_unfinished: bool = False  # changed parts are left for another read

    @property
    def status(self) -> str:
        return "failed" if self.failed else "partial" if self.log.problems else "ok"

    @property
    def problem(self) -> str | None:
        return stored_text.label(self.log.problem)

    def fail(self, cause: str) -> "ParsedFile":
        """Drop everything that was read, and record why."""
        self.failed, self.sessions, self.annotations, self.retractions = True, [], [], []
        self.parts, self.is_unfinished = b"", False
        self.log.problems.insert(0, cause)
        return self

    def exclude(self, is_excluded: Callable[[rows.SessionRows], bool]) -> bool:
        """Drop those sessions, or the whole file if it has no others. Tell whether any went."""
        gone = {session.id for session in self.sessions if is_excluded(session)}
        if gone:
            self.cut_by_exclusions, self.original = True, None
            self.excluded_keys += (k for s in self.sessions if s.id in gone for k in s.subject_keys)
            self.sessions = [session for session in self.sessions if session.id not in gone]
            self.annotations = [row for row in self.annotations if row.subject not in gone]
            if not (self.sessions or self.holds_more):
                self.source, self.annotations = None, []
        return bool(gone)

    def stamp(self, excluded: Exclusions) -> Stamp | None:
        """Return the stamp that marks the file as read, or None if it must be read again.

        A file that the exclusions have cut is read again when they change.
        """
        if self.waits or self.is_unfinished or self.version is None:
            return None
        version = self.version + (f" {excluded.fingerprint}" if self.cut_by_exclusions else "")
        companions = self.log.companions
        return Stamp(version, " ".join([self.file.state, *companions.values()]), [*companions])


@dataclass(frozen=True)
class Parser:
    """Turns one file into rows. It holds only settings, so other processes can run it."""

    excluded: Exclusions = field(default_factory=Exclusions)
    # Each of these, if given, narrows what is wanted.
    sources: Collection[str] = ()
    session: str | None = None  # the start of its id
    project: str | None = None  # any part of its folder, in any case
    stager: Stager | None = None  # where originals are, if there are any
    keeps_originals: bool = False
    tails: Tails | None = None  # a watcher's, which stay in its own process

    def __call__(self, file: File) -> ParsedFile | None:
        """Read a file. Return None if it is not among those wanted, or has just been deleted."""
        log = _ExcludingLog(excluded=self.excluded)
        parsed = ParsedFile(file, log=log)
        try:
            with ExitStack() as stack:
                path = Path(file.path)
                if isinstance(file, KeptFile) and self.stager:
                    root = stack.enter_context(rereading.laid_out(file, self.stager))
                    log.stand_in_root = root, path.anchor
                    path = rereading.place_in(root, file.path)
                if not self._read(parsed, path, log):
                    return None
        except FileNotFoundError:
            return None
        except OSError as error:
            return parsed.fail(error.strerror or str(error))
        except (UnreadableError, SessionetteError) as error:
            parsed.fail(str(error))
        except Exception as error:
            parsed.fail(f"the reader failed with {error!r}")
        log.parts, log.memory = None, {}
        if file.work > _SLICE_CHARACTERS and not self.tails:
            gc.collect()  # a reader's state holds cycles, and the writer can use its memory
        if not self._narrow(parsed):
            parsed.version = discovery.reader_version(parsed.source)
        was_cut = parsed.exclude(self._is_excluded)
        if isinstance(file, KeptFile):
            parsed.original = _delivery(parsed, [Staged(file.version, None)])
        elif parsed.version and self.keeps_originals and not (was_cut or parsed.parts):
            self._stage_original(parsed)
        parsed.cut_by_exclusions |= log.hid_a_file or parsed.holds_more
        return parsed

    def _stage_original(self, parsed: ParsedFile) -> None:
        """Stage the file's own bytes. If that fails, the file is left to be read again."""
        path, log = Path(parsed.file.path), parsed.log
        reader = reader_of(parsed.source, parsed.file.path)
        if not (self.stager and reader and reader.is_transcript(path) and self._may_keep(parsed)):
            return
        try:
            if databases.is_database(path):  # an agent's own can hold logins
                return
            unread = (file for file in reader.unread_sidecars(path) if not log.hides(file))
            staged = self.stager.stage(parsed.file, reader.source, [*log.sidecars, *unread])
        except OSError as error:
            log.problems.append(f"its original could not be kept ({error.strerror or error})")
            parsed.version = None
            return
        parsed.original = _delivery(parsed, staged)

    def _may_keep(self, parsed: ParsedFile) -> bool:
        """Tell whether it is a conversation, or may be one that its reader could not make out."""
        if parsed.sessions:
            return not all(session.prompts_only for session in parsed.sessions)
        is_opaque = bool(parsed.log.problems or parsed.log.unknown_types)
        return is_opaque and not self.excluded.patterns  # nothing says which project it is about

    def _read(self, parsed: ParsedFile, path: Path, log: _ExcludingLog) -> bool:
        first_look = ReadLog()
        reader = recognise(path, first_look)
        if reader is None:
            if first_look.problems and path.suffix not in _MOSTLY_OTHER_THINGS:
                parsed.fail(f"not a transcript: {first_look.problems[0]}")
            return True
        if self.sources and reader.source not in self.sources:
            return False
        parsed.source, log.head = reader.source, first_look.head
        tail = self.tails and self.tails.up_to_date(path, reader, log)
        log.parts = parts = self._parts(parsed, log)
        room = max(_SLICE_CHARACTERS, parsed.file.size // _MOST_SLICES)
        for record in tail.records(log) if tail else reader.read(path, log):
            if isinstance(record, Session):
                cache = tail.rows if tail else None
                parsed.sessions.append(rows.prepare(record, reader.source, log.bad_line, cache))
                parsed.sessions[-1].has_twin = reader.has_twin_stores
                room -= parsed.sessions[-1].characters
                parts.is_full = room < 0 and not (self.session or self.project)
            elif isinstance(record, Retraction):
                parsed.retractions.append(record)
            else:
                parsed.annotations.append(rows.prepare_annotation(record, reader.source))
        log.head, parsed.parts, parsed.is_unfinished = [], parts.save(), parts.any_left
        parsed.holds_more = parts.any_skipped or parts.any_left
        return not parsed.sessions or any(map(self._matters, parsed.sessions))

    def _parts(self, parsed: ParsedFile, log: ReadLog) -> Parts:
        saved = parsed.file.parts if isinstance(parsed.file, PartlyReadFile) else b""
        conditions = f"{discovery.reader_version(parsed.source)} {self.excluded.fingerprint}"
        return Parts(saved, conditions, log)

    def _narrow(self, parsed: ParsedFile) -> bool:
        """Drop the unwanted sessions of a file that holds many, and tell whether there were any."""
        kept = {s.id for s in parsed.sessions if self._matters(s)}
        count = len(parsed.sessions)
        parsed.sessions = [s for s in parsed.sessions if s.id in kept or s.attached_to in kept]
        return len(parsed.sessions) < count

    def _matters(self, session: rows.SessionRows) -> bool:
        """Tell whether a session is wanted, or is excluded and so must be noted all the same."""
        return self._is_wanted(session) or self._is_excluded(session)

    def _is_wanted(self, session: rows.SessionRows) -> bool:
        names = (session.id, without_id_prefix(session.id), session.parent_id or "")
        return (self.project or "").casefold() in (session.cwd or "").casefold() and any(
            name.startswith(self.session or "") for name in names
        )

    def _is_excluded(self, session: rows.SessionRows) -> bool:
        """Tell whether a session ran in an excluded project, which only its content can say."""
        return self.excluded.covers_project(session.cwd)


def _delivery(parsed: ParsedFile, staged: list[Staged]) -> Delivery:
    """Return staged files together with the sessions that they hold any text of."""
    held = [subject_key(session.id) for session in parsed.sessions]
    names = [session.attached_to for session in parsed.sessions]
    names += (row.subject for row in parsed.annotations if row.has_text)
    names += () if held else re.findall(inference.UUID, parsed.file.path)
    return Delivery(staged, held, [subject_key(name) for name in set(names) if name])
