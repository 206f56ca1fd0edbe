"""Unified diffs, in the form that `ToolCall.patch` holds: hunks, without the headers of files.

The hunks of a file that moved follow a line that begins with `MOVED_FROM`, as in git.
"""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

MOVED_FROM = "rename from "
NO_NEWLINE = "\\ No newline at end of file"
HEADER = re.compile(r"@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@")
_CONTEXT_LINES = 3
_FIRST_LINES = re.compile(r"(?<=[-+])\d+")  # in a header
_NAMES = re.compile(r"(?m)^--- ([^\t\r\n]+).*\n\+\+\+ ([^\t\r\n]+).*\n(?=@@)")


def files(diff: str) -> Iterator[tuple[str, str, str | None]]:
    """Return the old name, the new name and the `hunks` of each file in a diff with headers."""
    _, *pieces = _NAMES.split(diff)
    return zip(pieces[::3], pieces[1::3], map(hunks, pieces[2::3]), strict=True)


def hunks(diff: Any) -> str | None:
    """Return the hunks of one file's diff, or None if it has none or is cut short."""
    kept: list[str] = []
    old = new = 0  # how many lines the hunk has yet to show of each side
    for line in diff.removesuffix("\n").split("\n") if isinstance(diff, str) else ():
        mark = line[:1] or " "
        if mark == "\\" and kept:
            kept.append(line)
        elif old > 0 or new > 0:
            if mark not in "+- ":
                return None
            old, new = old - (mark != "+"), new - (mark != "-")
            kept.append(line or " ")
        elif header := HEADER.match(line):
            old, new = int(header[2] or 1), int(header[4] or 1)
            kept.append(header[0])
    return "".join(f"{line}\n" for line in kept) if kept and old == new == 0 else None


def of_whole_file(content: str, is_added: bool) -> str:
    """Return the hunk that adds or deletes a file with this content."""
    if not content:
        return ""
    lines = content.removesuffix("\n").split("\n")
    header = f"@@ -0,0 +1,{len(lines)} @@" if is_added else f"@@ -1,{len(lines)} +0,0 @@"
    marked = [("+" if is_added else "-") + line for line in lines]
    ending = [] if content.endswith("\n") else [NO_NEWLINE]
    return "".join(f"{line}\n" for line in (header, *marked, *ending))


def between(old: str, new: str) -> str:
    """Return the hunks between two versions of a whole file."""
    import difflib

    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
    # difflib is slow, so it gets only the part that differs.
    start = _spare_lines(before, after)
    before, after = before[start:], after[start:]
    if end := _spare_lines(before[::-1], after[::-1]):
        before, after = before[:-end], after[:-end]
    compared = [
        _FIRST_LINES.sub(lambda n: str(int(n[0]) + start), line) if line[0] == "@" else line
        for line in islice(difflib.unified_diff(before, after, n=_CONTEXT_LINES), 2, None)
    ]
    return "".join(line if line[-1] == "\n" else f"{line}\n{NO_NEWLINE}\n" for line in compared)


def of_excerpts(old: str, new: str) -> str:
    """Return the hunks between two excerpts. They have no line numbers, since none are known."""
    import difflib

    before, after = (text.removesuffix("\n").split("\n") if text else [] for text in (old, new))
    compared = list(difflib.unified_diff(before, after, lineterm=""))[2:]
    return "".join("@@\n" if line[0] == "@" else f"{line}\n" for line in compared)


def _spare_lines(old: list[str], new: list[str]) -> int:
    """Count the first lines that are the same in both, less those needed as context."""
    same = takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))
    return max(sum(1 for _ in same) - _CONTEXT_LINES, 0)
