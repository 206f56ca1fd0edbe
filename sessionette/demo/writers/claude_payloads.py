"""The structured copies that Claude Code keeps of tool results and usage."""

from sessionette.demo.conversation import Call, Usage
from sessionette.demo.writers.encoding import Record, text_blocks

SKILLS = """\
- release-notes: Draft release notes from the changes since the last tag, grouped by audience.
- slide-deck: Build a slide deck from an outline, with the house theme and speaker notes.
- translate-ui: Translate interface strings, and keep their placeholders and plural forms."""
MCP_TOOLS = [
    *("mcp__tracker__get_issue", "mcp__metrics__top_errors", "mcp__wiki__find_page"),
    *(
        f"mcp__design_studio__{verb}_{noun}"
        for verb in ("list", "get", "create", "update", "export", "archive", "restore")
        for noun in (
            "frame",
            "component",
            "palette",
            "comment",
            "prototype",
            "library",
            "icon",
            "font",
        )
    ),
]


def structured_result(call: Call) -> Record:
    """Return the `toolUseResult` of a call that succeeded."""
    arguments = call.arguments
    path = {"filePath": arguments.get("file_path")}
    match call.tool:
        case "Read":
            file = path | {"content": call.excerpt, "startLine": arguments["offset"]}
            return {"type": "text", "file": file}
        case "Edit" if call.change:
            line = call.change.first_line
            return path | {
                "oldString": arguments["old_string"],
                "newString": arguments["new_string"],
                "originalFile": call.change.original,
                "structuredPatch": [
                    {"oldStart": line, "newStart": line, "lines": call.change.hunk}
                ],
                "userModified": False,
            }
        case "Write":
            return path | {"type": "create", "content": arguments["content"], "structuredPatch": []}
        case "Bash":
            return {"stdout": call.output, "stderr": "", "interrupted": False, "isImage": False}
        case "Grep":
            return {"mode": "content", "filenames": [], "content": call.output}
        case "WebFetch":
            return {"code": 200, "codeText": "OK", "result": call.output, "url": arguments["url"]}
        case _:
            return {"content": text_blocks(call.output)}


def usage_fields(usage: Usage) -> Record:
    """Return token counts as the `usage` object of an assistant message."""
    return {
        "input_tokens": usage.input,
        "cache_creation_input_tokens": usage.cache_write,
        "cache_read_input_tokens": usage.cache_read,
        "cache_creation": {
            "ephemeral_5m_input_tokens": usage.cache_write,
            "ephemeral_1h_input_tokens": 0,
        },
        "output_tokens": usage.output,
        "service_tier": "standard",
    }
