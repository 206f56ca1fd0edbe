"""Gemini CLI."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent, Omission
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import NpmPackage

_SETTINGS = ".gemini/settings.json"


class GeminiCli(Agent):
    name = "gemini"
    package = NpmPackage("@google/gemini-cli")
    store = (
        ".gemini/projects.json",
        ".gemini/tmp/*/.project_root",
        ".gemini/tmp/*/chats/**/*",
        ".gemini/tmp/*/tool-outputs/**/*",
    )
    summary_form = "<state_snapshot>{}</state_snapshot>"
    omissions = (Omission.PROVIDER_ERROR,)
    unrecorded_requests = {
        "generate the updated <state_snapshot>": "the tokens of a compaction",
        "Critically evaluate the <state_snapshot>": "the tokens of a compaction",
    }

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "privacy": {"usageStatisticsEnabled": False},
            "telemetry": {"enabled": False},
        }
        home.update_json(_SETTINGS, settings)
        return {
            "GOOGLE_GEMINI_BASE_URL": model_url,
            "GEMINI_API_KEY": DUMMY_KEY,
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            # Left to itself, it asks one model which other to use.
            "GEMINI_MODEL": "pro",
        }

    def add_mcp_server(self, home: Home) -> None:
        home.update_json(_SETTINGS, {"mcpServers": {"sessionette": MCP_SERVER}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return [*options, "--yolo", "--output-format", "stream-json", "--prompt", prompt]

    def compact_soon(self, home: Home) -> None:
        home.update_json(_SETTINGS, {"model": {"compressionThreshold": 0.001}})

    def shell(self, command: str) -> Call:
        return Call("run_shell_command", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        change = {"instruction": "Change it.", "old_string": old, "new_string": new}
        return [Call("replace", {"file_path": str(file), **change})]

    def delegate(self, brief: str) -> list[Step]:
        return [Call("invoke_agent", {"agent_name": "generalist", "prompt": brief})]

    def report_back(self, text: str) -> Step:
        return Call("complete_task", {"result": {"response": text}})

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(f"mcp_sessionette_{tool}", arguments)]
