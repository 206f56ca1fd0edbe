"""Qwen Code."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent, Omission
from agent_check.home import Home
from agent_check.model.steps import Call, Step
from agent_check.packages import NpmPackage

_SETTINGS = ".qwen/settings.json"


class QwenCode(Agent):
    name = "qwen"
    package = NpmPackage("@qwen-code/qwen-code")
    store = (".qwen/projects/*/chats/*", ".qwen/projects/*/subagents/**/*", ".qwen/tmp/**/*.output")
    compact_command = "/compress"
    summary_form = "<state_snapshot>{}</state_snapshot>"
    omissions = (Omission.COMPACT_COMMAND,)

    def needs_price_setting(self, scenario: str) -> bool:
        return True

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        settings = {
            "security": {"auth": {"selectedType": "openai"}},
            "general": {"enableAutoUpdate": False},
            "privacy": {"usageStatisticsEnabled": False},
            "telemetry": {"enabled": False},
        }
        home.update_json(_SETTINGS, settings)
        return {
            "OPENAI_BASE_URL": f"{model_url}/v1",
            "OPENAI_API_KEY": DUMMY_KEY,
            "OPENAI_MODEL": "qwen3-coder-plus",
        }

    def add_mcp_server(self, home: Home) -> None:
        home.update_json(_SETTINGS, {"mcpServers": {"sessionette": MCP_SERVER}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return [*options, "--yolo", "--output-format", "stream-json", prompt]

    def fork_options(self, session_id: str) -> list[str]:
        return ["--resume", session_id, "--fork-session"]

    def shell(self, command: str) -> Call:
        return Call("run_shell_command", {"command": command, "is_background": False})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [
            Call("read_file", {"file_path": str(file)}),
            Call("edit", {"file_path": str(file), "old_string": old, "new_string": new}),
        ]

    def delegate(self, brief: str) -> list[Step]:
        task = {"description": "Helper", "prompt": brief, "subagent_type": "general-purpose"}
        return [Call("agent", task | {"run_in_background": False})]
