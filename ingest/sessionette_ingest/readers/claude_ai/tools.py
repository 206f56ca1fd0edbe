"""What claude.ai's tool calls did, and how they ended."""

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    touch_file,
)
from sessionette_ingest.readers.claude_ai.shapes import Block
from sessionette_ingest.records import FileAction, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "bash_tool",
        "read": "view",
        "edit": "artifacts create_file str_replace",
        "search": "conversation_search recent_chats project_knowledge_search",
        "web": "web_search web_fetch",
        "agent": "launch_extended_search_task",
    }
)
_FILE_ACTIONS: dict[str, FileAction] = {"view": "read", "create_file": "add", "str_replace": "edit"}


def describe(call: ToolCall) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    # A connector's tools are named `<server>:<tool>`.
    call.category = "mcp" if ":" in call.tool else _CATEGORIES.get(call.tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
    touch_file(call, _FILE_ACTIONS.get(call.tool), None, "path")


def output(result: Block) -> str:
    """Return a result's text, with the title and address of each source that a search found."""
    items = result.content if isinstance(result.content, list) else [result.content]
    return block_text([[argument(item, "title"), argument(item, "url"), item] for item in items])


def finish(call: ToolCall, result: Block) -> None:
    """Record a call's output, and work out its status and exit code."""
    text, exit_code = output(result), None
    ran = jsonl.loads_or_text(text) if call.command else None
    if (
        isinstance(ran, dict)
        and isinstance(code := ran.get("returncode"), int)
        and abs(code) < 2**32
    ):
        text, exit_code = block_text([ran.get("stdout"), ran.get("stderr")]), code
    ended = times.timestamp(result.stop_timestamp)
    finish_call(call, text, "error" if result.is_error else "ok", ended, exit_code)
