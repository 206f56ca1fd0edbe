"""What Pi's tool calls did, and how they ended."""

import re

from sessionette_ingest.readers.building import (
    argument,
    by_tool,
    finish_call,
    take_diff,
    touch_file,
)
from sessionette_ingest.records import FileAction, Status, ToolCall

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
# Pi itself asks for no approval. These are its words, and its examples', when an extension does.
_BLOCKED = re.compile(
    r"Tool execution was blocked|(?:Blocked|Denied|Rejected) by (?:the )?user|User denied"
    r"|[^\n]{0,60} blocked \(no UI"
)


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
    status: Status = "error" if failed else "ok"
    if failed and exit_code is None and _BLOCKED.match(output):
        status = "denied"
    finish_call(call, output, status, timestamp, exit_code)


def take_details(call: ToolCall, details: object) -> None:
    """Record the patch among the details of a call's result."""
    take_diff(call, argument(details, "patch"))


def feedback(call: ToolCall, details: object) -> str | None:
    """Return the person's answer, if the call was to an extension that asks a question."""
    return argument(details, "answer") if call.tool in ("question", "ask_user") else None
