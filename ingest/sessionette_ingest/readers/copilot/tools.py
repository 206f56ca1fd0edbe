"""What Copilot CLI's tool calls did, and how they ended."""

import re

from sessionette_ingest import patches
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    touch_file,
)
from sessionette_ingest.readers.copilot.shapes import Data
from sessionette_ingest.records import FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": """bash powershell local_shell read_bash write_bash stop_bash read_powershell
            write_powershell stop_powershell""",
        "read": "view",
        "edit": "create edit str_replace insert apply_patch",
        "search": "grep rg glob",
        "web": "web_fetch web_search",
        "agent": "task read_agent write_agent",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {
    "view": "read",
    "create": "add",
    "edit": "edit",
    "str_replace": "edit",
    "insert": "edit",
}
# A failing command counts as a success: its output just ends like this.
_ENDING = re.compile(r"<(?:exited|[^<>]* completed) with exit code (-?\d{1,10})>\s*\Z")


def describe(call: ToolCall, server: str | None, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    # Older releases have one tool for files, whose `command` says what to do.
    tool = (call.tool == "str_replace_editor" and argument(call.input, "command")) or call.tool
    # The tools of MCP servers are named `<server>-<tool>`.
    call.category = "mcp" if server or "-" in tool else _CATEGORIES.get(tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
    elif tool == "apply_patch":
        call.files = patches.files(call.input, cwd)
    touch_file(call, _FILE_ACTIONS.get(tool), cwd, "path", "file_path")


def finish(call: ToolCall, data: Data, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    output = block_text([data.result, argument(data.error, "message") or data.error])
    status: Status = "error" if data.success is False else "ok"
    if argument(data.error, "code") in ("rejected", "denied"):
        status = "denied"
    exit_code = data.shell_execution.exit_code if data.shell_execution else None
    if exit_code is None and call.category == "shell" and (end := _ENDING.search(output[-200:])):
        exit_code = int(end[1])
    finish_call(call, output, status, timestamp, exit_code)
