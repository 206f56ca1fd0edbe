"""Reads a session of Kimi CLI: what each event of its log means."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import block_text
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.kimi import context, shapes, tools
from sessionette_ingest.readers.kimi.cli_layout import Layout
from sessionette_ingest.readers.kimi.conversation import Conversation, text_of
from sessionette_ingest.readers.kimi.shapes import (
    CliEvent,
    CliPayload,
    CliRecord,
    CliResult,
    ContextMessage,
    Function,
)
from sessionette_ingest.records import Annotation, Completeness, Message, Record, ToolCall


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the sessions in a `wire.jsonl`: its own, and those of subagents that have no file."""
    layout = Layout(path, log)
    stream = _Stream(layout, log, layout.agent)
    jsonl.read(path, CliRecord, stream.take_record, log)
    yield from stream.records()
    yield from layout.title()


def read_context(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session in a `context.jsonl`, which is all that early releases wrote."""
    layout = Layout(path, log)
    conversation = layout.conversation(layout.agent)

    def take(message: ContextMessage, place: Place) -> None:
        conversation.reach(None, place)
        if message.role in ("user", "assistant", "tool"):
            context.take(conversation, message)
        elif message.role not in ("_system_prompt", "_checkpoint", "_usage"):
            log.unknown_types[str(message.role)] += 1

    jsonl.read(path, ContextMessage, take, log)
    session = conversation.finish()
    context.make_stand_ins(session.id, session.entries)
    yield session
    if not log.consult(path.with_name("wire.jsonl")).exists():
        yield context.token_note(session.id)
    yield from layout.title()


class _Stream:
    """The events of one agent."""

    def __init__(
        self, layout: Layout, log: ReadLog, agent: str | None, agent_type: str | None = None
    ) -> None:
        self._layout = layout
        self._log = log
        self._agent = agent
        self._conversation: Conversation = layout.conversation(agent, agent_type)
        self._conversation.turn = agent or ""
        self._briefs: Counter[str] = Counter()
        self._is_in_command = False  # such as `/compact`, which no model answers
        self._subagents: dict[str, _Stream | None] = {}
        self._latest_call: ToolCall | None = None
        self._arguments = ""
        self._compactions: list[tuple[str, float | None, Place]] = []

    def take_record(self, record: CliRecord, place: Place) -> None:
        if record.message:
            self._take(record.message, record.timestamp, place)
        elif record.type != "metadata":
            self._log.unknown_types[str(record.type)] += 1

    def records(self) -> Iterator[Record]:
        conversation = self._conversation
        if self._compactions:
            self._add_summaries()
            note = "Kimi CLI does not record the tokens of a compaction."
            yield Annotation(conversation.session.id, "token_note", note)
        session = conversation.finish()
        session.entries.sort(key=lambda entry: entry.position)
        session.superseded += context.stand_in_keys(session.id, session.entries)
        yield session
        yield from conversation.links()
        for subagent in filter(None, self._subagents.values()):
            yield from subagent.records()

    def _take(self, event: CliEvent, time: float | None, place: Place) -> None:
        conversation, payload = self._conversation, event.payload
        conversation.reach(time, place)
        if self._agent:  # its own log and its parent's give one event two times
            conversation.moment = None
        match event.type:
            case "TurnBegin":
                self._begin_turn(text_of(payload.user_input))
            case "SteerInput":
                conversation.prompt(text_of(payload.user_input))
            case "StepBegin":
                self._is_in_command = False
            case "ContentPart" if self._is_in_command:
                conversation.say("context", payload.text)
            case "ContentPart":
                conversation.part(payload)
            case "ToolCall":
                function = payload.function or Function()
                self._latest_call = conversation.call(payload.id, function.name, None)
                self._arguments = ""
                self._extend_arguments(function.arguments)
            case "ToolCallPart":
                self._extend_arguments(payload.arguments_part)
            case "ToolResult":
                self._result(payload.tool_call_id, payload.return_value or CliResult())
            case "StatusUpdate":
                conversation.count(payload.token_usage)
            case "SubagentEvent":
                self._pass_on(payload, time, place)
            case "CompactionEnd":
                self._compactions.append((conversation.turn, time, place))
            case "StepRetry":
                conversation.say("error", payload.error_type)
            case "Notification" | "PlanDisplay" | "BtwBegin" | "BtwEnd":
                texts = [payload.title, payload.body, payload.content, payload.question]
                conversation.say("context", block_text([*texts, payload.response]))
            case other if other not in shapes.IGNORED_CLI_TYPES:
                self._log.unknown_types[other] += 1

    def _begin_turn(self, prompt: str) -> None:
        conversation = self._conversation
        self._is_in_command = prompt.startswith("/")
        self._briefs[prompt] += 1
        when = (self._agent, self._briefs[prompt]) if self._agent else conversation.moment
        conversation.turn = inference.digest(when, prompt)
        conversation.prompt(prompt)

    def _extend_arguments(self, more: str | None) -> None:
        """Add to the arguments of the latest call, which may come in pieces."""
        if call := self._latest_call:
            self._arguments += more or ""
            call.input = jsonl.loads_or_text(self._arguments or "{}")
            if call.output is None:  # text that is cut short may be longer than the whole, parsed
                is_cut = isinstance(call.input, str)
                call.grade = Completeness.STAND_IN if is_cut else Completeness.UNFINISHED
            tools.describe(call, self._conversation.session.cwd)

    def _result(self, call_id: str | None, result: CliResult) -> None:
        output, message = text_of(result.output), result.message or ""
        # The message of a call that went well only sums up its output.
        if result.is_error or not output or "truncated" in message:
            output = "\n".join(filter(None, [output.rstrip("\n"), message]))
        self._conversation.result(call_id, output, result.is_error, result.display)

    def _pass_on(self, payload: CliPayload, time: float | None, place: Place) -> None:
        """Give a subagent its event, unless it has a log of its own."""
        call_id = payload.parent_tool_call_id or payload.task_tool_call_id
        call = self._conversation.calls.get(call_id or "")
        agent = payload.agent_id or (call.key if call else f"{self._conversation.turn}:{call_id}")
        if agent not in self._subagents:
            self._conversation.started(agent, call_id)
            self._subagents[agent] = (
                None
                if self._layout.has_own_log(agent)
                else _Stream(self._layout, self._log, agent, payload.subagent_type)
            )
        if payload.event and (subagent := self._subagents[agent]):
            subagent._take(payload.event, time, place)

    def _add_summaries(self) -> None:
        """Put each summary where its compaction ended. The log itself does not hold them."""
        summaries = self._layout.summaries() if self._agent == self._layout.agent else []
        pairs = zip(reversed(self._compactions), reversed(summaries), strict=False)
        for (turn, time, place), summary in pairs:
            key = f"{turn}:summary:{inference.digest(summary)}"
            message = Message(key=key, kind="summary", role="system", text=summary)
            message.timestamp = times.timestamp(time)
            message.position, message.line = place.position, place.line
            self._conversation.entries[key] = message
