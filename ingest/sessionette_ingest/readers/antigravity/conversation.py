"""Turns a transcript's steps into entries."""

import re

from sessionette_ingest import times
from sessionette_ingest.readers.antigravity import tools
from sessionette_ingest.readers.antigravity.shapes import Step
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import SessionBuilder, block_text, feedback_on
from sessionette_ingest.readers.copilot.usage import model_name
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Kind, Message, Role, Session, ToolCall

# Steps are not written in order, so each leaves room for one that comes late.
_POSITIONS_PER_STEP = 4
OPENING = Place(1, 1)
_REQUEST = re.compile(
    r"<USER_REQUEST>\n?(.*?)\n?(?:</USER_REQUEST>(?!.*</USER_REQUEST>)|\Z)", re.DOTALL
)
_CLOCK = re.compile(
    r"<ADDITIONAL_METADATA>\s*The current local time is: \S+\s*</ADDITIONAL_METADATA>"
)
_MODEL = re.compile(r"`Model Selection` from .*? to (.+?)(?: \(|\.\s)")
_OBJECTIVE = re.compile(r"^# USER Objective:\n(.+)", re.MULTILINE)
_NOTICES = (
    "CONVERSATION_HISTORY",
    "EPHEMERAL_MESSAGE",
    "SYSTEM_MESSAGE",
    "KNOWLEDGE_ARTIFACTS",
    "KNOWLEDGE_GENERATION",
    "DIRECTORY_RULES",
)


def opening_key(session_id: str) -> str:
    """Return the key of a conversation's first message. A subagent's is also in its parent."""
    return f"{session_id}:opening"


class Conversation(SessionBuilder):
    """A conversation under construction."""

    def __init__(self, session: Session, is_full: bool, log: ReadLog) -> None:
        super().__init__(session)
        self.objective: str | None = None
        self._is_full = is_full
        self._log = log
        self._model: str | None = None
        self._waiting: list[ToolCall] = []
        self._key, self._place = "", OPENING
        self._now: str | None = None

    def take(self, step: Step, line: int | None, is_undone: bool) -> None:
        """Add a step. They must come in the order of their indexes."""
        index, content = step.step_index or 0, block_text(step.content)
        self._now = times.timestamp(step.created_at) or self._now
        # A rewind uses indexes again.
        self._key = f"{self.session.id}:{index}:{step.created_at}"
        self._place = Place(line, index * _POSITIONS_PER_STEP + 1)
        known = len(self.entries)
        if step.type == "USER_INPUT":
            self._user_input(step, content)
        elif step.type == "PLANNER_RESPONSE":
            self._response(step, content)
        elif step.type == "CHECKPOINT":
            self._checkpoint(content)
        elif self._waiting and (step.source == "MODEL" or step.type == "ERROR_MESSAGE"):
            self._result(step)
        elif step.type == "ERROR_MESSAGE":
            self._say("error", "system", content or block_text(step.error))
        else:
            self._say("context", "system", content)
            if step.type not in _NOTICES and step.source not in ("MODEL", "USER_EXPLICIT"):
                self._log.unknown_types[str(step.type)] += 1
        for entry, _ in zip(
            reversed(self.entries.values()), range(len(self.entries) - known), strict=False
        ):
            entry.undone = is_undone

    def finish(self) -> Session:
        """Return the session, graded so that the full transcript's rows beat the short one's."""
        for entry in self.entries.values():
            if entry.key == opening_key(self.session.id):  # a parent knows that it is a task
                entry.grade = Completeness.PREVIEW if self._is_full else Completeness.UNFINISHED
            elif not self._is_full:
                entry.grade = min(entry.grade, Completeness.PREVIEW)
        return super().finish()

    def _user_input(self, step: Step, content: str) -> None:
        request = _REQUEST.search(content)
        typed, rest = (request[1], content.replace(request[0], "", 1)) if request else (content, "")
        is_opening = not step.step_index and not self.entries
        kind: Kind = "prompt" if step.source == "USER_EXPLICIT" else "context"
        self._waiting = []
        self._say(kind, "user", typed, opening_key(self.session.id) if is_opening else None)
        self._say("context", "user", _CLOCK.sub("", rest), f"{self._key}:injected")
        if chosen := _MODEL.search(rest):
            self._model = model_name(chosen[1].lower().replace(" ", "-"))

    def _response(self, step: Step, content: str) -> None:
        self._say("thinking", "assistant", step.thinking or "")
        self._say("reply", "assistant", content)
        self._waiting = []
        for number, asked in enumerate(step.tool_calls or ()):
            key = f"{self._key}:call:{number}"
            call = ToolCall(key=key, tool=asked.name or "unknown", timestamp=self._now)
            call.call_id = f"{step.step_index}.{number}"
            call.input = asked.args if self._is_full else tools.decoded(asked.args)
            tools.describe(call)
            self._waiting.append(self.add(call, self._place))

    def _result(self, step: Step) -> None:
        fitting = (call for call in self._waiting if tools.is_answered_by(call, step))
        call = next(fitting, self._waiting[0])
        self._waiting.remove(call)
        tools.finish(call, step)
        if said := tools.answer(call):
            self.add(feedback_on(call, said, self._now), self._place)

    def _checkpoint(self, content: str) -> None:
        if objective := _OBJECTIVE.search(content):
            self.objective = self.objective or objective[1]
        # The first is written at once, and replaces nothing.
        self._say("context" if "{{ CHECKPOINT 0 }}" in content else "summary", "system", content)

    def _say(self, kind: Kind, role: Role, words: str, key: str | None = None) -> None:
        if words.strip():
            message = Message(key=key or f"{self._key}:{kind}", kind=kind, role=role, text=words)
            message.timestamp = self._now
            message.model = self._model if role == "assistant" else None
            self.add(message, self._place)
