"""Turns the records of one chat into entries and usage."""

from typing import TypeVar

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import SessionBuilder
from sessionette_ingest.readers.gemini import parts, tools
from sessionette_ingest.readers.gemini.shapes import Content
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.qwen.shapes import Line, Outcome, Payload, Tokens
from sessionette_ingest.records import Item, Kind, Message, Role, Session, ToolCall, Usage

T = TypeVar("T", bound=Item)

_TYPED_SUBTYPES = (None, "mid_turn_user_message", "realtime_message")


class Conversation(SessionBuilder):
    """One Qwen Code session, built up a record at a time."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._line = Line()
        self._place = Place(None, 0)
        self._requests: dict[str, Usage] = {}
        self._ends: dict[str | None, int] = {}  # the last position up to each record
        self._unanswered: list[ToolCall] = []

    def begin(self, line: Line, place: Place) -> None:
        """Make this the record that the other methods read."""
        self._ends[self._line.uuid] = self._position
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
        self.add_message("task" if delegated else "prompt", "user", typed)
        self.add_message("context", "user", injected)

    def assistant(self) -> None:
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
            self._count(self._line.usage_metadata)

    def results(self) -> None:
        line, orphans = self._line, []
        for result in parts.responses(self._parts):
            stated = line.tool_call_result or Outcome()
            call = self._answer(result.id or stated.call_id, result.name)
            if call is None:
                orphans.append(parts.output_of(result))
                continue
            outcome = stated.status or parts.outcome_of(result)
            tools.finish(call, parts.output_of(result), outcome, times.timestamp(line.timestamp))
            tools.describe(call, line.cwd)  # the result says whether a file is new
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
            model = self._line.model if role == "assistant" else None
            message = Message(key=self._key(kind), kind=kind, role=role, text=text, model=model)
            self.add(self._stamp(message), self._place)

    def finish(self) -> Session:
        self.session.usage = list(self._requests.values())
        return super().finish()

    @property
    def _parts(self) -> Content:
        return self._line.message.parts if self._line.message else None

    def _key(self, name: str) -> str:
        origin = self._line.forked_from
        uuid = self._line.uuid or (origin and origin.message_uuid) or str(self._place.position)
        return f"{'' if inference.is_uuid(uuid) else self.session.id}:{uuid}:{name}"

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

    def _count(self, tokens: Tokens) -> None:
        prompt, cached = tokens.prompt_token_count or 0, tokens.cached_content_token_count or 0
        output, thoughts = tokens.candidates_token_count or 0, tokens.thoughts_token_count or 0
        # Providers differ on whether the output includes the thoughts. Only the total tells.
        if (tokens.total_token_count or 0) >= prompt + output + thoughts:
            output += thoughts
        request = Usage(
            key=self._key("request"),
            model=self._line.model,
            input_tokens=prompt - cached if cached <= prompt else prompt,
            output_tokens=output,
            cache_read_tokens=cached,
        )
        self._requests[request.key] = self._stamp(request)
