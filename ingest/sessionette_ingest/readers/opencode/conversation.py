"""Turns one session's messages into entries and usage.

A fork copies messages under new ids, and 2.x has no ids for parts. Times and words survive both,
so keys are made of those: when the turn began, how its prompt opens, and the message's own time.
"""

from collections import Counter

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import (
    E,
    SessionBuilder,
    argument,
    feedback_on,
    with_images,
)
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.opencode import tools
from sessionette_ingest.readers.opencode.shapes import Data, Part, Revert, Tokens
from sessionette_ingest.records import Annotation, Kind, Message, Role, Session, ToolCall, Usage

# Room for a message to gain parts after the next one has been queued.
_POSITIONS_PER_MESSAGE = 10


class Conversation(SessionBuilder):
    """One OpenCode session, built up a message at a time."""

    def __init__(
        self,
        session: Session,
        began: float,
        revert: Revert | None,
        turn_owners: dict[str, str],
        saved_output: tools.SavedOutput,
    ) -> None:
        super().__init__(session)
        self.cwd = session.cwd
        self.facts: list[Annotation] = []
        self._began = began
        self._revert = revert
        self._turn_owners = turn_owners
        self._saved_output = saved_output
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
        kind: Kind = "task" if self.session.relation == "subagent" else "prompt"
        files = [part for part in parts if part.type == "file"]
        images = sum(tools.is_image(file.mime) for file in files)
        if prompt := "\n\n".join(typed).strip():
            self._begin_turn(prompt)
            self.add_message(kind, "user", with_images(prompt, images))
        else:
            self._fit_message(kind, "user", with_images("", images), self._key("images"))
        if injected:
            self.add_message("context", "user", "\n\n".join(injected))
        if names := [file.filename for file in files if file.filename]:
            self.add_message("context", "user", f"Attached: {', '.join(names)}", self._key("files"))
        contents = "\n\n".join(file.text for file in files if file.text)
        self._fit_message("context", "user", contents, self._key("contents"))

    def assistant(self, parts: list[Part], data: Data) -> None:
        for part in parts:
            self._check_revert(part)
            if part.type == "tool":
                self.call(part)
            elif part.type == "reasoning":
                self.add_message("thinking", "assistant", part.text)
            elif part.type == "text":
                self.add_message("context" if part.synthetic else "reply", "assistant", part.text)
            elif part.type == "retry":
                self._fit_message("error", "system", _cause(part.error), self._key("retry"))
        self._error(data.error)
        # A message of several steps keeps only the last one's figures.
        steps = [part.tokens for part in parts if part.type == "step-finish" and part.tokens]
        self._count(self._key("request"), steps or [data.tokens or Tokens()], data.cost)

    def compaction(self, summary: str, data: Data) -> None:
        key = self._numbered(f"{self._turn}:compaction")  # one message in 2.x, but two in 1.x
        self.add_message("summary", "system", summary, key)
        self._count(f"{key}:request", [data.tokens or Tokens()], data.cost)
        self._fit_message(_error_kind(data.error), "system", _cause(data.error), f"{key}:error")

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
        tools.describe(call, part, self.cwd, self._saved_output)
        if text := tools.feedback(call, part).strip():
            self.fit_in(feedback_on(call, text), self._place)
        if call.call_id and not call.inherited and (child := tools.child_session(call, part)):
            self.facts.append(Annotation(child, "parent_call", call.call_id))
            if agent := argument(call.input, "subagent_type", "agent"):
                self.facts.append(Annotation(child, "agent_type", agent))

    @property
    def _inherited(self) -> bool:
        return self._created < self._began

    @property
    def _place(self) -> Place:
        return Place(None, self._messages * _POSITIONS_PER_MESSAGE)

    def _error(self, error: object) -> None:
        if isinstance(error, dict):
            kind, key = _error_kind(error), self._key("error")
            if cause := _cause(error):
                self.add_message(kind, "system", cause, key)
            else:
                self._fit_message(kind, "system", argument(error, "name", "type"), key)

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

    def _fit_message(self, kind: Kind, role: Role, text: str | None, key: str) -> None:
        if text and text.strip():
            self.fit_in(self._stamp(Message(key=key, kind=kind, role=role, text=text)), self._place)

    def _add(self, entry: E) -> None:
        self.add(self._stamp(entry), self._place)

    def _stamp(self, entry: E) -> E:
        entry.timestamp = times.timestamp(self._created or None)
        entry.inherited, entry.undone = self._inherited, self._undone
        return entry

    def _count(self, key: str, steps: list[Tokens], cost: float | None) -> None:
        usage = Usage(
            key=key,
            model=self._model,
            timestamp=times.timestamp(self._created or None),
            inherited=self._inherited,
            input_tokens=sum(step.input or 0 for step in steps),
            output_tokens=sum((step.output or 0) + (step.reasoning or 0) for step in steps),
            cache_read_tokens=sum(step.cache.read or 0 for step in steps),
            cache_write_tokens=sum(step.cache.write or 0 for step in steps),
            agent_cost_usd=cost or None,  # it states 0 where it knows no price
        )
        cached = usage.cache_read_tokens + usage.cache_write_tokens
        if usage.input_tokens or usage.output_tokens or cached:
            self.session.usage.append(usage)


def _cause(error: object) -> str | None:
    nested = error.get("data") if isinstance(error, dict) else None
    return argument(error, "message") or argument(nested, "message")


def _error_kind(error: object) -> Kind:
    """Return `context` if the person stopped the reply, which is recorded as an error too."""
    return "context" if "aborted" in (argument(error, "name", "type") or "").lower() else "error"
