"""What the event that ends a command, a patch or an MCP call adds to that call."""

import re
from typing import Any
from urllib.parse import unquote

import msgspec

from sessionette_ingest import paths, unified
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.codex import tools
from sessionette_ingest.readers.codex.shapes import Change, Duration, Event
from sessionette_ingest.records import FileAction, ToolCall

_COMMANDS = ("exec_command_end", "CommandExecution")
_PATCHES = ("patch_apply_end", "FileChange")
TYPES = (*_COMMANDS, *_PATCHES, "mcp_tool_call_end", "McpToolCall")

_CHANGE_ACTIONS: dict[str | None, FileAction] = {"add": "add", "delete": "delete"}
_OUTPUT_BEGINS = "\nOutput:\n"
_CUT = re.compile(r" truncated(?:…| for persistence)")
_ENOUGH_TO_RECOGNISE = 200


def invocation_in(event: Event) -> tuple[str, Any]:
    """Return the tool that an event is about, and its arguments."""
    if event.type in _COMMANDS:
        return "exec_command", {"cmd": tools.command_in({"command": event.command})}
    if event.type in _PATCHES:
        return "apply_patch", msgspec.to_builtins(event.changes)
    mcp = event.invocation or event
    return f"mcp__{mcp.server}__{mcp.tool}", mcp.arguments


def folder_in(event: Event) -> str | None:
    """Return the folder in which an event's command began. Newer versions give it as a URL."""
    if not isinstance(event.cwd, str) or not event.cwd.startswith("file:///"):
        return event.cwd if isinstance(event.cwd, str) else None
    path = unquote(event.cwd.removeprefix("file://"))
    return path[1:] if paths.is_windows(path[1:]) else path


def apply_event(call: ToolCall, event: Event) -> None:
    """Take a call's status, exit code, duration and files from an event."""
    error, result = _error(event), _result(event)
    failed = error or result.get("isError") or event.success is False or event.status == "failed"
    if event.status == "declined" or (error and tools.DECLINED.match(error)):
        call.status = "denied"
    elif failed or event.exit_code:
        call.status = "error"
    if event.exit_code is not None and not call.exit_code and call.status != "denied":
        call.exit_code = event.exit_code
        if call.status == "unknown" and call.output is not None:
            call.status = "ok"  # it outlived its call
    if isinstance(event.duration, Duration):
        call.duration_ms = event.duration.secs * 1000 + event.duration.nanos // 1_000_000
    if event.changes:
        call.files, call.patch = {}, {}
        for path, change in event.changes.items():
            call.files[path] = "delete"  # unless it stays where it is
            call.files[change.move_path or path] = _CHANGE_ACTIONS.get(change.type, "edit")
            if (hunks := _hunks(path, change)) is not None:
                call.patch[change.move_path or path] = hunks


def _hunks(path: str, change: Change) -> str | None:
    if isinstance(change.content, str) and change.type in _CHANGE_ACTIONS:
        return unified.of_whole_file(change.content, is_added=change.type == "add")
    hunks = "" if change.unified_diff == "" else unified.hunks(change.unified_diff)
    if change.move_path in (None, path) or change.unified_diff is None:
        return hunks
    return f"{unified.MOVED_FROM}{path}\n{hunks or ''}"


def logged_output(event: Event) -> str:
    """Return the tool's output as the event has it."""
    returned = _result(event).get("content") or event.stderr
    return event.aggregated_output or _error(event) or tools.output_text(returned)


def with_logged_output(shown: str | None, logged: str) -> str:
    """Return the output that the model was shown, filled out from the log below its header."""
    if shown is None:
        return logged
    header, begins, body = shown.partition(_OUTPUT_BEGINS)
    if begins:
        return header + begins + fuller(body, logged)
    return logged if len(logged) > len(shown) and _CUT.search(shown) else shown


def fuller(shown: str, logged: str) -> str:
    """Return the most that two accounts of one command's output tell, without repeating any.

    Either may have been cut in the middle, and the log may lack what a command wrote at once.
    """
    longer = max(shown, logged, key=len)
    if covers(longer, min(logged, shown, key=len)) or _CUT.search(shown) or _CUT.search(logged):
        return longer
    return longer if sorted(shown.splitlines()) == sorted(logged.splitlines()) else shown + logged


def covers(output: str, text: str) -> bool:
    """Tell whether the text is part of the output, or a copy of it that was cut shorter."""
    ending = text[-_ENOUGH_TO_RECOGNISE:]
    return ending in output and len(output) >= len(text)


def _result(event: Event) -> dict[str, Any]:
    result = event.result.get("Ok", event.result) if isinstance(event.result, dict) else None
    return result if isinstance(result, dict) else {}


def _error(event: Event) -> str | None:
    return argument(event.result, "Err") or argument(event.error, "message")
