"""What Antigravity's tools do, and what the steps that answer them say."""

import re
from typing import Any

from sessionette_ingest import times, unified
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.antigravity.shapes import Step
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    take_diff,
    touch_file,
)
from sessionette_ingest.readers.picking import at, objects, text
from sessionette_ingest.records import Completeness, FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "run_command command_status send_command_input",
        "read": "view_file view_file_outline view_code_item",
        "edit": "write_to_file replace_file_content multi_replace_file_content",
        "search": "grep_search find_by_name list_dir codebase_search",
        "web": "search_web read_url_content",
        "agent": "invoke_subagent browser_subagent send_message",
        "mcp": "call_mcp_tool",
    }
)
# A result's type is its tool's name in capitals, but for these.
_RESULT_TYPES = {"list_dir": "LIST_DIRECTORY", "find_by_name": "FIND"}
_TIMES = re.compile(r"Created At: (\S+)\n(?:Completed At: (\S+)\n?)?")
_ENDING = re.compile(
    r"\s*The command (?:completed successfully|failed with exit code: (-?\d{1,10}))"
)
_REFUSAL = re.compile(r"(?i)user (?:denied|rejected|declined)|denied by (?:the )?user")
_DIFF = re.compile(r"\[diff_block_start\]\n(.*)\[diff_block_end\]", re.DOTALL)
_FAILURE = "Encountered error in "
_ANSWER = re.compile(r"^A\d+: ", re.MULTILINE)


def decoded(arguments: Any) -> Any:
    """Undo the second encoding that the short transcript gives each argument."""
    values: list[Any] = list(arguments.values()) if isinstance(arguments, dict) else [None]
    if all(isinstance(v, str) for v in values) and any(v.startswith('"') for v in values):
        return {name: jsonl.loads_or_text(value) for name, value in arguments.items()}
    return arguments


def describe(call: ToolCall) -> None:
    """Fill in a call's category, command and file from its tool and input."""
    call.category = "mcp" if call.tool.startswith("mcp_") else _CATEGORIES.get(call.tool, "other")
    call.command = argument(call.input, "CommandLine")
    call.workdir = argument(call.input, "Cwd")
    action: FileAction | None = "read" if call.category == "read" else None
    if call.tool == "write_to_file":
        action = "write" if at(call.input, "Overwrite") else "add"
    elif call.category == "edit":
        action = "edit"
    touch_file(call, action, None, "TargetFile", "AbsolutePath", "File")


def is_answered_by(call: ToolCall, step: Step) -> bool:
    """Tell whether a step is of the type that this call's result has."""
    if call.category == "edit":
        return step.type == "CODE_ACTION"
    return step.type == _RESULT_TYPES.get(call.tool, call.tool.upper())


def finish(call: ToolCall, step: Step) -> None:
    """Record a call's result. A failed command counts as done, and only its words say otherwise."""
    output = block_text(step.content) or block_text(step.error)
    if header := _TIMES.match(output):
        call.duration_ms = times.milliseconds_between(*map(times.timestamp, header.groups()))
        output = output[header.end() :]
    has_failed = (
        step.status == "ERROR"
        or step.type == "ERROR_MESSAGE"
        or output.lstrip().startswith(_FAILURE)
    )
    status: Status = "error" if has_failed else "ok" if step.status in ("DONE", None) else "unknown"
    if status != "ok" and _REFUSAL.search(output[:500]):
        status = "denied"
    exit_code = step.exit_code
    if call.command and (ending := _ENDING.match(output)):
        exit_code = int(ending[1] or 0)
        output = re.sub(
            r"(?m)^\t{4}(?=The command |Output:|Std(?:out|err):)|(?<=:\n)\t{4}", "", output
        )
    finish_call(call, output, status, None, exit_code)
    if status == "unknown":
        call.grade = Completeness.UNFINISHED
    if diff := _DIFF.search(output):
        take_diff(call, diff[1])
    chunks = objects(call.input, "ReplacementChunks")
    if chunks and not call.patch and not any(chunk.get("AllowMultiple") for chunk in chunks):
        pairs = ((text(c, "TargetContent"), text(c, "ReplacementContent")) for c in chunks)
        call.patch = dict.fromkeys(call.files, "".join(unified.of_excerpts(*p) for p in pairs))


def answer(call: ToolCall) -> str:
    """Return what the person said to the call's questions."""
    is_answered = call.tool == "ask_question" and _ANSWER.search(call.output or "")
    return _ANSWER.sub("", call.output or "").strip() if is_answered else ""
