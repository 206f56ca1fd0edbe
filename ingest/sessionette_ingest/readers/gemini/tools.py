"""What tool calls did, and how they ended. Qwen Code kept these tools and renamed a few."""

import re

from sessionette_ingest.readers import jsonl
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
        "shell": "run_shell_command",
        "read": "read_file read_many_files",
        "edit": "write_file replace edit notebook_edit",
        "search": "glob grep_search search_file_content list_directory",
        "web": "web_fetch web_search google_web_search",
        "agent": "agent task invoke_agent delegate_to_agent codebase_investigator",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {
    "read_file": "read",
    "write_file": "write",
    "replace": "edit",
    "edit": "edit",
    "notebook_edit": "edit",
}

# A failing command is still a `success`. Its code is in a footer, which some releases omit for 0.
_EXIT_CODE = re.compile(
    r"^\[?Exit Code: (?:(-?\d{1,10})|\(none\))\]?"
    r"(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*\s*(?:</\w+>\s*)?\Z",
    re.MULTILINE,
)
_SIGNAL = re.compile(r"^Signal: (?!0$|\(none\)$)\w+$", re.MULTILINE)
_FOOTER_CHARACTERS = 500
# A call that was never allowed to run is recorded as an `error` that opens like this.
_BLOCKED = re.compile(
    r'Tool execution (?:denied by policy|blocked|for "[^"]*" (?:denied|requires user confirm))'
    r"|\[Operation Cancelled\]|Qwen Code requires permission to use"
)
_PLAN_REJECTED = "Plan rejected. "
_PLAN_FEEDBACK = re.compile(r"Plan rejected\. User feedback: (.*)\n\nThe plan is stored", re.DOTALL)
_ANSWERS = "User has provided the following answers:"
_ANSWER_HEADING = re.compile(r"^\*\*.*?\*\*: ", re.MULTILINE)


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    if call.tool.startswith("mcp_") or "__" in call.tool:
        call.category = "mcp"
    call.category = _CATEGORIES.get(call.tool, call.category)
    if call.category == "shell":
        call.command = argument(call.input, "command")
        call.workdir = cwd
    action = _FILE_ACTIONS.get(call.tool)
    if action == "write" and (call.output or "").startswith("Successfully created"):
        action = "add"
    touch_file(call, action, cwd, "file_path", "absolute_path", "notebook_path")
    # Gemini CLI's folder, and so the full path, is known only after its calls are read.
    call.patch = dict(zip(call.files, call.patch.values(), strict=False))


def finish(call: ToolCall, output: str, outcome: str | None, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    status = _status(call, output, outcome)
    exit_code = None
    if call.tool == "run_shell_command" and status != "denied":
        footer = output[-_FOOTER_CHARACTERS:]
        if ending := _EXIT_CODE.search(footer):
            exit_code = int(ending[1]) if ending[1] else None
        if not exit_code and "Process Group PGID" in footer and _SIGNAL.search(footer):
            status = "error"
        elif not ending and status == "ok" and not _in_background(call):
            exit_code = 0 if "Process Group PGID" in footer else None
    finish_call(call, output, status, timestamp, exit_code)


def take_display(call: ToolCall, display: object) -> None:
    """Record the diff in what the person was shown of a call's result."""
    take_diff(call, argument(display, "fileDiff"))


def feedback(call: ToolCall) -> str:
    """Return what the person said in answer to a question or a plan, if the call was one."""
    output = call.output or ""
    if call.tool == "ask_user":
        result = jsonl.loads_or_text(output)
        answers = result.get("answers") if isinstance(result, dict) else None
        return "\n".join(map(str, answers.values())) if isinstance(answers, dict) else ""
    if call.tool == "ask_user_question" and output.startswith(f"{_ANSWERS}\n\n**"):
        return _ANSWER_HEADING.sub("", output.removeprefix(_ANSWERS)).strip()
    if call.tool == "exit_plan_mode" and (rejection := _PLAN_FEEDBACK.match(output)):
        return rejection[1]
    return ""


def _status(call: ToolCall, output: str, outcome: str | None) -> Status:
    if outcome == "error":
        return "denied" if _BLOCKED.match(output) else "error"
    is_rejected_plan = call.tool == "exit_plan_mode" and output.startswith(_PLAN_REJECTED)
    return "denied" if outcome == "cancelled" or is_rejected_plan else "ok"


def _in_background(call: ToolCall) -> bool:
    return isinstance(call.input, dict) and bool(call.input.get("is_background"))
