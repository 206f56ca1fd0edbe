"""Turns the chain records of one session or subagent run into entries and usage."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers.building import block_text
from sessionette_ingest.readers.claude import errors, feedback, ids, listings, media, tools
from sessionette_ingest.readers.claude.builder import Builder
from sessionette_ingest.readers.claude.shapes import (
    AgentResult,
    Attachment,
    Block,
    Body,
    Line,
    Progress,
    blocks_of,
)
from sessionette_ingest.readers.claude.user_turns import UserTurns
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Message, Session, ToolCall

_SYNTHETIC_MODEL = "<synthetic>"
_FILLERS = ("", "(no content)", "No response requested.")
_SYSTEM_TEXTS = (None, "informational", "away_summary")
_attachment = msgspec.json.Decoder(Attachment).decode
_agent_result = msgspec.json.Decoder(AgentResult | str | list[msgspec.Raw] | None).decode
_progress = msgspec.json.Decoder(Progress).decode


class _EarlyResult(NamedTuple):
    """A result whose call has not been read, and the message that keeps its text meanwhile."""

    block: Block
    line: Line
    stand_in: Message | None


class Conversation(Builder):
    """One session or subagent run, built up a record at a time."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.turns = UserTurns(self)
        self.agent_calls: dict[str, ToolCall] = {}  # by the id of the agent that each started
        self._early_results: dict[str | None, _EarlyResult] = {}  # by call id

    def take(self, line: Line, place: Place, former_uuids: Sequence[str] = ()) -> None:
        """Add a record's entries. A copied record is keyed by the oldest of its `former_uuids`."""
        self.begin_record(line, place, former_uuids)
        if line.type == "assistant":
            self._assistant(line)
        elif line.type == "user":
            self._user(line)
        elif line.type == "system":
            self._system(line)
        elif line.type == "attachment":
            self._attachment(_attachment(line.attachment))
        elif line.type == "queue-operation":
            self.turns.take_queue_operation(line)
        elif line.type == "pr-link" and line.pr_url:
            self.uuid = f"{self.session.id}:{line.pr_url}"
            self.add_message("context", "system", f"Linked to pull request {line.pr_url}")

    def take_progress(self, line: Line) -> None:
        """Count a subagent's request on behalf of its own file, which may be missing."""
        copy = _progress(line.data).message
        if isinstance(copy, Line) and copy.type == "assistant" and isinstance(copy.message, Body):
            self.timestamp = times.timestamp(copy.timestamp or line.timestamp)
            if ids.is_unique(copy.message.id) and copy.message.model != _SYNTHETIC_MODEL:
                self.count(copy.message, stand_in=True)

    def _assistant(self, line: Line) -> None:
        body = line.message if isinstance(line.message, Body) else Body(content=line.message)
        blocks = blocks_of(body.content)
        is_synthetic = body.model == _SYNTHETIC_MODEL
        ends_in_text = not blocks or blocks[-1].type == "text"
        self.turns.model_speaks(ends_in_text and body.stop_reason != "tool_use", is_synthetic)
        for block in blocks:
            if block.type == "text" and block.text and block.text.strip() not in _FILLERS:
                if is_synthetic:
                    failed = line.is_api_error_message or block.text.startswith("API Error")
                    self.add_message("error" if failed else "context", "system", block.text)
                else:
                    self.add_message("reply", "assistant", block.text, body)
            elif block.type == "thinking" and block.thinking and block.thinking.strip():
                self.add_message("thinking", "assistant", block.thinking, body)
            elif block.type in ("tool_use", "server_tool_use", "mcp_tool_use"):
                self._call(block, line)
            elif block.tool_use_id:
                self._result(block, line)
        if not is_synthetic:
            self.count(body)

    def _call(self, block: Block, line: Line) -> None:
        is_unique = ids.is_unique(block.id)
        call = ToolCall(
            key=f"call:{block.id}" if is_unique else f"call:{self.uuid}:{block.id}",
            call_id=block.id,
            tool=block.name or "unknown",
            input=block.input,
            timestamp=self.timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )
        tools.describe(call, line.cwd or self.session.cwd)
        call = self.add(call, self.place)
        early = self._early_results.pop(block.id, None)
        if early and (is_unique or early.line.parent_uuid == line.uuid):
            if early.stand_in:
                self.supersede(early.stand_in.key)
            self._finish_call(call, early.block, early.line)

    def _result(self, block: Block, line: Line) -> None:
        if call := self.calls.get(block.tool_use_id or ""):
            self._finish_call(call, block, line)
        else:
            # Its call may yet follow. If that is lost, the text stays searchable.
            text = block_text(block.content)
            stand_in = self.add_message("context", "user", text) if text else None
            self._early_results[block.tool_use_id] = _EarlyResult(block, line, stand_in)

    def _finish_call(self, call: ToolCall, block: Block, line: Line) -> None:
        tools.finish(call, block, line, times.timestamp(line.timestamp))
        if said := feedback.on_call(call, line.tool_use_result):
            self.fit_message(f"feedback:{call.call_id}", "feedback", "user", said)
        if call.category == "agent":
            result = _agent_result(line.tool_use_result)
            if isinstance(result, AgentResult) and result.agent_id:
                # The first call starts the agent. A later one only resumes it.
                self.agent_calls.setdefault(result.agent_id, call)

    def _user(self, line: Line) -> None:
        blocks = blocks_of(line.message.content if isinstance(line.message, Body) else line.message)
        others = [block for block in blocks if block.type != "tool_result"]
        if len(others) < len(blocks):
            for block in blocks:
                if block.type == "tool_result":
                    self._result(block, line)
            others = [block for block in others if block.text]  # an image here is the tool's
        if others:
            self.turns.take_record(line, others)

    def _system(self, line: Line) -> None:
        text = block_text(line.content)
        if text and line.subtype == "local_command":
            self.turns.take_local_command(text)
        elif text and line.subtype in _SYSTEM_TEXTS and not text.startswith("Running \x1b"):
            self.add_message("context", "system", text)
        elif line.subtype == "api_error" and line.retry_attempt in (None, 1):
            self.fit_message("error", "error", "system", errors.describe(line.error))

    def _attachment(self, attachment: Attachment) -> None:
        if attachment.type == "queued_command":
            self.turns.take_delivery(attachment)
        elif attachment.type == "hook_additional_context":
            self.add_message("context", "system", block_text(attachment.content))
        elif text := media.attached_file(attachment):
            self.fit_message("file", "context", "user", text)
        elif text := listings.text_of(attachment):
            self.fit_message("listing", "context", "system", text)
