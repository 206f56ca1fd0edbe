"""The `*** Begin Patch` format, in which OpenAI's models write edits for any agent."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sessionette_ingest import paths
from sessionette_ingest.records import FileAction

_BEGIN = "*** Begin Patch"
_PATCH = re.compile(r"\*\*\* Begin Patch(?:[^*]++|\*(?!\*\* End Patch))*+(?:\*\*\* End Patch)?")
_ESCAPE = re.compile(r"\\([nt\\\"'`$])")
_HEADING = re.compile(r"^\*\*\* (Add File|Update File|Delete File): (.*\S)", re.MULTILINE)
_MOVE = re.compile(r"^\*\*\* Move to: (.*\S)", re.MULTILINE)
_ACTIONS: dict[str, FileAction] = {"Add File": "add", "Delete File": "delete"}


class Part(NamedTuple):
    """What a patch does to one file. Its paths are as written."""

    path: str
    action: FileAction
    move_to: str | None
    lines: list[str]  # each begins with +, -, a space or @@


def find(value: Any) -> Iterator[str]:
    """Yield the patches in a tool's input: the input itself, a shell argument or a code string."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from find(item)
    elif isinstance(value, str) and _BEGIN in value:
        for patch in _PATCH.findall(value):
            escaped = patch.startswith(_BEGIN + "\\n")
            yield _ESCAPE.sub(_unescape, patch) if escaped else patch


def parts(value: Any) -> Iterator[Part]:
    """Yield what the patches in a tool's input say of each file, in order."""
    for patch in find(value):
        _, *pieces = _HEADING.split(patch)
        for heading, name, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            _, *lines = body.replace("\r\n", "\n").removesuffix("\n").split("\n")
            move = _MOVE.search(body)
            marked = [
                line if line.startswith(("+", "-", " ", "@@")) else f" {line}"
                for line in lines
                if not line.startswith("*** ")
            ]
            yield Part(name, _ACTIONS.get(heading, "edit"), move[1] if move else None, marked)


def files(value: Any, cwd: str | None) -> dict[str, FileAction]:
    """Return what the patches in a tool's input do to each file. A move deletes the old path."""
    touched: dict[str, FileAction] = {}
    for part in parts(value):
        touched[paths.resolve(part.path, cwd)] = "delete"  # unless it stays where it is
        touched[paths.resolve(part.move_to or part.path, cwd)] = part.action
    return touched


def path_among(name: str, full_paths: Iterable[str]) -> str | None:
    """Return the one of a call's paths that a patch means by a name, which may be relative."""
    end = [part for part in paths.segments(name) if part not in (".", "..")]
    fitting = (path for path in full_paths if paths.segments(path)[-len(end) :] == end)
    return min(fitting, key=len, default=None)


def _unescape(match: re.Match[str]) -> str:
    return {"n": "\n", "t": "\t"}.get(match[1], match[1])
