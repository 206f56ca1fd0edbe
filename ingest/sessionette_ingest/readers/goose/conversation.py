"""Turns a session's messages into entries."""

import re
from collections import Counter
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import SessionBuilder, argument, with_images
from sessionette_ingest.readers.goose import tools
from sessionette_ingest.readers.goose.shapes import Turn
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.picking import at
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall

_NOTICES: dict[str, Kind] = {
    "error": "error",
    "contextLengthExceeded": "error",
    "systemNotification": "context",
    "summarizationRequested": "context",
    "conversationCompacted": "context",
}
_WITHOUT_TEXT = ("image", "redactedThinking", "toolConfirmationRequest", "actionRequired")
# Goose reports a provider's failure as if the model had said it.
_FAILURE = re.compile(r"Ran into this error: ")


class Conversation(SessionBuilder):
    """One session, built up a message at a time."""

    def __init__(
        self, session: Session, scope: str, model: str | None, began: str | None, log: ReadLog
    ) -> None:
        super().__init__(session)
        self._scope = scope
        self._model = model
        self._timestamp = began
        self._unknown_types = log.unknown_types
        self._place = Place(None, 0)
        self._created: float | None = None
        self._seen: Counter[str] = Counter()
        self._prompt = ""
        self._hidden: Message | None = None  # what the message before said out of sight
        self._has_just_compacted = False

    def take(self, turn: Turn, line: int | None) -> None:
        self._place, self._created = Place(line, 0), turn.created
        self._timestamp = times.timestamp(turn.created or None) or self._timestamp
        blocks = [_tagged(block) for block in turn.content if isinstance(block, dict)]
        is_hidden = at(turn.metadata, "userVisible") is False
        if turn.role == "user":
            self._user(blocks, is_hidden)
        elif turn.role != "assistant":
            self._unknown_types[turn.role] += 1
            return
        for block in blocks:
            if block.get("type") != "text":
                self._block(block)
            elif turn.role == "assistant":
                self._reply(argument(block, "text") or "", is_hidden)

    def _user(self, blocks: list[dict[str, Any]], is_hidden: bool) -> None:
        texts = (argument(block, "text") for block in blocks if block.get("type") == "text")
        images = sum(block.get("type") == "image" for block in blocks)
        text = with_images("\n".join(filter(None, texts)), images).strip()
        # After a compaction, Goose says the last prompt again.
        is_repeat = self._has_just_compacted and text == self._prompt
        self._hidden, self._has_just_compacted = None, False
        if is_hidden:
            self._hidden = self._say("context", "user", text)
        elif is_repeat:
            self._say("context", "user", text)
        elif self._say("task" if self.session.relation == "subagent" else "prompt", "user", text):
            self._prompt = text

    def _reply(self, text: str, is_hidden: bool) -> None:
        if is_hidden and self._hidden:  # it tells the model that what came before is a summary
            self._hidden.kind, self._has_just_compacted = "summary", True
        self._hidden = None
        if is_hidden or _FAILURE.match(text):
            self._say("context" if is_hidden else "error", "system", text)
        else:
            self._say("reply", "assistant", text)

    def _block(self, block: dict[str, Any]) -> None:
        kind, call_id = str(block.get("type")), argument(block, "id")
        if kind in ("thinking", "reasoning"):
            self._say("thinking", "assistant", argument(block, "thinking", "text") or "")
        elif kind in ("toolRequest", "frontendToolRequest"):
            call = ToolCall(key=self._key(f"call {call_id}"), tool="unknown", call_id=call_id)
            call.timestamp = self._timestamp
            tools.describe(self.add(call, self._place), block.get("toolCall"), self.session.cwd)
        elif kind == "toolResponse":
            if answered := self.calls.get(call_id or ""):
                tools.finish(answered, block.get("toolResult"))
        elif kind in _NOTICES:
            self._say(_NOTICES[kind], "system", argument(block, "msg", "message") or "")
        elif kind not in _WITHOUT_TEXT:
            self._unknown_types[f"block/{kind}"] += 1

    def _say(self, kind: Kind, role: Role, text: str) -> Message | None:
        if not (text := text.strip()):
            return None
        message = Message(key=self._key(text), kind=kind, role=role, text=text)
        message.timestamp = self._timestamp
        message.model = self._model if role == "assistant" else None
        return self.add(message, self._place)

    def _key(self, text: str) -> str:
        """Return a key made from an entry's time and words. Ids do not survive a migration."""
        key = f"{self._scope}:{inference.digest(int(self._created or 0), text)}"
        self._seen[key] += 1
        return f"{key}:{self._seen[key]}"


def _tagged(block: dict[str, Any]) -> dict[str, Any]:
    """Return a block in today's form. The first versions wrote `{"Text": {…}}`."""
    name, body = next(iter(block.items()), ("", None))
    if "type" in block or not isinstance(body, dict):
        return block
    renamed = {"toolCall": body.get("tool_call"), "toolResult": body.get("tool_result")}
    return {**renamed, **body, "type": name[:1].lower() + name[1:]}
