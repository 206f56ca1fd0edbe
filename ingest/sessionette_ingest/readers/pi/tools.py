"""What Pi's tool calls did, and how they ended."""

import re

from sessionette_ingest.readers.building import argument, by_tool, finish_call, touch_file
from sessionette_ingest.records import FileAction, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "bash powershell",
        "read": "read",
        "edit": "edit write",
        "search": "grep find ls",
        # These come from extensions.
        "web": "web_search web_fetch",
        "agent": "subagent",
        "mcp": "mcp",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {"read": "read", "write": "write", "edit": "edit"}
_EXIT_CODE = re.compile(r"Command exited with code (-?\d{1,10})\s*\Z")


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    call.category = "mcp" if call.tool.startswith("mcp_") else _CATEGORIES.get(call.tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
    touch_file(call, _FILE_ACTIONS.get(call.tool), cwd, "path", "file_path")


def finish(call: ToolCall, output: str, failed: bool, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    exit_code = None
    if call.command and not failed:
        exit_code = 0
    elif call.command and (ending := _EXIT_CODE.search(output[-100:])):
        exit_code = int(ending[1])
    finish_call(call, output, "error" if failed else "ok", timestamp, exit_code)
