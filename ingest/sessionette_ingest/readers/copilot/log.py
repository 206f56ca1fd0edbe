"""Reads one event log: whose event each is, and what it means."""

from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.copilot import CopilotReader, usage_table, workspace
from sessionette_ingest.readers.copilot.conversation import Conversation, Moment
from sessionette_ingest.readers.copilot.shapes import IGNORED_FAMILIES, Context, Data, Event
from sessionette_ingest.readers.copilot.usage import Ledger
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

_data = msgspec.json.Decoder(Data).decode

# `system.message` is left out: it is the same long prompt in every session.
_AGENT_EVENTS: dict[str | None, Callable[[Conversation, Data], None]] = {
    "user.message": Conversation.user_message,
    "assistant.message": Conversation.assistant_message,
    "assistant.reasoning": Conversation.reasoning,
    "tool.user_requested": Conversation.call_started,
    "tool.execution_start": Conversation.call_started,
    "tool.execution_complete": Conversation.result,
    "skill.invoked": Conversation.notice,
    "system.notification": Conversation.notice,
    "session.error": Conversation.error,
    "session.usage_record": Conversation.usage_record,
    "session.model_change": lambda conversation, data: conversation.use_model(data.new_model),
    "session.compaction_complete": Conversation.compaction,
    "session.shutdown": Conversation.shutdown,
}


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the sessions and annotations in an event log."""
    in_folder = path.name == "events.jsonl"
    events = _EventLog(path, path.parent.name if in_folder else path.stem, log)
    jsonl.read(path, Event, events.take, log)
    yield from events.records()
    if in_folder and (title := workspace.title(path.with_name("workspace.yaml"), log)):
        yield Annotation(events.main.session.id, "title", title, rank=TitleRank.NAMED)


class _EventLog:
    """One log being read. It passes each event to the agent that it belongs to."""

    def __init__(self, path: Path, session_id: str, log: ReadLog) -> None:
        self._path = path
        self._log = log
        self._now = Moment()
        self._ledger = Ledger()
        self.main = Conversation(Session(id=session_id), self._now, self._ledger)
        self._subagents: dict[str, Conversation] = {}
        self._agent_of_call: dict[str, str] = {}
        self._facts: list[Annotation] = []
        self._began: str | None = None
        self._run_began: str | None = None
        self._rewound: set[str] = set()
        self._seen: dict[str, int] = {}  # each event's position
        self._handlers: dict[str | None, Callable[[Event, Data], None]] = {
            "session.start": self._start,
            "session.resume": self._resume,
            "session.context_changed": self._move,
            "session.snapshot_rewind": self._rewind,
            "subagent.started": self._subagent_started,
        }

    def take(self, event: Event, place: Place) -> None:
        now = self._now
        now.key, now.place = event.id or f"{self.main.session.id}:{place.position}", place
        if now.key in self._seen:
            return
        now.timestamp = times.timestamp(event.timestamp) or now.timestamp
        now.inherited = bool(self._began and now.timestamp and now.timestamp < self._began)
        if handler := self._handlers.get(event.type):
            handler(event, _data(event.data))
        elif method := _AGENT_EVENTS.get(event.type):
            data = _data(event.data)
            call = data.parent_tool_call_id or ""  # older releases have no `agentId`
            method(self._agent(event.agent_id or self._agent_of_call.get(call, call)), data)
        elif str(event.type).partition(".")[0] not in IGNORED_FAMILIES:
            self._log.unknown_types[str(event.type)] += 1
        self._seen[now.key] = place.position

    def records(self) -> Iterator[Record]:
        self._settle_run(crashed_before=None)
        for conversation in (self.main, *self._subagents.values()):
            conversation.session.resume = CopilotReader.resume_arguments(self.main.session.id)
            note = self._ledger.note_on(conversation.session.usage)
            session = conversation.finish()
            for entry in session.entries if self._rewound else ():
                entry.undone = entry.key.partition(":")[0] in self._rewound
            yield session
            yield Annotation(session.id, "token_note", note)
        yield from self._facts

    def _agent(self, agent_id: str) -> Conversation:
        """Return a subagent's conversation, starting it if need be, or the main one for no id."""
        if agent_id and agent_id not in self._subagents:
            parent = self.main.session
            session = Session(
                id=f"{parent.id}_{agent_id}",
                cwd=parent.cwd,
                parent_id=parent.id,
                relation="subagent",
            )
            self._subagents[agent_id] = Conversation(session, self._now, self._ledger)
            self._subagents[agent_id].model = self.main.model
        return self._subagents.get(agent_id, self.main)

    def _start(self, event: Event, data: Data) -> None:
        if self._began is None:
            self._began = times.timestamp(data.start_time) or ""
            self.main.session.id = data.session_id or self.main.session.id
        self._move(event, data)

    def _resume(self, event: Event, data: Data) -> None:
        self._settle_run(crashed_before=self._now.timestamp)
        self._run_began, self._ledger.logs_requests = self._now.timestamp, False
        self._move(event, data)

    def _settle_run(self, crashed_before: str | None) -> None:
        """Look up the tokens of a run that has left no totals, if its log does not have them."""
        if self._ledger.unsettled():
            table = usage_table.replies(
                self._path, self.main.session.id, self._run_began, crashed_before, self._log
            )
            self._ledger.settle_from(table, has_crashed=crashed_before is not None)

    def _move(self, event: Event, data: Data) -> None:
        context = data.context if isinstance(data.context, Context) else data
        if context.cwd:
            self._now.cwd, self._now.branch = context.cwd, context.branch
            self.main.session.cwd = self.main.session.cwd or context.cwd
        self.main.use_model(data.selected_model)

    def _rewind(self, event: Event, data: Data) -> None:
        start = self._seen.get(data.up_to_event_id or "", self._now.place.position)
        later = (id for id, at in self._seen.items() if at >= start)
        self._rewound.update(data.event_ids or later)

    def _subagent_started(self, event: Event, data: Data) -> None:
        if not (call_id := data.tool_call_id):
            return
        self._agent_of_call[call_id] = event.agent_id or call_id
        conversation = self._agent(self._agent_of_call[call_id])
        conversation.use_model(data.model)
        session = conversation.session
        session.agent_type = data.agent_name
        self._facts.append(Annotation(session.id, "parent_call", call_id))
        for caller in (self.main, *self._subagents.values()):
            if caller is not conversation and (call := caller.calls.get(call_id)):
                session.parent_id = caller.session.id
                if title := argument(call.input, "description"):
                    self._facts.append(Annotation(session.id, "title", title, rank=TitleRank.NAMED))
                break
