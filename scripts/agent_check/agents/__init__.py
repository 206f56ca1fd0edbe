"""The agents that the check can run."""

from agent_check.agents.aider import Aider
from agent_check.agents.base import Agent
from agent_check.agents.claude import ClaudeCode
from agent_check.agents.cline import Cline
from agent_check.agents.codex import Codex
from agent_check.agents.copilot import CopilotCli
from agent_check.agents.crush import Crush
from agent_check.agents.droid import Droid
from agent_check.agents.dsh import DeepSeekHarness
from agent_check.agents.gemini import GeminiCli
from agent_check.agents.hermes import Hermes
from agent_check.agents.kilo import Kilo
from agent_check.agents.kimi import KimiCli, KimiCode
from agent_check.agents.openclaw import OpenClaw
from agent_check.agents.opencode import OpenCode
from agent_check.agents.pi import Pi
from agent_check.agents.qwen import QwenCode

AGENTS: dict[str, type[Agent]] = {
    agent.name: agent
    for agent in (
        ClaudeCode,
        Codex,
        GeminiCli,
        OpenCode,
        CopilotCli,
        QwenCode,
        Pi,
        DeepSeekHarness,
        Hermes,
        Crush,
        Aider,
        KimiCode,
        KimiCli,
        Kilo,
        OpenClaw,
        Cline,
        Droid,
    )
}
