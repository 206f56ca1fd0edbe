"""What Copilot CLI's tool calls did, and how they ended."""

import re

from sessionette_ingest import patches
from sessionette_ingest.readers import file_texts
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    take_diff,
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
_ENDING = re.compile(r"<(?:[^<>]* )?(?:exited|completed) with exit code (-?\d{1,10})>\s*\Z")
_RUNNING = re.compile(
    r"<command (?:with \w+: (\S+) is still running|started in [\w ]*background with \w+: ([^\s>]+))"
    r"[^<]*\Z"
)
_VIEWED_LINE = re.compile(r"(\d{1,9})\.(?: (.*))?")
_ENDING_CHARACTERS = 1000
_REFUSALS = ("The user rejected this tool call", "Permission denied and could not request")
_FEEDBACK = re.compile(r"The user rejected this tool call\. User feedback: (.+)", re.DOTALL)
_ANSWER = re.compile(r"User (?:responded|selected): (.+)", re.DOTALL)


def describe(call: ToolCall, server: str | None, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    # Older releases have one tool for files, whose `command` says what to do.
    tool = (call.tool == "str_replace_editor" and argument(call.input, "command")) or call.tool
    # The tools of MCP servers are named `<server>-<tool>`.
    call.category = "mcp" if server or "-" in tool else _CATEGORIES.get(tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
        call.workdir = cwd
    elif tool == "apply_patch":
        call.files = patches.files(call.input, cwd)
    touch_file(call, _FILE_ACTIONS.get(tool), cwd, "path", "file_path")


def finish(call: ToolCall, data: Data, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    output = block_text([data.result, argument(data.error, "message") or data.error])
    status: Status = "error" if data.success is False else "ok"
    is_refused = status == "error" and output.startswith(_REFUSALS)
    if is_refused or argument(data.error, "code") in ("rejected", "denied"):
        status = "denied"
    exit_code = data.shell_execution.exit_code if data.shell_execution else None
    if exit_code is None and call.category == "shell" and (end := _ENDING.search(output[-200:])):
        exit_code = int(end[1])
    finish_call(call, output, status, timestamp, exit_code)
    take_diff(call, _if_true(argument(data.result, "detailedContent")))


def _if_true(diff: str | None) -> str | None:
    """Return a diff, unless it counts what follows a file's last line feed as a line it changed."""
    return None if diff and diff.rstrip("\n").endswith(("\n+", "\n-")) else diff


def viewed(arguments: object, output: str) -> file_texts.Excerpt | None:
    """Return the numbered lines that `view` gave."""
    first, lines, rest = file_texts.numbered(output, _VIEWED_LINE)
    reaches_end = not file_texts.asks_for_part(arguments)
    text = "\n".join(lines)
    return None if rest else file_texts.Excerpt(text, first, reaches_end, text.endswith("\n"))


def feedback(call: ToolCall) -> str | None:
    """Return what the person said when refusing the call, or in answer to its question."""
    pattern = _FEEDBACK if call.status == "denied" else _ANSWER if call.tool == "ask_user" else None
    said = pattern.match(call.output or "") if pattern else None
    return said[1] if said else None


class Shells:
    """The commands that outlived their calls. Each gets its ending, so a failure counts once."""

    def __init__(self) -> None:
        self._commands: dict[str | None, ToolCall] = {}

    def follow(self, call: ToolCall) -> None:
        """Note a finished call that left its command running, or that saw such a one end."""
        shell = argument(call.input, "shellId", "sessionId")
        if not call.command:
            if self.end(shell, call.exit_code):
                call.status, call.exit_code = "ok", None
        elif running := _RUNNING.search((call.output or "")[-_ENDING_CHARACTERS:]):
            call.status, call.exit_code = "unknown", None
            self._commands[running[1] or running[2]] = call
        else:
            self._commands.pop(shell, None)

    def end(self, shell: str | None, exit_code: int | None) -> bool:
        """Give the shell's command its exit code, and return whether there was one to give."""
        command = self._commands.get(shell)
        if command is None or exit_code is None:
            return False
        command.status, command.exit_code = "error" if exit_code else "ok", exit_code
        return True
