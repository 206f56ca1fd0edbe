"""Finds the skills, MCP servers, subagents and slash commands that an entry lists or uses."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["skill", "mcp", "subagent", "command"]

SKILLS_HEADING = "Available skills:"
MCP_TOOLS_HEADING = "Available MCP tools:"
_CHARACTERS_PER_TOKEN = 4
_SLASH_COMMAND = re.compile(r"/(\w[\w:.-]*)(?:\s|$)")
_SKILL_LIST = re.compile(r"(?ms)^<(skills_instructions|available_skills)>$(.*?)^</\1>")
_BUILT_IN_ROOT = re.compile(r"(?m)^- `(\w+)` = `.*[/\\]\.system`$")
_LISTED_SKILL = re.compile(r"^- `?([a-z0-9][\w:.-]*?)`?(?:: .*)?$", re.MULTILINE)
_SKILL_BODY = re.compile(r'<skill>\s*<name>([^<]+)</name>|<skill_content name="([^"]+)"')
_SKILL_FILE = re.compile(r"([\w.-]+)[/\\]SKILL\.md\b")
_SKILL_TOOLS = ("skill", "activate_skill")
_READ_THEIR_SKILLS = ("codex", "cursor", "pi")  # as they have no tool for it
_STARTS_A_SUBAGENT = re.compile(
    r"(?i)(new_)?task|((spawn|invoke|run|use)_?)?(sub)?agents?|subagent_fork|sessions_spawn"
    r"|delegate(_task|_to_agent)?"
)
# Some agents reach every server through one tool, whose arguments name the server.
_FOR_ANY_SERVER = re.compile(r"(?i)(use|call|access|list|read|fetch)_?mcp_?(tool|resources?)|mcp")
_MCP_SERVER = re.compile(r"(?:mcp__)?(.+?)__|(?:mcp_)?([^_:]+)[_:]")
_REPORT_TABLES: dict[str, Kind] = {
    "MCP Tools": "mcp",
    "Custom Agents": "subagent",
    "Skills": "skill",
}
_REPORT_ROW = re.compile(r"^\| (\S+) \| ([^|]+) \| [~<]? ?(\d+(?:\.\d+)?)(k?) \|$", re.MULTILINE)


class Extension(NamedTuple):
    """One that an entry says is `loaded`, or that it `used`."""

    kind: Kind
    name: str
    event: Literal["loaded", "used"] = "used"
    tokens: int | None = None  # that its description takes in each request, if it is loaded


def in_message(kind: str, text: str) -> Iterator[Extension]:
    """Yield the command that a prompt runs, or what some injected text lists or loads."""
    if kind == "prompt":
        if command := _SLASH_COMMAND.match(text):
            yield Extension("command", command[1])
    elif text.startswith(SKILLS_HEADING):
        yield from _in_skill_list(text)
    elif text.startswith(MCP_TOOLS_HEADING):
        names: Counter[str] = Counter()
        for tool in text.splitlines()[1:]:
            names[_server(tool)] += len(tool) // _CHARACTERS_PER_TOKEN
        yield from (Extension("mcp", name, "loaded", tokens) for name, tokens in names.items())
    elif text.startswith("<local-command-stdout>## Context Usage"):
        yield from _in_context_report(text)
    elif body := _SKILL_BODY.match(text):
        yield Extension("skill", body[1] or body[2])
    elif "skills" in text and (listing := _SKILL_LIST.search(text)):
        yield from _in_skill_list(listing[2])


def in_call(source: str, tool: str, category: str, arguments: str) -> Iterator[Extension]:
    """Yield what a call uses. `arguments` is its input, as JSON."""
    if category == "mcp" and _FOR_ANY_SERVER.fullmatch(tool):
        if name := _first(arguments, "server", "server_name", "ServerName"):
            yield Extension("mcp", name)
    elif category == "mcp":
        yield Extension("mcp", _server(tool, source))
    elif tool.lower() in _SKILL_TOOLS:
        if name := _first(arguments, "skill", "name", "command"):
            yield Extension("skill", name.removeprefix("/"))
    elif category == "agent" and _STARTS_A_SUBAGENT.fullmatch(tool):
        name = _first(arguments, "subagent_type", "agent_type", "agent_name")
        yield Extension("subagent", name or "default")
    elif category in ("read", "shell") and source in _READ_THEIR_SKILLS:
        names = _SKILL_FILE.findall(arguments.replace("\\\\", "/"))
        yield from (Extension("skill", name) for name in dict.fromkeys(names))


def _in_skill_list(text: str) -> Iterator[Extension]:
    """Yield the listed skills, except for those whose path shows that they come with Codex."""
    built_in = ["/.system/", *(f"(file: {root}/" for root in _BUILT_IN_ROOT.findall(text))]
    for line in _LISTED_SKILL.finditer(text):
        if not any(mark in line[0] for mark in built_in):
            yield Extension("skill", line[1], "loaded", len(line[0]) // _CHARACTERS_PER_TOKEN)


def _in_context_report(text: str) -> Iterator[Extension]:
    """Yield what Claude Code's `/context` lists, except for the skills that are built in."""
    sizes: Counter[tuple[Kind, str]] = Counter()
    for section in text.split("\n### "):
        if kind := _REPORT_TABLES.get(section.partition("\n")[0].strip()):
            for name, origin, number, thousands in _REPORT_ROW.findall(section):
                if origin.lower() not in ("undefined", "built-in", "bundled"):
                    key = (kind, _server(name) if kind == "mcp" else name)
                    sizes[key] += round(float(number) * (1000 if thousands else 1))
    yield from (Extension(kind, name, "loaded", size) for (kind, name), size in sizes.items())


def _server(tool: str, source: str = "") -> str:
    """Return the server in an MCP tool's name."""
    if source == "copilot":
        return tool.rpartition("-")[0] or tool
    found = _MCP_SERVER.match(tool)
    return (found[1] or found[2]) if found else tool


def _first(arguments: str, *names: str) -> str | None:
    """Return the first of the named arguments that is text."""
    try:
        given = json.loads(arguments)
    except (ValueError, RecursionError):
        return None
    values = (given.get(name) for name in names) if isinstance(given, dict) else ()
    return next((v for v in values if v and isinstance(v, str) and v.isprintable()), None)
