"""Turns the messages of one log into entries and usage."""

import re

from sessionette_ingest.readers.building import SessionBuilder
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.pi import tools
from sessionette_ingest.readers.pi.shapes import Body, Tokens
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall, Usage

# `/skill:name words` is stored as the skill's whole text, followed by the words.
_SKILL = re.compile(r'<skill name="([^"]+)".*?</skill>', re.DOTALL)


class Conversation(SessionBuilder):
    """One Pi session. Its public attributes describe the log entry that is being read."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.key = ""
        self.place = Place(None, 0)
        self.timestamp: str | None = None
        self.inherited = False
        self.model: str | None = None
        self._requests: dict[str, Usage] = {}

    def user(self, body: Body) -> None:
        text = text_of(body)
        if skill := _SKILL.match(text):
            self._add_message(
                "prompt", "user", f"/skill:{skill[1]} {text[skill.end() :].strip()}".strip()
            )
            self._add_message("context", "user", skill[0])
        else:
            self._add_message("prompt", "user", text)

    def assistant(self, body: Body) -> None:
        self.model = body.model or self.model
        blocks = body.content if isinstance(body.content, list) else []
        self._add_message(
            "thinking", "assistant", "\n\n".join(b.thinking for b in blocks if b.thinking)
        )
        self._add_message("reply", "assistant", text_of(body))
        for index, block in enumerate(blocks):
            if block.type == "toolCall":
                call = ToolCall(
                    key=f"{self.key}:call:{index}",
                    call_id=block.id,
                    tool=block.name or "unknown",
                    input=block.arguments,
                    timestamp=self.timestamp,
                    inherited=self.inherited,
                )
                tools.describe(call, self.session.cwd)
                self.add(call, self.place)
        if body.stop_reason == "error":
            self._add_message("context", "system", body.error_message or "")

    def result(self, body: Body) -> None:
        if call := self.calls.get(body.tool_call_id or ""):
            tools.finish(call, text_of(body), bool(body.is_error), self.timestamp)
        else:
            self.injected(body)

    def shell_escape(self, body: Body) -> None:
        """Add a command that the person ran as a prompt, and its output as context."""
        ending = f"\nCommand exited with code {body.exit_code}" if body.exit_code else ""
        self._add_message("prompt", "user", f"!{body.command or ''}")
        self._add_message("context", "user", (body.output or "").rstrip() + ending)

    def injected(self, body: Body) -> None:
        self._add_message("context", "user", text_of(body))

    def system_prompt(self, body: Body) -> None:
        texts = [text_of(body), *(body.sections or {}).values()]
        self._add_message("context", "system", "\n\n".join(filter(None, texts)))

    def summary(self, body: Body) -> None:
        self._add_message("summary", "system", body.summary or "")

    def count(self, tokens: Tokens, model: str | None) -> None:
        """Record the current entry's usage, unless it is all zero."""
        if tokens.input or tokens.output or tokens.cache_read or tokens.cache_write:
            self._requests[self.key] = Usage(
                key=f"{self.key}:request",
                model=model or self.model,
                timestamp=self.timestamp,
                inherited=self.inherited,
                input_tokens=tokens.input or 0,
                output_tokens=tokens.output or 0,
                cache_read_tokens=tokens.cache_read or 0,
                cache_write_tokens=tokens.cache_write or 0,
                cache_write_1h_tokens=tokens.cache_write_1h or 0,
            )

    def finish(self) -> Session:
        self.session.usage = list(self._requests.values())
        return super().finish()

    def _add_message(self, kind: Kind, role: Role, text: str) -> None:
        if text.strip():
            message = Message(
                key=f"{self.key}:{kind}",
                kind=kind,
                role=role,
                text=text,
                model=self.model if role == "assistant" else None,
                timestamp=self.timestamp,
                inherited=self.inherited,
            )
            self.add(message, self.place)


def text_of(body: Body) -> str:
    """Return the text blocks of a message, joined by newlines."""
    if isinstance(body.content, str):
        return body.content
    return "\n".join(block.text for block in body.content or () if block.text)
