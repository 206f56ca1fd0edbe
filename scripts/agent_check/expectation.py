"""What a scenario did and was charged, which the archive must then show."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from agent_check.model.ledger import Charge


@dataclass
class Command:
    line: str
    exit_code: int
    output: str


@dataclass(frozen=True)
class Subagent:
    """A subagent's work. One that reports back through a tool has no reply."""

    brief: str
    brief_is_readable: bool
    reply: str | None


@dataclass
class Conversation:
    """A session that a person began. A fork names the one that it came from."""

    session_id: str | None
    forked_from: str | None = None
    prompts: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)


@dataclass
class Expectation:
    agent: str
    version: str
    conversations: list[Conversation] = field(default_factory=list)
    subagents: list[Subagent] = field(default_factory=list)
    call_count: int = 0
    commands: list[Command] = field(default_factory=list)
    edited_files: list[str] = field(default_factory=list)
    mcp_tools: list[str] = field(default_factory=list)
    summaries: list[str] = field(default_factory=list)
    provider_errors: list[str] = field(default_factory=list)
    charges: list[Charge] = field(default_factory=list)
    has_exact_tokens: bool = True
    unrecorded: list[str] = field(default_factory=list)
    """What also happened but is not expected, because the agent writes it nowhere."""
    configured_models: list[str] = field(default_factory=list)
    """The models that need a `[prices]` setting: no list has them, and no cost is stated."""

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1) + "\n"

    @classmethod
    def from_json(cls, text: str) -> Self:
        fields = json.loads(text)
        for name, kind in (
            ("conversations", Conversation),
            ("subagents", Subagent),
            ("commands", Command),
            ("charges", Charge),
        ):
            fields[name] = [kind(**item) for item in fields[name]]
        return cls(**fields)
