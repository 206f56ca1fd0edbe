"""What DeepSeek Harness's tool calls did, and how they ended."""

import re

from sessionette_ingest import unified
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    touch_file,
)
from sessionette_ingest.readers.dsh.shapes import Data
from sessionette_ingest.records import FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "bash pwsh",
        "read": "read read_image",
        "edit": "write edit",
        "search": "grep glob",
        "web": "web_search web_fetch",
        "agent": "subagent subagent_fork send_message",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {"read": "read", "write": "write", "edit": "edit"}

# A failing command is not flagged as an error: its output just ends like this.
_ENDING = re.compile(r"\[(?:exit code: (-?\d{1,10})|killed by signal: \w+)\]\s*\Z")
_NO_REAL_RESULT = ("TOOL_NOT_STARTED", "TOOL_OUTCOME_UNKNOWN")
_DECLINED = re.compile(
    r"(?:Error: )?(?:(?:the )?user (?:rejected|denied|declined|chose to keep planning)"
    r'|(?:tool|sandbox escalation to) "[^"]*" requires approval|approval for .* was cancelled)',
    re.IGNORECASE,
)
_FEEDBACK = "; their feedback: "
_STARTED = "started subagent "


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    call.category = "mcp" if call.tool.startswith("mcp__") else _CATEGORIES.get(call.tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
        call.workdir = cwd
    touch_file(call, _FILE_ACTIONS.get(call.tool), cwd, "file_path")


def finish(call: ToolCall, output: str, flagged: bool, data: Data, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    status: Status = "ok"
    exit_code = None
    if argument(data.error, "code") in _NO_REAL_RESULT:
        status = "unknown"
    elif flagged:
        is_fenced_off = argument(data.error, "code") == "FS_SANDBOX_DENIED"
        status = "denied" if is_fenced_off or _DECLINED.match(output) else "error"
    elif call.command and (ending := _ENDING.search(output[-100:])):
        exit_code = int(ending[1]) if ending[1] else None
        status = "ok" if exit_code == 0 else "error"
    elif call.command and not call.input.get("run_in_background"):
        exit_code = 0
    if call.files and (path := argument(data.meta, "path")):
        created = argument(data.meta, "operation") == "create"
        call.files = {path: "add" if created else _FILE_ACTIONS[call.tool]}
    finish_call(call, output, status, timestamp, exit_code)
    if call.category == "edit" and (hunks := _hunks(data.meta)):
        call.patch = dict.fromkeys(call.files, hunks)


def _hunks(meta: object) -> str:
    """Return the changes in a result's `meta`, which has the text before and after each."""
    diffs = meta.get("diffs") if isinstance(meta, dict) else None
    return "".join(
        unified.of_excerpts(argument(diff, "oldText") or "", argument(diff, "newText") or "")
        for diff in (diffs if isinstance(diffs, list) else ())
    )


def feedback(call: ToolCall) -> str:
    """Return what the person said when they refused the call or answered its questions."""
    output = call.output or ""
    if call.status == "denied":
        return output.partition(_FEEDBACK)[2]
    match jsonl.loads_or_text(output) if call.tool == "ask_user_question" else None:
        case {"answers": list(answers)}:
            given = (answer for answer in answers if isinstance(answer, dict))
            return block_text([[answer.get("selected"), answer.get("custom")] for answer in given])
    return ""


def started_subagent(call: ToolCall) -> str | None:
    """Return the id of the subagent that the call says it started."""
    output = call.output or ""
    if call.category == "agent" and output.startswith(_STARTED):
        return next(iter(output.removeprefix(_STARTED).split()), None)
    return None
