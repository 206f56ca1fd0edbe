"""Turns messages into entries and usage. A message comes again each time that it grows."""

from collections import defaultdict
from collections.abc import Iterable

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import SessionBuilder
from sessionette_ingest.readers.gemini import parts, tools
from sessionette_ingest.readers.gemini.shapes import Call, Tokens, Turn
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall, Usage

TYPES = ("user", "gemini", "info", "warning", "error")


class Conversation(SessionBuilder):
    """One Gemini CLI session, built up by replaying its journal."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.line: int | None = None
        self.live: dict[str, Turn] = {}  # what Gemini CLI would load, in order
        self.launched: dict[str, str] = {}  # the call that started each subagent
        self._turns: dict[str, Turn] = {}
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
        return super().finish()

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
        kind: Kind = "task" if self.session.relation == "subagent" else "prompt"
        return [(kind, "user", typed), ("context", "user", injected)]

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
            tools.finish(call, output, outcome, times.timestamp(record.timestamp))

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
