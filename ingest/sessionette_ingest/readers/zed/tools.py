"""What Zed's tool calls did, and how they ended."""

import re
from typing import Any

from sessionette_ingest import paths, unified
from sessionette_ingest.readers.building import argument, by_tool, finish_call
from sessionette_ingest.readers.picking import at
from sessionette_ingest.records import FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "terminal bash",
        "read": "read_file diagnostics",
        "edit": "edit_file streaming_edit_file write_file create_file delete_path move_path",
        "search": "grep find_path list_directory regex_search path_search",
        "web": "fetch web_search search_web",
        "agent": "spawn_agent subagent",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {
    "read_file": "read",
    "edit_file": "edit",
    "streaming_edit_file": "edit",
    "write_file": "write",
    "create_file": "write",
    "delete_path": "delete",
}
_MODES: dict[str, FileAction] = {"create": "add", "overwrite": "write", "write": "write"}
_FAILED = re.compile(r'Command ".*?" failed with exit code (-?\d{1,10})\.', re.DOTALL)
_UNFINISHED = re.compile(
    r'Command (?:".*?" timed out|failed or was interrupted|terminated unexpectedly)'
    r"|The user stopped this command",
    re.DOTALL,
)
_REFUSED = re.compile(
    r"(?:Error: )?(?:Permission to run tool denied|Blocked by|Command blocked by)"
)


def describe(call: ToolCall, roots: list[str]) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    # Later versions say whether the input is JSON or free text.
    if isinstance(call.input, dict) and call.input.keys() == {"type", "value"}:
        call.input = call.input["value"]
    call.category = _CATEGORIES.get(call.tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
        call.workdir = _resolve(argument(call.input, "cd") or ".", roots) if roots else None
    action = _FILE_ACTIONS.get(call.tool)
    if action and (path := argument(call.input, "path")):
        call.files = {_resolve(path, roots): _MODES.get(str(call.input.get("mode")), action)}
    old, new = (argument(call.input, name) for name in ("source_path", "destination_path"))
    if call.tool == "move_path" and old and new:
        old, new = _resolve(old, roots), _resolve(new, roots)
        call.files, call.patch = {new: "edit", old: "delete"}, {new: f"{unified.MOVED_FROM}{old}\n"}


def finish(call: ToolCall, result: Any) -> None:
    """Record a call's result. That of a failed command is no error to Zed, and only says so."""
    text, details = _text(at(result, "content")), at(result, "output")
    status: Status = "error" if at(result, "is_error") else "ok"
    exit_code = None
    if status == "error" and _REFUSED.match(text):
        status = "denied"
    elif call.category == "shell" and (failure := _FAILED.match(text)):
        exit_code = int(failure[1])
    elif call.category == "shell" and _UNFINISHED.match(text):
        status = "error"
    finish_call(call, text, status, None, exit_code)
    old, new = at(details, "old_text"), at(details, "new_text")
    if len(call.files) == 1 and isinstance(old, str) and isinstance(new, str):
        call.patch = dict.fromkeys(call.files, unified.between(old, new))


def _resolve(path: str, roots: list[str]) -> str:
    """Return the full form of a path, which mostly begins with the name of one of the roots."""
    first, *rest = paths.segments(path) or [""]
    is_relative = not (path.startswith("/") or paths.is_windows(path))
    for root in roots if is_relative else ():
        if paths.name(root) == first:
            return paths.resolve("/".join(rest) or ".", root)
    return paths.resolve(path, next(iter(roots), None))


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(filter(None, map(_text, content)))
    if isinstance(content, str):
        return content
    return argument(content, "Text", "text") or ("[image]" if at(content, "Image") else "")
