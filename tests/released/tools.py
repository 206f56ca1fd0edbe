"""The MCP server: its tools, their parameters, and their answers."""

import asyncio
import json
import os
import sys

from mcp import Client, StdioServerParameters

from released import answers
from released.history import SESSION, WORD

# The arguments with which a tool is called. Any other tool is called with none.
EXAMPLES = {
    "blame": [{"path": __file__}],
    "recall": [{"query": WORD}],
    "read": [{"session_id": SESSION}, {"session_id": SESSION, "seq": 2}],
    "past_fixes": [{"error": "KeyError"}],
    "history_search": [{"query": WORD, "limit": 1}, {"query": "webhoks", "mode": "changelog"}],
    "history_plan": [{"query": f"{WORD} NOT button branch:main last week"}],
    "history_show": [{"session_id": SESSION}, {"session_id": SESSION, "seq": 2, "text_offset": 0}],
    "history_extract": [{"session_id": SESSION}],
    "history_summarize": [{"session_id": SESSION}],
    "history_artifacts": [{"session_id": SESSION}, {"query": WORD}],
    "history_sql": [{"sql": "tool_usage", "limit": 1}],
    "history_status": [{"check_integrity": True}],
    "history_sync": [{}, {"upkeep": "reprice"}],
}


def lines(app):
    async def collect():
        server = StdioServerParameters(
            command=sys.executable,
            args=["-m", "sessionette", "mcp", "--db", str(app.db)],
            env=dict(os.environ),
        )
        found = []
        async with Client(server) as client:
            for tool in (await client.list_tools()).tools:
                subject = f"tool {tool.name}"
                found += [subject, *_parameters(subject, tool.input_schema)]
                for arguments in EXAMPLES.get(tool.name, [{}]):
                    result = await client.call_tool(tool.name, arguments)
                    if not result.is_error and tool.name.startswith("history_"):
                        found += answers.json_keys(subject, json.loads(result.content[0].text))
        return found

    return asyncio.run(collect())


def _parameters(subject, schema):
    for name, parameter in schema["properties"].items():
        yield f"{subject}: parameter {name}"
        if name not in schema.get("required", ()):
            yield f"{subject}: parameter {name} is optional"
        for alternative in parameter.get("anyOf", [parameter]):
            for value in alternative.get("enum", ()):
                yield f"{subject}: parameter {name} = {value}"
