"""What Crush's tools are, and what their results say."""

import re
from pathlib import Path

from sessionette_ingest import unified
from sessionette_ingest.readers import building, jsonl, spills
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.crush.shapes import Data
from sessionette_ingest.records import Completeness, FileAction, Status, ToolCall

_CATEGORIES = building.by_tool(
    {
        "shell": "bash",
        "read": "view",
        "edit": "edit multiedit write",
        "search": "glob grep ls",
        "web": "fetch download web_fetch web_search sourcegraph",
        "agent": "agent agentic_fetch",
    }
)
_ACTIONS: dict[str, FileAction] = {
    "view": "read",
    "edit": "edit",
    "multiedit": "edit",
    "write": "write",
}
_FOLDER = re.compile(r"\n\n<cwd>[^\n]*</cwd>\s*\Z")
_EXIT = re.compile(r"(?:\A|\n)Exit code (\d{1,9})\s*\Z")
_DENIED = re.compile(r"(?i)(?:user denied permission|permission denied)\W*\Z")
_IN_BACKGROUND = ("Background shell started", "Command is taking longer than expected")
_SPILLED = re.compile(r"\[\d+ lines truncated, full output: ([^\]\n]+)\]")
_END_LENGTH = 200


def call_of(data: Data, key: str, cwd: str | None) -> ToolCall:
    """Return the call that a `tool_call` part makes."""
    call = ToolCall(key=key, tool=data.name, call_id=data.id)
    call.input = jsonl.loads_or_text(data.input) if data.input else None
    call.category = "mcp" if data.name.startswith("mcp_") else _CATEGORIES.get(data.name, "other")
    if call.category == "shell":
        call.command = building.argument(call.input, "command")
        call.workdir = building.argument(call.input, "working_dir")
    building.touch_file(call, _ACTIONS.get(data.name), cwd, "file_path")
    return call


def finish(call: ToolCall, result: Data, timestamp: str | None) -> None:
    """Give a call the result in a `tool_result` part."""
    output, exit_code = result.content, None
    status: Status = "ok"
    metadata = jsonl.loads_or_text(result.metadata)
    metadata = metadata if isinstance(metadata, dict) else {}
    if result.is_error:
        status = "denied" if _DENIED.match(output) else "error"
    elif call.category == "shell":
        output = _FOLDER.sub("", output)
        if stated := _EXIT.search(output):
            exit_code = int(stated[1])
        elif output.endswith("Command was aborted before completion"):
            status = "error"
        elif output.startswith(_IN_BACKGROUND):
            status = "unknown"
        call.workdir = call.workdir or building.argument(metadata, "working_directory")
    elif call.category == "edit":
        _take_change(call, metadata)
    match metadata:
        case {"start_time": int(start), "end_time": int(end)} if 0 <= end - start < 2**40:
            call.duration_ms = end - start
    building.finish_call(call, output, status, timestamp, exit_code)


def restore_output(call: ToolCall, data_folder: Path, log: ReadLog) -> None:
    """Put back the middle of a long output, which Crush moves to a file beside the database."""
    output = call.output or ""
    if call.category != "shell" or not (cut := _SPILLED.search(output)):
        return
    whole = spills.read(cut[1], data_folder / Path(cut[1]).parent.name, log, within=data_folder)
    if whole is None:
        call.grade = Completeness.PREVIEW
        return
    # The standard error and the exit code come after the stream that was cut.
    _, end, rest = output.rpartition(whole[-_END_LENGTH:])
    call.output = whole + rest if end else f"{output}\n{whole}"


def _take_change(call: ToolCall, metadata: dict[str, object]) -> None:
    """Record the change. The result has the file before and after it, or else a diff."""
    old, new = (building.argument(metadata, name) for name in ("old_content", "new_content"))
    if old and new:
        if hunks := unified.between(old, new):  # cut short, the two may be alike
            call.patch = dict.fromkeys(call.files, hunks)
    elif new:
        call.files = dict.fromkeys(call.files, "add")
        call.patch = dict.fromkeys(call.files, unified.of_whole_file(new, is_added=True))
    else:
        building.take_diff(call, metadata.get("diff"))
        if any(hunks.startswith("@@ -0,0 ") for hunks in call.patch.values()):
            call.files = dict.fromkeys(call.files, "add")
