"""Codex. Its current models run their tools from inside `exec` programs."""

import json
from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, Agent, Omission
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import NpmPackage

_CONFIG = ".codex/config.toml"
_SETTINGS = """\
model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
features.plugins = false
features.apps = false
model_providers.scripted.name = "Scripted"
model_providers.scripted.base_url = "{model_url}/v1"
model_providers.scripted.env_key = "SCRIPTED_KEY"
"""
# Unless a server is required, the first turn does not wait for it to start.
_MCP_SERVER = """\
[mcp_servers.sessionette]
command = "sessionette"
args = ["mcp"]
required = true
"""


class Codex(Agent):
    name = "codex"
    package = NpmPackage("@openai/codex")
    store = (".codex/sessions/**/*", ".codex/session_index.jsonl", ".codex/state_*.sqlite")
    tables = ("threads", "thread_spawn_edges")
    session_id_key = "thread_id"
    # The real provider encrypts it.
    omissions = (Omission.BRIEF,)
    # It keeps 64 KiB of a command's output, half from each end.
    output_kept = 32_000

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        home.write(_CONFIG, _SETTINGS.format(model_url=model_url))
        return {"SCRIPTED_KEY": DUMMY_KEY}

    def add_mcp_server(self, home: Home) -> None:
        home.append(_CONFIG, _MCP_SERVER)

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return ["exec", "--json", "--skip-git-repo-check", *options, prompt]

    def resume_options(self, session_id: str) -> list[str]:
        return ["resume", session_id]

    def fork_options(self, session_id: str) -> list[str]:
        return ["fork", session_id]

    def compact_soon(self, home: Home) -> None:
        home.append(_CONFIG, "model_auto_compact_token_limit = 1000\n")

    def shell(self, command: str) -> Call:
        return Call("exec", _statement("exec_command", {"cmd": command}))

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        patch = f"*** Begin Patch\n*** Update File: {file}\n@@\n-{old}\n+{new}\n*** End Patch"
        return [Call("exec", _statement("apply_patch", patch))]

    def delegate(self, brief: str) -> list[Step]:
        return [
            Call("spawn_agent", {"task_name": "helper", "message": brief}, "collaboration"),
            Call("wait_agent", {"timeout_ms": 30_000}, "collaboration"),
        ]

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        # The model is told only that the server exists, and must list its tools itself.
        listing = "text(ALL_TOOLS.map((tool) => tool.name));\n"
        return [Call("exec", listing + _statement(f"mcp__sessionette__{tool}", arguments))]


def _statement(tool: str, arguments: Json | str) -> str:
    """Returns the JavaScript that calls a tool and prints its result."""
    return f"text(await tools.{tool}({json.dumps(arguments)}));"
