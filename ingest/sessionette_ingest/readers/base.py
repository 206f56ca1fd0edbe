"""The interface that every store's reader implements."""

import os
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from sessionette_ingest import file_states
from sessionette_ingest.records import Record


class UnreadableError(Exception):
    """A file, or the rest of one, cannot be read. The message says why."""


@dataclass
class ReadLog:
    """What a reader could not use in one file, and the other files that it consulted."""

    bad_lines: int = 0
    problems: list[str] = field(default_factory=list)
    unknown_types: Counter[str] = field(default_factory=Counter)
    companions: dict[str, str] = field(
        default_factory=dict
    )  # each with its state before we read it

    head: list[dict[str, Any]] = field(default_factory=list)  # the records that it was known by

    MOST_PROBLEMS: ClassVar[int] = 3

    def bad_line(self, line: int | None, cause: str) -> None:
        self.bad_lines += 1
        if self.bad_lines <= self.MOST_PROBLEMS:
            self.problems.append(f"line {line}: {cause}" if line else cause)

    def consult(self, path: Path) -> Path:
        """Note that the result depends on `path`, so that a change to it is a change here."""
        self.companions[str(path)] = file_states.of_path(str(path))
        return path

    def hides(self, path: Path) -> bool:
        """Whether the person has excluded `path`."""
        return False

    @property
    def problem(self) -> str | None:
        more = self.bad_lines - self.MOST_PROBLEMS
        return "; ".join(self.problems + ([f"and {more} more"] if more > 0 else [])) or None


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

    @abstractmethod
    def stores(self) -> Iterable[Path]:
        """The folders and files where the agent keeps its history, present or not."""

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        """Those of one folder's files that another file in it replaces."""
        return ()

    @abstractmethod
    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        """Whether the file is this store's. `head` holds its first JSON lines, if it has any."""

    @abstractmethod
    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        """Read the whole file."""


def folder_from_environment(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()
