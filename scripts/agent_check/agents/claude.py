"""Claude Code."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent
from agent_check.home import Home
from agent_check.model.steps import Call, Step
from agent_check.packages import NpmPackage


class ClaudeCode(Agent):
    name = "claude"
    package = NpmPackage("@anthropic-ai/claude-code")
    store = (".claude/projects/**/*", ".claude/history.jsonl")
    compact_command = "/compact"
    summary_form = "<summary>{}</summary>"

    def needs_price_setting(self, scenario: str) -> bool:
        """Its newest model comes out before a price list has it.

        It states a cost only at exit, and only for a session and its subagents together.
        """
        return scenario in ("kill", "subagent")

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        allowed = ["Bash", "Read", "Edit", "Agent", "mcp__sessionette"]
        permissions = {"defaultMode": "default", "allow": allowed}
        home.update_json(".claude/settings.json", {"permissions": permissions})
        return {
            "ANTHROPIC_BASE_URL": model_url,
            "ANTHROPIC_API_KEY": DUMMY_KEY,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_AUTOUPDATER": "1",
            "DISABLE_ERROR_REPORTING": "1",
            "DISABLE_TELEMETRY": "1",
        }

    def add_mcp_server(self, home: Home) -> None:
        home.update_json(".claude.json", {"mcpServers": {"sessionette": MCP_SERVER}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return [*options, "--output-format", "json", "--print", prompt]

    def fork_options(self, session_id: str) -> list[str]:
        return ["--resume", session_id, "--fork-session"]

    def shell(self, command: str) -> Call:
        return Call("Bash", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [
            Call("Read", {"file_path": str(file)}),
            Call("Edit", {"file_path": str(file), "old_string": old, "new_string": new}),
        ]

    def delegate(self, brief: str) -> list[Step]:
        task = {"description": "Helper", "prompt": brief, "subagent_type": "general-purpose"}
        return [Call("Agent", task | {"run_in_background": False})]
