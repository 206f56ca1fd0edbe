"""Turns a conversation's messages into entries."""

from typing import NamedTuple

from sessionette_ingest import times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import (
    E,
    SessionBuilder,
    argument,
    block_text,
    by_tool,
    finish_call,
)
from sessionette_ingest.readers.chatgpt import texts
from sessionette_ingest.readers.chatgpt.shapes import Chat, ChatMessage, Metadata
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall

# By the part of a tool's name before the dot.
_CATEGORIES = by_tool(
    {
        "edit": "canmore",
        "search": "file_search myfiles_browser",
        "web": "web browser",
        "agent": "research_kickoff_tool",
        "mcp": "api_tool",
    }
)
_SHELL = "container.exec"
_INJECTED = ("user_editable_context", "model_editable_context")


class _Branch(NamedTuple):
    """How things stand at one node, for the nodes below it."""

    timestamp: str | None
    calls: tuple[ToolCall, ...] = ()  # since the last prompt


class Conversation(SessionBuilder):
    """One ChatGPT conversation, built up a node at a time, each after its parent."""

    def __init__(self, session: Session, chat: Chat, log: ReadLog) -> None:
        super().__init__(session)
        self._log = log
        self._default_model = chat.default_model_slug if chat.default_model_slug != "auto" else None
        self._start = self._branch = _Branch(times.timestamp(chat.create_time))
        self._branches: dict[str | None, _Branch] = {}
        self._key, self._undone = "", False

    def take(
        self, node: str, parent: str | None, message: ChatMessage | None, undone: bool
    ) -> None:
        self._branch = self._branches.get(parent, self._start)
        if message:
            # A conversation that was branched into a new one shares its earlier nodes' ids.
            self._key = node if inference.is_uuid(node) else f"{self.session.id}:{node}"
            self._undone = undone
            if timestamp := times.timestamp(message.create_time):
                self._branch = self._branch._replace(timestamp=timestamp)
            self._message(message, message.metadata or Metadata())
        self._branches[node] = self._branch

    def _message(self, message: ChatMessage, metadata: Metadata) -> None:
        content = message.content or {}
        content_type, text = argument(content, "content_type") or "text", texts.of_content(content)
        if not texts.is_known(content_type):
            self._log.unknown_types[f"content/{content_type}"] += 1
        is_injected = content_type in _INJECTED or metadata.is_visually_hidden_from_conversation
        model = metadata.model_slug or self._default_model
        match message.author.role:
            case "user" if not is_injected:
                self._prompt(text, metadata)
            case "assistant" if message.recipient not in (None, "", "all"):
                self._call(message.recipient or "", text)
            case "assistant" if content_type == "thoughts":
                self._say("thinking", "assistant", text, model)
            case "assistant" if content_type == "system_error":
                self._say("error", "system", text)
            case "assistant" if not is_injected:
                self._reply(text, metadata, model)
            case "tool" if (metadata.finished_text or "").startswith(("Thought", "Reasoned")):
                self._say("thinking", "assistant", text, model)  # as the o1 models wrote it
            case "tool":
                self._result(message.author.name or "", text, content_type, metadata)
            case "user" | "assistant" | "system" | "developer":
                instructions = list((metadata.user_context_message_data or {}).values())
                self._say("context", "system", text or block_text(instructions))
            case other:
                self._log.unknown_types[other] += 1

    def _prompt(self, text: str, metadata: Metadata) -> None:
        """Add a prompt, and the names of its files. Sent without words, they are the prompt."""
        self._branch = self._branch._replace(calls=())
        names = (argument(file, "name") for file in metadata.attachments or ())
        attached = "\n".join(f"Attached: {name}" for name in names if name)
        self._say("prompt", "user", text if text.strip() else attached)
        self._say("context", "user", attached if text.strip() else "")

    def _reply(self, text: str, metadata: Metadata, model: str | None) -> None:
        """Add a reply. It can carry what the search before it found."""
        searches = [call for call in self._branch.calls if call.category == "web"]
        if searches and not searches[-1].output and (found := texts.of_search(metadata)):
            finish_call(searches[-1], found, "ok", None)
        self._say("reply", "assistant", texts.with_citations(text, metadata), model)

    def _call(self, tool: str, text: str) -> None:
        arguments = jsonl.loads_or_text(text)
        call = ToolCall(
            key=f"{self._key}:call",
            tool=tool,
            category="shell" if tool == _SHELL else _CATEGORIES.get(_family(tool), "other"),
            input=arguments if isinstance(arguments, dict) else text,
        )
        if tool == _SHELL:
            call.command = argument(arguments, "cmd") or text.removeprefix("bash -lc ")
        self._branch = self._branch._replace(calls=(*self._branch.calls, self._add(call)))

    def _result(self, tool: str, text: str, content_type: str, metadata: Metadata) -> None:
        """Add to the output of the latest call of that tool, as one call can get several nodes."""
        text = "\n".join(filter(None, [text, texts.of_search(metadata)]))
        calls = [call for call in self._branch.calls if _family(call.tool) == _family(tool)]
        if not calls:
            self._say("context", "system", text)
            return
        call, run = calls[-1], argument(metadata.aggregate_result, "status") or ""
        failed = content_type == "system_error" or metadata.status == "failed" or "failed" in run
        output = "\n".join(filter(None, [call.output, text]))
        # The times of a call and of its result do not tell how long it took.
        finish_call(call, output, "error" if failed or call.status == "error" else "ok", None)

    def _say(self, kind: Kind, role: Role, text: str, model: str | None = None) -> None:
        if text.strip():
            self._add(
                Message(key=f"{self._key}:{kind}", kind=kind, role=role, text=text, model=model)
            )

    def _add(self, entry: E) -> E:
        entry.timestamp, entry.undone = self._branch.timestamp, self._undone
        return self.add(entry, Place(None, 0))


def _family(tool: str) -> str:
    return tool.partition(".")[0]
