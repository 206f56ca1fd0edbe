"""What the tools of a Cline session did. One call can run several commands or read many files."""

import re
import shlex
from typing import Any

from sessionette_ingest import paths, unified
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.blocks import Block, result_text
from sessionette_ingest.readers.building import argument, finish_call
from sessionette_ingest.records import Status, ToolCall

_EXIT = re.compile(r"Command (?:failed: Command )?exited with code (-?\d{1,10})")
_DECLINED = re.compile(r"(?:rejected|denied) by (?:the )?user|user (?:rejected|denied)", re.I)


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in the commands and files that a call lists, and the lines that it changes."""
    if call.tool == "run_commands":
        listed = _listed(call.input, "commands") or [call.input]
        call.command = "\n".join(filter(None, map(_command_line, listed))) or call.command
    elif call.tool == "read_files":
        for item in _listed(call.input, "files", "file_paths", "paths"):
            if path := item if isinstance(item, str) else argument(item, "path"):
                call.files[paths.resolve(path, cwd)] = "read"
    elif call.tool == "editor":
        old, new = argument(call.input, "old_text", "old_str") or "", _new_text(call)
        if old or new:
            call.patch = dict.fromkeys(call.files, unified.of_excerpts(old, new))


def finish(call: ToolCall, block: Block, timestamp: str | None) -> None:
    """Record a call's result, which has an outcome for each thing that it was asked."""
    content = block.get("content")
    value = jsonl.loads_or_text(content) if isinstance(content, str) else content
    items = value if isinstance(value, list) else [value]
    outcomes = [item for item in items if isinstance(item, dict) and "query" in item]
    errors = [argument(item, "error") or "" for item in outcomes if item.get("success") is False]
    if outcomes and all("success" in item for item in outcomes):
        output = "\n".join(_text(item, is_one_of_many=len(outcomes) > 1) for item in items)
    else:
        output = result_text(content)
    errors += [output] if block.get("is_error") else []
    status: Status = "error" if errors else "ok"
    exit_code = next((int(found[1]) for found in map(_EXIT.match, errors) if found), None)
    if exit_code is None and any(_DECLINED.search(error[:300]) for error in errors):
        status = "denied"
    finish_call(call, output, status, timestamp, exit_code)
    if call.tool == "editor" and output.startswith("File created"):
        call.files = dict.fromkeys(call.files, "add")
        call.patch = dict.fromkeys(call.files, unified.of_whole_file(_new_text(call), True))
    elif errors:
        call.patch = {}


def _new_text(call: ToolCall) -> str:
    return argument(call.input, "new_text", "new_str", "file_text") or ""


def _listed(arguments: Any, *names: str) -> list[Any]:
    """Return the items under the first of these names. Models also give one alone, or no name."""
    if isinstance(arguments, dict):
        arguments = next((arguments[name] for name in names if name in arguments), [])
    if isinstance(arguments, str) and arguments.startswith('["'):
        arguments = jsonl.loads_or_text(arguments)
    return arguments if isinstance(arguments, list) else [arguments]


def _command_line(item: Any) -> str | None:
    match item:
        case {"command": str(program), "args": [_, *_] as words}:
            return shlex.join([program, *map(str, words)])
    return item if isinstance(item, str) else argument(item, "command")


def _text(outcome: Any, is_one_of_many: bool) -> str:
    if not isinstance(outcome, dict) or "query" not in outcome:
        return result_text(outcome)
    result, error = result_text(outcome.get("result")), argument(outcome, "error") or ""
    heading = f"==> {outcome['query']} <==" if is_one_of_many else ""
    return "\n".join(filter(None, [heading, "" if error in result else error, result]))
