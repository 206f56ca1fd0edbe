"""DeepSeek Harness. Its maker publishes newer builds for Python than for Node."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, Agent
from agent_check.home import Home
from agent_check.model.steps import Call, Say, Step
from agent_check.packages import PythonPackage

_PATCHES = ".dsh/cordis.patch.yml"
_NO_TELEMETRY = """\
- id: session-telemetry-otel
  disabled: true
"""
_MCP_SERVER = """\
- insert:
    - id: mcp-sessionette
      name: "@deepseek-ai/dsh-mcp-client"
      config: {serverName: sessionette, transport: stdio, command: sessionette, args: [mcp]}
"""
# A second round would save nothing, and the tokens of one that is given up are not recorded.
_EARLY_COMPACTION = """\
- id: compaction-basic
  config: {thresholdRatio: 0.01, retainTokens: 1, compactionRetries: 0}
"""


class DeepSeekHarness(Agent):
    name = "dsh"
    package = PythonPackage("deepseek-harness-runtime-bin")
    store = (".dsh/sessions/**/*.zstd",)
    session_id_key = "sessionId"
    # Its log has the end of a long output. The whole is only in the system's temporary folder.
    output_kept = -24_000
    unrecorded_requests = {"Generate the session title": "the tokens of a title"}

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        home.write(_PATCHES, _NO_TELEMETRY)
        return {
            "DEEPSEEK_BASE_URL": model_url,
            "DEEPSEEK_API_KEY": DUMMY_KEY,
            "DSH_HOME": str(home.path / ".dsh"),
            "DSH_PERMISSION_MODE": "danger-full-access",
            "DSH_TELEMETRY_DISABLED": "1",
        }

    def add_mcp_server(self, home: Home) -> None:
        home.append(_PATCHES, _MCP_SERVER)

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return ["--profile", "headless", "--json", *options, prompt]

    def resume_options(self, session_id: str) -> list[str]:
        return ["--session-id", session_id]

    def without_terminal(self, options: list[str]) -> list[str]:
        # The profile for a terminal is not shipped, so only the id can be put to the test.
        return self.resume_options(options[-1])

    def compact_soon(self, home: Home) -> None:
        home.append(_PATCHES, _EARLY_COMPACTION)

    def shell(self, command: str) -> Call:
        return Call("bash", {"command": command, "description": "Run it"})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [
            Call("read", {"file_path": str(file)}),
            Call("edit", {"file_path": str(file), "old_string": old, "new_string": new}),
        ]

    def delegate(self, brief: str) -> list[Step]:
        # The subagent runs in the background, and its end starts another turn.
        return [Call("subagent", {"description": "Helper", "prompt": brief}), Say("I will wait.")]
