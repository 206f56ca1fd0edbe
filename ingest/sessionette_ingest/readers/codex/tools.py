"""What Codex's tool calls did, and how they ended."""

import re
import shlex
from typing import Any

from sessionette_ingest import patches, paths
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    touch_file,
)
from sessionette_ingest.readers.codex.shapes import Duration, Event, Item
from sessionette_ingest.records import FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "shell shell_command exec_command write_stdin local_shell exec wait",
        "read": "read_file view_image",
        "edit": "apply_patch",
        "search": "grep_files list_dir",
        "web": "web_search",
        "agent": "spawn_agent wait_agent close_agent resume_agent send_input send_message",
    }
)
_POLLS = {"write_stdin": "session", "wait": "cell"}
_CHANGE_ACTIONS: dict[str | None, FileAction] = {"add": "add", "delete": "delete"}

_SHELL_FLAGS = ("-c", "-lc", "-Command")
_APPLY_PATCH = re.compile(r"\s*(?:cd\s+(\S+)\s*&&\s*)?apply_?patch\b")
# Only the header counts, because a command's own output can hold the same words.
_PREAMBLE = r"(?:(?:Chunk ID|Wall time): .*\n)*"
_RUNNING = re.compile(_PREAMBLE + r"(?:Process|Script) running with (session|cell) ID (\S+)")
_EXIT_CODE = re.compile(
    _PREAMBLE + r"(?:Exit code:|Process exited with code) (-?\d{1,10})\b"
    r"|(?:failed in sandbox|exec_command failed:) .{0,200}?exit.code: (-?\d{1,10})\b"
)
_FAILED = (
    "apply_patch verification failed",
    "exec_command failed:",
    "write_stdin failed:",
    "failed in sandbox",
    "failed to parse function arguments",
    "error:",
    "execution error:",
    "unsupported call:",
    "Script failed",
)
_DECLINED = re.compile(r"(?:exec command |patch )?(?:rejected|aborted) by (?:the )?user|aborted$")


def describe(call: ToolCall, item: Item, cwd: str | None) -> None:
    """Fill in a call's input, category, command and files from its item."""
    arguments = item.arguments
    if isinstance(arguments, str):
        call.input = jsonl.loads_or_text(arguments)
    else:
        call.input = arguments or item.input or item.action or item.revised_prompt
    if item.namespace and item.namespace.startswith("mcp__"):
        call.tool = f"{item.namespace.rstrip('_')}__{call.tool}"
    call.category = _CATEGORIES.get(call.tool, "mcp" if "__" in call.tool else "other")
    if workdir := argument(call.input, "workdir", "working_directory"):
        cwd = paths.resolve(workdir, cwd)
    if call.category == "read":
        touch_file(call, "read", cwd, "file_path", "path")
    if call.category == "shell":
        call.command = _command(call.input)
        if patching := _APPLY_PATCH.match(call.command or ""):
            call.category, call.command = "edit", None
            cwd = paths.resolve(patching[1].strip("'\""), cwd) if patching[1] else cwd
    if call.category in ("shell", "edit"):
        call.files = patches.files(call.input, cwd)


def finish(call: ToolCall, result: Any, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    output, exit_code = block_text(result), None
    wrapped = jsonl.loads_or_text(output) if output.startswith("{") else None
    if isinstance(wrapped, dict) and isinstance(metadata := wrapped.get("metadata"), dict):
        if isinstance(code := metadata.get("exit_code"), int) and abs(code) < 2**40:
            output, exit_code = block_text(wrapped.get("output")), code
    elif stated := _EXIT_CODE.match(output):
        exit_code = int(stated[1] or stated[2])
    status: Status = "ok" if call.status == "unknown" else call.status
    if exit_code is None and _DECLINED.match(output):
        status = "denied"
    elif exit_code is None and output.startswith(_FAILED):
        status = "error"
    elif call.status == "unknown" and _RUNNING.match(output) and not polled(call):
        # A program's exit code is only that of some tool that it ran.
        status = "unknown" if call.exit_code is None or call.tool == "exec" else "ok"
    finish_call(call, output, status, timestamp, exit_code if call.exit_code is None else None)


def left_running(call: ToolCall) -> str | None:
    """Return the name of the process or program that was still running when the call returned."""
    running = _RUNNING.match(call.output or "")
    return f"{running[1]} {running[2]}" if running else None


def polled(call: ToolCall) -> str | None:
    """Return the name of the process or program whose further output the call asks for."""
    if (noun := _POLLS.get(call.tool)) and isinstance(call.input, dict):
        return f"{noun} {call.input.get(f'{noun}_id')}"
    return None


def apply_event(call: ToolCall, event: Event, nested: bool) -> None:
    """Take what an event knows about a call or, if `nested`, about a tool that its program ran."""
    failed = event.success is False or event.status == "failed" or event.exit_code
    if isinstance(event.result, dict) and "Err" in event.result:
        failed = True
    if event.status == "declined":
        call.status = "denied"
    elif failed:
        call.status = "error"
    if event.exit_code is not None and not call.exit_code and call.status != "denied":
        call.exit_code = event.exit_code
        if call.status == "unknown" and call.output is not None and not nested:
            call.status = "ok"  # it outlived its call
    if isinstance(event.duration, Duration) and not nested:
        call.duration_ms = event.duration.secs * 1000 + event.duration.nanos // 1_000_000
    if event.changes:
        changed: dict[str, FileAction] = {}
        for path, change in event.changes.items():
            changed[path] = "delete"  # unless it stays where it is
            changed[change.move_path or path] = _CHANGE_ACTIONS.get(change.type, "edit")
        call.files = call.files | changed if nested else changed


def _command(arguments: Any) -> str | None:
    words = arguments.get("command") if isinstance(arguments, dict) else None
    if isinstance(words, list) and all(isinstance(word, str) for word in words):
        return str(words[-1]) if len(words) > 2 and words[-2] in _SHELL_FLAGS else shlex.join(words)
    return argument(arguments, "command", "cmd")
