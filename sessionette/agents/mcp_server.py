"""Builds the MCP server from the tools in `mcp_tools`."""

import functools
import inspect
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from sessionette.agents.mcp_tools import HistoryTools
from sessionette.formatting import HISTORY_NOTE, to_json
from sessionette_ingest.errors import SessionetteError

_INSTRUCTIONS = (
    "An archive of the user's past sessions with coding agents. Start with history_search, read "
    "around a hit with history_show, and take a whole session as context with history_extract. "
    "An answer with a `next` value has more: pass that as `offset`."
)


def create(archive: Path, sync: bool) -> MCPServer:
    """Return a server for an archive. With `sync`, its tools take in new transcripts first."""
    server = MCPServer("sessionette", instructions=_INSTRUCTIONS, log_level="WARNING")
    for name, tool in inspect.getmembers(HistoryTools(archive, sync), inspect.ismethod):
        if not name.startswith("_"):
            hints = ToolAnnotations(read_only_hint=name != "sync", open_world_hint=False)
            register = server.tool(f"history_{name}", annotations=hints, structured_output=False)
            register(_answering(tool))
    return server


def _answering(tool: Callable[..., dict[str, Any]]) -> Callable[..., str]:
    """Wrap a tool so that it answers in JSON, with the history notice, or raises `ToolError`."""

    @functools.wraps(tool)
    def answer(**arguments: Any) -> str:
        try:
            return to_json({"notice": HISTORY_NOTE, **tool(**arguments)}, indent=None)
        except (SessionetteError, OSError, sqlite3.Error) as error:
            raise ToolError(str(error)) from error

    return answer
