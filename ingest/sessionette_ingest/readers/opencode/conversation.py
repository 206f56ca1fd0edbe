"""Turns one session's messages into entries and usage.

A fork copies messages under new ids, and 2.x has no ids for parts. Times and words survive both,
so keys are made of those: when the turn began, how its prompt opens, and the message's own time.
"""

from collections import Counter

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import E, SessionBuilder, argument
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.opencode import tools
from sessionette_ingest.readers.opencode.shapes import Data, Part, Revert, Tokens
from sessionette_ingest.records import Annotation, Kind, Message, Role, Session, ToolCall, Usage

# Room for a message to gain parts after the next one has been queued.
_POSITIONS_PER_MESSAGE = 10


class Conversation(SessionBuilder):
    """One OpenCode session, built up a message at a time."""

    def __init__(
        self, session: Session, began: float, revert: Revert | None, turn_owners: dict[str, str]
    ) -> None:
        super().__init__(session)
        self.cwd = session.cwd
        self.facts: list[Annotation] = []
        self._began = began
        self._revert = revert
        self._turn_owners = turn_owners
        self._turn = session.id
        self._created: float = 0
        self._messages = 0
        self._undone = False
        self._model: str | None = None
        self._numbers: Counter[str] = Counter()

    def begin(self, message_id: str, row_time: object, data: Data | None) -> None:
        """Start the next message: note its time, its model and whether it was reverted."""
        self._messages += 1
        if created := (data and data.time.created) or row_time:
            self._created = created if isinstance(created, int | float) else self._created
        if data:
            self._model = data.model_id or (data.model and data.model.id) or self._model
        if self._revert and not self._revert.part:
            self._undone |= self._revert.message == message_id

    def user(self, parts: list[Part]) -> None:
        typed, injected = [], []
        for part in parts:
            self._check_revert(part)
            if part.type == "text" and (part.synthetic or part.ignored):
                injected.append(part.text or "")
            elif part.type in ("text", "subtask"):
                typed.append(part.text or part.prompt or "")
        if prompt := "\n\n".join(typed).strip():
            self._begin_turn(prompt)
            self.add_message(
                "task" if self.session.relation == "subagent" else "prompt", "user", prompt
            )
        if injected:
            self.add_message("context", "user", "\n\n".join(injected))
        if names := [part.filename for part in parts if part.type == "file" and part.filename]:
            self.add_message("context", "user", f"Attached: {', '.join(names)}", self._key("files"))

    def assistant(self, parts: list[Part], data: Data) -> None:
        for part in parts:
            self._check_revert(part)
            if part.type == "tool":
                self.call(part)
            elif part.type == "reasoning":
                self.add_message("thinking", "assistant", part.text)
            elif part.type == "text":
                self.add_message("context" if part.synthetic else "reply", "assistant", part.text)
        if isinstance(data.error, dict):
            cause = argument(data.error, "message") or argument(data.error.get("data"), "message")
            self.add_message("context", "system", cause, self._key("error"))
        # A message of several steps keeps only the last one's figures.
        steps = [part.tokens for part in parts if part.type == "step-finish" and part.tokens]
        self._count(self._key("request"), steps or [data.tokens or Tokens()])

    def compaction(self, summary: str, data: Data) -> None:
        key = self._numbered(f"{self._turn}:compaction")  # one message in 2.x, but two in 1.x
        self.add_message("summary", "system", summary, key)
        self._count(f"{key}:request", [data.tokens or Tokens()])

    def add_message(self, kind: Kind, role: Role, text: str | None, key: str | None = None) -> None:
        """Add a message entry, unless the text is blank."""
        key = key or self._key(kind)  # an empty part takes its number too: it may yet be filled
        if text and text.strip():
            model = self._model if role == "assistant" else None
            self._add(Message(key=key, kind=kind, role=role, text=text, model=model))

    def call(self, part: Part) -> None:
        """Add a tool part as a call, and link any subagent that it started."""
        call = ToolCall(
            key=self._key("call"),
            call_id=part.call_id or part.id,
            tool=part.tool or part.name or "unknown",
            input=part.state.input,
        )
        self._add(call)
        tools.describe(call, part, self.cwd)
        if call.call_id and not call.inherited and (child := tools.child_session(call, part)):
            self.facts.append(Annotation(child, "parent_call", call.call_id))
            if agent := argument(call.input, "subagent_type", "agent"):
                self.facts.append(Annotation(child, "agent_type", agent))

    @property
    def _inherited(self) -> bool:
        return self._created < self._began

    def _begin_turn(self, prompt: str) -> None:
        opening = inference.digest(prompt.splitlines()[0].strip())
        self._turn = f"{self._created:.0f}:{opening}"
        # One prompt may be sent to several sessions in the same millisecond.
        if not self._inherited:
            owner = self._turn_owners.setdefault(self._turn, self.session.id)
            if owner != self.session.id or self.session.relation == "subagent":
                self._turn += f":{self.session.id}"

    def _check_revert(self, part: Part) -> None:
        """Mark everything from here on as undone, if the session was reverted to this part."""
        if self._revert and self._revert.part:
            self._undone |= self._revert.part == part.id

    def _key(self, what: str) -> str:
        return self._numbered(f"{self._turn}:{self._created:.0f}:{what}")

    def _numbered(self, stem: str) -> str:
        self._numbers[stem] += 1
        return f"{stem}:{self._numbers[stem]}"

    def _add(self, entry: E) -> None:
        entry.timestamp = times.timestamp(self._created or None)
        entry.inherited, entry.undone = self._inherited, self._undone
        self.add(entry, Place(None, self._messages * _POSITIONS_PER_MESSAGE))

    def _count(self, key: str, steps: list[Tokens]) -> None:
        usage = Usage(
            key=key,
            model=self._model,
            timestamp=times.timestamp(self._created or None),
            inherited=self._inherited,
            input_tokens=sum(step.input or 0 for step in steps),
            output_tokens=sum((step.output or 0) + (step.reasoning or 0) for step in steps),
            cache_read_tokens=sum(step.cache.read or 0 for step in steps),
            cache_write_tokens=sum(step.cache.write or 0 for step in steps),
        )
        cached = usage.cache_read_tokens + usage.cache_write_tokens
        if usage.input_tokens or usage.output_tokens or cached:
            self.session.usage.append(usage)
