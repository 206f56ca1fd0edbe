"""What the editor's tools are called, what they touch, and how their calls ended."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sessionette_ingest import patches, paths, unified
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument, by_tool, finish_call, touch_file
from sessionette_ingest.readers.picking import at, objects, text
from sessionette_ingest.records import Category, FileAction, Status, ToolCall

# What a call is named that stands for changes made without a tool, as in Edit mode.
TEXT_EDIT = "text_edit"

# The editor's id for a tool is mostly the model's name for it, in camel case after `copilot_`.
_NAMES = {
    "insertEdit": "insert_edit_into_file",
    "editFile": "insert_edit_into_file",
    "replaceString": "replace_string_in_file",
    "multiReplaceString": "multi_replace_string_in_file",
    "editNotebook": "edit_notebook_file",
    "findFiles": "file_search",
    "findTextInFiles": "grep_search",
    "searchCodebase": "semantic_search",
    "listDirectory": "list_dir",
    "fetchWebPage": "fetch_webpage",
    "findTestFiles": "test_search",
    "getSearchResults": "get_search_view_results",
    "getVSCodeAPI": "get_vscode_api",
}
_CATEGORIES = by_tool(
    {
        "shell": "run_in_terminal get_terminal_output await_terminal send_to_terminal",
        "read": "read_file view_image",
        "edit": f"""create_file replace_string_in_file multi_replace_string_in_file apply_patch
            insert_edit_into_file edit_file edit_notebook_file {TEXT_EDIT}""",
        "search": """file_search grep_search semantic_search list_dir list_code_usages test_search
            search_workspace_symbols""",
        "web": "fetch_webpage github_repo github_text_search",
        "agent": "runSubagent run_subagent search_subagent execution_subagent",
    }
)
_REFUSAL = re.compile(r"(?:ERROR[^:]*: )?The user (?:chose to skip|cancell?ed|denied) the tool")
_FAILURE = re.compile(
    r"\s*(?:ERROR(?: while calling tool)?: |String replacement failed|Applying patch failed)"
)
_EXIT = re.compile(r"^Command exited with code (-?\d{1,10})\s*\Z", re.MULTILINE)


def name_of(tool_id: str) -> str:
    """Return the name by which the model knows the tool with this id."""
    if (name := tool_id.removeprefix("copilot_")) == tool_id:
        return tool_id
    return _NAMES.get(name) or re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


def category_of(tool: str) -> Category:
    return "mcp" if tool.startswith("mcp_") else _CATEGORIES.get(tool, "other")


def new_call(tool: str, call_id: str, arguments: Any, cwd: str | None) -> ToolCall:
    """Return a call with its category, command and files, but no key yet."""
    arguments = jsonl.loads_or_text(arguments) if isinstance(arguments, str) else arguments
    call = ToolCall(key="", tool=tool or "unknown", call_id=call_id or None, input=arguments)
    call.category = category_of(tool)
    if tool == "run_in_terminal":
        call.command = argument(arguments, "command")
    elif tool == "apply_patch":
        call.files = patches.files(arguments, cwd)
    elif tool == "multi_replace_string_in_file":
        call.patch = _replacements(arguments, cwd)
        call.files = dict.fromkeys(call.patch, "edit")
    touch_file(call, action_of(call), cwd, "filePath")
    return call


def action_of(call: ToolCall) -> FileAction | None:
    """Return what a call does to the file that it names."""
    if call.category == "edit":
        return "add" if call.tool == "create_file" else "edit"
    return "read" if call.category == "read" else None


def _replacements(arguments: Any, cwd: str | None) -> dict[str, str]:
    hunks: dict[str, str] = defaultdict(str)
    for item in objects(arguments, "replacements"):
        if path := text(item, "filePath"):
            old, new = text(item, "oldString"), text(item, "newString")
            hunks[paths.resolve(path, cwd)] += unified.of_excerpts(old, new)
    return dict(hunks)


def finish(call: ToolCall, output: str, status: Status = "ok") -> None:
    """Record a call's output. Mostly only its words tell that the call failed or was refused."""
    if _REFUSAL.match(output):
        status = "denied"
    elif status == "ok" and call.exit_code is None and _FAILURE.match(output):
        status = "error"
    if call.command and call.exit_code is None and (end := _EXIT.search(output[-100:])):
        call.exit_code = int(end[1])
    finish_call(call, output, status, None)


def result_text(result: Any) -> str:
    """Return what the model was told by a tool: strings, or trees of pieces of a prompt."""
    texts = []
    for item in objects(result, "content"):
        value = item.get("value")
        is_image = text(item, "mimeType").startswith("image/")
        texts.append("[image]" if is_image else text(value) or "".join(_leaves(at(value, "node"))))
    return "\n".join(filter(None, texts))


def _leaves(root: Any) -> Iterator[str]:
    waiting, at_line_start = [root], True
    while waiting:
        node = waiting.pop()
        if words := text(node, "text"):
            if node.get("lineBreakBefore") and not at_line_start:
                yield "\n"
            yield words
            at_line_start = words.endswith("\n")
        waiting += reversed(objects(node, "children"))
