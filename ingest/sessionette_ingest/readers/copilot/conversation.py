"""Turns the events of one agent, the main one or a subagent, into entries and usage."""

import re

from msgspec import Struct, field

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import (
    E,
    SessionBuilder,
    argument,
    block_text,
    feedback_on,
    with_images,
)
from sessionette_ingest.readers.copilot import tools
from sessionette_ingest.readers.copilot.shapes import Data, Notification, ToolRequest
from sessionette_ingest.readers.copilot.usage import Ledger, model_name
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall, Usage

_CLOCK = re.compile(r"<current_datetime>[^<]*</current_datetime>")
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")


class Moment(Struct):
    """The key, time and place of the event being read. All the agents of a log share one."""

    key: str = ""
    place: Place = field(default_factory=lambda: Place(None, 0))
    timestamp: str | None = None
    cwd: str | None = None
    branch: str | None = None
    inherited: bool = False


class Conversation(SessionBuilder):
    """One agent's session, with a method for each kind of event."""

    def __init__(self, session: Session, now: Moment, ledger: Ledger) -> None:
        super().__init__(session)
        self.model: str | None = None
        self._now = now
        self._ledger = ledger
        self._thought: str | None = None
        self._shells = tools.Shells()
        self._uncounted: Usage | None = None  # this turn's last reply, if it has no usage record

    def use_model(self, name: str | None) -> None:
        self.model = model_name(name) if name else self.model

    def user_message(self, data: Data) -> None:
        kind: Kind = "prompt"
        self._uncounted = None
        source, text = data.source or "user", data.content or ""
        if self.session.relation == "subagent" and not source.startswith("skill"):
            kind = "task"
        elif source != "user" or data.is_autopilot_continuation:
            kind = "context"
        attachments = data.attachments if isinstance(data.attachments, list) else []
        images = sum(map(_is_image, attachments))
        if text.strip():
            self._add_message("text", kind, "user", with_images(text, images))
        else:
            self._fit_message("images", kind, "user", with_images("", images))
        if text in (sent := data.transformed_content or ""):
            self._add_message(
                "injected", "context", "user", _CLOCK.sub("", sent.replace(text, "", 1))
            )
        selections = filter(None, (argument(attachment, "text") for attachment in attachments))
        unsent = "\n\n".join(selection for selection in selections if selection not in sent)
        self._fit_message("attached", "context", "user", unsent)

    def notice(self, data: Data) -> None:
        self._add_message("text", "context", "system", data.content or data.message)
        if isinstance(data.kind, Notification):
            self._shells.end(data.kind.shell_id, data.kind.exit_code)

    def error(self, data: Data) -> None:
        self._add_message("text", "error", "system", data.content or data.message)

    def usage_record(self, data: Data) -> None:
        # A compaction's tokens are in its own event.
        if (tokens := data.usage) and tokens.initiator != "compaction":
            if (early := self._uncounted) and self._ledger.withdraw(early):
                self.session.usage.remove(early)  # it was written just before its record
                self.supersede(early.key)
            request = self.request(model_name(tokens.model) if tokens.model else self.model)
            self._ledger.stated(request, tokens)
            self._ledger.logs_requests = True
            self.session.usage.append(request)

    def reasoning(self, data: Data) -> None:
        self._think(data.content)

    def assistant_message(self, data: Data) -> None:
        self.use_model(data.model)
        self._think(data.reasoning_text)
        self._add_message("text", "reply", "assistant", data.content)
        for number, request in enumerate(data.tool_requests or ()):
            self._call(f"call:{number}", request.name, request)
        request_usage = self.request(self.model)
        if self._ledger.logs_requests:
            self.supersede(request_usage.key)
        else:
            self._ledger.reply(request_usage, data.output_tokens)
            self.session.usage.append(request_usage)
            self._uncounted = request_usage

    def call_started(self, data: Data) -> None:
        """Record when a call began to run, and add the call if no message announced it."""
        call = self.calls.get(data.tool_call_id or "")
        if call is None or call.output is not None:
            call = self._call("call", data.tool_name, data)
        call.timestamp = self._now.timestamp
        if data.mcp_server_name:
            call.category = "mcp"

    def result(self, data: Data) -> None:
        if call := self.calls.get(data.tool_call_id or ""):
            tools.finish(call, data, self._now.timestamp)
            if call.category == "shell":
                self._shells.follow(call)
            if said := tools.feedback(call):
                self.fit_in(feedback_on(call, said, self._now.timestamp), self._now.place)
        else:
            self._add_message("text", "context", "user", block_text(data.result))

    def compaction(self, data: Data) -> None:
        if data.success is False:
            return
        self._add_message("text", "summary", "system", data.summary_content)
        request, tokens = None, data.compaction_tokens_used
        if tokens:
            request = self.request(model_name(tokens.model) if tokens.model else self.model)
            self.session.usage.append(request)
        self._ledger.compaction(request, tokens)

    def shutdown(self, data: Data) -> None:
        metrics = {model_name(name): stated for name, stated in (data.model_metrics or {}).items()}
        current = model_name(data.current_model or next(iter(metrics), ""))
        spare = {model: self.request(model, f"totals:{model}") for model in metrics}
        used = self._ledger.shutdown(metrics, current, spare)
        self.session.usage += used
        if self._ledger.logs_requests:
            self.session.superseded += (r.key for r in spare.values() if r not in used)

    def request(self, model: str | None, name: str = "request") -> Usage:
        """Return an empty usage record for the current event."""
        now = self._now
        return Usage(
            key=f"{now.key}:{name}",
            model=model,
            timestamp=now.timestamp,
            branch=now.branch,
            inherited=now.inherited,
        )

    def finish(self) -> Session:
        self.session.usage = [
            u
            for u in self.session.usage
            if u.input_tokens or u.output_tokens or u.cache_read_tokens or u.cache_write_tokens
        ]
        super().finish()
        self.set_aside_unplaced(self._now.place.position)
        return self.session

    def _think(self, text: str | None) -> None:
        """Add thinking, unless it repeats the last.

        Some releases write it both in the message and as an event of its own.
        """
        if text and text != self._thought:
            self._thought = text
            self._add_message("thinking", "thinking", "assistant", text)

    def _add_message(self, name: str, kind: Kind, role: Role, text: str | None) -> None:
        if text and text.strip():
            model = self.model if role == "assistant" else None
            key = f"{self._now.key}:{name}"
            self._add(Message(key=key, kind=kind, role=role, text=text, model=model))

    def _fit_message(self, name: str, kind: Kind, role: Role, text: str) -> None:
        if text.strip():
            message = Message(key=f"{self._now.key}:{name}", kind=kind, role=role, text=text)
            self.fit_in(self._stamp(message), self._now.place)

    def _call(self, name: str, tool: str | None, request: ToolRequest) -> ToolCall:
        arguments = request.arguments
        call = ToolCall(
            key=f"{self._now.key}:{name}",
            call_id=request.tool_call_id,
            tool=tool or "unknown",
            input=jsonl.loads_or_text(arguments) if isinstance(arguments, str) else arguments,
        )
        tools.describe(call, request.mcp_server_name, self._now.cwd)
        return self._add(call)

    def _add(self, entry: E) -> E:
        return self.add(self._stamp(entry), self._now.place)

    def _stamp(self, entry: E) -> E:
        now = self._now
        entry.timestamp, entry.branch, entry.inherited = now.timestamp, now.branch, now.inherited
        return entry


def _is_image(attachment: object) -> bool:
    path, mime = argument(attachment, "path") or "", argument(attachment, "mimeType") or ""
    return mime.startswith("image/") or path.lower().endswith(_IMAGE_SUFFIXES)
