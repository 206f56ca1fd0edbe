"""What Claude Code's tool calls did, and how they ended."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec

from sessionette_ingest.readers import spills
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument, by_tool, finish_call, touch_file
from sessionette_ingest.readers.claude import media
from sessionette_ingest.readers.claude.shapes import Block, EditResult, Hunk, Line
from sessionette_ingest.records import Completeness, FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "Bash BashOutput KillBash KillShell PowerShell",
        "read": "Read NotebookRead",
        "edit": "Edit MultiEdit Write NotebookEdit",
        "search": "Grep Glob LS LSP",
        "web": "WebFetch WebSearch web_fetch web_search",
        "agent": "Task Agent SendMessage Workflow",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {"read": "read", "edit": "edit"}

_EXIT_CODE = re.compile(r"(?:Error: )?Exit code (-?\d{1,10})\b")
# How the result of a call that never ran begins, in the versions that do not flag it.
_NOT_APPROVED = re.compile(
    r"(?:<tool_use_error>|Error: )?(?:"
    # The person refused it.
    r"The user doesn't want to |User (?:rejected|denied|declined)|\[Request interrupted by"
    r"|The agent proposed a plan that was rejected"
    # A rule, a mode or a hook did.
    r"|Permission (?:to|for this) (?s:.*?) (?:has been|was) (?:auto-)?denied|Permission denied by "
    r"|File is .* denied by your permission settings|.{1,500} was blocked\. For security"
    r"|Hook PreToolUse:\S+ denied|PreToolUse:\S+ hook (?:blocking )?error"
    # There was nobody to ask.
    r"|Claude requested permissions to |Tool permission (?:request|stream)"
    r"|This (?:\w+ )?command .*[Aa]pprov|(?:Exit plan mode|Answer questions)\?$)"
)
# Why a shell command could not be approved by a rule. Such a reason is the whole of the result.
_UNCHECKABLE_COMMAND = re.compile(
    r"(?:(?:Command contains|Contains|Unhandled node type:|Newline followed by #) .*"
    r"|[^:\n]*\b(?:requires? (?:manual |explicit )?approval|approval required)\b.*)\Z"
)
_SPILL = re.compile(r"\s*<persisted-output>.{0,200}?saved to: ([^\r\n]+)", re.DOTALL)


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    call.category = "mcp" if call.tool.startswith("mcp__") else _CATEGORIES.get(call.tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
        call.workdir = cwd
    action = "write" if call.tool == "Write" else _FILE_ACTIONS.get(call.category)
    touch_file(call, action, cwd, "file_path", "notebook_path")


def finish(call: ToolCall, result: Block, line: Line, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    output = media.with_marks(result.content)
    status: Status = "ok"
    exit_code = None
    if result.is_error:
        if call.command and (stated := _EXIT_CODE.match(output)):
            exit_code = int(stated[1])
        is_denied = line.tool_denial_kind or (exit_code is None and _lacked_approval(call, output))
        status = "denied" if is_denied else "error"
    elif call.command and not output.startswith("Command running in background"):
        # A benign non-zero code, such as grep's 1, is explained instead of stated.
        explained = b'"returnCodeInterpretation"' in bytes(line.tool_use_result)
        exit_code = None if explained else 0
    if call.tool == "Write" and output.startswith("File created"):
        call.files = dict.fromkeys(call.files, "add")
    elif call.category == "edit" and (hunks := _hunks(call, line)) is not None:
        call.patch = dict.fromkeys(call.files, "".join(map(_unified, hunks)))
    finish_call(call, output, status, timestamp, exit_code)


def _hunks(call: ToolCall, line: Line) -> list[Hunk] | None:
    with suppress(msgspec.DecodeError):  # a failed call's result is only its error
        hunks = msgspec.json.decode(line.tool_use_result, type=EditResult).structured_patch
        if hunks != []:
            return hunks
        # No hunks are also what a diff that took too long gives.
        before = argument(msgspec.json.decode(line.tool_use_result), "originalFile")
        return [] if before and before == argument(call.input, "content") else None
    return None


def _unified(hunk: Hunk) -> str:
    header = f"@@ -{hunk.old_start},{hunk.old_lines} +{hunk.new_start},{hunk.new_lines} @@"
    return "".join(f"{line or ' '}\n" for line in (header, *hunk.lines))


def _lacked_approval(call: ToolCall, error: str) -> bool:
    return bool(_NOT_APPROVED.match(error) or (call.command and _UNCHECKABLE_COMMAND.match(error)))


def restore_spilled_output(call: ToolCall, session_folder: Path, log: ReadLog) -> None:
    """Replace a preview by the whole output, from the session's own folder and nowhere else."""
    stub = _SPILL.match(call.output or "")
    if not stub:
        return
    call.grade = Completeness.PREVIEW
    if stub[1].strip().endswith((".txt", ".json")):
        whole = spills.read(stub[1], session_folder / "tool-results", log)
        if whole is not None:
            call.output, call.grade = whole, Completeness.WHOLE
