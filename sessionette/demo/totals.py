"""The counts that an ingest of the generated files should reproduce."""

from dataclasses import dataclass

from sessionette.demo.conversation import Session


@dataclass
class Totals:
    """The counts of a generated history.

    Copied history counts once, and rolled-back turns still count. `sessions` includes subagents and
    forks. `prompts` is what a person typed, slash commands and prompts queued mid-turn included.
    `input_tokens` leaves out cached input.
    """

    sessions: int = 0
    subagent_sessions: int = 0
    prompts: int = 0
    tool_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    bytes_written: int = 0

    def include(self, other: "Totals") -> None:
        """Add another set of totals to these."""
        for name, count in vars(other).items():
            setattr(self, name, getattr(self, name) + count)

    def add(self, session: Session) -> None:
        """Count a session and its subagents."""
        self.sessions += 1
        if session.is_subagent:
            self.subagent_sessions += 1
        else:
            self.prompts += len(session.turns)
        for step in session.steps:
            self.prompts += bool(step.interjection)
            self.tool_calls += len(step.calls)
            self.input_tokens += step.usage.input
            self.output_tokens += step.usage.output
            self.cache_read_tokens += step.usage.cache_read
            self.cache_write_tokens += step.usage.cache_write
            for call in step.calls:
                if call.subagent:
                    self.add(call.subagent)
