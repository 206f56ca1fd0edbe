"""Turns a thread's response items and events into entries and usage.

Items have no ids that last, so an entry's key is its content within its turn. That stays the same
in a fork's copy and after `codex migrate-rollouts`.
"""

import zlib
from collections import Counter

from sessionette_ingest.readers.building import SessionBuilder, block_text
from sessionette_ingest.readers.codex import prompts, tools
from sessionette_ingest.readers.codex.processes import Processes
from sessionette_ingest.readers.codex.shapes import Event, Item, UsageRecord
from sessionette_ingest.readers.codex.usage import Meter
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Kind, Message, Role, Session, ToolCall, Usage

_CALL_TYPES = ("function_call", "custom_tool_call", "local_shell_call", "tool_search_call")
_HOSTED_CALL_TYPES = ("web_search_call", "image_generation_call")
_OUTPUT_TYPES = ("function_call_output", "custom_tool_call_output", "tool_search_output")


class Thread(SessionBuilder):
    """One Codex thread, built up from its items and events."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.lineage = session.id  # the oldest thread whose history this file holds
        self.branch: str | None = None
        self.model: str | None = None
        self.cwd = session.cwd
        self.inherited = False
        self.timestamp: str | None = None
        self.place = Place(None, 0)
        self._meter = Meter()
        self._processes = Processes()
        self._turn_id: str | None = None
        self._scope: str | None = None
        self._seen: Counter[str] = Counter()
        self._turn_start: int | None = None
        self._live_prompts: list[int] = []  # where each turn that can be rolled back starts
        # A prompt is both an item and an event, in either order. These await their twin.
        self._lone_items: list[Message] = []
        self._lone_events: list[Message] = []
        self._has_prompt_events = False
        self._model_position = 0  # of the last entry when the model last spoke

    def begin_turn(self, turn_id: str | None) -> None:
        """Start a turn. Without an id, its keys are derived from its prompt."""
        self._turn_id = self._scope = turn_id
        self._turn_start = self.place.position
        self._meter.begin_turn()

    def take_item(self, item: Item) -> bool:
        """Add a response item, and return whether its type is known."""
        if item.type == "message" and item.role == "user":
            self._user_item(item)
        elif item.type == "message" and item.role != "assistant":
            self._add_message("context", "system", block_text(item.content))
        elif item.type == "agent_message":
            text = block_text(item.content)
            briefing = self.session.relation == "subagent" and "NEW_TASK" in text[:40]
            self._add_message("task" if briefing else "context", "user", text)
        elif item.type in _OUTPUT_TYPES:
            self._output(item)
        else:
            return self._model_item(item)
        return True

    def take_prompt_event(self, text: str) -> None:
        self._has_prompt_events = True
        request, _ = prompts.split_ide_context(text)
        self._prompt(request, twins=self._lone_items, lone=self._lone_events)

    def take_tool_event(self, event: Event) -> None:
        call_id = event.call_id or event.id or ""
        if call := self.calls.get(call_id):
            tools.apply_event(call, event, nested=False)
        elif call_id.startswith("exec-"):
            programs = (call for call in reversed(self.calls.values()) if call.tool == "exec")
            if program := next(programs, None):
                tools.apply_event(program, event, nested=True)

    def take_token_count(self, event: Event) -> None:
        if event.info:
            self._meter.count(self._request("tokens", self.model), event.info)

    def take_usage_record(self, record: UsageRecord) -> None:
        if record.usage:
            name = record.response_id or f"record:{self.place.position}"
            self._meter.record(self._request(name, record.model or self.model), record.usage)

    def take_compaction(self, summary: str) -> None:
        """Add a compaction's summary.

        One that was made locally was first logged as a reply, so that reply becomes the summary.
        """
        last = next(reversed(self.entries.values()), None)
        if isinstance(last, Message) and last.kind == "reply" and summary.endswith(last.text):
            last.kind = "summary"
        else:
            self._add_message("summary", "system", summary or "Context compacted.")

    def roll_back(self, turns: int) -> None:
        """Mark the last `turns` turns as undone."""
        if turns and self._live_prompts:
            self.undo_from(self._live_prompts[-turns:][0])
            del self._live_prompts[-turns:]

    def finish(self) -> Session:
        for message in self._lone_items:
            if self._has_prompt_events and not message.inherited:
                message.kind = "context"  # injected, in some form that we do not know
        self.session.usage = list(self._meter.requests.values())
        self.session.superseded += self._meter.superseded
        return super().finish()

    def _key(self, name: str) -> str:
        key = f"{self._scope or self.lineage}:{name}"
        self._seen[key] += 1
        return f"{key}:{self._seen[key]}"

    def _request(self, name: str, model: str | None) -> Usage:
        return Usage(
            key=f"{self._scope or self.lineage}:{name}",
            model=model,
            timestamp=self.timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )

    def _add_message(self, kind: Kind, role: Role, text: str) -> Message | None:
        if not text.strip():
            return None
        message = Message(
            key=self._key(f"{role}:{_checksum(text)}"),
            kind=kind,
            role=role,
            text=text,
            model=self.model if role == "assistant" else None,
            timestamp=self.timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )
        return self.add(message, self.place)

    def _user_item(self, item: Item) -> None:
        typed, injected = prompts.split_item(item)
        self.cwd = self.cwd or prompts.stated_cwd(injected)
        self.session.cwd = self.session.cwd or self.cwd
        self._add_message("context", "user", injected)
        self._prompt(typed, twins=self._lone_events, lone=self._lone_items)

    def _prompt(self, text: str, twins: list[Message], lone: list[Message]) -> None:
        """Add a prompt, unless its twin (the same prompt as an item or event) came first."""
        # Several can come at once. Of those from before the model spoke, only the last is awaited.
        awaited = [twin for twin in twins if twin.position > self._model_position] or twins[-1:]
        if twin := next((twin for twin in awaited if twin.text.split() == text.split()), None):
            twins.remove(twin)
        elif text:
            if self._turn_id is None:
                self._begin_unnamed_turn(text)
            delegated = self.session.relation == "subagent" and not self.inherited
            if message := self._add_message("task" if delegated else "prompt", "user", text):
                lone.append(message)
                start = self._turn_start if self._turn_id else None
                if start is None or start not in self._live_prompts[-1:]:
                    self._live_prompts.append(start or message.position)

    def _begin_unnamed_turn(self, prompt: str) -> None:
        """Start a turn that has no id. It is keyed by its prompt and the reply that it follows."""
        live = (entry for entry in reversed(self.entries.values()) if not entry.undone)
        replies = (e.text for e in live if isinstance(e, Message) and e.kind == "reply")
        self._scope = f"{self.lineage}:{_checksum(next(replies, ''))}:{_checksum(prompt)}"
        self._meter.begin_turn()

    def _model_item(self, item: Item) -> bool:
        if item.type == "message":
            self._add_message("reply", "assistant", block_text(item.content))
        elif item.type == "reasoning":
            self._add_message("thinking", "assistant", block_text([item.summary, item.content]))
        elif item.type in _CALL_TYPES + _HOSTED_CALL_TYPES:
            self._call(item)
        else:
            return False
        self._meter.model_has_spoken = True
        self._model_position = self._position
        return True

    def _call(self, item: Item) -> None:
        call = ToolCall(
            key=self._key(f"call:{item.call_id}"),
            call_id=item.call_id or item.id,
            tool=item.name or str(item.type).removesuffix("_call"),
            timestamp=self.timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )
        tools.describe(call, item, self.cwd)
        self.add(call, self.place)
        if item.type in _HOSTED_CALL_TYPES:  # the server ran it, and no output follows
            call.status, call.grade = (
                "error" if item.status == "failed" else "ok",
                Completeness.WHOLE,
            )

    def _output(self, item: Item) -> None:
        call = self.calls.get(item.call_id or "")
        if call is None:
            self._add_message("context", "user", block_text(item.output))
        elif call.output is None:
            tools.finish(call, item.output, self.timestamp)
            self._processes.take(call, self.timestamp)
        elif (more := block_text(item.output)) and more != "aborted" and more not in call.output:
            call.output += f"\n{more}"


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}.{len(text)}"
