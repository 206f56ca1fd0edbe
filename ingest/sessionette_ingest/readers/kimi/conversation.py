"""Turns what one agent said and did into entries and usage, in either generation.

A fork copies records with their times, and most have no id. So a key is made of the turn and the
record's own time.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import E, SessionBuilder, feedback_on, with_images
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.kimi import tools
from sessionette_ingest.readers.kimi.shapes import CliTokens, Content, Part
from sessionette_ingest.records import (
    Annotation,
    Kind,
    Message,
    Role,
    Session,
    ToolCall,
    Usage,
)

_GIT_CONTEXT = re.compile(r"<git-context>.*?</git-context>\s*", re.DOTALL)
_ROLES: dict[Kind, Role] = {
    "reply": "assistant",
    "thinking": "assistant",
    "summary": "system",
    "error": "system",
}


class Conversation(SessionBuilder):
    """One agent's session. Its public attributes describe the record that is being read."""

    def __init__(self, session: Session, root_id: str) -> None:
        super().__init__(session)
        self.root_id = root_id
        self.turn = ""
        self.moment: object = None  # the record's time, as its keys have it
        self.timestamp: str | None = None
        self.place = Place(None, 0)
        self.model: str | None = None
        self.inherited = False
        self._started_by: dict[str, str] = {}
        self._numbers: Counter[str] = Counter()

    def reach(self, moment: float | None, place: Place) -> None:
        """Move on to the next record."""
        self.moment, self.timestamp, self.place = moment, times.timestamp(moment), place

    def prompt(self, text: str) -> None:
        if self.session.relation != "subagent":
            self.say("prompt", text)
        elif injected := _GIT_CONTEXT.match(text):
            self.say("task", text[injected.end() :])
            self.say("context", injected[0].strip())
        else:
            self.say("task", text)

    def say(self, kind: Kind, text: str | None) -> None:
        """Add a message, unless its text is blank."""
        if text and text.strip():
            role = _ROLES.get(kind, "user")
            model = self.model if role == "assistant" else None
            self._add(Message(key=self._key(kind), kind=kind, role=role, text=text, model=model))

    def part(self, part: Part) -> None:
        self.say("thinking", part.think)
        self.say("reply", text_of([part]))

    def call(self, call_id: str | None, tool: str | None, arguments: Any) -> ToolCall:
        call = ToolCall(
            key=self._key("call"), call_id=call_id, tool=tool or "unknown", input=arguments
        )
        tools.describe(call, self.session.cwd)
        return self._add(call)

    def result(self, call_id: str | None, output: str, failed: bool, display: Any = None) -> None:
        """Finish the latest call with this id. The output of an unknown call is kept as context."""
        call = self.calls.get(call_id or "")
        if call is None:
            self.say("context", output)
            return
        tools.finish(call, output, failed, self.timestamp)
        tools.take_changes(call, display)
        if said := tools.feedback(call):
            self.add(feedback_on(call, said, self.timestamp), self.place)
        for agent in tools.agents_started(call):
            self.started(agent, call_id)

    def started(self, agent: str | None, call_id: str | None) -> None:
        """Note the call that started a subagent. Later calls only resume it."""
        if agent and call_id:
            self._started_by.setdefault(subagent_id(self.root_id, agent), call_id)

    def links(self) -> Iterator[Annotation]:
        """Tie each subagent to the call that started it."""
        return (Annotation(child, "parent_call", call) for child, call in self._started_by.items())

    def count(self, tokens: CliTokens | None, model: str | None = None) -> None:
        """Record a request's usage, unless it is all zero."""
        if tokens and tokens != type(tokens)():
            request = Usage(
                key=self._key("request"),
                model=model,
                timestamp=self.timestamp,
                inherited=self.inherited,
                input_tokens=tokens.input_other,
                output_tokens=tokens.output,
                cache_read_tokens=tokens.input_cache_read,
                cache_write_tokens=tokens.input_cache_creation,
            )
            self.session.usage.append(request)

    def _key(self, what: str) -> str:
        stem = f"{self.turn or self.session.id}:{self.moment}:{what}"
        self._numbers[stem] += 1
        return f"{stem}:{self._numbers[stem]}"

    def _add(self, entry: E) -> E:
        entry.timestamp, entry.inherited = self.timestamp, self.inherited
        return self.add(entry, self.place)


def subagent_id(root_id: str, agent: str) -> str:
    """Return the session id of a subagent, whose name is unique only in its family."""
    return inference.digest(root_id, agent)


def text_of(content: Content) -> str:
    """Return the text of some content, with a line for each image."""
    if not isinstance(content, list):
        return content or ""
    text = "\n".join(part.text for part in content if part.text)
    return with_images(text, sum(part.type == "image_url" for part in content))
