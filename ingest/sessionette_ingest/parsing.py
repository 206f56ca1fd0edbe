"""Reads one file into rows. Whatever goes wrong costs that file and no other."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from sessionette_ingest import discovery
from sessionette_ingest.archive import rows, text
from sessionette_ingest.archive.files import Stamp
from sessionette_ingest.discovery import Exclusions, File
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.recognition import recognise
from sessionette_ingest.records import Session


@dataclass
class ParsedFile:
    file: File
    source: str | None = None
    log: ReadLog = field(default_factory=ReadLog)
    sessions: list[rows.SessionRows] = field(default_factory=list)
    annotations: list[rows.AnnotationRow] = field(default_factory=list)
    failed: bool = False
    stamp: Stamp | None = None  # None leaves the file to be read again next time

    @property
    def status(self) -> str:
        return "failed" if self.failed else "partial" if self.log.problems else "ok"

    @property
    def problem(self) -> str | None:
        return text.label(self.log.problem)

    def fail(self, cause: str) -> "ParsedFile":
        self.failed, self.sessions, self.annotations = True, [], []
        self.log.problems.insert(0, cause)
        return self


@dataclass(frozen=True)
class Parser:
    excluded: Exclusions = field(default_factory=Exclusions)
    # Each of these, if given, narrows what is wanted.
    sources: Collection[str] = ()
    session: str | None = None  # the start of its id
    project: str | None = None  # any part of its folder, in any case

    def __call__(self, file: File) -> ParsedFile | None:
        """None if the file is not among those wanted, or has just been deleted."""
        parsed = ParsedFile(file)
        try:
            if not self._read(parsed):
                return None
        except FileNotFoundError:
            return None
        except OSError as error:
            return parsed.fail(error.strerror or str(error))
        except UnreadableError as error:
            parsed.fail(str(error))
        except Exception as error:
            parsed.fail(f"the reader failed with {error!r}")
        version = discovery.reader_version(parsed.source)
        if self._drop_excluded(parsed):
            version += f" {self.excluded.fingerprint}"
        companions = parsed.log.companions
        parsed.stamp = Stamp(version, " ".join([file.state, *companions.values()]), [*companions])
        return parsed

    def _read(self, parsed: ParsedFile) -> bool:
        path, first_look = Path(parsed.file.path), ReadLog()
        reader = recognise(path, first_look)
        if reader is None:
            if first_look.problems:
                parsed.fail(f"not a transcript: {first_look.problems[0]}")
            return True
        if self.sources and reader.source not in self.sources:
            return False
        parsed.source = reader.source
        for record in reader.read(path, parsed.log):
            if isinstance(record, Session):
                parsed.sessions.append(rows.prepare(record, reader.source, parsed.log.bad_line))
            else:
                parsed.annotations.append(rows.prepare_annotation(record, reader.source))
        return not parsed.sessions or any(map(self._is_wanted, parsed.sessions))

    def _is_wanted(self, session: rows.SessionRows) -> bool:
        names = (session.id, session.id.removeprefix("session-"), session.parent_id or "")
        return (self.project or "").casefold() in (session.cwd or "").casefold() and any(
            name.startswith(self.session or "") for name in names
        )

    def _drop_excluded(self, parsed: ParsedFile) -> bool:
        """Only a transcript's content says which project it is about."""
        excluded = any(session.cwd in self.excluded for session in parsed.sessions)
        if excluded:
            parsed.source, parsed.sessions, parsed.annotations = None, [], []
        return excluded
