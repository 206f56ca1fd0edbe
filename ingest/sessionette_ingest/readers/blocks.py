"""Messages made of Anthropic-style content blocks, as Cline, Droid and Amp store them."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from sessionette_ingest import patches
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import (
    SessionBuilder,
    argument,
    block_text,
    feedback_on,
    finish_call,
    touch_file,
    with_images,
)
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import (
    Annotation,
    Category,
    FileAction,
    Kind,
    Message,
    Role,
    Session,
    Status,
    ToolCall,
    Usage,
)

Block = dict[str, Any]
Content = str | list[Any] | None

_ROLES: dict[Kind, Role] = {
    "reply": "assistant",
    "thinking": "assistant",
    "summary": "system",
    "error": "system",
    "note": "system",
}
_WITHOUT_TEXT = ("redacted_thinking", "image", "media")


class BlockConversation(SessionBuilder):
    """A session that is built one message at a time. A subclass knows its agent's tools."""

    categories: ClassVar[Mapping[str, Category]]
    file_actions: ClassVar[Mapping[str, FileAction]]
    mcp_names: ClassVar[str]  # a regular expression for the start of an MCP tool's name

    def __init__(self, session: Session, log: ReadLog) -> None:
        super().__init__(session)
        self.log = log
        self.model: str | None = None
        self.branch: str | None = None
        self.timestamp: str | None = None
        self.inherited = False
        self.key = session.id
        self.place = Place(None, 0)

    def begin(self, key: str, timestamp: str | None, line: int | None = None) -> None:
        """Move on to the next message. One without a time takes that of the one before."""
        self.key, self.timestamp = key, timestamp or self.timestamp
        self.place = Place(line, self.place.position + 1)

    def assistant(self, content: Content) -> None:
        for number, block in enumerate(blocks_of(content)):
            match block.get("type"):
                case "text":
                    self.reply(number, argument(block, "text") or "")
                case "thinking" | "reasoning":
                    text = argument(block, "thinking", "text") or block_text(block.get("summary"))
                    self.say(number, "thinking", text)
                case "tool_use" | "server_tool_use":
                    self.use_tool(number, block)
                case _:
                    self.other(number, block)

    def user(self, content: Content) -> None:
        """Add a message's results, then what was typed, and then what was attached to that."""
        typed, attached, blocks = list[str](), list[str](), blocks_of(content)
        for number, block in enumerate(blocks):
            match block.get("type"):
                case "text":
                    own, injected = self.split(block, is_first=not any(typed))
                    typed.append(own.strip())
                    attached.append(injected.strip())
                case "file" | "document":
                    attached.append(block_text([argument(block, "path"), block]))
                case "tool_result":
                    self._pair(number, block)
                case _:
                    self.other(number, block)
        images = sum(block.get("type") == "image" for block in blocks)
        text = "\n\n".join(filter(None, typed))
        if text or not any(block.get("type") == "tool_result" for block in blocks):
            self.prompt("typed", with_images(text, images))
        self.say("attached", "context", "\n\n".join(filter(None, attached)))

    def split(self, block: Block, is_first: bool) -> tuple[str, str]:
        """Return the typed and the injected part of a user's text block."""
        return argument(block, "text") or "", ""

    def other(self, number: int, block: Block) -> None:
        """Take a block of a type that not every agent has."""
        if block.get("type") not in _WITHOUT_TEXT:
            self.log.unknown_types[f"block:{block.get('type')}"] += 1

    def result(self, call: ToolCall, block: Block) -> None:
        """Finish a call, given its `tool_result` block."""
        status: Status = "error" if block.get("is_error") else "ok"
        finish_call(call, result_text(block.get("content")), status, None)

    def describe(self, call: ToolCall) -> None:
        """Fill in a call's category, command and files."""
        cwd = self.session.cwd
        is_mcp = re.match(self.mcp_names, call.tool)
        call.category = self.categories.get(call.tool) or ("mcp" if is_mcp else "other")
        if call.category == "shell":
            call.command, call.workdir = argument(call.input, "command", "cmd"), cwd
        action = self.file_actions.get(call.tool)
        touch_file(call, action, cwd, "path", "file_path", "target_file")
        if call.category == "edit" and not call.files:
            call.files = patches.files(call.input, cwd)

    def use_tool(self, number: int, block: Block) -> None:
        tool = argument(block, "name") or "unknown"
        self.call(number, tool, block.get("input"), argument(block, "id"))

    def call(self, part: object, tool: str, input: Any, call_id: str | None = None) -> ToolCall:
        call = ToolCall(tool=tool, input=input, call_id=call_id, **self.common(part))
        self.describe(call)
        return self.add(call, self.place)

    def reply(self, part: object, text: str) -> None:
        self.say(part, "reply", text)

    def prompt(self, part: object, text: str) -> None:
        """Add what was typed, or in a subagent its brief."""
        if self.session.relation != "subagent":
            self.say(part, "prompt", text)
        elif self.say(part, "task", text) and not self.session.aliases:
            self.session.aliases.append(_alias(self.session.parent_id, text))

    def say(self, part: object, kind: Kind, text: str) -> Message | None:
        """Add a part of the current message, unless it is blank."""
        if not text.strip():
            return None
        role = _ROLES.get(kind, "user")
        model = self.model if role == "assistant" else None
        message = Message(kind=kind, role=role, text=text, model=model, **self.common(part))
        return self.add(message, self.place)

    def feedback(self, call: ToolCall, text: str) -> None:
        if text.strip():
            self.add(feedback_on(call, text, self.timestamp), self.place)

    def count(self, **counts: Any) -> Usage:
        """Record the request that the current message answered."""
        self.session.usage.append(Usage(model=self.model, **self.common("request"), **counts))
        return self.session.usage[-1]

    def common(self, part: object) -> dict[str, Any]:
        """Return the fields that all parts of the current message have."""
        return {
            "key": f"{self.key}:{part}",
            "timestamp": self.timestamp,
            "branch": self.branch,
            "inherited": self.inherited,
        }

    def ties_to_subagents(self, *brief_names: str) -> Iterator[Annotation]:
        """Tie each call that delegates to the subagent that opens with the same brief."""
        for call in self.calls.values():
            brief = argument(call.input, *brief_names)
            if call.category == "agent" and brief and call.call_id and not call.inherited:
                yield Annotation(_alias(self.session.id, brief), "parent_call", call.call_id)

    def _pair(self, number: int, block: Block) -> None:
        if call := self.calls.get(argument(block, "tool_use_id", "toolUseID") or ""):
            self.result(call, block)
        else:
            self.say(number, "context", result_text(block.get("content", block.get("run"))))


def blocks_of(content: Content) -> list[Block]:
    """Return a message's blocks. Plain text counts as one."""
    items = content if isinstance(content, list) else [content]
    return [
        item if isinstance(item, dict) else {"type": "text", "text": item}
        for item in items
        if isinstance(item, dict | str)
    ]


def result_text(value: Any) -> str:
    """Return a tool's result as text. What is neither text nor a content block stays JSON."""
    match value:
        case None:
            return ""
        case str(text) | {"type": "text", "text": str(text)}:
            return text
        case {"type": "image"}:
            return "[image]"
        case list():
            return "\n".join(map(result_text, value))
    return json.dumps(value, ensure_ascii=False)


def _alias(parent_id: str | None, brief: str) -> str:
    return f"{parent_id}:{inference.digest(brief.strip())}"
