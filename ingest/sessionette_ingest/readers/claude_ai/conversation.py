"""Turns a conversation's messages into entries."""

import re
from collections import Counter

from sessionette_ingest import times
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import E, SessionBuilder
from sessionette_ingest.readers.claude_ai import tools
from sessionette_ingest.readers.claude_ai.shapes import Attachment, Block, ChatMessage
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall

_IMAGE_NAME = re.compile(r"\.(?:png|jpe?g|gif|webp|heic)$", re.IGNORECASE)


class Conversation(SessionBuilder):
    """One claude.ai conversation, built up a message at a time."""

    def __init__(self, session: Session, model: str | None, log: ReadLog) -> None:
        super().__init__(session)
        self._model = model
        self._log = log
        self._numbers: Counter[str] = Counter()
        self._message = ChatMessage("", "")
        self._undone = False
        self._unanswered: list[ToolCall] = []
        self._prompt: Message | None = None  # of the message that is being read

    def take(self, message: ChatMessage, undone: bool) -> None:
        if message.sender not in ("human", "assistant"):
            self._log.unknown_types[message.sender] += 1
            return
        self._message, self._undone, self._prompt = message, undone, None
        self._numbers.clear()
        self._unanswered.clear()
        # Beside blocks, `text` is empty or repeats them, with placeholders for the tools.
        for block in message.content or [Block("text", message.text)]:
            self._block(block)
        if message.sender == "human" and not self._numbers["prompt"]:
            self._block(Block("text", message.text))
        for file in (*(message.attachments or ()), *(message.files or ())):
            self._attach(file)

    def _attach(self, file: Attachment) -> None:
        """Keep a file's name and text, and mark an image. Sent without words, it is the prompt."""
        heading = f"Attached: {file.file_name or 'pasted text'}"
        attached = self._add_message("context", f"{heading}\n\n{file.extracted_content or ''}")
        if not attached or attached.role != "user":
            return
        is_image = not file.extracted_content and _IMAGE_NAME.search(file.file_name or "")
        if self._prompt is None:
            self._prompt, attached.kind = attached, "prompt"
            attached.text = f"[image] {file.file_name}" if is_image else attached.text
        elif is_image:
            self._prompt.text += "\n[image]"

    def _block(self, block: Block) -> None:
        match block.type:
            case "text" | "voice_note":
                self._add_message(
                    "prompt" if self._message.sender == "human" else "reply", block.text
                )
            case "thinking":
                self._add_message("thinking", block.thinking)
            case "tool_use":
                self._call(block)
            case "tool_result":
                self._result(block)
            case other if other != "token_budget":
                self._log.unknown_types[f"block/{other}"] += 1

    def _call(self, block: Block) -> None:
        call = ToolCall(
            key=self._key("call"),
            call_id=block.id,
            tool=block.name or "unknown",
            input=block.input,
            timestamp=times.timestamp(block.start_timestamp),
        )
        tools.describe(call)
        self._unanswered.append(self._add(call))

    def _result(self, block: Block) -> None:
        """Pair a result with its call.

        Most exports leave the ids out, and then it goes to the first open call of the same name.
        """
        for call in self._unanswered:
            by_id = block.tool_use_id and call.call_id
            if call.call_id == block.tool_use_id if by_id else block.name in (call.tool, None):
                self._unanswered.remove(call)
                tools.finish(call, block)
                return
        self._add_message("context", tools.output(block))

    def _add_message(self, kind: Kind, text: str | None) -> Message | None:
        if not (text and text.strip()):
            return None
        role: Role = "user" if self._message.sender == "human" else "assistant"
        model = self._model if role == "assistant" else None
        text = text.removeprefix(" ") if kind == "reply" else text
        message = Message(key=self._key(kind), kind=kind, role=role, text=text, model=model)
        if kind == "prompt":
            self._prompt = message
        return self._add(message)

    def _key(self, kind: str) -> str:
        """Return the key of the message's next entry of this kind.

        An older export's `text` thus has the key of a newer one's first text block.
        """
        self._numbers[kind] += 1
        return f"{self._message.uuid}:{kind}:{self._numbers[kind]}"

    def _add(self, entry: E) -> E:
        entry.timestamp = entry.timestamp or times.timestamp(self._message.created_at)
        entry.undone = self._undone
        return self.add(entry, Place(None, 0))
