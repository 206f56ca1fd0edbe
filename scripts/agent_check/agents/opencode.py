"""OpenCode."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, Agent
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import NpmPackage

_MODEL = "claude-sonnet-4-6"


class OpenCode(Agent):
    name = "opencode"
    package = NpmPackage("opencode-ai")
    store = (".local/share/opencode/opencode.db", ".local/share/opencode/tool-output/*")
    tables = ("project", "session", "message", "part", "session_v2", "session_message")
    session_id_key = "sessionID"
    unrecorded_requests = {"title generator": "the tokens of a title"}

    @property
    def _settings(self) -> str:
        return f".config/{self.name}/{self.name}.json"

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        options = {"baseURL": f"{model_url}/v1", "apiKey": DUMMY_KEY}
        settings = {
            "model": f"anthropic/{_MODEL}",
            "enabled_providers": ["anthropic"],
            "provider": {"anthropic": {"options": options}},
            "permission": "allow",
            "autoupdate": False,
            "share": "disabled",
        }
        home.update_json(self._settings, settings)
        return {
            "OPENCODE_DISABLE_AUTOUPDATE": "1",
            "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
            "OPENCODE_DISABLE_LSP_DOWNLOAD": "1",
            "OPENCODE_DISABLE_MODELS_FETCH": "1",
            # It would otherwise fetch its plugin kit on every first start.
            "npm_config_offline": "true",
        }

    def add_mcp_server(self, home: Home) -> None:
        server = {"type": "local", "command": ["sessionette", "mcp"]}
        home.update_json(self._settings, {"mcp": {"sessionette": server}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        # It puts quotes around any argument that has a space in it.
        return ["run", *options, "--format", "json", *prompt.split()]

    def resume_options(self, session_id: str) -> list[str]:
        return ["--session", session_id]

    def fork_options(self, session_id: str) -> list[str]:
        return ["--session", session_id, "--fork"]

    def compact_soon(self, home: Home) -> None:
        # This leaves room for every request but the one with the scenario's long reply.
        model = {"limit": {"context": 12_000, "output": 1000}}
        provider = {"anthropic": {"models": {_MODEL: model}}}
        home.update_json(f"{self._settings}c", {"provider": provider})

    def shell(self, command: str) -> Call:
        return Call("bash", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [
            Call("read", {"filePath": str(file)}),
            Call("edit", {"filePath": str(file), "oldString": old, "newString": new}),
        ]

    def delegate(self, brief: str) -> list[Step]:
        task = {"description": "Helper", "prompt": brief, "subagent_type": "general"}
        return [Call("task", task)]

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(f"sessionette_{tool}", arguments)]
