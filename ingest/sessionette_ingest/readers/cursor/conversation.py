"""Turns the records of one transcript into entries."""

from collections import Counter

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import SessionBuilder, argument, with_images
from sessionette_ingest.readers.cursor import prompts
from sessionette_ingest.readers.cursor.shapes import Block, Line
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Kind, Message, Role, Session, ToolCall


class Conversation(SessionBuilder):
    """One Cursor session, built up a record at a time."""

    def __init__(self, session: Session, unknown_types: Counter[str]) -> None:
        super().__init__(session)
        self._unknown_types = unknown_types
        self._timestamp: str | None = None  # only prompts have one, which their turn shares
        self._place = Place(None, 0)
        self._seen: Counter[str] = Counter()

    def take(self, line: Line, place: Place) -> None:
        self._place = place
        content = line.message.content if line.message else None
        blocks = [Block("text", content)] if isinstance(content, str) else content or []
        if line.role == "user":
            self._user(blocks)
        elif line.role == "assistant":
            for block in blocks:
                self._assistant(block)
        elif line.type == "turn_ended":
            cause = line.error if isinstance(line.error, str) else ""
            notice = self._add_message("context", "system", cause)
            if notice and line.status != "aborted" and not cause.startswith("User aborted"):
                notice.kind = "error"
        else:
            self._unknown_types[str(line.type or line.role)] += 1

    def finish(self) -> Session:
        super().finish()
        self.set_aside_unplaced(self._place.position)
        return self.session

    def _user(self, blocks: list[Block]) -> None:
        typed, injected, timestamp = prompts.split("\n".join(b.text for b in blocks if b.text))
        self._timestamp = timestamp or self._timestamp
        self._add_message("context", "user", injected)
        kind: Kind = "task" if self.session.relation == "subagent" else "prompt"
        images = sum(block.type == "image" for block in blocks) or prompts.image_count(injected)
        if prompt := self._add_message(kind, "user", typed):
            prompt.kind = "context" if prompts.is_follow_up(typed) else kind
            prompt.text = with_images(prompt.text, images)
        elif images:
            self.fit_in(self._message(kind, "user", with_images("", images)), self._place)

    def _assistant(self, block: Block) -> None:
        if block.type == "text":
            # The marker stands where the model's reasoning was.
            self._add_message(
                "reply", "assistant", (block.text or "").rstrip().removesuffix("[REDACTED]")
            )
        elif block.type == "thinking":
            self._add_message("thinking", "assistant", block.thinking or block.text or "")
        elif block.type == "tool_use":
            subject = argument(block.input, "command", "path", "pattern", "glob_pattern") or ""
            key = self._key(f"call:{block.name}", subject)
            call = ToolCall(key=key, tool=block.name or "unknown", input=block.input)
            call.timestamp, call.output = self._timestamp, block.output
            self.add(call, self._place).grade = (
                Completeness.WHOLE if block.output else Completeness.UNFINISHED
            )
        else:
            self._unknown_types[f"assistant/{block.type}"] += 1

    def _add_message(self, kind: Kind, role: Role, text: str) -> Message | None:
        text = text.strip()
        return self.add(self._message(kind, role, text), self._place) if text else None

    def _message(self, kind: Kind, role: Role, text: str) -> Message:
        key = self._key(kind, text)
        return Message(key=key, kind=kind, role=role, text=text, timestamp=self._timestamp)

    def _key(self, kind: str, text: str) -> str:
        """Return a key made from an entry's words, since nothing has an id.

        Unlike a line number, the words survive a rewrite or conversion.
        """
        name = f"{kind}:{inference.digest(''.join(text.split()))}"
        self._seen[name] += 1
        return f"{name}:{self._seen[name]}"
