"""Finds the hunks of an edit, in whichever form its version of the editor kept them."""

from collections.abc import Callable
from typing import Any

from sessionette_ingest import unified
from sessionette_ingest.readers.picking import at, objects

FileText = Callable[[object], str | None]

_MARKS = {"added": "+", "deleted": "-", "removed": "-"}


def creates_file(result: Any) -> bool:
    """Tell whether an edit's result says that its file is new."""
    has_no_past = at(result, "afterContentId") and not at(result, "beforeContentId")
    return bool(has_no_past or at(result, "fileWasCreated"))


def hunks(result: Any, details: Any, file_text: FileText) -> str | None:
    """Return an edit's hunks, or None if the editor has not kept them whole."""
    if chunks := objects(result, "diff", "chunks"):
        found = [hunk for chunk in chunks if (hunk := _of_chunk(chunk))]
        return "".join(found) if len(found) == len(chunks) else None
    before, after = (file_text(at(result, key)) for key in ("beforeContentId", "afterContentId"))
    if after is not None and creates_file(result):
        return unified.of_whole_file(after, is_added=True)
    if before is not None and after is not None:
        return unified.between(before, after)
    lines = objects(details, "precomputedDiff", "lines")
    marked = (
        _MARKS.get(str(line.get("type")), " ") + str(line.get("content", "")) for line in lines
    )
    return "".join(f"{line}\n" for line in ("@@", *marked)) if lines else None


def _of_chunk(chunk: dict[str, Any]) -> str | None:
    """Convert a chunk, whose lines have a space between their mark and their text."""
    shown = str(chunk.get("diffString") or "").removesuffix("\n").split("\n")
    lines = [(line[:1] or " ") + line[2:] for line in shown]
    added, removed, kept = (sum(line[0] == mark for line in lines) for mark in "+- ")
    if (added, removed) != (chunk.get("linesAdded", 0), chunk.get("linesRemoved", 0)):
        return None
    old, new = chunk.get("oldStart", 0), chunk.get("newStart", 0)
    header = f"@@ -{old},{kept + removed} +{new},{kept + added} @@"
    return unified.hunks("\n".join([header, *lines]))
