"""Turns the messages of one log into entries and usage."""

import re

from sessionette_ingest.readers.building import E, SessionBuilder, feedback_on, with_images
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.pi import subagents, tools
from sessionette_ingest.readers.pi.shapes import Body, Cost, Tokens
from sessionette_ingest.records import Annotation, Kind, Message, Role, Session, ToolCall, Usage

# `/skill:name words` is stored as the skill's whole text, followed by the words.
_SKILL = re.compile(r'<skill name="([^"]+)".*?</skill>', re.DOTALL)
# `pi @file words` is stored as each file's text, followed by the words.
_FILES = re.compile(r'<file name="[^"\n]+">.*</file>$', re.DOTALL | re.MULTILINE)
_FILE_NAME = re.compile(r'^<file name="([^"\n]+)">', re.MULTILINE)


class Conversation(SessionBuilder):
    """One Pi session. Its public attributes describe the log entry that is being read."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.key = ""
        self.place = Place(None, 0)
        self.timestamp: str | None = None
        self.inherited = False
        self.model: str | None = None
        self.made: list[str] = []  # the keys of the entries that it has given
        self.facts: list[Annotation] = []
        self._requests: dict[str, Usage] = {}

    def user(self, body: Body) -> None:
        text, images = text_of(body), image_count(body)
        # A subagent may begin with a copy of what the person said to its parent.
        is_brief = self.session.relation == "subagent" and not self.inherited
        kind: Kind = "task" if is_brief else "prompt"
        skill, files = _SKILL.match(text), _FILES.match(text)
        if skill:
            text = f"/skill:{skill[1]} {text[skill.end() :].strip()}".strip()
        elif files:
            names = (f"@{name}" for name in _FILE_NAME.findall(files[0]))
            text = text[files.end() :].strip() or " ".join(names)
        if text.strip():
            self._add_message(kind, "user", with_images(text, images), name="prompt")
        elif images:
            self._fit(self._message(kind, "user", with_images("", images), name="images"))
        if skill:
            self._add_message("context", "user", skill[0])
        elif files:
            self._fit(self._message("context", "user", files[0].strip(), name="files"))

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
                self.describe(call)
                self._add(call)
        if body.stop_reason == "error":
            self._add_message("error", "system", body.error_message or "", name="context")

    def describe(self, call: ToolCall) -> None:
        tools.describe(call, self.session.cwd)

    def result(self, body: Body) -> None:
        call_id = body.tool_call_id or ""
        if call := self.calls.get(call_id):
            output = with_images(text_of(body), image_count(body))
            tools.finish(call, output, bool(body.is_error), self.timestamp)
            tools.take_details(call, body.details)
            if answer := tools.feedback(call, body.details):
                self._fit(feedback_on(call, answer, self.timestamp))
        else:
            self.injected(body)
        if facts := list(subagents.started_by(call_id, body.details)):
            self.facts += facts
            if body.usage:  # the sum of requests that the subagents' own files hold
                body.usage = None
                self.supersede(f"{self.key}:request")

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
            cost = tokens.cost.total if isinstance(tokens.cost, Cost) else tokens.cost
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
                agent_cost_usd=cost or None,  # it states 0 where it knows no price
            )

    def finish(self) -> Session:
        self.session.usage = list(self._requests.values())
        return super().finish()

    def _add_message(self, kind: Kind, role: Role, text: str, name: str | None = None) -> None:
        if text.strip():
            self._add(self._message(kind, role, text, name or kind))

    def _message(self, kind: Kind, role: Role, text: str, name: str) -> Message:
        return Message(
            key=f"{self.key}:{name}",
            kind=kind,
            role=role,
            text=text,
            model=self.model if role == "assistant" else None,
            timestamp=self.timestamp,
            inherited=self.inherited,
        )

    def _add(self, entry: E) -> None:
        self.made.append(self.add(entry, self.place).key)

    def _fit(self, message: Message) -> None:
        self.made.append(self.fit_in(message, self.place).key)


def text_of(body: Body) -> str:
    """Return the text blocks of a message, joined by newlines."""
    if isinstance(body.content, str):
        return body.content
    return "\n".join(block.text for block in body.content or () if block.text)


def image_count(body: Body) -> int:
    """Count the images in a message."""
    blocks = body.content if isinstance(body.content, list) else []
    return sum(block.type == "image" for block in blocks)
