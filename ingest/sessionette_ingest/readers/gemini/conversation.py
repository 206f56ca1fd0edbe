"""Turns messages into entries and usage. A message comes again each time that it grows."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import SessionBuilder, feedback_on, with_images
from sessionette_ingest.readers.gemini import machine_text, parts, tools
from sessionette_ingest.readers.gemini.shapes import Call, Tokens, Turn
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall, Usage

TYPES = ("user", "gemini", "info", "warning", "error")
# Entries are numbered without gaps, so those that are fitted in go after any that may yet come.
_FITTED_FROM = 500_000


class Conversation(SessionBuilder):
    """One Gemini CLI session, built up by replaying its journal."""

    def __init__(self, session: Session, whole_output: Callable[[str, object], str]) -> None:
        super().__init__(session)
        self._whole_output = whole_output
        self.line: int | None = None
        self.live: dict[str, Turn] = {}  # what Gemini CLI would load, in order
        self.launched: dict[str, str] = {}  # the call that started each subagent
        self._turns: dict[str, Turn] = {}
        self._as_first_written: dict[str, tuple[Turn, int | None]] = {}  # each with its line
        self._entries_of: dict[str | None, dict[str, Message | ToolCall]] = defaultdict(dict)
        self._requests: dict[str, Usage] = {}
        self._compacting = False
        self._said: set[tuple[Kind, str]] = set()

    def take(self, turn: Turn, revision: bool = False) -> None:
        """Add a message, or update the one with its id.

        A `revision` is history as trimmed for the model, so it never shortens what we have.
        """
        turn.id = turn.id or inference.digest(
            turn.timestamp, turn.type, parts.text_of(turn.content)
        )
        self._turns[turn.id] = self.live[turn.id] = turn
        self._as_first_written.setdefault(turn.id, (turn, self.line))
        self._compacting = self._compacting and not (turn.tokens and not revision)
        self._record(turn, revision)
        for entry in self._entries_of[turn.id].values():
            entry.undone = False

    def patch(self, update: Turn) -> None:
        """Revise a message that was seen before."""
        if turn := self._turns.get(update.id or ""):
            update.type, update.timestamp, update.model = turn.type, turn.timestamp, turn.model
            self._record(update, revision=True)

    def rewind(self, message_id: str) -> None:
        """Undo this message and all after it, or every message if the id is unknown."""
        ids = list(self.live)
        for dropped in ids[ids.index(message_id) if message_id in self.live else 0 :]:
            self._undo(self.live.pop(dropped))

    def remove(self, message_ids: Iterable[str]) -> None:
        """Drop messages from the live history and mark them as undone.

        Notices, and messages that a compaction has summarised, are dropped but not marked.
        """
        for message_id in message_ids:
            turn = self.live.pop(message_id, None)
            if turn and turn.type in ("user", "gemini") and not self._compacting:
                self._undo(turn)
        self._compacting = False

    def finish(self) -> Session:
        self.session.usage = list(self._requests.values())
        self._settle_authors()
        previous = Turn()
        for turn, line in self._as_first_written.values():
            self._mark_images(turn, line, previous)
            self._add_feedback(turn)
            previous = turn
        return super().finish()

    def _settle_authors(self) -> None:
        """Give their true kind to the messages that neither the person nor the model wrote."""
        last_sent = None
        for turn, _ in self._as_first_written.values():
            if turn.type == "error" and (notice := self._message(turn, "context")):
                notice.kind = "error"
            elif machine_text.is_canned_reply(turn) and (reply := self._message(turn, "reply")):
                reply.kind, reply.role = "context", "system"
            elif prompt := self._message(turn, self._prompt_kind):
                sent = parts.typed_and_injected(turn.content)[0]
                shown = parts.text_of(turn.display_content).strip()
                if not machine_text.is_automatic(sent, shown, last_sent):
                    last_sent = sent
                elif shown and shown != sent:
                    self.supersede(prompt.key)  # what was sent is here already, as context
                else:
                    prompt.kind = "context"

    def _mark_images(self, turn: Turn, line: int | None, previous: Turn) -> None:
        images = parts.image_count(turn.content) if turn.type == "user" else 0
        # An image that a tool read comes with its result, or after a canned reply.
        if not images or parts.responses(turn.content):
            return
        if prompt := self._message(turn, self._prompt_kind):
            prompt.text = with_images(prompt.text, images)
        elif not (
            parts.typed_and_injected(turn.content)[0] or machine_text.is_canned_reply(previous)
        ):
            prompt = Message(
                key=self._key(turn, "images"),
                kind=self._prompt_kind,
                role="user",
                text=with_images("", images),
                timestamp=times.timestamp(turn.timestamp),
            )
            self.fit_in(prompt, Place(line, _FITTED_FROM))

    def _add_feedback(self, turn: Turn) -> None:
        for call in self._entries_of[turn.id].values():
            if isinstance(call, ToolCall) and (text := tools.feedback(call)):
                self.fit_in(feedback_on(call, text), Place(call.line, _FITTED_FROM))

    def _message(self, turn: Turn, kind: Kind) -> Message | None:
        entry = self.entries.get(self._key(turn, kind))
        return entry if isinstance(entry, Message) else None

    @property
    def _prompt_kind(self) -> Kind:
        return "task" if self.session.relation == "subagent" else "prompt"

    def _undo(self, turn: Turn) -> None:
        for entry in self._entries_of[turn.id].values():
            entry.undone = True

    def _record(self, turn: Turn, revision: bool) -> None:
        for kind, role, text in self._texts(turn):
            self._add_message(turn, kind, role, text, revision)
        for index, call in enumerate(turn.tool_calls or ()):
            self._call(turn, call, call.id or str(index), revision)
        for result in parts.responses(turn.content):
            waiting = self.calls.get(result.id or "")
            if waiting and waiting.output is None:
                tools.finish(waiting, parts.output_of(result), parts.outcome_of(result), None)
        if turn.tokens and turn.tokens != Tokens(0, 0, 0, 0, 0):
            self._count(turn, turn.tokens)

    def _texts(self, turn: Turn) -> list[tuple[Kind, Role, str]]:
        if turn.type == "gemini":
            thoughts = (filter(None, (t.subject, t.description)) for t in turn.thoughts or ())
            thinking = "\n\n".join(map("\n".join, thoughts)) or parts.text_of(turn.content, True)
            reply = parts.text_of(turn.content)
            return [("thinking", "assistant", thinking), ("reply", "assistant", reply)]
        if turn.type != "user":
            return [("context", "system", parts.text_of(turn.content))]
        typed, injected = parts.typed_and_injected(turn.content)
        if typed.startswith(("<state_snapshot>", "<scratchpad>")) and "<state_snapshot>" in typed:
            return [("summary", "system", typed)]
        if parts.responses(turn.content):
            return [("context", "user", f"{typed}\n{injected}")]
        if (shown := parts.text_of(turn.display_content).strip()) and shown != typed:
            typed, injected = shown, f"{typed}\n{injected}"  # a command, and what it expanded to
        return [(self._prompt_kind, "user", typed), ("context", "user", injected)]

    def _key(self, turn: Turn, name: str) -> str:
        scope = "" if inference.is_uuid(turn.id or "") else self.session.id
        return f"{scope}:{turn.id}:{name}"

    def _add_message(self, turn: Turn, kind: Kind, role: Role, text: str, revision: bool) -> None:
        key = self._key(turn, kind)
        if not text.strip():
            return
        if isinstance(known := self.entries.get(key), Message):
            if not revision or (len(text) > len(known.text) and kind != "prompt"):
                known.text = text
        elif not (self._compacting and (kind, text) in self._said):  # kept, under a new id
            self._compacting = self._compacting or kind == "summary"
            message = Message(key=key, kind=kind, role=role, text=text, model=turn.model)
            message.timestamp = times.timestamp(turn.timestamp)
            self._entries_of[turn.id][key] = self.add(message, Place(self.line, 0))
        self._said.add((kind, text))

    def _call(self, turn: Turn, record: Call, name: str, revision: bool) -> None:
        call = ToolCall(
            key=self._key(turn, f"call:{name}"),
            call_id=record.id,
            tool=record.name or "unknown",
            input=record.args,
            timestamp=times.timestamp(turn.timestamp),
        )
        self._entries_of[turn.id][call.key] = call = self.add(call, Place(self.line, 0))
        if record.agent_id and record.id:
            self.launched[record.agent_id] = record.id
            call.category = "agent"
        # A revised result holds those of all the calls that ran together.
        results = parts.responses(record.result)
        results = [result for result in results if result.id == record.id] or results
        output = "\n".join(map(parts.output_of, results)) or parts.text_of(record.result)
        ended = record.result or record.status in ("success", "error", "cancelled")
        if ended and not (revision and call.output):
            outcome = record.status or next(map(parts.outcome_of, results), None)
            output = with_images(output, parts.image_count(record.result))
            tools.finish(call, output, outcome, times.timestamp(record.timestamp))
            call.output = self._whole_output(output, record.result_display)
            tools.describe(call, None)
            tools.take_display(call, record.result_display)

    def _count(self, turn: Turn, tokens: Tokens) -> None:
        key, cached = self._key(turn, "request"), tokens.cached or 0
        self._requests[key] = Usage(
            key=key,
            model=turn.model,
            timestamp=times.timestamp(turn.timestamp),
            input_tokens=max((tokens.input or 0) - cached, 0) + (tokens.tool or 0),
            output_tokens=(tokens.output or 0) + (tokens.thoughts or 0),
            cache_read_tokens=cached,
        )
