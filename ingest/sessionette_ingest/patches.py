"""The `*** Begin Patch` format, in which OpenAI's models write edits for any agent."""

import re
from collections.abc import Iterator
from typing import Any

from sessionette_ingest import paths
from sessionette_ingest.records import FileAction

_BEGIN = "*** Begin Patch"
_PATCH = re.compile(r"\*\*\* Begin Patch.*?(?:\*\*\* End Patch|\Z)", re.DOTALL)
_ESCAPE = re.compile(r"\\([nt\\\"'`$])")
_HEADING = re.compile(r"^\*\*\* (Add File|Update File|Delete File|Move to): (.*\S)", re.MULTILINE)
_ACTIONS: dict[str, FileAction] = {"Add File": "add", "Delete File": "delete"}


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


def files(value: Any, cwd: str | None) -> dict[str, FileAction]:
    """Return what the patches in a tool's input do to each file. A move deletes the old path."""
    touched: dict[str, FileAction] = {}
    for patch in find(value):
        previous = None
        for heading, name in _HEADING.findall(patch):
            path = paths.resolve(name, cwd)
            if heading == "Move to" and previous:
                touched[previous] = "delete"
            touched[path] = _ACTIONS.get(heading, "edit")
            previous = path
    return touched


def _unescape(match: re.Match[str]) -> str:
    return {"n": "\n", "t": "\t"}.get(match[1], match[1])
