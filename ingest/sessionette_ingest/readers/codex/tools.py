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
    with_images,
)
from sessionette_ingest.readers.codex.prompts import count_images, is_image
from sessionette_ingest.readers.codex.shapes import Item
from sessionette_ingest.readers.file_texts import Excerpt
from sessionette_ingest.records import Category, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "shell shell_command exec_command write_stdin local_shell wait",
        "read": "read_file view_image",
        "edit": "apply_patch",
        "search": "grep_files list_dir",
        "web": "web_search web__run",
        "agent": "spawn_agent wait_agent close_agent resume_agent send_input send_message",
    }
)
_POLLS = {"write_stdin": "session", "wait": "cell"}

_SHELL_FLAGS = ("-c", "-lc", "-Command", "/c")
_APPLY_PATCH = re.compile(r"\s*(?:cd\s+(\S+)\s*&&\s*)?apply_?patch\b")
# Only the header counts, because a command's own output can hold the same words.
_PREAMBLE = r"(?:Command: (?s:.*?)\n(?=Chunk ID: ))?+(?:(?:Chunk ID|Wall time): .*\n)*"
_RUNNING = re.compile(_PREAMBLE + r"(?:Process|Script) running with (session|cell) ID (\S+)")
_EXIT_CODE = re.compile(
    _PREAMBLE + r"(?:Exit code:|Process exited with code) (-?\d{1,10})\b"
    r"|(?:(?:failed in sandbox|exec_command failed:) .{0,200}?exit.code"
    r"|exec_command failed(?s:.*?)ExecToolCallOutput \{ exit_code): (-?\d{1,10})\b"
)
_FAILED = (
    "apply_patch verification failed",
    "exec_command failed",
    "collab spawn failed",
    "resources/list failed",
    "resources/read failed",
    "write_stdin failed:",
    "failed in sandbox",
    "failed to parse function arguments",
    "error:",
    "execution error:",
    "unsupported call:",
    "Script failed",
)
DECLINED = re.compile(
    r"(?:exec command |patch )?(?:rejected|aborted) by (?:the )?user|aborted$|patch rejected: "
    r"|approval policy is |user (?:rejected|cancelled) MCP tool call"
    r"|MCP tool call requires approval|This action was rejected|(?:Command|Tool call) blocked by "
    r"|exec_command failed(?: for `(?s:.*?)`)?: (?:CreateProcess \{ message: .)?Rejected\("
)
_HEADER = re.compile(r"(?:Command:|Chunk ID:|Exit code:|Wall time|Script )(?s:.*?)\nOutput:\n")
_CUT = re.compile(
    r"(?:tokens|chars|bytes) truncated|truncated (?:output|for persistence)|Total output lines: "
    r"|\[\.\.\. omitted \d|output truncated"
)
_NOTE = "user_note: "


def describe(call: ToolCall, item: Item, cwd: str | None) -> None:
    """Fill in a call's input, category, command and files from its item."""
    arguments = item.arguments
    if isinstance(arguments, str):
        call.input = jsonl.loads_or_text(arguments)
    else:
        call.input = arguments or item.input or item.action or item.revised_prompt
    if item.namespace and item.namespace.startswith("mcp__"):
        call.tool = f"{item.namespace.rstrip('_')}__{call.tool}"
    classify(call, call.input, cwd)


def category_of(tool: str) -> Category:
    """Return a tool's category. Only the tools of MCP servers have `__` in their names."""
    return _CATEGORIES.get(tool, "mcp" if "__" in tool else "other")


def classify(call: ToolCall, arguments: Any, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and arguments."""
    call.category = category_of(call.tool)
    own_folder = cwd
    if workdir := argument(arguments, "workdir", "working_directory"):
        cwd = paths.resolve(workdir, cwd)
    if call.category == "read" and (path := argument(arguments, "file_path", "path")):
        call.files = {paths.resolve(path, cwd): "read"}
    if call.category == "shell":
        call.command = command_in(arguments)
        # A relative folder in the call's own input is applied whenever that is read.
        call.workdir = own_folder if arguments is call.input and cwd != workdir else cwd
        if patching := _APPLY_PATCH.match(call.command or ""):
            call.category, call.command = "edit", None
            cwd = paths.resolve(patching[1].strip("'\""), cwd) if patching[1] else cwd
    if call.category in ("shell", "edit"):
        call.files = patches.files(arguments, cwd)


def command_in(arguments: Any) -> str | None:
    """Return the command line among a shell tool's arguments, without the shell that runs it."""
    words = arguments.get("command") if isinstance(arguments, dict) else None
    if isinstance(words, list) and all(isinstance(word, str) for word in words):
        return str(words[-1]) if len(words) > 2 and words[-2] in _SHELL_FLAGS else shlex.join(words)
    return argument(arguments, "command", "cmd")


def output_text(output: Any) -> str:
    """Return the text of a tool's output, with a mark in place of each image."""
    if isinstance(output, str):
        return output
    blocks = output if isinstance(output, list) else [output]
    return with_images(block_text([b for b in blocks if not is_image(b)]), count_images(blocks))


def finish(call: ToolCall, result: Any, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    output = output_text(result)
    match jsonl.loads_or_text(output) if output.startswith("{") else None:
        case {"metadata": {"exit_code": int(code)}, **rest} if abs(code) < 2**40:
            output = block_text(rest.get("output"))
            call.exit_code = code if call.exit_code is None else call.exit_code
            call.status = "ok" if call.status == "unknown" else call.status
        case _:
            is_running = left_running(output) and not polled(call.tool, call.input)
            judge(call, output, "unknown" if is_running else "ok")
    finish_call(call, output, call.status, timestamp)


def judge(call: ToolCall, output: str, otherwise: Status) -> None:
    """Take a call's status and exit code from the opening of its output, if that tells them."""
    stated = _EXIT_CODE.match(output)
    if stated and call.exit_code is None:
        call.exit_code = int(stated[1] or stated[2])
    if not stated and DECLINED.match(output):
        call.status = "denied"
    elif call.status != "denied" and (
        call.exit_code or (not stated and output.startswith(_FAILED))
    ):
        call.status = "error"
    elif call.status == "unknown":
        call.status = otherwise if call.exit_code is None else "ok"


def is_failure(output: str) -> bool:
    """Tell whether the output is Codex's own word that a call was refused or could not be made."""
    return output.startswith(_FAILED) or DECLINED.match(output) is not None


def left_running(output: str) -> str | None:
    """Return the name of the process or program that was still running when a call returned."""
    running = _RUNNING.match(output)
    return f"{running[1]} {running[2]}" if running else None


def printed(output: str) -> Excerpt | None:
    """Return what a command printed, unless some is missing. A program may have altered it."""
    header = _HEADER.match(output)
    if _CUT.search(output) or left_running(output):
        return None
    text = output[header.end() :] if header else output
    is_verbatim = text.endswith("\n") and "\r\n" not in text  # as a terminal would make it
    return Excerpt(text, has_true_ending=is_verbatim) if text else None


def polled(tool: str, arguments: Any) -> str | None:
    """Return the name of the process or program whose further output a call asks for."""
    noun = _POLLS.get(tool)
    number = arguments.get(f"{noun}_id") if noun and isinstance(arguments, dict) else None
    return None if number is None else f"{noun} {number}"


def answers(output: str) -> str:
    """Return what the person answered, given the output of `request_user_input`."""
    match jsonl.loads_or_text(output):
        case {"answers": dict(questions)}:
            given = (one.get("answers") for one in questions.values() if isinstance(one, dict))
            return "\n".join(line.removeprefix(_NOTE) for line in block_text([*given]).split("\n"))
    return ""


def spawned_thread(output: str) -> str | None:
    """Return the id of the subagent, given the output of `spawn_agent`."""
    return argument(jsonl.loads_or_text(output), "agent_id")
