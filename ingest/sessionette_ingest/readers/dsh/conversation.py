"""Turns the events of one log into entries and usage."""

from collections import Counter

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import SessionBuilder, argument, block_text, feedback_on
from sessionette_ingest.readers.dsh import tools
from sessionette_ingest.readers.dsh.shapes import Attempt, Block, Data, Tokens
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Kind, Message, Role, Session, ToolCall, Usage

_KINDS: dict[str | None, Kind] = {"text": "reply", "reasoning": "thinking"}


class Conversation(SessionBuilder):
    """One DeepSeek Harness session, with a method for each kind of event."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cwd = session.cwd
        self.model: str | None = None
        self.inherited = False
        self.timestamp: str | None = None
        self.place = Place(None, 0)
        self.requests: dict[str, Usage] = {}
        self.spawned: dict[str, str] = {}  # the id of the call that started each subagent
        self._last_prompt = session.id
        self._turn_began: str | None = None
        self._retries: Counter[str] = Counter()
        self._streamed: dict[str, tuple[Message, list[str]]] = {}

    def begin_turn(self, data: Data) -> None:
        self._turn_began = self.timestamp

    def end_turn(self, data: Data) -> None:
        if argument(data.reason, "kind") == "error":
            self._failure(data.reason.get("error") or data.reason)

    def end_compaction(self, data: Data) -> None:
        self._failure(data.error)

    def user_message(self, data: Data) -> None:
        body = data.message or data
        key = body.id or f"{self._scope}:{self.place.position}"
        kind: Kind = "context"
        if body.source and body.source.kind == "user":
            delegated = self.session.relation == "subagent" and not self.inherited
            kind = "task" if delegated else "prompt"
            self._last_prompt = body.id or f"{self._last_prompt}+"
        text = _text_and_attachments(body.content)
        if _text(body.content).strip():
            self._add_message(key, kind, "user", text)
        else:
            self._fit_in(key, kind, "user", text)

    def slash_command(self, data: Data) -> None:
        if data.name and data.source and data.source.kind == "user":
            text = f"/{data.name} {(data.args or '').strip()}".rstrip()
            self._add_message(f"command:{self.timestamp}:{text}", "prompt", "user", text)

    def assistant_message(self, data: Data) -> None:
        body, step = data.message or data, self._step(data)
        if body.source and isinstance(body.source.model, str):
            self.model = body.source.model
        for key in [key for key in self._streamed if key.startswith(f"{step}:")]:
            del self._streamed[key]
            self.supersede(key)
        blocks = body.content or []
        # Some providers interleave text and reasoning in mid-word, so each kind is joined up.
        for block_type in dict.fromkeys(block.type for block in blocks if block.type in _KINDS):
            text = "".join(block.text or "" for block in blocks if block.type == block_type)
            self._add_message(
                f"{body.id or step}:{block_type}", _KINDS[block_type], "assistant", text
            )
        for block in blocks:
            if block.type == "tool-call":
                self._call(step, block.id, block.name, block.arguments)
        self._count_step(data, data.usage)

    def chunk(self, data: Data) -> None:
        if data.chunk and data.chunk.usage:
            self._count_step(data, data.chunk.usage)
        elif data.chunk and data.chunk.text and data.chunk.type:
            self.deltas(data.chunk.type.removesuffix("-delta"), data, [data.chunk.text])

    def deltas(self, block_type: str, data: Data, texts: list[str]) -> None:
        """Collect streamed text, which stands in for a message that may never come."""
        key = f"{self._step(data)}:streamed {block_type}"
        if block_type in _KINDS and key not in self._streamed:
            message = self._message(key, _KINDS[block_type], "assistant", "")
            message.grade = Completeness.STAND_IN
            self._streamed[key] = self.add(message, self.place), []
        if key in self._streamed:
            self._streamed[key][1].extend(texts)

    def failed_attempt(self, data: Attempt) -> None:
        for row in data.stream or ():
            self._count_step(data, row.chunk.usage if row.chunk else None)

    def retry(self, data: Data) -> None:
        self._retries[self._step(data)] += 1

    def call_started(self, data: Data) -> None:
        """Record when a call began to run, and add the call if no message announced it."""
        call = self.calls.get(data.call_id or "")
        if call is None or call.output is not None:
            call = self._call(self._step(data), data.call_id, data.name, data.arguments)
        call.timestamp = self.timestamp

    def result(self, data: Data) -> None:
        body = data.message or data
        wrapped = next((b for b in body.content or () if b.tool_call_id), None)  # up to format 3
        result = wrapped or body
        output = block_text(wrapped.content) if wrapped else _text(body.content)
        call_id = result.tool_call_id or (body.source and body.source.call_id) or data.call_id
        if call := self.calls.get(call_id or ""):
            shown = output if wrapped else _text_and_attachments(body.content)
            self._finish_call(call, shown, bool(result.is_error), data, self.timestamp)
        else:
            self._add_message(body.id or f"{self._step(data)}:{call_id}", "context", "user", output)

    def dispatched_call(self, data: Data) -> None:
        """Add a call that a program made. It is logged together with its result."""
        call = self._call(self._scope, data.sub_call_id, data.name, data.arguments)
        self._finish_call(
            call, _text_and_attachments(data.content), bool(data.is_error), data, None
        )

    def compaction(self, data: Data) -> None:
        key = f"{self._scope}:compaction:{self.timestamp}"
        self._add_message(key, "summary", "system", block_text(data.summary))
        model = data.model if isinstance(data.model, str) else self.model
        self._count(f"request:{key}", model, data.usage)

    def finish(self) -> Session:
        for message, texts in self._streamed.values():
            message.text = "".join(texts)
        self.session.usage = list(self.requests.values())
        return super().finish()

    @property
    def _scope(self) -> str:
        """A prefix that makes keys unique: turns, steps and some calls are only numbered."""
        return f"{self._last_prompt}:{self._turn_began}"

    def _step(self, data: Data) -> str:
        return f"{self._scope}:{data.turn}.{data.step}"

    def _message(self, key: str, kind: Kind, role: Role, text: str) -> Message:
        return Message(
            key=key,
            kind=kind,
            role=role,
            text=text,
            model=self.model if role == "assistant" else None,
            timestamp=self.timestamp,
            inherited=self.inherited,
        )

    def _add_message(self, key: str, kind: Kind, role: Role, text: str) -> None:
        if text.strip():
            self.add(self._message(key, kind, role, text), self.place)

    def _fit_in(self, key: str, kind: Kind, role: Role, text: str) -> None:
        if text.strip():
            self.fit_in(self._message(key, kind, role, text), self.place)

    def _failure(self, error: object) -> None:
        text = argument(error, "message", "code") or block_text(error)
        self._fit_in(f"{self._scope}:error:{self.timestamp}", "error", "system", text)

    def _finish_call(
        self, call: ToolCall, output: str, flagged: bool, data: Data, timestamp: str | None
    ) -> None:
        tools.finish(call, output, flagged, data, timestamp)
        if said := tools.feedback(call):
            self.fit_in(feedback_on(call, said, self.timestamp), self.place)
        if (child := tools.started_subagent(call)) and call.call_id and not self.inherited:
            self.spawned[child] = call.call_id

    def _call(self, scope: str, call_id: str | None, tool: str | None, input: object) -> ToolCall:
        call = ToolCall(
            key=f"{scope}:call:{call_id}",
            call_id=call_id,
            tool=tool or "unknown",
            input=jsonl.loads_or_text(input) if isinstance(input, str) else input,
            timestamp=self.timestamp,
            inherited=self.inherited,
        )
        tools.describe(call, self.cwd)
        return self.add(call, self.place)

    def _count_step(self, data: Data, tokens: Tokens | None) -> None:
        """Record a step's usage. Within one attempt, a later figure replaces an earlier one."""
        step = self._step(data)
        self._count(f"request:{step}:{self._retries[step]}", self.model, tokens)

    def _count(self, key: str, model: str | None, tokens: Tokens | None) -> None:
        if tokens:
            self.requests[key] = Usage(
                key=key,
                model=model,
                timestamp=self.timestamp,
                inherited=self.inherited,
                input_tokens=tokens.input_tokens or 0,
                output_tokens=tokens.output_tokens or 0,
                cache_read_tokens=tokens.cache_read_tokens or 0,
                cache_write_tokens=tokens.cache_write_tokens or 0,
            )


def _text(blocks: list[Block] | None) -> str:
    return "\n".join(block.text for block in blocks or () if block.text)


def _text_and_attachments(blocks: list[Block] | None) -> str:
    """Return the text, and after it a mark for each image or file. The log has only their names."""
    marks = [
        "[image]" if block.type == "image" else f"[file: {argument(block.attachment, 'name')}]"
        for block in blocks or ()
        if block.type == "image" or (block.type == "file" and argument(block.attachment, "name"))
    ]
    return "\n".join(filter(None, [_text(blocks), *marks]))
