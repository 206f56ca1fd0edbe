"""Turns a thread's response items and events into entries and usage.

Items have no ids that last, so an entry's key is its content within its turn. That stays the same
in a fork's copy and after `codex migrate-rollouts`.
"""

import zlib
from collections import Counter
from dataclasses import dataclass

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import (
    SessionBuilder,
    argument,
    block_text,
    feedback_on,
    with_images,
)
from sessionette_ingest.readers.codex import limits, prompts, tools
from sessionette_ingest.readers.codex.outcomes import Outcomes
from sessionette_ingest.readers.codex.shapes import Event, Item, UsageRecord
from sessionette_ingest.readers.codex.usage import Meter
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Kind, Message, Role, Session, ToolCall, Usage

_CALL_TYPES = ("function_call", "custom_tool_call", "local_shell_call", "tool_search_call")
_HOSTED_CALL_TYPES = ("web_search_call", "image_generation_call")
_OUTPUT_TYPES = ("function_call_output", "custom_tool_call_output", "tool_search_output")


@dataclass(eq=False)
class _Prompt:
    """A prompt's row, with the text that its twin is recognised by."""

    message: Message
    logged: str
    images: int


class Thread(SessionBuilder):
    """One Codex thread, built up from its items and events."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.lineage = session.id  # the oldest thread whose history this file holds
        self.branch: str | None = None
        self.model: str | None = None
        self.tier: str | None = None
        self.cwd = session.cwd
        self.inherited = False
        self.timestamp: str | None = None
        self.place = Place(None, 0)
        self.spawned: dict[str, str] = {}  # the id of the call that started each subagent
        self._meter = Meter()
        self._outcomes = Outcomes(self._add_step)
        self._turn_id: str | None = None
        self._scope: str | None = None
        self._seen: Counter[str] = Counter()
        self._turn_start: int | None = None
        self._live_prompts: list[int] = []  # where each turn that can be rolled back starts
        # A prompt is both an item and an event, in either order. These await their twin.
        self._lone_items: list[_Prompt] = []
        self._lone_events: list[_Prompt] = []
        self._prompts: list[_Prompt] = []
        self._review_requests: set[str] | None = None  # None outside a review
        self._repeats: list[str] = []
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

    def take_prompt_event(self, event: Event) -> None:
        self._has_prompt_events = True
        text, images = prompts.of_event(event)
        request, _ = prompts.split_ide_context(text)
        self._prompt(request, images, twins=self._lone_items, lone=self._lone_events)

    def take_tool_event(self, event: Event) -> None:
        call_id = event.call_id or event.id or ""
        if call_id in self.calls or call_id.startswith("exec-"):
            self._outcomes.take_event(self.calls.get(call_id), event)

    def take_error(self, text: str) -> None:
        """Add a failure. An `error` event and the end of its turn can both state the same one."""
        body = jsonl.loads_or_text(text)
        stated = argument(body.get("error"), "message") if isinstance(body, dict) else None
        text = stated or argument(body, "message", "detail") or text
        self._fit_in(
            f"{self._scope or self.lineage}:error:{_checksum(text)}", "error", "system", text
        )

    def set_reviewing(self, is_reviewing: bool) -> None:
        """Enter or leave a review, whose request the reviewer's thread can log here again."""
        self._review_requests = set() if is_reviewing else None

    def take_token_count(self, event: Event) -> None:
        if event.info:
            self._meter.count(self._request("tokens", self.model), event.info)
        if event.rate_limits:
            self._meter.note_limits(limits.read(event.rate_limits, self.timestamp))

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
        for prompt in self._prompts:
            prompt.message.text = with_images(prompt.message.text, prompt.images)
        for prompt in self._lone_items:
            if self._has_prompt_events and not prompt.message.inherited:
                prompt.message.kind = "context"  # injected, in some form that we do not know
        for key in self._repeats:
            self.supersede(key)
        self._outcomes.finish()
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
            tier=self.tier,
            timestamp=self.timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )

    def _message(self, key: str, kind: Kind, role: Role, text: str) -> Message:
        return Message(
            key=key,
            kind=kind,
            role=role,
            text=text,
            model=self.model if role == "assistant" else None,
            timestamp=self.timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )

    def _add_message(self, kind: Kind, role: Role, text: str) -> Message | None:
        if not text.strip():
            return None
        key = self._key(f"{role}:{_checksum(text)}")
        return self.add(self._message(key, kind, role, text), self.place)

    def _fit_in(self, key: str, kind: Kind, role: Role, text: str) -> None:
        if text:
            self.fit_in(self._message(key, kind, role, text), self.place)

    def _add_step(self, call: ToolCall) -> None:
        call.timestamp, call.branch, call.inherited = self.timestamp, self.branch, self.inherited
        self.fit_in(call, self.place)

    def _user_item(self, item: Item) -> None:
        typed, injected = prompts.split_item(item)
        self.cwd = self.cwd or prompts.stated_cwd(injected)
        self.session.cwd = self.session.cwd or self.cwd
        self._add_message("context", "user", injected)
        # Older versions hand the model the image that it asked to view as a message of the user's.
        last = next(reversed(self.entries.values()), None)
        was_asked_for = not typed and isinstance(last, ToolCall) and last.tool == "view_image"
        images = 0 if was_asked_for else prompts.count_images(item.content)
        self._prompt(typed, images, twins=self._lone_events, lone=self._lone_items)

    def _prompt(self, text: str, images: int, twins: list[_Prompt], lone: list[_Prompt]) -> None:
        """Add a prompt, unless its twin (the same prompt as an item or event) came first."""
        # Several can come at once. Of those from before the model spoke, only the last is awaited.
        recent = [twin for twin in twins if twin.message.position > self._model_position]
        awaited = (twin for twin in recent or twins[-1:] if text or (images and twin in recent))
        if twin := next((twin for twin in awaited if twin.logged.split() == text.split()), None):
            twins.remove(twin)
            twin.images = max(twin.images, images)
        elif (text or images) and (message := self._add_prompt(text)):
            lone.append(_Prompt(message, text, images))
            self._prompts.append(lone[-1])
            start = self._turn_start if self._turn_id else None
            if (text or start) and (start is None or start not in self._live_prompts[-1:]):
                self._live_prompts.append(start or message.position)

    def _add_prompt(self, text: str) -> Message | None:
        delegated = self.session.relation == "subagent" and not self.inherited
        kind: Kind = "task" if delegated else "prompt"
        if not text:
            return self.fit_in(self._message(self._key("image"), kind, "user", ""), self.place)
        if self._turn_id is None:
            self._begin_unnamed_turn(text)
        message = self._add_message(kind, "user", text)
        if message is None:
            return None
        request, preamble = prompts.split_preamble(text)
        if self._review_requests is not None:
            if text in self._review_requests:
                self._repeats.append(message.key)
            self._review_requests.add(text)
        if request:
            message.text = request
            self._fit_in(f"{message.key}:preamble", "context", "user", preamble)
        elif prompts.is_wrapper(text):
            message.kind = "context"
        return message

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
        self._outcomes.begin(call, self.cwd)
        if item.type in _HOSTED_CALL_TYPES:  # the server ran it, and no output follows
            call.status, call.grade = (
                "error" if item.status == "failed" else "ok",
                Completeness.WHOLE,
            )

    def _output(self, item: Item) -> None:
        call = self.calls.get(item.call_id or "")
        if call is None:
            self._add_message("context", "user", block_text(item.output))
            return
        self._outcomes.take_output(call, item.output, self.timestamp)
        if call.tool == "request_user_input" and (said := tools.answers(call.output or "")):
            self.fit_in(feedback_on(call, said, self.timestamp), self.place)
        elif call.tool == "spawn_agent" and (child := tools.spawned_thread(call.output or "")):
            self.spawned[child] = item.call_id or ""


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}.{len(text)}"
