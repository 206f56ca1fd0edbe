"""The interface that every store's reader implements."""

import os
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Protocol

from sessionette_ingest import file_states
from sessionette_ingest.readers.file_texts import Excerpt, FileState
from sessionette_ingest.records import Record


class UnreadableError(Exception):
    """A file, or the rest of one, cannot be read. The message says why."""


@dataclass(frozen=True)
class Exported:
    """Where a file came from, if an archive wrote it and no agent. It is taken in as by a merge."""

    host: str | None
    is_redacted: bool


@dataclass
class ReadLog:
    """What a reader could not use in one file, and the other files that it consulted."""

    bad_lines: int = 0
    # The first and last line of each run of bad ones. The last is None for the rest of the file.
    gaps: list[tuple[int, int | None]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    unknown_types: Counter[str] = field(default_factory=Counter)
    companions: dict[str, str] = field(default_factory=dict)  # each with its state before the read
    sidecars: list[Path] = field(default_factory=list)
    # Likewise for files that shaped the result, but whose change is no reason to read again.
    glanced_at: dict[str, str] = field(default_factory=dict)
    lacks_output: bool = False  # a tool's whole output was in a file that could not be read
    exported: Exported | None = None
    head: list[dict[str, Any]] = field(default_factory=list)  # the records that it was known by
    # What one part's rows owe to another's. It is kept between reads, as that one may be skipped.
    memory: dict[str, str] = field(default_factory=dict)

    MOST_PROBLEMS: ClassVar[int] = 3

    def bad_line(self, line: int | None, cause: str) -> None:
        self.bad_lines += 1
        if self.bad_lines <= self.MOST_PROBLEMS:
            self.problems.append(f"line {line}: {cause}" if line else cause)
        if line and self.gaps and self.gaps[-1][1] in (line - 1, line):
            self.gaps[-1] = (self.gaps[-1][0], line)
        elif line:
            self.gaps.append((line, line))

    def bad_rest(self, line: int, cause: str) -> None:
        """Note that nothing could be read from `line` on."""
        self.bad_line(line, f"{cause}; the rest of the file was not read")
        self.gaps[-1] = (self.gaps[-1][0], None)

    def consult(self, path: Path, is_shared: bool = False) -> Path:
        """Note that the result depends on `path`, so that a change to it is a change here.

        It is kept with the transcript's original, unless it `is_shared` with unrelated sessions.
        """
        self.companions[str(path)] = file_states.of_path(str(path))
        if not is_shared:
            self.sidecars.append(path)
        return path

    def has_changed(self, part: str, state: object) -> bool:
        """Tell whether to read this part of a file of many sessions, such as a database.

        `state` is any value whose `repr` changes whenever the part does. Yield one part's records
        before asking about the next, so that a large file can be stored a slice at a time.
        """
        return True

    def home_of(self, path: Path) -> Path:
        """Return where a file really was. An original is read from a temporary folder."""
        return path

    def hides(self, path: Path) -> bool:
        """Whether the person has excluded `path`."""
        return False

    @property
    def problem(self) -> str | None:
        more = self.bad_lines - self.MOST_PROBLEMS
        return "; ".join(self.problems + ([f"and {more} more"] if more > 0 else [])) or None


class LineReading(Protocol):
    """A file of JSON lines being read, which can give its records and then take more lines."""

    shape: ClassVar[type[Any]]  # what each line is decoded into

    def take(self, record: Any, place: Any, /) -> None:
        """Take the next line, with its `Place`."""

    def records(self) -> Iterable[Record]:
        """Return the records of the lines so far."""

    def altered_by_finishing(self) -> Iterable[Any]:
        """List every struct, dict and list that `records` changes, so that it can be undone."""


class Reader(ABC):
    """Turns the files of one store into records. It keeps no state between files."""

    source: ClassVar[str]
    label: ClassVar[str]
    # Raise it when the reader improves: files that still exist are then read again.
    version: ClassVar[int] = 1
    # A regular expression for the names of files, in a folder, that are worth looking into.
    file_names: ClassVar[str]
    # Where, inside a project, it also keeps a store.
    in_workspace: ClassVar[Sequence[str]] = ()
    # Names of files that mostly tell of other files' sessions. They are read last, in this order.
    read_last: ClassVar[Sequence[str]] = ()
    # Names of files that are read to their end before any other.
    read_first: ClassVar[Sequence[str]] = ()
    # Whether the agent keeps a conversation both in a database and in a log, with no ids in common.
    has_twin_stores: ClassVar[bool] = False
    # What all its session ids begin with. People may leave it out.
    id_prefix: ClassVar[str] = ""
    # Whether an entry is a whole text file, so that a match has a line of its own in that file.
    entries_are_files: ClassVar[bool] = False
    # False for a store that only says things about other stores' sessions.
    has_sessions: ClassVar[bool] = True
    # False for exports, which are wherever they were saved.
    has_stores: ClassVar[bool] = True
    # The environment variables that move its stores.
    variables: ClassVar[Sequence[str]] = ()
    # The arguments that reopen a session in the agent. The last has `{}` in place of the id.
    resume_template: ClassVar[Sequence[str]] = ()

    @classmethod
    def resume_arguments(cls, session_id: str) -> list[str]:
        """Return the command that reopens a session, for `Session.resume`."""
        return [word.replace("{}", session_id) for word in cls.resume_template]

    @classmethod
    def trusted_resume(cls, stored: Sequence[str]) -> list[str]:
        """Rebuild a stored command from its id alone, since another's archive may hold any."""
        is_ours = stored and stored[:1] == list(cls.resume_template[:1])
        return cls.resume_arguments(stored[-1].rpartition("=")[2]) if is_ours else []

    @abstractmethod
    def stores(self) -> Iterable[Path]:
        """The folders and files where the agent keeps its history, present or not."""

    def skills_folder(self) -> Path | None:
        """Return the folder in which the agent looks for skills, if it has any."""
        return None

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        """Those of one folder's files that another file in it replaces."""
        return ()

    @abstractmethod
    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        """Whether the file is this store's. `head` holds its first JSON lines, if it has any."""

    @abstractmethod
    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        """Read the whole file."""

    def read_by_line(self, path: Path, log: ReadLog) -> LineReading | None:
        """Begin a reading that a watcher can keep, and give new lines as they are written."""
        return None

    def is_transcript(self, path: Path) -> bool:
        """Tell whether the file is worth keeping as an original, and not a list or an index."""
        return path.name not in self.read_last

    def unread_sidecars(self, path: Path) -> Iterable[Path]:
        """List the files that belong to a transcript, although `read` does not consult them."""
        return ()

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        """Return the lines of a file that its reading tool gave, if they can be told."""
        return None

    def printed(self, output: str) -> Excerpt | None:
        """Return what a command printed, if its call's output has all of that."""
        return None

    def file_states(
        self, lines: Iterable[bytes], sidecar: Callable[[str], str | None]
    ) -> Iterable[FileState]:
        """List the copies of files in a transcript. `sidecar` gives a sidecar's text by name."""
        return ()

    def store_of(self, path: Path) -> Path | None:
        """Return the store on this machine that holds `path`, if any does."""
        stores = map(Path.resolve, self.stores())  # lazily, since the first is mostly the one
        in_a_workspace = path if any(map(path.match, self.in_workspace)) else None
        return next(filter(path.is_relative_to, stores), in_a_workspace)

    def real_stores(self) -> list[Path]:
        """List the stores, with links resolved as they are in the paths of transcripts."""
        return [store.resolve() for store in self.stores()]

    def place_for(self, path: Path, session_id: str, cwd: str | None, is_moving: bool) -> Path:
        """Return where the agent, started in `cwd`, looks for the transcript that was at `path`.

        One from another machine or a backup goes to the store whose path ends like that of a
        folder above it. `is_moving` says that `cwd` is not the folder that the session began in.
        """
        for store in () if self.store_of(path) else self.real_stores():
            if theirs := next((p for p in path.parents if p.parts[-2:] == store.parts[-2:]), None):
                return store / path.relative_to(theirs)
        return path

    def can_resume_from(self, path: Path, session_id: str) -> bool:
        """Tell whether the agent would find the session in this file, as it is now."""
        return path.is_file() and path.stat().st_size > 0

    def before_resuming(self, path: Path, session_id: str) -> list[str]:
        """Return the agent's command that must run first for the transcript at `path`, if any."""
        return []


def folder_from_environment(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()
