"""Works out a call from the row that showed it, for when the model's history does not have it."""

import re
from typing import Any

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.cline.tasks import edits
from sessionette_ingest.readers.cline.tasks.shapes import Row

KINDS = (
    *("tool", "command", "use_mcp_server", "browser_action_launch", "browser_action"),
    *("new_task", "use_subagents", "report_bug"),
)
# The names that do not just differ in case.
_TOOLS = {
    "newFileCreated": "write_to_file",
    "appliedDiff": "apply_diff",
    "fileDeleted": "delete_file",
    "listFilesTopLevel": "list_files",
    "listFilesRecursive": "list_files",
}
_MCP_ARGUMENTS = {"serverName": "server_name", "toolName": "tool_name"}


def tool_and_arguments(row: Row) -> tuple[str, dict[str, Any]]:
    """Return the tool's name and arguments as the model would have written them."""
    text = row.text or ""
    if row.kind == "command":
        return "execute_command", {"command": text.removesuffix("REQ_APP")}
    if row.kind == "browser_action_launch":
        return "browser_action", {"action": "launch", "url": text}
    shown = jsonl.loads_or_text(text)
    if not isinstance(shown, dict):
        return row.kind, {"text": text}
    if row.kind == "use_mcp_server":
        arguments = {_MCP_ARGUMENTS.get(name) or name: value for name, value in shown.items()}
        return argument(shown, "type") or "use_mcp_tool", arguments
    if row.kind != "tool":
        return row.kind, shown
    name = argument(shown, "tool") or "unknown"
    tool = _TOOLS.get(name) or re.sub(r"[A-Z]", r"_\g<0>", name).lower()
    if name in ("editedExistingFile", "newFileCreated", "appliedDiff", "insertContent"):
        return _edit(tool, shown)
    if name == "newTask":
        return tool, {"mode": shown.get("mode"), "message": shown.get("content")}
    if name == "readFile" and "batchFiles" in shown:
        return tool, {"files": shown["batchFiles"]}
    # Beside a path, `content` is the result or the full path.
    unwanted = ("tool", "content") if "path" in shown else ("tool",)
    return tool, {name: value for name, value in shown.items() if name not in unwanted}


def _edit(tool: str, shown: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """Return an edit, whose `content` may be the whole file, a diff or a patch."""
    if isinstance(batch := shown.get("batchDiffs"), list):
        files = [
            {"path": file.get("path"), "diff": block_text(file.get("diffs") or file.get("content"))}
            for file in batch
            if isinstance(file, dict)
        ]
        return tool, {"files": files}
    path, content = shown.get("path"), argument(shown, "content") or ""
    if content.lstrip().startswith(("*** ", "%%bash")):
        patch = content if "*** Begin Patch" in content else f"*** Begin Patch\n{content}"
        return "apply_patch", {"input": patch}
    is_diff = re.match(r"[-<]{3,} |@@ |Index: |={20}", content) and edits.hunks_of(content)
    if diff := argument(shown, "diff") or (content if is_diff else None):
        return tool.replace("edited_existing_file", "replace_in_file"), {"path": path, "diff": diff}
    return "write_to_file", {"path": path, "content": content}
