"""What the editor's tool calls did, and how they ended."""

import re
from typing import Any

from sessionette_ingest import patches, paths
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument, by_tool, finish_call
from sessionette_ingest.readers.cursor.editor import diffs, results
from sessionette_ingest.readers.cursor.editor.shapes import ToolUse
from sessionette_ingest.readers.picking import at
from sessionette_ingest.records import FileAction, Status, ToolCall

# By name, without the suffix of a later version, such as `_v2`.
_CATEGORIES = by_tool(
    {
        "shell": "run_terminal_cmd run_terminal_command",
        "read": "read_file read_lints",
        "edit": "edit_file search_replace write apply_patch delete_file edit_notebook reapply "
        "MultiEdit multi_edit create_file",
        "search": "grep grep_search ripgrep_raw_search rg codebase_search semantic_search_full "
        "file_search glob_file_search list_dir search search_symbols",
        "web": "web_search web_fetch",
        "agent": "task",
        "mcp": "call_mcp_tool list_mcp_resources read_mcp_resource fetch_mcp_resource",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {
    "read_file": "read",
    "write": "write",
    "create_file": "write",
    "delete_file": "delete",
}
_PATHS = (
    *("file_path", "target_file", "target_notebook", "path"),
    *("targetFile", "relativeWorkspacePath", "relative_workspace_path"),
)
# The keys to the index of a repository, and the editor's own workings.
_LEFT_OUT = re.compile(r"(?i).*encryption_?key|repositoryInfo|parsingResult")
_ENDINGS = ("completed", "error", "cancelled", "rejected", "skipped")
_LARGEST_EXIT_CODE = 2**40


def decoded(value: Any) -> Any:
    """Decode a call's arguments or result, without the keys that must not be stored."""
    if not (isinstance(value, str) and value.startswith(("{", "["))):
        return _without_keys(value)
    value = jsonl.loads_or_text(value)
    is_unsafe = isinstance(value, str) and "EncryptionKey" in value
    return None if is_unsafe else _without_keys(value)


def describe(call: ToolCall, use: ToolUse, cwd: str | None, file_text: diffs.FileText) -> None:
    """Fill in a call's input, files and result."""
    name = re.sub(r"_v\d+$", "", call.tool)
    params, result = decoded(use.params), decoded(use.result)
    if isinstance(params, dict):
        params.pop("codeResults", None)  # which the result has too
    call.input = decoded(use.raw_args) or params or None
    call.category = "mcp" if name.startswith(("mcp_", "mcp-")) else _CATEGORIES.get(name, "other")
    if call.category == "shell":
        asked = argument(params, "command") or argument(call.input, "command")
        call.command = argument(result, "updatedCommand") or asked
        call.workdir = argument(params, "cwd")
    action = _FILE_ACTIONS.get(name, "edit" if call.category == "edit" else None)
    action = "add" if action and diffs.creates_file(result) else action
    if action:
        path = argument(call.input, *_PATHS) or argument(params, *_PATHS)
        call.files = {paths.resolve(path, cwd): action} if path else patches.files(call.input, cwd)
    if use.status in _ENDINGS or result or use.error:
        _finish(call, use, result)
    if call.category == "edit" and len(call.files) == 1:
        hunks = diffs.hunks(result, use.additional_data, file_text)
        call.patch = {} if hunks is None else dict.fromkeys(call.files, hunks)


def feedback(use: ToolUse) -> str | None:
    """Return what the person typed when refusing a call."""
    return argument(at(use.additional_data, "reviewData"), "finalFeedbackText")


def _finish(call: ToolCall, use: ToolUse, result: Any) -> None:
    error = decoded(use.error)
    cause = argument(error, "modelVisibleErrorMessage", "clientVisibleErrorMessage")
    is_command = call.category == "shell" and isinstance(result, dict)
    output = argument(result, "output", "outputRaw") if is_command else results.text_of(result)
    output = "\n".join(filter(None, [output, cause or results.text_of(error)]))
    status = _status(use, result, cause or "")
    finish_call(call, output, status, None, _exit_code(result) if is_command else None)


def _status(use: ToolUse, result: Any, cause: str) -> Status:
    """Return how a call ended. Its own `status` is `completed` even for a refusal or a failure."""
    said = use.status, use.user_decision, at(use.additional_data, "status")
    is_refused = at(result, "rejected") is True or cause.startswith("Edit rejected")
    if is_refused or "rejected" in said or "skipped" in said:
        return "denied"
    if "error" in said or "cancelled" in said or use.error or at(result, "applyFailed"):
        return "error"
    return "ok"


def _exit_code(result: dict[str, Any]) -> int | None:
    for name in ("exitCodeV2", "exitCode"):
        if type(code := result.get(name)) is int and abs(code) < _LARGEST_EXIT_CODE:
            return code
    return None


def _without_keys(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_without_keys, value))
    if isinstance(value, dict):
        return {key: _without_keys(v) for key, v in value.items() if not _LEFT_OUT.fullmatch(key)}
    return value
