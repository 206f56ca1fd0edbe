"""What a trajectory's calls did, and how they ended.

ATIF says neither, so this goes by the names that agents commonly give their tools, and by what
Harbor's converters put in `extra`.
"""

import shlex
from collections.abc import Iterable
from typing import Any

from sessionette_ingest import patches
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument, by_tool, finish_call, touch_file
from sessionette_ingest.records import FileAction, ToolCall

_WRITING = "write write_file write_to_file create_file"
_CATEGORIES = by_tool(
    {
        "shell": "bash bash_command shell shell_command exec_command execute_bash execute_command "
        "run_command run_shell_command run_terminal_cmd terminal",
        "read": "read read_file view view_file",
        "edit": f"{_WRITING} edit edit_file multiedit notebookedit replace str_replace apply_patch "
        "str_replace_editor str_replace_based_edit_tool file_editor",
        "search": "grep glob ls list_dir list_directory list_files search_files "
        "search_file_content",
        "web": "websearch webfetch web_search web_search_call web_fetch google_web_search",
        "agent": "task agent delegate spawn_agent",
    }
)
# An editor tool with several uses names the use in its `command`.
_USES: dict[str | None, FileAction] = {"view": "read", "create": "write"}
_PATHS = ("file_path", "filePath", "path", "absolute_path", "target_file", "notebook_path")
_FAILURES = ("is_error", "isError", "tool_result_is_error")
_NESTED = ("tool_result_metadata", "metadata", "tool_use_result", "invocation")


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    if isinstance(call.input, str):
        call.input = jsonl.loads_or_text(call.input)
    name = call.tool.lower()
    call.category = "mcp" if name.startswith("mcp_") else _CATEGORIES.get(name, "other")
    if call.category == "shell":
        call.command = _command(call.input)
    elif call.category in ("read", "edit"):
        action: FileAction = "write" if name in _WRITING.split() else call.category
        action = _USES.get(argument(call.input, "command"), action)
        call.category = "read" if action == "read" else "edit"
        touch_file(call, action, cwd, *_PATHS)
    if call.category == "shell" or (call.category == "edit" and not call.files):
        call.files = patches.files(call.input, cwd)


def finish(call: ToolCall, output: str, extras: Iterable[Any]) -> None:
    """Record a call's output. It succeeded unless one of the `extras` says otherwise."""
    facts = [extra for extra in extras if isinstance(extra, dict)]
    for fact in facts:  # which grows meanwhile
        facts += (fact[name] for name in _NESTED if isinstance(fact.get(name), dict))
    codes = (fact.get(name) for fact in facts for name in ("exit_code", "exitCode"))
    exit_code = next((code for code in codes if type(code) is int and abs(code) < 2**32), None)
    failed = call.status == "error" or any(
        fact.get("status") in ("error", "failed") or any(map(fact.get, _FAILURES)) for fact in facts
    )
    finish_call(call, output, "error" if failed else "ok", None, exit_code)


def _command(arguments: Any) -> str | None:
    words = arguments.get("command") if isinstance(arguments, dict) else None
    if isinstance(words, list):
        words = list(map(str, words))
        return words[2] if words[1:-1] in (["-c"], ["-lc"]) else shlex.join(words)
    return (argument(arguments, "command", "cmd", "keystrokes") or "").rstrip("\n") or None
