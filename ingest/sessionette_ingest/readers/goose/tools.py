"""What Goose's tool calls did, and how they ended."""

import re
from typing import Any

from sessionette_ingest import paths, unified
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    take_diff,
    touch_file,
)
from sessionette_ingest.readers.picking import at
from sessionette_ingest.records import FileAction, Status, ToolCall

# A tool's name is `<extension>__<tool>`, though the built-in ones have lately lost the first part.
_BUILT_IN = frozenset(
    """developer computercontroller memory platform dynamic_task todo summon subrecipe recipe
    extensionmanager chatrecall skills code_execution autovisualiser tutorial""".split()
)
_CATEGORIES = by_tool(
    {
        "shell": "shell",
        "read": "read read_image",
        "edit": "text_editor write edit",
        "search": "tree analyze glob grep",
        "web": "web_scrape web_search",
        "agent": "subagent delegate execute_task",
    }
)
# By a tool's name, or by the `command` of `text_editor`.
_FILE_ACTIONS: dict[str, FileAction] = {
    "read": "read",
    "view": "read",
    "write": "write",
    **dict.fromkeys(("edit", "edit_file", "str_replace", "insert", "undo_edit"), "edit"),
}
_DECLINED = "The user has declined to run this tool"
_EXIT = re.compile(r"Command exited with code (-?\d{1,10})\s*\Z")


def describe(call: ToolCall, request: Any, cwd: str | None) -> None:
    """Fill in a call from its request, which is an error if the model's could not be parsed."""
    value = at(request, "value") or at(request, "Ok")
    call.tool, call.input = argument(value, "name") or call.tool, at(value, "arguments")
    if error := argument(request, "error"):
        finish_call(call, error, "error", None)
    extension, _, name = call.tool.rpartition("__")
    if extension and extension not in _BUILT_IN:
        call.category = "mcp"
        return
    call.category = _CATEGORIES.get(name, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
    elif call.category in ("read", "edit"):
        verb = argument(call.input, "command") if name == "text_editor" else name
        touch_file(call, _FILE_ACTIONS.get(verb or ""), cwd, "path")
        call.category = "read" if verb == "view" else call.category
        _take_changes(call, cwd)


def finish(call: ToolCall, result: Any) -> None:
    """Record a call's result. Times are to the second, which is too coarse for a duration."""
    value, error = at(result, "value") or at(result, "Ok"), at(result, "error") or at(result, "Err")
    content = value if isinstance(value, list) else at(value, "content")
    # A result can be there twice, once for the model and once for the person.
    blocks = content if isinstance(content, list) else []
    for_model = [block for block in blocks if at(block, "annotations", "audience") != ["user"]]
    text = str(error) if error else block_text(for_model or blocks)
    status: Status = "error" if error or at(value, "isError") else "ok"
    exit_code = None
    if call.category == "shell" and (ending := _EXIT.search(text[-100:])) and status == "error":
        exit_code = int(ending[1])
    elif call.category == "shell" and at(value, "structuredContent", "exit_code") == 0:
        exit_code = 0
    finish_call(call, text, "denied" if text.startswith(_DECLINED) else status, None, exit_code)


def _take_changes(call: ToolCall, cwd: str | None) -> None:
    """Record the hunks of the edits whose arguments are Goose's own."""
    before, after, diff = (at(call.input, name) for name in ("before", "after", "diff"))
    if isinstance(before, str) and isinstance(after, str):
        call.patch = dict.fromkeys(call.files, unified.of_excerpts(before, after))
    elif isinstance(diff, str) and len(changed := list(unified.files(diff))) > 1:
        base = next(iter(call.files), cwd)  # `path` is then a folder
        hunks = {paths.resolve(new.removeprefix("b/"), base): text for _, new, text in changed}
        call.patch = {path: text for path, text in hunks.items() if text and path != "/dev/null"}
        call.files = dict.fromkeys(call.patch, "edit")
    else:
        take_diff(call, diff)
