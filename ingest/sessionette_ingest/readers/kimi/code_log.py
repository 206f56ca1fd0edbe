"""Reads the log of one of Kimi Code's agents: what each record means."""

import html
import os
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sessionette_ingest import paths, times
from sessionette_ingest.readers import inference, jsonl, spills
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.kimi import KimiReader, context, shapes
from sessionette_ingest.readers.kimi.conversation import Conversation, subagent_id, text_of
from sessionette_ingest.readers.kimi.shapes import (
    CodeMessage,
    CodeRecord,
    CodeResult,
    CodeState,
    LoopEvent,
    Origin,
)
from sessionette_ingest.records import Annotation, Completeness, Record, Session, TitleRank

_SHELL_INPUT = re.compile(r"<bash-input>\n(.*)\n</bash-input>", re.DOTALL)
_SAVED_OUTPUT = re.compile(
    r"(?:\ATool output exceeded \d+ characters|^\[Per-line truncation occurred)"
    r"(?:.*\n){1,6}?output_path: (.+)",
    re.MULTILINE,
)
_FAILURE = re.compile(r"^Command (?:failed with exit code|killed).*", re.MULTILINE)


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session in a `wire.jsonl`, and its title."""
    agent_log = _AgentLog(path, log)
    jsonl.read(path, CodeRecord, agent_log.take, log)
    return agent_log.records()


def _session_id(name: str) -> str:
    """Return our id for a session. A migrated one keeps the id that it had in Kimi CLI."""
    return name.removeprefix("ses_") if inference.is_uuid(name.removeprefix("ses_")) else name


class _AgentLog:
    """One log being read."""

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._log = log
        self._folder = path.parent
        is_in_place = path.parent.parent.name == "agents"
        self._agent = path.parent.name if is_in_place else "main"
        root = path.parents[2] if is_in_place else path.parent
        self._state = jsonl.sidecar(root / "state.json", CodeState, log) or CodeState()
        is_named = is_in_place and root.name.startswith(("session_", "ses_"))
        self._conversation = self._begin(root.name if is_named else self._state.id)
        self._forked_at = self._state.forked_from and times.timestamp(self._state.created_at)
        self._models: dict[str | None, str | None] = {}  # by the alias in the person's settings
        self._turn_positions: list[int] = []
        self._has_begun = self._agent == "main"

    def take(self, record: CodeRecord, place: Place) -> None:
        conversation, session = self._conversation, self._conversation.session
        conversation.reach(record.time, place)
        conversation.inherited = bool(
            self._forked_at and (conversation.timestamp or "") < self._forked_at
        )
        match record.type:
            case "context.append_message":
                self._message(msgspec.convert(record.message, CodeMessage))
            case "context.append_loop_event" if record.event:
                self._loop_event(record.event)
            case "context.apply_compaction":
                summary = record.summary or record.context_summary
                content = summary.content if isinstance(summary, CodeMessage) else summary
                conversation.say("summary", text_of(content))
            case "context.undo":
                self._undo(record.count)
            case "turn.prompt":  # its text is in the message that follows
                self._has_begun = True
            case "llm.request":
                conversation.model = self._models[record.model_alias] = record.model
            case "usage.record":
                conversation.model = self._models.get(record.model) or record.model
                conversation.count(record.usage, conversation.model)
            case "config.update" | "profile.bind":
                stated = record.cwd or argument(record.environment_disclosure, "cwd")
                session.cwd = session.cwd or stated
                if alias := record.model_alias:
                    conversation.model = self._models.get(alias) or alias
                if session.relation == "subagent":
                    session.agent_type = record.profile_name or session.agent_type
            case "turn.ended" | "turn.step.retrying":
                conversation.say("error", argument(record.error, "message") or record.error_message)
            case "subagent.spawned":
                conversation.started(record.subagent_id, record.parent_tool_call_id)
            case other if other != "metadata":
                self._ignore(str(other))

    def records(self) -> Iterator[Record]:
        session, state = self._conversation.finish(), self._state
        original = argument(state.custom, "kimi_cli_session_id")
        if original or inference.is_uuid(self._conversation.root_id):
            session.part = 1  # what it adds comes after all that Kimi CLI logged
            migrated = [entry for entry in session.entries if not entry.timestamp]
            owner = original or self._conversation.root_id
            owner = owner if self._agent == "main" else subagent_id(owner, self._agent)
            context.make_stand_ins(owner, migrated)
            source = argument(state.custom, "kimi_cli_source_path")
            if migrated and source and not os.path.isfile(os.path.join(source, "wire.jsonl")):
                yield context.token_note(session.id)
        yield session
        yield from self._conversation.links()
        if state.title and self._agent == "main":
            # Any other title is the start of a prompt, or a placeholder.
            if state.is_custom_title or state.title_kind == "custom":
                yield Annotation(session.id, "title", state.title, rank=TitleRank.RENAMED)
            elif state.title_kind == "generated":
                yield Annotation(session.id, "title", state.title, rank=TitleRank.GENERATED)

    def _begin(self, name: str | None) -> Conversation:
        state = self._state
        root_id = _session_id(name) if name else inference.digest(self._log.head[:1])
        session = Session(id=root_id, cwd=state.cwd or state.work_dir)
        session.resume = KimiReader.resume_arguments(name) if name else []
        if self._agent != "main":
            agent = state.agents.get(self._agent) or shapes.Agent()
            parent = argument(agent.labels, "parentAgentId") or agent.parent_agent_id or "main"
            session.id, session.relation = subagent_id(root_id, self._agent), "subagent"
            session.parent_id = root_id if parent == "main" else subagent_id(root_id, parent)
        elif state.forked_from:
            session.parent_id, session.relation = _session_id(state.forked_from), "fork"
        return Conversation(session, root_id)

    def _message(self, message: CodeMessage) -> None:
        conversation, origin = self._conversation, message.origin or Origin()
        text = text_of(message.content)
        is_brief = origin.kind == "system_trigger" and origin.name == "subagent"
        if conversation.timestamp and not (self._has_begun or is_brief):
            return  # a subagent can open with a copy of its parent's messages
        if message.role != "user" or not conversation.timestamp:
            if origin.kind == "compaction_summary":
                conversation.say("summary", text)
            elif origin.kind == "hook_result":
                conversation.say("context", text)
            else:
                context.take(conversation, message, bool(message.is_error))
        elif typed := text if is_brief else _typed(origin, text):
            conversation.turn = inference.digest(self._agent, conversation.moment, message.id, text)
            if not origin.in_turn and origin.kind != "shell_command":
                self._turn_positions.append(conversation.place.position)
            conversation.prompt(typed)
            if origin.trigger:
                conversation.say("context", text)
        else:
            conversation.say("summary" if origin.kind == "compaction_summary" else "context", text)

    def _loop_event(self, event: LoopEvent) -> None:
        conversation = self._conversation
        if event.type == "content.part" and event.part:
            conversation.part(event.part)
        elif event.type == "tool.call":
            call = conversation.call(event.tool_call_id, event.name, event.args)
            call.workdir = argument(event.display, "cwd") if call.command else None
        elif event.type == "tool.result":
            self._result(event.tool_call_id or "", event.result or CodeResult())
        else:
            self._ignore(event.type)

    def _result(self, call_id: str, result: CodeResult) -> None:
        shown = text_of(result.output)
        saved = _SAVED_OUTPUT.search(shown)
        whole = self._saved_output(saved[1]) if saved else None
        if whole and result.is_error:  # how a command ended is only in the preview
            whole += "".join(_FAILURE.findall(shown)[-1:])
        output = "\n".join(filter(None, [whole or shown, result.note]))
        self._conversation.result(call_id, output, bool(result.is_error))
        if call := self._conversation.calls.get(call_id):
            call.duration_ms = result.duration_ms or call.duration_ms
            call.grade = Completeness.PREVIEW if saved and not whole else call.grade

    def _saved_output(self, stated: str) -> str | None:
        """Read an output from `tool-results/`, or from the folder of its command in `tasks/`."""
        above = paths.segments(stated)[-3:-1]
        is_task = above[:1] == ["tasks"] and re.fullmatch(r"[\w-]+", above[-1])
        folder = self._folder.joinpath(*above if is_task else ["tool-results"])
        return spills.read(stated, folder, self._log, self._folder)

    def _undo(self, turns: int) -> None:
        if turns and (undone := self._turn_positions[-turns:]):
            self._conversation.undo_from(undone[0])
            del self._turn_positions[-turns:]

    def _ignore(self, kind: str) -> None:
        family = kind.partition(".")[0]
        if kind not in shapes.IGNORED_CODE_TYPES and family not in shapes.IGNORED_CODE_FAMILIES:
            self._log.unknown_types[kind] += 1


def _typed(origin: Origin, text: str) -> str | None:
    """Return what the person typed to make a message, or None if they did not make it."""
    if origin.trigger == "user-slash" and origin.skill_name:
        return f"/skill:{origin.skill_name} {origin.skill_args or ''}".strip()
    if origin.trigger == "user-slash" and origin.command_name:
        return f"/{origin.plugin_id}:{origin.command_name} {origin.command_args or ''}".strip()
    if origin.kind == "shell_command" and (command := _SHELL_INPUT.fullmatch(text)):
        return f"!{html.unescape(command[1])}"
    return text if origin.kind == "user" else None
