"""What Hermes's tools are, and what their results say."""

import json
import re
from typing import Any

from sessionette_ingest import patches
from sessionette_ingest.readers import building, jsonl
from sessionette_ingest.readers.building import argument
from sessionette_ingest.records import FileAction, Status, ToolCall

_CATEGORIES = building.by_tool(
    {
        "shell": "terminal shell",
        "read": "read_file",
        "edit": "patch write_file",
        "search": "search_files",
        "web": "web_search web_extract web_crawl x_search",
        "agent": "delegate_task",
    }
)
_ACTIONS: dict[str, FileAction] = {"read_file": "read", "patch": "edit", "write_file": "write"}
# The field that holds the whole of a result's text, for the tools that have one.
_TEXT_FIELDS = {"terminal": "output", "execute_code": "output", "read_file": "content"}
_REFUSED = re.compile(r"BLOCKED\b|Command denied")
_FAILED = ("Error executing tool", "[Tool execution cancelled", "[Tool execution skipped")
_UNTRUSTED = re.compile(r"(?s)<untrusted_tool_result [^>]*>\n.*?\n\n(.*)\n</untrusted_tool_result>")
REASON = re.compile(r'(?s)Reason given by the user: "(.*?)"\. The user')


def call_of(stated: dict[str, Any], cwd: str | None) -> ToolCall:
    """Return one of a message's calls, still without its key."""
    name, arguments = argument(stated, "name") or "unknown", stated.get("arguments")
    call = ToolCall(key="", tool=name, call_id=argument(stated, "id", "call_id"))
    call.input = jsonl.loads_or_text(arguments) if isinstance(arguments, str) else arguments
    call.category = _CATEGORIES.get(name, "other")
    if name.startswith(("mcp_", "browser_")):
        call.category = "mcp" if name.startswith("mcp_") else "web"
    if call.category == "shell":
        call.command = argument(call.input, "command")
    building.touch_file(call, _ACTIONS.get(name), cwd, "path")
    if name == "patch" and (patch := argument(call.input, "patch")):
        call.files = patches.files(patch, cwd) or call.files
    return call


def finish(call: ToolCall, text: str, timestamp: str | None) -> None:
    """Give a call its result, which is mostly a JSON object, at times with a hint after it."""
    if wrapped := _UNTRUSTED.match(text):
        text = wrapped[1] + text[wrapped.end() :]
    try:
        result, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        result, end = None, 0
    if not isinstance(result, dict):
        building.finish_call(call, text, "error" if text.startswith(_FAILED) else "ok", timestamp)
        return
    error, exit_code = argument(result, "error"), result.get("exit_code")
    # -1 stands for a command that never ran.
    exit_code = exit_code if isinstance(exit_code, int) and 0 <= exit_code < 2**40 else None
    if isinstance(body := result.get(_TEXT_FIELDS.get(call.tool)), str):
        text = "\n".join(filter(None, [body, error, text[end:].strip()]))
    status: Status = "ok"
    if result.get("status") == "blocked" or _REFUSED.match(error or ""):
        status = "denied"
    elif result.get("error") or result.get("success") is False:
        status = "error"
    elif argument(call.input, "command") and call.input.get("background") is True:
        status, exit_code = "unknown", None
    elif call.category == "edit" and len(call.files) == 1:
        if (resolved := argument(result, "resolved_path")) is not None:
            call.files = dict.fromkeys([resolved], *call.files.values())
        building.take_diff(call, result.get("diff"))
    building.finish_call(call, text, status, timestamp, exit_code)
