"""Finds the files that may be transcripts, and tells which of them have changed."""

import errno
import fnmatch
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from os.path import basename, dirname, exists

from msgspec import Struct

from sessionette_ingest import file_states, paths
from sessionette_ingest.archive.files import Stamp, storable
from sessionette_ingest.archive.workspaces import workspace_of
from sessionette_ingest.originals import INDEX_NAME
from sessionette_ingest.readers import all_readers

_NEVER_TRANSCRIPTS = frozenset((".git", "node_modules", "tool-results"))
_NOTHING_THERE = (errno.ENOENT, errno.ENOTDIR, errno.ELOOP)


class File(Struct, frozen=True, order=True, gc=False):
    """A file that may be a transcript. `state` changes whenever the file does."""

    path: str
    size: int
    modified: float
    state: str

    @property
    def work(self) -> int:
        """About how many bytes a read of it has to parse."""
        return self.size


class PartlyReadFile(File, frozen=True, order=True, gc=False):
    """A file of many sessions, of which only those that differ from `parts` need reading."""

    parts: bytes

    @property
    def work(self) -> int:
        return 0  # mostly one session, and otherwise it is read in slices


def with_parts(file: File, parts: bytes | None) -> File:
    """Return the file with what an earlier read saved of its parts, if anything."""
    return PartlyReadFile(file.path, file.size, file.modified, file.state, parts) if parts else file


@dataclass(frozen=True)
class Exclusions:
    """The paths or globs that must not be read. Excluding a folder excludes all that is in it."""

    patterns: Sequence[str] = ()

    def __contains__(self, path: str | None) -> bool:
        return path is not None and any(
            fnmatch.fnmatch(path + os.sep, os.path.join(spelling, "*"))
            for pattern in self.patterns
            for spelling in (pattern, pattern.replace("[", "[[]"))
        )

    def covers_project(self, cwd: str | None) -> bool:
        """Tell whether a launch folder is excluded. A worktree goes with its repository."""
        return bool(cwd and self.patterns and (cwd in self or workspace_of(cwd, {}).path in self))

    @property
    def fingerprint(self) -> str:
        """A short text that changes whenever the patterns do."""
        return f"{zlib.crc32(repr(sorted(self.patterns)).encode()):x}"


@dataclass
class Survey:
    """How the files under some roots differ from those that the archive has read."""

    changed: list[File] = field(default_factory=list)  # newest first
    unchanged: int = 0
    gone: list[str] = field(default_factory=list)
    unlisted: list[tuple[str, str]] = field(default_factory=list)  # paths, each with the cause
    is_partial: bool = False  # other files may have changed too


def is_absent(path: str) -> bool:
    """Tell whether a path is known not to exist. One that cannot be reached may still do so."""
    try:
        os.lstat(path)
    except OSError as error:
        return error.errno in _NOTHING_THERE
    return False


def standard_stores() -> list[str]:
    """List where every reader's agent keeps its history, whether or not it exists."""
    return [path for path, _ in _stores_with_agents()]


def agents_by_store() -> dict[str, str]:
    """Return the name of the agent that each standard store belongs to, by its real path."""
    return dict(_stores_with_agents())


def _stores_with_agents() -> list[tuple[str, str]]:
    """List each standard store's real path, with the name of its agent."""

    @cache  # an editor can have thousands of stores, whose paths differ only at the end
    def real(path: str) -> str:
        folder, name = os.path.split(path)
        if name in ("", os.curdir, os.pardir) or os.name == "nt" or os.path.islink(path):
            return os.path.realpath(path)
        return os.path.join(real(folder), name)

    return [(real(str(store)), r.label) for r in all_readers() for store in r.stores()]


def agent_in_project(store: str) -> str | None:
    """Return the name of the agent that keeps a store at this place inside projects, if any."""
    places = (
        (r.label, os.sep + os.path.normpath(s)) for r in all_readers() for s in r.in_workspace
    )
    return next((label for label, place in places if store.endswith(place)), None)


def stores_in(workspaces: Iterable[str]) -> list[str]:
    """List the stores that agents keep inside these projects. A network path is never tried."""
    local = list(filter(paths.is_local, workspaces))
    stores = (
        os.path.join(path, s) for r in all_readers() for s in r.in_workspace for path in local
    )
    return [os.path.realpath(store) for store in stores if os.access(store, os.F_OK)]


def projects_in(folders: Iterable[str]) -> Iterator[str]:
    """Yield each folder and what is directly in it. Nothing deeper is looked at."""
    for folder in folders:
        yield folder
        with suppress(OSError):
            yield from (os.path.join(folder, name) for name in sorted(os.listdir(folder)))


def reader_version(source: str | None) -> str:
    """Return the version to note for a file that was read as `source`.

    A file that nothing recognised is worth another look when any reader changes.
    """
    versions = [(reader.source, reader.version) for reader in all_readers()]
    if source:
        return f"{source}:{'.'.join(str(number) for name, number in versions if name == source)}"
    return f"none:{zlib.crc32(repr(versions).encode()):x}"


def survey(roots: Iterable[str], stamps: Mapping[str, Stamp], excluded: Exclusions) -> Survey:
    """Walk the roots, and compare each file with how it looked when it was last read."""
    roots = list(roots)
    result = Survey()
    sources = (None, *(reader.source for reader in all_readers()))
    current = {reader_version(source) for source in sources}
    current |= {f"{version} {excluded.fingerprint}" for version in current}
    files = {storable(file.path): file for file in _Walk(excluded, result).roots(roots)}
    for path, file in files.items():
        stamp = stamps.get(path)
        if stamp and stamp.reader in current and stamp.state == _joint_state(file, stamp):
            result.unchanged += 1
        else:
            result.changed.append(file)
    turns = {name: n for reader in all_readers() for n, name in enumerate(reader.read_last, 1)}
    result.changed.sort(
        key=lambda file: (turns.get(basename(file.path), 0), -file.modified, file.path)
    )
    folders = tuple(os.path.join(storable(root), "") for root in roots)
    result.gone = [
        path
        for path in stamps.keys() - files.keys()
        if (path + os.sep).startswith(folders) and is_absent(path)
    ]
    return result


def places_to_look(roots: Iterable[str], changed: Iterable[str]) -> list[str]:
    """Return the paths to survey in place of `roots`, when only these are known to have changed.

    Whatever a walk of the roots would pass over is left out.
    """
    tops, places, taken_in = set(roots), set(), cache(_candidates_in)
    for path in changed:
        root, is_passed_over = path, False
        while root not in tops and basename(root):
            root, name = os.path.split(root)
            is_passed_over |= name in _NEVER_TRANSCRIPTS or exists(os.path.join(root, INDEX_NAME))
        if root not in tops or is_passed_over:
            continue
        if os.path.realpath(path) != path:  # only a walk can tell which links are to be followed
            places.add(root)
        elif path == root or not os.path.isfile(path) or basename(path) in taken_in(dirname(path)):
            places.add(path)
    return sorted(places)


def _candidates_in(folder: str) -> set[str]:
    """Return the names of those files in a folder that a walk would take."""
    try:
        names = os.listdir(folder)
    except OSError:
        return set()
    return set(_current(list(filter(_name_test(), names))))


def _name_test() -> Callable[[str], object]:
    """Return the test of whether a file's name is worth a look."""
    distinct = dict.fromkeys(f"(?:{reader.file_names})" for reader in all_readers())
    return re.compile("|".join(distinct), re.DOTALL).fullmatch


def _current(names: list[str]) -> list[str]:
    """Return those of one folder's files that no other file in it replaces."""
    if len(names) < 2:
        return names
    outdated = {name for reader in all_readers() for name in reader.outdated(names)}
    return [name for name in names if name not in outdated]


def _joint_state(file: File, stamp: Stamp) -> str:
    state = file.state
    for companion in stamp.companions:
        state += " " + file_states.of_path(companion)
    return state


class _Walk:
    def __init__(self, excluded: Exclusions, result: Survey) -> None:
        self._excluded = excluded if excluded.patterns else ()
        self._unlisted = result.unlisted
        self._visited: set[str] = set()
        self._is_worth_a_look = _name_test()

    def roots(self, roots: Iterable[str]) -> Iterator[File]:
        for root in roots:
            if os.path.isdir(root):
                yield from self._folder(root)
            elif file := self._file(root):
                yield file

    def _folder(self, top: str) -> Iterator[File]:
        """Yield a folder's files by their real paths, so that no link loops or doubles one."""
        folders = [top]
        while folders:
            folder = folders.pop()
            if folder in self._visited or folder in self._excluded:
                continue
            self._visited.add(folder)
            try:
                with os.scandir(folder) as listing:
                    entries = list(listing)
            except OSError as error:
                self._unlisted.append((folder, error.strerror or str(error)))
                continue
            if INDEX_NAME in [entry.name for entry in entries]:  # our own copies
                continue
            candidates = {}
            for entry in entries:
                linked = entry.is_symlink()
                path = os.path.realpath(entry.path) if linked else entry.path
                if os.path.isdir(path) if linked else entry.is_dir():
                    leads_back = linked and top.startswith(os.path.join(path, ""))
                    if entry.name not in _NEVER_TRANSCRIPTS and not leads_back:
                        folders.append(path)
                elif self._is_worth_a_look(entry.name):
                    candidates[entry.name] = path
            current = map(candidates.__getitem__, _current(list(candidates)))
            yield from filter(None, map(self._file, current))

    def _file(self, path: str) -> File | None:
        if path in self._excluded:
            return None
        try:
            status = os.stat(path)
        except OSError as error:
            if error.errno not in _NOTHING_THERE:
                self._unlisted.append((path, error.strerror or str(error)))
            return None
        if not stat.S_ISREG(status.st_mode):
            return None
        return File(path, status.st_size, status.st_mtime, file_states.of(status))
