"""Turns the messages of one session into its entries.

Hermes deletes and rewrites its rows, and its files number nothing. So a key is made of what an
entry says and how often the session has said that before, which is the same in every form.
"""

import re
from collections import Counter
from collections.abc import Iterable

from sessionette_ingest import times
from sessionette_ingest.readers import building, inference
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import E, SessionBuilder
from sessionette_ingest.readers.hermes import copies, tools
from sessionette_ingest.readers.hermes.shapes import Row
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall

_INJECTED = (
    *("[SYSTEM:", "[System:", "[IMPORTANT:", "[ASYNC DELEGATION", "[Continuing toward"),
    *(copies.TASK_LIST, "You've reached the maximum number of tool-calling iterations"),
)
_NOTE_BEFORE = re.compile(r"(?s)\[(?:System note:|Note: model was just).*?\](?:\n\n|\s*\Z)")
_SKILL = re.compile(r'\[(?:IMPORTANT|SYSTEM): The user has invoked the "([^"]+)" skill')
_SKILL_INSTRUCTION = re.compile(
    r"(?s)(?:alongside the skill invocation|\nUser instruction): (.*?)"
    r"(?:\n\n\[(?:Runtime note|Loaded as part)|\Z)"
)
_STEER = re.compile(
    r"(?s)\n\n\[OUT-OF-BAND USER MESSAGE[^\n]*\n(.*?)\n\[/OUT-OF-BAND USER MESSAGE\]"
)
_THINKING = re.compile(r"(?s)\s*<(think|REASONING_SCRATCHPAD)>(.*?)</\1>")


class Conversation(SessionBuilder):
    """A session under construction. `started` is the time of a message that has none."""

    def __init__(
        self, session: Session, model: str | None, started: str | None, log: ReadLog
    ) -> None:
        super().__init__(session)
        self._model = model
        self._time = started
        self._log = log
        self._seen: Counter[str] = Counter()
        self._is_undone = False

    def take(self, rows: Iterable[Row]) -> Session:
        """Add the rows, and return the session."""
        for row in rows:
            stated = row.timestamp
            moment = times.local(stated) if isinstance(stated, str) else times.timestamp(stated)
            self._time, self._is_undone = moment or self._time, row.is_undone
            if row.role == "tool":
                self._result(row)
            elif row.text.startswith(copies.SUMMARY):
                self._say("summary", "system", row.text)
            elif row.role == "assistant":
                self._answer(row)
            elif row.role == "user" and not row.observed:
                self._user_turn(row.text)
            elif row.role in ("user", "system", "developer"):
                self._say("context", "system", row.text)
            elif row.role != "session_meta":
                self._log.unknown_types[row.role] += 1
        return self.finish()

    def _user_turn(self, text: str) -> None:
        while note := _NOTE_BEFORE.match(text):
            self._say("context", "system", note[0])
            text = text[note.end() :]
        if skill := _SKILL.match(text):
            instruction = _SKILL_INSTRUCTION.search(text)
            self._say("prompt", "user", f"/{skill[1]} {instruction[1] if instruction else ''}")
        if text.startswith(_INJECTED):
            self._say("context", "system", text)
        else:
            self._say("task" if self.session.relation == "subagent" else "prompt", "user", text)

    def _answer(self, row: Row) -> None:
        text, thought = row.text, row.reasoning or row.reasoning_content or ""
        if inline := _THINKING.match(text):
            text, thought = text[inline.end() :], thought or inline[2]
        self._say("thinking", "assistant", thought)
        self._say("reply", "assistant", text)
        for stated in row.calls:
            call = tools.call_of(stated, self.session.cwd)
            self._place(call, call.tool, call.call_id)

    def _result(self, row: Row) -> None:
        call = self.calls.get(row.tool_call_id or "") or self._call_without_id(row)
        text, *steers = _STEER.split(row.text)
        tools.finish(call, text + "".join(steers[1::2]), self._time)
        if row.timestamp is None:
            call.duration_ms = None
        if call.status == "denied" and (reason := tools.REASON.search(call.output or "")):
            self.add(building.feedback_on(call, reason[1], self._time), Place(None, 0))
        for typed in steers[::2]:
            self._say("prompt", "user", typed)

    def _call_without_id(self, row: Row) -> ToolCall:
        """Return the first call of that tool that has no id and no result, or else a new one."""
        for call in self.calls.values():
            if call.call_id is call.output is None and row.tool_name in (None, call.tool):
                return call
        call = tools.call_of({"name": row.tool_name, "id": row.tool_call_id}, None)
        return self._place(call, call.tool, call.call_id)

    def _say(self, kind: Kind, role: Role, text: str) -> None:
        if text := text.strip():
            model = self._model if role == "assistant" else None
            # A file does not say whether its session is a subagent's.
            name = "prompt" if kind == "task" else kind
            self._place(Message(key="", kind=kind, role=role, text=text, model=model), name, text)

    def _place(self, entry: E, *identity: str | None) -> E:
        digest = inference.digest(*identity)
        self._seen[digest] += 1
        entry.key = f"{self.session.id}:{digest}:{self._seen[digest]}"
        entry.timestamp, entry.undone = self._time, self._is_undone
        return self.add(entry, Place(None, 0))
