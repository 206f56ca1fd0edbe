"""Turns the chain records of one session or subagent run into entries and usage."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers.building import SessionBuilder, block_text
from sessionette_ingest.readers.claude import prompts, tools
from sessionette_ingest.readers.claude.queue import Queue
from sessionette_ingest.readers.claude.shapes import (
    AgentResult,
    Attachment,
    Block,
    Body,
    Line,
    Progress,
    Tokens,
)
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Kind, Message, Role, Session, ToolCall, Usage

_SYNTHETIC_MODEL = "<synthetic>"
_FILLERS = ("", "(no content)", "No response requested.")
_SYSTEM_TEXTS = (None, "informational", "away_summary")
# An id is unique only if it ends in something random: a long mix of letters and digits, or a UUID.
# Some providers just count or tell the time: `call_0`, `functions.Bash:3`, `msg_20260301100000`.
_ENDS_IN_UUID = re.compile(r"(?:.*[_-])?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")
_SHORTEST_RANDOM = 16
_attachment = msgspec.json.Decoder(Attachment).decode
_agent_result = msgspec.json.Decoder(AgentResult | str | list[msgspec.Raw] | None).decode
_progress = msgspec.json.Decoder(Progress).decode


class Conversation(SessionBuilder):
    """One session or subagent run, built up a record at a time."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.branch: str | None = None
        self.inherited = False
        self.last_prompt: str | None = None  # the uuid of its record
        self.agent_calls: dict[str, ToolCall] = {}  # by the id of the agent that each started
        self._requests: dict[str, Usage] = {}
        self._queue = Queue()
        self._response_texts: dict[tuple[str, Kind], list[str]] = {}
        # By an original's uuid: the uuids of the copies between it and this file's copy.
        self._uuids_between: dict[str, list[str]] = {}
        # About the record that is being read:
        self._uuid = ""
        self._timestamp: str | None = None
        self._place = Place(None, 0)
        self._pieces = 0

    def take(self, line: Line, place: Place, former_uuids: Sequence[str] = ()) -> None:
        """Add a record's entries. A copied record is keyed by the oldest of its `former_uuids`."""
        self._uuid = line.uuid or f"{self.session.id}:{line.timestamp or place.position}"
        if former_uuids:
            *between, self._uuid = former_uuids
            self._uuids_between[self._uuid] = between
        self._timestamp = times.timestamp(line.timestamp)
        self._place = place
        self._pieces = 0
        if line.type == "assistant":
            self._assistant(line)
        elif line.type == "user":
            self._user(line)
        elif line.type == "system":
            self._system(line)
        elif line.type == "attachment":
            self._attachment(_attachment(line.attachment))
        elif line.type == "queue-operation":
            self._queue_operation(line)
        elif line.type == "pr-link" and line.pr_url:
            self._uuid = f"{self.session.id}:{line.pr_url}"
            self._add_message("context", "system", f"Linked to pull request {line.pr_url}")

    def take_progress(self, line: Line) -> None:
        """Count a subagent's request on behalf of its own file, which may be missing."""
        copy = _progress(line.data).message
        if isinstance(copy, Line) and copy.type == "assistant" and isinstance(copy.message, Body):
            self._timestamp = times.timestamp(copy.timestamp or line.timestamp)
            if _is_unique_id(copy.message.id):
                self._count(copy.message, stand_in=True)

    def finish(self) -> Session:
        self.session.usage = list(self._requests.values())
        if self._uuids_between:
            self.session.superseded += self._provisional_keys()
        return super().finish()

    def _provisional_keys(self) -> Iterator[str]:
        """Yield the keys that copied rows got if they were read before an ancestor's file came."""
        for key in (*self.entries, *(request.key for request in self.session.usage)):
            for part in key.split(":"):
                yield from (key.replace(part, uuid) for uuid in self._uuids_between.get(part, ()))

    def _add_message(
        self, kind: Kind, role: Role, text: str, response: Body | None = None
    ) -> Message:
        self._pieces += 1
        key = f"{self._uuid}:{self._pieces}"
        if response and response.id and _is_unique_id(response.id):
            # A copy can get a new uuid, but it keeps the response's id.
            texts = self._response_texts.setdefault((response.id, kind), [])
            if text not in texts:
                texts.append(text)
            key = f"{response.id}:{kind}:{texts.index(text)}"
        message = Message(
            key=key,
            kind=kind,
            role=role,
            text=text,
            model=response.model if response else None,
            timestamp=self._timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )
        return self.add(message, self._place)

    def _assistant(self, line: Line) -> None:
        self._queue.model_speaks()
        body = line.message if isinstance(line.message, Body) else Body(content=line.message)
        for block in _blocks(body.content):
            if block.type == "text" and block.text and block.text.strip() not in _FILLERS:
                if body.model == _SYNTHETIC_MODEL:
                    self._add_message("context", "system", block.text)
                else:
                    self._add_message("reply", "assistant", block.text, body)
            elif block.type == "thinking" and block.thinking and block.thinking.strip():
                self._add_message("thinking", "assistant", block.thinking, body)
            elif block.type in ("tool_use", "server_tool_use", "mcp_tool_use"):
                self._call(block.id, block.name, block.input, line.cwd)
            elif block.tool_use_id:
                self._result(block, line)
        self._count(body)

    def _call(self, call_id: str | None, tool: str | None, input: Any, cwd: str | None) -> None:
        call = ToolCall(
            key=f"call:{call_id}" if _is_unique_id(call_id) else f"call:{self._uuid}:{call_id}",
            call_id=call_id,
            tool=tool or "unknown",
            input=input,
            timestamp=self._timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )
        tools.describe(call, cwd or self.session.cwd)
        self.add(call, self._place)

    def _result(self, block: Block, line: Line) -> None:
        if call := self.calls.get(block.tool_use_id or ""):
            tools.finish(call, block, line, self._timestamp)
            if call.category == "agent":
                result = _agent_result(line.tool_use_result)
                if isinstance(result, AgentResult) and result.agent_id:
                    # The first call starts the agent. A later one only resumes it.
                    self.agent_calls.setdefault(result.agent_id, call)
        elif text := block_text(block.content):
            self._add_message("context", "user", text)  # its call is lost, but it stays searchable

    def _count(self, body: Body, stand_in: bool = False) -> None:
        if body.usage is None or body.model == _SYNTHETIC_MODEL:
            return
        key = body.id or self._uuid
        if body.id and not _is_unique_id(body.id):
            key = f"{self.last_prompt or self.session.id}:{key}"
        self._request(key, body.model, body.usage, stand_in)
        for number, iteration in enumerate(body.usage.iterations or ()):
            if iteration.type == "advisor_message":  # another model, outside the totals
                self._request(f"{key}:{number}", iteration.model, iteration, stand_in)

    def _request(self, key: str, model: str | None, tokens: Tokens, stand_in: bool) -> None:
        """Record a request's usage.

        Each line of a response repeats its usage, and the line with the most output counts.
        """
        known = self._requests.get(key)
        grade = Completeness.STAND_IN if stand_in else Completeness.WHOLE
        if known and (known.grade, known.output_tokens) >= (grade, tokens.output_tokens or 0):
            return
        one_hour = tokens.cache_creation and tokens.cache_creation.ephemeral_1h_input_tokens
        self._requests[key] = Usage(
            key=f"request:{key}",
            model=model,
            timestamp=known.timestamp if known else self._timestamp,
            branch=self.branch,
            grade=grade,
            inherited=self.inherited or stand_in,
            input_tokens=tokens.input_tokens or 0,
            output_tokens=tokens.output_tokens or 0,
            cache_read_tokens=tokens.cache_read_input_tokens or 0,
            cache_write_tokens=tokens.cache_creation_input_tokens or 0,
            cache_write_1h_tokens=one_hour or 0,
        )

    def _user(self, line: Line) -> None:
        content = line.message.content if isinstance(line.message, Body) else line.message
        texts = []
        for block in _blocks(content):
            if block.type == "tool_result":
                self._result(block, line)
            elif block.text and block.text.strip():
                texts.append(block.text)
        if not texts:
            return
        if line.is_compact_summary or prompts.is_summary(texts[0]):
            self._add_message("summary", "user", "\n".join(texts))
        elif line.plan_content:
            self._add_message("task", "user", "\n".join(texts))
        else:
            machine = prompts.is_machine(line.origin) or line.prompt_source == "system"
            if self._user_text(texts, injected=bool(line.is_meta or machine)):
                self.last_prompt = self._uuid
                self._queue.begin_turn()

    def _user_text(self, texts: list[str], injected: bool = False) -> bool:
        """Add the text of a user's turn, and return whether any of it was typed."""
        typed, context = _typed_and_injected(texts)
        if injected:
            typed, context = "", "\n".join(texts)
        if context:
            self._add_message("context", "user", context)
        if typed:
            self._add_message(
                "task" if self.session.relation == "subagent" else "prompt", "user", typed
            )
        for stand_in in self._queue.delivered_by(typed or context):
            self.supersede(stand_in.key)
        return bool(typed)

    def _system(self, line: Line) -> None:
        text = block_text(line.content)
        if text and line.subtype == "local_command":
            self._user_text([text], injected=not text.lstrip().startswith(("<command-", "/")))
        elif text and line.subtype in _SYSTEM_TEXTS and not text.startswith("Running \x1b"):
            self._add_message("context", "system", text)

    def _attachment(self, attachment: Attachment) -> None:
        if attachment.type == "queued_command":
            machine = attachment.is_meta or prompts.is_machine(attachment.origin)
            injected = bool(machine or attachment.command_mode not in (None, "prompt"))
            self._queue.dequeue()
            self._user_text(list(_texts(attachment.prompt)), injected)
        elif attachment.type == "hook_additional_context":
            self._add_message("context", "system", block_text(attachment.content))

    def _queue_operation(self, line: Line) -> None:
        """Apply a change to the queue of prompts.

        A queued prompt stands in for its real record, which some versions never write.
        """
        typed, injected = _typed_and_injected(list(_texts(line.content)))
        if line.operation == "enqueue" and typed:
            self._uuid = f"queued:{self._timestamp or self.session.id}:{typed}"
            message = self._add_message("prompt", "user", typed)
            message.grade = Completeness.STAND_IN
            self._queue.add(message)
        elif line.operation == "dequeue":
            self._queue.dequeue()
        elif line.operation == "remove":
            self._queue.remove(typed or injected)


def _is_unique_id(name: str | None) -> bool:
    """Tell whether an id ends in something random, and so is unique across sessions."""
    end = (name or "").rpartition("_")[2].rpartition("-")[2]
    if len(end) < _SHORTEST_RANDOM:
        return bool(name and _ENDS_IN_UUID.fullmatch(name))
    return end.isascii() and end.isalnum() and not (end.isalpha() or end.isdigit())


def _blocks(content: str | list[Block] | None) -> list[Block]:
    return [Block(type="text", text=content)] if isinstance(content, str) else content or []


def _texts(content: Any) -> Iterator[str]:
    return filter(None, map(block_text, content if isinstance(content, list) else [content]))


def _typed_and_injected(texts: list[str]) -> tuple[str, str]:
    pieces = [piece for text in texts for piece in prompts.split(text)]
    return (
        "\n".join(text for typed, text in pieces if typed),
        "\n".join(text for typed, text in pieces if not typed),
    )
