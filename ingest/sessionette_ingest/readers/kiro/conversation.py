"""Assembles a conversation from the messages of either of Kiro's stores."""

import re
from typing import Any

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import SessionBuilder, feedback_on
from sessionette_ingest.readers.copilot.usage import model_name
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.kiro import KiroReader, tools
from sessionette_ingest.readers.picking import count
from sessionette_ingest.records import Annotation, Kind, Message, Role, Session, ToolCall, Usage

# What Kiro writes in the model's name when the person interrupts it.
_INTERRUPTION = re.compile(
    r"(?:Response was interrupted by the user"
    r"|Tool uses were interrupted, waiting for the next user prompt)\.?"
)


class Conversation(SessionBuilder):
    """A conversation under construction. `begin` starts each of its messages."""

    def __init__(self, session_id: str, cwd: str | None) -> None:
        resume = KiroReader.resume_arguments(session_id)
        super().__init__(Session(id=session_id, cwd=cwd, resume=resume))
        self.model: str | None = None
        self.now: str | None = None
        self._key = ""
        self._place = Place(None, 0)

    def begin(self, message_id: str, place: Place, timestamp: str | None) -> None:
        """Start a message. A fork's copy has the same id, and most have no time of their own."""
        is_unique = inference.is_uuid(message_id)
        self._key = message_id if is_unique else f"{self.session.id}:{message_id}"
        self._place, self.now = place, timestamp or self.now

    def use_model(self, name: str) -> None:
        self.model = model_name(name) if name else self.model

    def say(self, kind: Kind, role: Role, words: str) -> None:
        """Add the message's text of one kind."""
        if kind == "reply" and _INTERRUPTION.fullmatch(words):
            kind, role = "context", "system"
        if words.strip():
            message = Message(key=f"{self._key}:{kind}:{role}", kind=kind, role=role, text=words)
            message.timestamp, message.model = self.now, self.model if role == "assistant" else None
            self.add(message, self._place)

    def call(self, number: int, call_id: str, tool: str, arguments: Any) -> None:
        """Add one of the message's calls."""
        call = ToolCall(key=f"{self._key}:call:{number}", tool=tool or "unknown", input=arguments)
        call.call_id, call.timestamp = call_id or None, self.now
        tools.describe(call, self.session.cwd)
        self.add(call, self._place)

    def result(self, call_id: str, values: list[Any], status: str) -> ToolCall | None:
        """Give a call its result, and return the call."""
        if call := self.calls.get(call_id):
            tools.finish(call, values, status.lower() == "error")
            if said := tools.feedback(call):
                self.add(feedback_on(call, said, self.now), self._place)
        return call

    def count_tokens(self, stated: Any, *names: str) -> None:
        """Add the message's tokens, if it has any: input, output, cache read and cache write."""
        uncached, output, read, written = counts = [count(stated, name) for name in names]
        if any(counts):
            usage = Usage(key=f"{self._key}:tokens", model=self.model, timestamp=self.now)
            usage.input_tokens, usage.output_tokens = uncached, output
            usage.cache_read_tokens, usage.cache_write_tokens = read, written
            self.session.usage.append(usage)

    def token_note(self, requests: int, credits: float) -> Annotation:
        """Say how the tokens fall short, given how many records of them there should be."""
        counted = len(self.session.usage)
        note = (
            "Kiro recorded tokens for only part of this session"
            if counted
            else "Kiro recorded no tokens"
        )
        note += f"; it charged {credits:.2f} credits." if credits else "."
        return Annotation(
            self.session.id, "token_note", "" if counted >= max(requests, 1) else note
        )
