"""What Kiro's tools do and how their calls ended, under the names of both its interfaces."""

import json
import re
from typing import Any

from sessionette_ingest import paths
from sessionette_ingest.readers.building import argument, by_tool, finish_call, touch_file
from sessionette_ingest.readers.picking import objects, text
from sessionette_ingest.records import Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "shell execute_bash execute_cmd executeCmd",
        "read": "read fs_read fsRead",
        "edit": "write fs_write fsWrite",
        "search": "grep glob code ls",
        "web": "web_search web_fetch",
        "agent": "subagent use_subagent delegate",
    }
)
_REFUSAL = re.compile(r"Tool use was (?:denied|cancelled|rejected) by the user|User denied tool")
_REASON = re.compile(r"Tool use was denied by the user\. Reason: (.+)", re.DOTALL)
_EXIT = re.compile(r"(?:exit (?:status|code): )?(-?\d{1,10})")


def describe(call: ToolCall, cwd: str | None) -> None:
    """Fill in a call's category, command and files from its tool and input."""
    call.category = "mcp" if "___" in call.tool else _CATEGORIES.get(call.tool, "other")
    if call.category == "shell":
        call.command = argument(call.input, "command")
        call.workdir = paths.resolve(argument(call.input, "working_dir") or "", cwd) or None
    elif call.category == "edit":
        is_whole = argument(call.input, "command") == "create"
        touch_file(call, "write" if is_whole else "edit", cwd, "path")
    elif call.category == "read":
        operations = objects(call.input, "operations") or objects(call.input, "ops") or [call.input]
        names = (text(item, "path") for item in operations if text(item, "mode") != "Directory")
        call.files = {paths.resolve(name, cwd): "read" for name in names if name}


def finish(call: ToolCall, values: list[Any], has_failed: bool) -> None:
    """Record a call's result, which is a list of texts and JSON values."""
    texts: list[str] = []
    exit_code = None
    for value in values:
        if isinstance(value, dict) and "exit_status" in value:
            ending = _EXIT.fullmatch(str(value["exit_status"]))
            exit_code = int(ending[1]) if ending else None
            has_failed |= ending is None  # a signal ended it
            texts += (text(value, "stdout"), text(value, "stderr"))
        else:
            texts.append(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    output = "\n".join(filter(None, texts))
    status: Status = "error" if has_failed else "ok"
    finish_call(call, output, "denied" if _REFUSAL.match(output) else status, None, exit_code)


def feedback(call: ToolCall) -> str | None:
    """Return the reason that the person gave for refusing the call."""
    said = _REASON.match(call.output or "")
    return said[1] if said else None
