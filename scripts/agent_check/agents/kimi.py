"""Kimi Code, and Kimi CLI, which came before it."""

import re
from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent, Omission
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Say, Step
from agent_check.packages import NpmPackage, PythonPackage

_SETTINGS = """
default_model = "scripted"
telemetry = false

[providers.scripted]
type = "{provider}"
base_url = "{url}/v1"
api_key = "{key}"

[models.scripted]
provider = "scripted"
model = "gpt-5"
max_context_size = 200000
"""
_QUIET = {
    "KIMI_DISABLE_TELEMETRY": "1",
    "KIMI_CLI_NO_AUTO_UPDATE": "1",
    "KIMI_CODE_NO_AUTO_UPDATE": "1",
    "KIMI_CODE_MODEL_CATALOG_REFRESH_ON_START": "0",
}


class KimiCode(Agent):
    name = "kimi"
    package: NpmPackage | PythonPackage = NpmPackage("@moonshot-ai/kimi-code")
    store: Sequence[str] = (
        ".kimi-code/sessions/*/*/state.json",
        ".kimi-code/sessions/*/*/agents/*/wire.jsonl",
        ".kimi-code/sessions/*/*/agents/*/tool-results/*",
        ".kimi-code/sessions/*/*/agents/*/tasks/*/output.log",
    )
    data_folder = ".kimi-code"
    provider = "openai"
    summary_cue = "Create a handoff summary"

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        settings = _SETTINGS.format(provider=self.provider, url=model_url, key=DUMMY_KEY)
        home.write(f"{self.data_folder}/config.toml", settings)
        return _QUIET

    def add_mcp_server(self, home: Home) -> None:
        servers = {"mcpServers": {"sessionette": MCP_SERVER}}
        home.update_json(f"{self.data_folder}/mcp.json", servers)

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return [*options, "--output-format", "stream-json", "--prompt", prompt]

    def resume_options(self, session_id: str) -> list[str]:
        return ["--session", session_id]

    def compact_soon(self, home: Home) -> None:
        # This leaves room for every request but the one with the scenario's long reply.
        settings = (home.path / self.data_folder / "config.toml").read_text(encoding="utf-8")
        home.write(f"{self.data_folder}/config.toml", settings.replace("200000", "12000"))

    def shell(self, command: str) -> Call:
        return Call("Bash", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [
            Call("Read", {"path": str(file)}),
            Call("Edit", {"path": str(file), "old_string": old, "new_string": new}),
        ]

    def delegate(self, brief: str) -> list[Step]:
        return [Call("Agent", {"description": "Helper", "prompt": brief, "subagent_type": "coder"})]


class KimiCli(KimiCode):
    name = "kimi-cli"
    # Its last release only says that it is retired. This one needs Python 3.12 or newer.
    package = PythonPackage("kimi-cli<1.52")
    store = (".kimi/kimi.json", ".kimi/sessions/**/*.json", ".kimi/sessions/**/*.jsonl")
    data_folder = ".kimi"
    provider = "openai_legacy"
    compact_command = "/compact"
    omissions = (Omission.MODEL, Omission.PROVIDER_ERROR)
    output_kept = 49_900
    unrecorded_requests = {"compacts conversation context": "the tokens of a compaction"}

    @property
    def source(self) -> str:
        return "kimi"

    def session_id(self, output: str, home: Home, project: Path) -> str | None:
        named = re.search(r"kimi -r (\S+)", output)
        return named[1] if named else None

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return ["--print", *super().arguments(prompt, options)]

    def shell(self, command: str) -> Call:
        return Call("Shell", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [Call("StrReplaceFile", {"path": str(file), "edit": {"old": old, "new": new}})]

    def report_back(self, text: str) -> Step:
        # It asks again for a report of under 200 characters.
        return Say(f"{text} {'.' * 200}")

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(tool, arguments)]
