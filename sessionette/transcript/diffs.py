"""What an editing call changed, in one shape for every agent's tools."""

import difflib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sessionette_ingest import patches

_OLD = ("old_string", "oldString", "old_str", "oldText")
_NEW = (
    "new_string",
    "newString",
    "new_str",
    "newText",
    "content",
    "contents",
    "file_text",
    "new_source",
)
_PATCH_HEADING = re.compile(r"\*\*\* (?:Add|Update|Delete) File: (.*)")
# difflib is quadratic. Past this, show the old text removed and the new text added.
_MOST_LINES_TO_COMPARE = 2000


class Diff(NamedTuple):
    """The lines that a call changed in one file."""

    path: str | None
    lines: list[str]  # each begins with +, -, a space, or @ for a gap

    @property
    def added(self) -> int:
        return sum(line[0] == "+" for line in self.lines)

    @property
    def removed(self) -> int:
        return sum(line[0] == "-" for line in self.lines)


def of_input(arguments: Any, path: str | None) -> list[Diff]:
    """Return the diffs in a call's arguments, whether they hold replacements or patches."""
    edits = arguments.get("edits", [arguments]) if isinstance(arguments, dict) else None
    lines: list[str] = []
    for edit in edits if isinstance(edits, list) else ():
        if (new := _first(edit, _NEW)) is not None:
            lines += ["@@", *_compare(_first(edit, _OLD) or "", new)]
    if lines:
        return [Diff(path, lines[1:])]
    return [diff for patch in patches.find(arguments) for diff in _of_patch(patch)]


def _first(edit: Any, names: tuple[str, ...]) -> str | None:
    values = (edit.get(name) for name in names) if isinstance(edit, dict) else ()
    return next((value for value in values if isinstance(value, str)), None)


def _compare(old: str, new: str) -> list[str]:
    before, after = old.splitlines(), new.splitlines()
    if not before or len(before) + len(after) > _MOST_LINES_TO_COMPARE:
        return [f"-{line}" for line in before] + [f"+{line}" for line in after]
    # Line numbers would count from the start of the snippet, not of the file.
    lines = list(difflib.unified_diff(before, after, n=4, lineterm=""))[3:]
    return ["@@" if line[0] == "@" else line for line in lines]


def _of_patch(patch: str) -> Iterator[Diff]:
    _, *parts = _PATCH_HEADING.split(patch)
    for path, body in zip(parts[::2], parts[1::2], strict=True):
        lines = [line or " " for line in body.splitlines()[1:] if not line.startswith("*** ")]
        yield Diff(path.strip(), [line if line[0] in "+- @" else f" {line}" for line in lines])
