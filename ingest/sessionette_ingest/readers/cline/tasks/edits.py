"""The lines that a task's editing tools change."""

import re
from collections.abc import Iterator
from typing import Any

from sessionette_ingest import paths, unified
from sessionette_ingest.readers.building import argument
from sessionette_ingest.records import ToolCall

# Cline marks blocks with `-` and `+`, or else with `<` and `>`. Roo Code adds line numbers.
_BLOCK = re.compile(
    r"^(?:-{3,}|<{3,}) SEARCH>?[ \t]*\n(?:(?::(?:start|end)_line:.*\n)*-------[ \t]*\n)?"
    r"(?::(?:start|end)_line:.*\n)*((?s:.*?))^={3,}[ \t]*\n((?s:.*?))^(?:\+{3,}|>{3,}) REPLACE",
    re.MULTILINE,
)
_ESCAPED_MARK = re.compile(r"^\\(?=<{7}|={7}|>{7}|-{7}|:(?:start|end)_line:)", re.MULTILINE)
_WRAPPING = re.compile(r"<content>(?:\s*<!\[CDATA\[)?")
_FILE = re.compile(r"<path>(.*?)</path>(.*?)(?=<path>|\Z)", re.DOTALL)


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in the files of a call that names several, and the patch of an edit."""
    bodies = {paths.resolve(path.strip(), cwd): body for path, body in _files(call.input)}
    if call.category == "read":
        call.files |= dict.fromkeys(bodies, "read")
    elif call.category == "edit":
        call.files |= dict.fromkeys(bodies, "edit")
        for path in call.files:
            if hunks := hunks_of(bodies[path]) if path in bodies else _own_hunks(call):
                call.patch[path] = hunks


def hunks_of(diff: str) -> str | None:
    """Return the hunks of SEARCH/REPLACE blocks, or of a unified diff."""
    blocks = _BLOCK.findall(_WRAPPING.sub(_on_own_line, diff.replace("\r\n", "\n")))
    pairs = ([_ESCAPED_MARK.sub("", side) for side in block] for block in blocks)
    return "".join(unified.of_excerpts(*pair) for pair in pairs) or unified.hunks(diff)


def _on_own_line(wrapping: re.Match[str]) -> str:
    """Start a new line where a block's first mark follows its element's opening tag."""
    is_before_mark = wrapping.string.startswith("<<<<<<<", wrapping.end())
    return "\n" if is_before_mark else wrapping[0]


def _files(arguments: Any) -> Iterator[tuple[str, str]]:
    """Yield each file that the arguments list, with its diff if it has one."""
    yield from _FILE.findall(argument(arguments, "args") or "")
    listed = arguments.get("files") if isinstance(arguments, dict) else None
    for item in listed if isinstance(listed, list) else ():
        if path := argument(item, "path"):
            yield path, argument(item, "diff") or ""


def _own_hunks(call: ToolCall) -> str | None:
    match call.input:
        case {"diff": str(diff)}:
            return hunks_of(diff)
        case {"content": str(added)} if call.tool == "insert_content":
            return unified.of_excerpts("", added)
        case {"operations": list(pairs)} | {"edits": list(pairs)}:
            return "".join(
                unified.of_excerpts(
                    argument(pair, "search", "old_text") or "",
                    argument(pair, "replace", "new_text") or "",
                )
                for pair in pairs
            )
    return None
