"""What Kimi's tool calls did, and how they ended."""

import re
from collections.abc import Iterator
from typing import Any

from sessionette_ingest import unified
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    touch_file,
)
from sessionette_ingest.readers.jsonl import loads_or_text
from sessionette_ingest.records import FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "Bash Shell CMD",
        "read": "Read ReadFile ReadMediaFile",
        "edit": "Write WriteFile Edit StrReplaceFile PatchFile",
        "search": "Glob Grep",
        "web": "WebSearch SearchWeb FetchURL",
        "agent": "Agent AgentSwarm Task",
    }
)
_EXIT_CODE = re.compile(r"Command failed with exit code: (-?\d{1,10})\.")
_REFUSED = re.compile(
    r"The tool call is rejected by the user|User rejected the plan|Plan rejected by user"
    r'|Tool "[^"\n]+" was (?:not run because the (?:user rejected|approval)|denied by permission)'
)
_FEEDBACK = re.compile(
    r"(?:User feedback: |approval request\. Reason: |the plan\. Feedback:)(.*?)"
    r"(?: Try a different approach — .*)?\Z",
    re.DOTALL,
)
_STARTED = re.compile(r'^agent_id: (\S+)$|<subagent [^>]*agent_id="([^"]+)"', re.MULTILINE)
_STILL_RUNNING = re.compile(r"^task_id: .*^status: running", re.MULTILINE | re.DOTALL)


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    # Kimi CLI gives a server's tools no prefix, but all of its own have names in this form.
    is_own = re.fullmatch(r"[A-Z][A-Za-z]*|select_tools|unknown", call.tool)
    call.category = _CATEGORIES.get(call.tool, "other") if is_own else "mcp"
    action: FileAction | None = None
    if call.category == "shell":
        call.command = argument(call.input, "command")
    elif call.category == "read":
        action = "read"
    elif call.category == "edit":
        action = "write" if call.tool.startswith("Write") and not _appends(call) else "edit"
    touch_file(call, action, cwd, "path")


def finish(call: ToolCall, output: str, failed: bool, timestamp: str | None) -> None:
    """Record a call's output, and work out its status and exit code."""
    status: Status = "ok"
    exit_code = None
    if failed:
        status = "denied" if _REFUSED.match(output) else "error"
        codes = _EXIT_CODE.findall(output) if call.command else []
        exit_code = int(codes[-1]) if codes else None
    elif call.command and not _STILL_RUNNING.search(output[:1000]):
        exit_code = 0
    finish_call(call, output, status, timestamp, exit_code)


def take_changes(call: ToolCall, display: Any) -> None:
    """Record a finished edit's hunks: those that were shown, or else those that were asked for."""
    if call.category == "edit" and call.status == "ok":
        pairs = list(_shown(display)) or list(_asked(call))
        if hunks := "".join(unified.of_excerpts(old, new) for old, new in pairs):
            call.patch = dict.fromkeys(call.files, hunks)


def feedback(call: ToolCall) -> str:
    """Return what the person said when refusing the call, or in answer to its questions."""
    if call.status == "denied" and (said := _FEEDBACK.search(call.output or "")):
        return said[1].strip()
    if call.tool == "AskUserQuestion" and isinstance(
        reply := loads_or_text(call.output or ""), dict
    ):
        answers = reply.get("answers")
        return block_text(list(answers.values())) if isinstance(answers, dict) else ""
    return ""


def agents_started(call: ToolCall) -> list[str]:
    """List the names of the subagents that a call's result reports."""
    found = _STARTED.findall(call.output or "") if call.category == "agent" else []
    return [alone or in_swarm for alone, in_swarm in found]


def _appends(call: ToolCall) -> bool:
    return argument(call.input, "mode") == "append"


def _shown(display: Any) -> Iterator[tuple[str, str]]:
    for block in display if isinstance(display, list) else ():
        if argument(block, "type") == "diff" and not block.get("is_summary"):
            old, new = argument(block, "old_text"), argument(block, "new_text")
            # Since blocks have had line numbers, their last line has had no ending.
            ending = "\n" if "old_start" in block else ""
            yield old + ending if old else "", new + ending if new else ""


def _asked(call: ToolCall) -> Iterator[tuple[str, str]]:
    if _appends(call):
        yield "", argument(call.input, "content") or ""
    elif isinstance(call.input, dict):
        asked = call.input.get("edit", call.input)
        edits = asked if isinstance(asked, list) else [asked]
        # How often a replacement of every match was made is not known.
        if all(isinstance(edit, dict) and not edit.get("replace_all") for edit in edits):
            for edit in edits:
                if old := argument(edit, "old_string", "old"):
                    yield old, argument(edit, "new_string", "new") or ""
