"""A simulated conversation, in no particular format. Times are epoch milliseconds."""

from __future__ import annotations

from dataclasses import dataclass, field

from sessionette.demo.story import Outline


@dataclass
class Change:
    """A diff hunk, each line marked with a space, `-` or `+`, and the file it applies to."""

    hunk: list[str]
    original: str = ""

    def side(self, mark: str) -> str:
        """Return the hunk's text before the change for `-`, and after it for `+`."""
        return "\n".join(line[1:] for line in self.hunk if line[0] in (" ", mark))

    @property
    def first_line(self) -> int:
        """The number of the line in the original file at which the hunk begins."""
        return self.original.partition(self.side("-"))[0].count("\n") + 1


@dataclass
class Call:
    """A tool call and its result.

    Tools and arguments go by Claude Code's names; the other writers translate them.
    """

    tool: str
    arguments: dict[str, str | int]
    output: str
    exit_code: int = 0
    declined: bool = False
    leaves_sandbox: str = ""
    ended: int = 0
    excerpt: str = ""
    change: Change | None = None
    subagent: Session | None = None


@dataclass
class Usage:
    """Token counts that do not overlap: `input` is the uncached part."""

    input: int
    output: int
    cache_read: int
    cache_write: int


@dataclass
class Step:
    """One model response, and what the person typed while its calls ran."""

    time: int
    branch: str
    thinking: str
    text: str
    calls: list[Call]
    usage: Usage
    interjection: str = ""
    model: str = ""  # if it is not the session's


@dataclass
class Compaction:
    """The replacement of a session's context by a summary."""

    summary: str
    tokens_before: int


@dataclass
class Turn:
    """A prompt and the responses to it. A compaction happens before the prompt."""

    time: int
    prompt: str
    screenshot: bool
    undone: bool
    compaction: Compaction | None = None
    steps: list[Step] = field(default_factory=list)


@dataclass
class Session:
    """A simulated session, whose `turns` leave out any history that a fork inherits.

    Writers draw their ids from `seed`.
    """

    seed: int
    started: int
    outline: Outline
    cwd: str
    title: str
    instructions: str
    is_subagent: bool = False
    forked_from: Session | None = None
    turns: list[Turn] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return [step for turn in self.turns for step in turn.steps]

    @property
    def ended(self) -> int:
        return self.turns[-1].steps[-1].time
