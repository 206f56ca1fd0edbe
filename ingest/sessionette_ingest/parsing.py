"""Reads one file into rows. Whatever goes wrong costs that file and no other."""

import os
import re
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from sessionette_ingest import discovery
from sessionette_ingest.archive import rows, stored_text
from sessionette_ingest.archive.files import Stamp
from sessionette_ingest.discovery import Exclusions, File
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.originals import rereading
from sessionette_ingest.originals.rereading import KeptFile
from sessionette_ingest.originals.staging import Staged, Stager
from sessionette_ingest.originals.store import Delivery
from sessionette_ingest.readers import databases, inference, reader_of, without_id_prefix
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.recognition import recognise
from sessionette_ingest.records import Retraction, Session

_NO_FILE = Path(os.devnull, "excluded")
# That one of these is not JSON lines is no fault.
_MOSTLY_OTHER_THINGS = (".md", ".json", ".db", ".sqlite", ".zip")


@dataclass
class _ExcludingLog(ReadLog):
    """A log that makes an excluded sidecar or spilled output seem not to exist."""

    excluded: Exclusions = field(default_factory=Exclusions)
    hid_a_file: bool = False
    stand_in_root: tuple[Path, str] | None = None  # where an original is laid out, and its drive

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

    @property
    def status(self) -> str:
        return "failed" if self.failed else "partial" if self.log.problems else "ok"

    @property
    def problem(self) -> str | None:
        return stored_text.label(self.log.problem)

    def fail(self, cause: str) -> "ParsedFile":
        """Drop everything that was read, and record why."""
        self.failed, self.sessions, self.annotations, self.retractions = True, [], [], []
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
            if not self.sessions:
                self.source, self.annotations = None, []
        return bool(gone)

    def stamp(self, excluded: Exclusions) -> Stamp | None:
        """Return the stamp that marks the file as read, or None if it must be read again.

        A file that the exclusions have cut is read again when they change.
        """
        if self.waits or self.version is None:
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
                if not self._read(parsed, path):
                    return None
        except FileNotFoundError:
            return None
        except OSError as error:
            return parsed.fail(error.strerror or str(error))
        except (UnreadableError, SessionetteError) as error:
            parsed.fail(str(error))
        except Exception as error:
            parsed.fail(f"the reader failed with {error!r}")
        if not self._narrow(parsed):
            parsed.version = discovery.reader_version(parsed.source)
        was_cut = parsed.exclude(self._is_excluded)
        if isinstance(file, KeptFile):
            parsed.original = _delivery(parsed, [Staged(file.version, None)])
        elif parsed.version and self.keeps_originals and not was_cut:
            self._stage_original(parsed)
        parsed.cut_by_exclusions |= log.hid_a_file
        return parsed

    def _stage_original(self, parsed: ParsedFile) -> None:
        """Stage the file's own bytes. If that fails, the file is left to be read again."""
        path, log = Path(parsed.file.path), parsed.log
        reader = reader_of(parsed.source)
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

    def _read(self, parsed: ParsedFile, path: Path) -> bool:
        first_look = ReadLog()
        reader = recognise(path, first_look)
        if reader is None:
            if first_look.problems and path.suffix not in _MOSTLY_OTHER_THINGS:
                parsed.fail(f"not a transcript: {first_look.problems[0]}")
            return True
        if self.sources and reader.source not in self.sources:
            return False
        parsed.source, parsed.log.head = reader.source, first_look.head
        for record in reader.read(path, parsed.log):
            if isinstance(record, Session):
                parsed.sessions.append(rows.prepare(record, reader.source, parsed.log.bad_line))
            elif isinstance(record, Retraction):
                parsed.retractions.append(record)
            else:
                parsed.annotations.append(rows.prepare_annotation(record, reader.source))
        parsed.log.head = []
        return not parsed.sessions or any(map(self._matters, parsed.sessions))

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
    held = [rows.subject_key(session.id) for session in parsed.sessions]
    names = [session.attached_to for session in parsed.sessions]
    names += (row.subject for row in parsed.annotations if row.has_text)
    names += () if held else re.findall(inference.UUID, parsed.file.path)
    return Delivery(staged, held, [rows.subject_key(name) for name in set(names) if name])
