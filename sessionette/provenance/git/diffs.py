"""Which lines of which files each commit added and removed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sessionette.provenance.git.repository import Repository, unquoted

_HUNK = re.compile(rb"@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@")
_HASH = re.compile(rb"[0-9a-f]{40,64}")
_OPTIONS = ("-r", "-M", "--no-ext-diff", "--no-textconv")


@dataclass(slots=True)
class FileDiff:
    """What a commit did to one file. Lines are counted from 0."""

    old_path: str | None = None
    path: str | None = None  # None if it was deleted
    old_blob: str = ""
    blob: str = ""
    removed: list[int] = field(default_factory=list)  # in the old file
    added: list[int] = field(default_factory=list)  # in the new one


def of_commits(
    repository: Repository, hashes: Iterable[str]
) -> Iterator[tuple[str, list[FileDiff]]]:
    """Yield each commit with its files, in the order given. A merge has none."""
    command = ("diff-tree", "--stdin", "--root", "--always", "--full-index", "-U0", *_OPTIONS)
    commit, files, diff = "", list[FileDiff](), FileDiff()
    for line in repository.stream(*command, given=hashes):
        if line[0] in b"+-\\" and (diff.added or diff.removed):
            continue
        line = line.rstrip(b"\t\n")
        if hunk := _HUNK.match(line):
            old, removed, new, added = (int(number or 1) for number in hunk.groups())
            diff.removed += range(old - 1, old - 1 + removed)
            diff.added += range(new - 1, new - 1 + added)
        elif line.startswith(b"diff --git "):
            files.append(diff := FileDiff())
        elif _HASH.fullmatch(line):
            if commit:
                yield commit, files
            commit, files = line.decode(), []
        else:
            _read_header(diff, line)
    if commit:
        yield commit, files


def renames(repository: Repository, hashes: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the old and new path of each file that these commits renamed, in their order."""
    command = ("diff-tree", "--stdin", "--no-commit-id", "--name-status", "--diff-filter=R")
    for line in repository.stream(*command, *_OPTIONS, given=hashes):
        _, old, new = line.rstrip(b"\n").split(b"\t")
        yield unquoted(old), unquoted(new)


def _read_header(diff: FileDiff, line: bytes) -> None:
    word, _, rest = line.partition(b" ")
    if word == b"index":
        diff.old_blob, diff.blob = rest.split()[0].decode().split("..")
    elif word == b"---" and rest != b"/dev/null":
        diff.old_path = unquoted(rest)[2:]
    elif word == b"+++" and rest != b"/dev/null":
        diff.path = unquoted(rest)[2:]
