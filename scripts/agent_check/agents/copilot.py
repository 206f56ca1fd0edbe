"""GitHub Copilot CLI."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent, Omission
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import NpmPackage


class CopilotCli(Agent):
    name = "copilot"
    package = NpmPackage("@github/copilot")
    store = (
        ".copilot/session-state/*/events.jsonl",
        ".copilot/session-state/*/workspace.yaml",
        ".copilot/session-store.db",
    )
    tables = ("assistant_usage_events",)
    session_id_key = "sessionId"
    compact_command = "/compact"
    omissions = (Omission.COMPACT_COMMAND,)
    # The whole output is in a temporary file, which it deletes at exit.
    output_kept = 450

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        return {
            "COPILOT_PROVIDER_TYPE": "anthropic",
            "COPILOT_PROVIDER_BASE_URL": model_url,
            "COPILOT_PROVIDER_API_KEY": DUMMY_KEY,
            "COPILOT_MODEL": "claude-sonnet-4.6",
            "COPILOT_AUTO_UPDATE": "false",
            "COPILOT_OFFLINE": "true",
        }

    def add_mcp_server(self, home: Home) -> None:
        server = MCP_SERVER | {"tools": ["*"]}
        home.update_json(".copilot/mcp-config.json", {"mcpServers": {"sessionette": server}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return [*options, "--allow-all-tools", "--output-format", "json", "--prompt", prompt]

    def resume_options(self, session_id: str) -> list[str]:
        return [f"--resume={session_id}"]

    def shell(self, command: str) -> Call:
        return Call("bash", {"command": command, "description": "Run it"})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [Call("edit", {"path": str(file), "old_str": old, "new_str": new})]

    def delegate(self, brief: str) -> list[Step]:
        task = {"name": "helper", "description": "Helper", "agent_type": "general-purpose"}
        return [Call("task", task | {"prompt": brief, "mode": "sync"})]

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(f"sessionette-{tool}", arguments)]
