"""What OpenCode's tool calls did, and how they ended."""

import re
from collections.abc import Callable

from sessionette_ingest import patches, times, unified
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    take_diff,
    touch_file,
    with_images,
)
from sessionette_ingest.readers.opencode.shapes import Metadata, Part, Times
from sessionette_ingest.records import FileAction, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "bash shell",
        "read": "read",
        "edit": "write edit multiedit patch apply_patch",
        "search": "grep glob list lsp",
        "web": "webfetch websearch codesearch",
        "agent": "task subagent",
        "other": "plan_enter plan_exit",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {
    "read": "read",
    "write": "write",
    "edit": "edit",
    "multiedit": "edit",
}
_DECLINED = re.compile(r"(?:Error: )?The user (?:rejected|dismissed|declined|has specified a rule)")
_FEEDBACK = " with the following feedback: "


SavedOutput = Callable[[str], str | None]


def describe(call: ToolCall, part: Part, cwd: str | None, saved_output: SavedOutput) -> None:
    """Fill in a call's category, command, files and time, and its result if it has ended."""
    # The tools of MCP servers are named `<server>_<tool>`.
    call.category = _CATEGORIES.get(call.tool, "mcp" if "_" in call.tool else "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
        call.workdir = cwd
    elif call.tool in ("patch", "apply_patch"):
        call.files = patches.files(call.input, cwd)
    metadata = part.state.metadata or Metadata()
    created = call.tool == "write" and metadata.exists is False
    touch_file(call, "add" if created else _FILE_ACTIONS.get(call.tool), cwd, "filePath", "path")
    clock = part.state.time or part.time or Times()
    call.timestamp = times.timestamp(clock.start or clock.ran or clock.created) or call.timestamp
    if part.state.status in ("completed", "error"):
        _finish(call, part, metadata, times.timestamp(clock.end or clock.completed), saved_output)


def child_session(call: ToolCall, part: Part) -> str | None:
    """Return the id of the subagent session that the call started, if any."""
    metadata = part.state.metadata or Metadata()
    child = metadata.child or metadata.child_v2
    return child if call.category == "agent" and isinstance(child, str) else None


def feedback(call: ToolCall, part: Part) -> str:
    """Return what the person said when refusing the call, or in answer to its questions."""
    if call.status == "denied":
        return (call.output or "").partition(_FEEDBACK)[2]
    metadata = part.state.metadata or Metadata()
    return block_text(metadata.answers) if call.tool == "question" else ""


def is_image(mime: str | None) -> bool:
    """Tell whether a media type is an image's."""
    return (mime or "").startswith("image/")


def _finish(
    call: ToolCall, part: Part, metadata: Metadata, ended: str | None, saved_output: SavedOutput
) -> None:
    state = part.state
    error = argument(state.error, "message") or block_text(state.error)
    whole = isinstance(metadata.output_path, str) and saved_output(metadata.output_path)
    output = block_text([whole or state.output or state.content or metadata.output, error])
    if whole and isinstance(state.output, str):
        # Why a command was stopped is only in the shortened output.
        output += "".join(state.output.partition("\n\n<shell_metadata>")[1:])
    if isinstance(state.attachments, list):
        images = sum(is_image(argument(file, "mime")) for file in state.attachments)
        output = with_images(output, images)
    status: Status = "ok"
    # A call that the model got wrong is handed to the tool `invalid`, which completes.
    if state.status == "error" or call.tool == "invalid":
        status = "denied" if _DECLINED.match(error) else "error"
    finish_call(call, output, status, ended, metadata.exit)
    take_diff(call, metadata.diff)
    for file in metadata.files if isinstance(metadata.files, list) else ():
        path = patches.path_among(argument(file, "movePath", "filePath", "file") or "", call.files)
        hunks = unified.hunks(argument(file, "patch", "diff"))
        if path and hunks and call.category == "edit":
            call.patch[path] = hunks
