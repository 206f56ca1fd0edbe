"""What Cursor's tool calls were meant to do. It does not record how they ended."""

from sessionette_ingest import patches
from sessionette_ingest.readers.building import argument, by_tool, touch_file
from sessionette_ingest.records import FileAction, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "Shell",
        "read": "Read ReadFile ReadLints",
        "edit": "Write StrReplace Delete ApplyPatch EditNotebook",
        "search": "Grep Glob LS SemanticSearch rg",
        "web": "WebSearch WebFetch",
        "agent": "Task Subagent",
        "mcp": "CallMcpTool FetchMcpResource ListMcpResources",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {
    "Read": "read",
    "ReadFile": "read",
    "Write": "write",
    "StrReplace": "edit",
    "EditNotebook": "edit",
    "Delete": "delete",
}
PATH_ARGUMENTS = ("path", "target_notebook", "working_directory", "target_directory")


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    call.category = "mcp" if call.tool.startswith("mcp_") else _CATEGORIES.get(call.tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
    touch_file(call, _FILE_ACTIONS.get(call.tool), cwd, "path", "target_notebook")
    if call.tool == "ApplyPatch":
        call.files = patches.files(call.input, cwd)
