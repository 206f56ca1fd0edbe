"""Turns the records of one chat into entries and usage."""

from collections.abc import Callable
from typing import TypeVar

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import SessionBuilder, feedback_on, with_images
from sessionette_ingest.readers.gemini import parts, tools
from sessionette_ingest.readers.gemini.shapes import Content
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.qwen import usage
from sessionette_ingest.readers.qwen.shapes import Event, Line, Outcome, Payload, Tokens
from sessionette_ingest.records import Item, Kind, Message, Role, Session, ToolCall, Usage

T = TypeVar("T", bound=Item)

_TYPED_SUBTYPES = (None, "mid_turn_user_message", "realtime_message")


class Conversation(SessionBuilder):
    """One Qwen Code session, built up a record at a time."""

    def __init__(self, session: Session, whole_output: Callable[[str], str]) -> None:
        super().__init__(session)
        self.default_model: str | None = None  # a subagent's records name none
        self._whole_output = whole_output
        self._line = Line()
        self._place = Place(None, 0)
        self._ledger = usage.Ledger()
        self._awaits_expansion = False
        self._ends: dict[str | None, int] = {}  # the last position up to each record
        self._unanswered: list[ToolCall] = []

    def begin(self, line: Line, place: Place) -> None:
        """Make this the record that the other methods read."""
        self._ends[self._line.uuid] = max(self._position, self._place.position)
        self._line, self._place = line, place

    def user(self, payload: Payload) -> None:
        line = self._line
        typed, injected = parts.typed_and_injected(self._parts)
        delegated = self.session.relation == "subagent"
        by_person = line.subtype in _TYPED_SUBTYPES and line.provenance in (None, "real_user")
        if not (by_person or delegated):
            typed, injected = "", f"{typed}\n{injected}"
        elif (shown := (payload.display_text or "").strip()) and shown != typed:
            typed, injected = shown, f"{typed}\n{injected}"
        kind: Kind = "task" if delegated else "prompt"
        images = parts.image_count(self._parts) if by_person or delegated else 0
        prompt = self._message(kind, "user", with_images(typed, images))
        if self._awaits_expansion:  # the command that it stands for is the prompt
            prompt.kind, self._awaits_expansion = "context", False
        if typed:
            self.add(prompt, self._place)
        elif images:
            self.fit_in(prompt, self._place)
        self.add_message("context", "user", injected)
        self._ledger.settle()

    def command(self, payload: Payload) -> None:
        if payload.phase != "result":
            self._awaits_expansion = bool(payload.sent_to_model)
            self.add_message("prompt", "user", payload.raw_command or "")

    def telemetry(self, event: Event) -> None:
        if event.name == "qwen-code.api_response":
            self._ledger.event(event, self._request(event.model, event.tokens))
        elif event.name == "qwen-code.api_error" and usage.is_of_a_turn(event):
            self._awaits_expansion = False
            if event.error_message:
                self.fit_in(self._message("error", "system", event.error_message), self._place)

    def assistant(self) -> None:
        self._awaits_expansion = False
        self.add_message("thinking", "assistant", parts.text_of(self._parts, thought=True))
        self.add_message("reply", "assistant", parts.text_of(self._parts))
        for index, part in enumerate(parts.parts_of(self._parts)):
            if request := part.function_call:
                call = ToolCall(
                    key=self._key(f"call:{index}"),
                    call_id=request.id,
                    tool=request.name or "unknown",
                    input=request.args,
                )
                tools.describe(call, self._line.cwd)
                self._unanswered.append(self.add(self._stamp(call), self._place))
        if self._line.usage_metadata:
            self._ledger.reply(self._request(self._line.model, self._line.usage_metadata))

    def results(self) -> None:
        line, orphans = self._line, []
        for result in parts.responses(self._parts):
            stated = line.tool_call_result or Outcome()
            call = self._answer(result.id or stated.call_id, result.name)
            if call is None:
                orphans.append(parts.output_of(result))
                continue
            outcome = stated.status or parts.outcome_of(result)
            if stated.error_type == "execution_denied":
                outcome = "cancelled"
            output, ended = (
                self._whole_output(parts.output_of(result)),
                times.timestamp(line.timestamp),
            )
            tools.finish(call, with_images(output, parts.image_count(self._parts)), outcome, ended)
            if answer := tools.feedback(call):
                self.fit_in(feedback_on(call, answer, ended), self._place)
            tools.describe(call, line.cwd)  # the result says whether a file is new
            tools.take_display(call, stated.result_display)
        self.add_message("context", "user", "\n".join([*orphans, parts.text_of(self._parts)]))

    def compaction(self, payload: Payload) -> None:
        """Add the summary that opens the compressed history. The rest is here already."""
        texts = (parts.typed_and_injected(b.parts)[0] for b in payload.compressed_history or ())
        summary = next(filter(None, texts), "")
        said = (entry.text for entry in self.entries.values() if isinstance(entry, Message))
        if summary not in said:  # else old tool output was trimmed, and nothing summarised
            self.add_message("summary", "system", summary)

    def rewind(self) -> None:
        """Undo everything after the current record's parent."""
        parent = self._line.parent_uuid
        if parent is None or parent in self._ends:
            self.undo_from(self._ends[parent] + 1 if parent else 0)

    def add_message(self, kind: Kind, role: Role, text: str) -> None:
        """Add a message entry, unless the text is blank."""
        if text.strip():
            self.add(self._message(kind, role, text), self._place)

    def finish(self) -> Session:
        self.session.usage = list(self._ledger.requests.values())
        super().finish()
        self.set_aside_unplaced(self._place.position)
        return self.session

    @property
    def _parts(self) -> Content:
        return self._line.message.parts if self._line.message else None

    def _key(self, name: str) -> str:
        origin = self._line.forked_from
        uuid = self._line.uuid or (origin and origin.message_uuid) or str(self._place.position)
        return f"{'' if inference.is_uuid(uuid) else self.session.id}:{uuid}:{name}"

    def _message(self, kind: Kind, role: Role, text: str) -> Message:
        model = (self._line.model or self.default_model) if role == "assistant" else None
        return self._stamp(
            Message(key=self._key(kind), kind=kind, role=role, text=text, model=model)
        )

    def _request(self, model: str | None, tokens: Tokens) -> Usage:
        return self._stamp(
            usage.request_of(self._key("request"), model or self.default_model, tokens)
        )

    def _stamp(self, item: T) -> T:
        item.timestamp = times.timestamp(self._line.timestamp)
        item.branch = self._line.git_branch
        item.inherited = self._line.forked_from is not None
        return item

    def _answer(self, call_id: str | None, tool: str | None) -> ToolCall | None:
        """Remove and return the open call that a result belongs to.

        Some providers number their calls afresh in each reply, and some give them no id.
        """
        named = (c for c in reversed(self._unanswered) if call_id and c.call_id == call_id)
        nameless = (c for c in self._unanswered if c.call_id is None and c.tool == tool)
        if call := next(named, None) or next(nameless, None):
            self._unanswered.remove(call)
        return call
