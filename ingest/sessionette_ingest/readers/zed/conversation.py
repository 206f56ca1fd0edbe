"""Turns a thread's messages, of any version, into entries."""

from collections import Counter
from typing import Any

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.building import SessionBuilder, argument, with_images
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.picking import at, objects
from sessionette_ingest.readers.zed import tools
from sessionette_ingest.records import Annotation, Kind, Message, Role, Session, ToolCall

_NEXT = Place(None, 0)


class Conversation(SessionBuilder):
    """One thread, built up a message at a time."""

    def __init__(
        self, session: Session, roots: list[str], model: str | None, unknown_types: Counter[str]
    ) -> None:
        super().__init__(session)
        self.facts: list[Annotation] = []
        self._roots = roots
        self._model = model
        self._unknown_types = unknown_types
        self._seen: Counter[str] = Counter()

    def take(self, message: Any) -> None:
        name, body = _variant(message)
        if at(message, "role"):
            self._older(message)
        elif name == "User":
            self._user(body)
        elif name == "Agent":
            self._agent(body)
        elif name == "Compaction":
            self._say("summary", "system", argument(body, "Summary") or "")
        elif name == "Resume":
            self._say("context", "user", "[resumed]")
        else:
            self._unknown_types[name] += 1

    def latest_later_turn(self) -> list[Message | ToolCall]:
        """Return the entries from the last prompt on, unless that is also the first."""
        entries = list(self.entries.values())
        starts = [n for n, e in enumerate(entries) if isinstance(e, Message) and e.kind == "prompt"]
        return entries[starts[-1] :] if len(starts) > 1 else []

    def _user(self, body: Any) -> None:
        typed, attached, images = "", [], 0
        for name, part in map(_variant, objects(body, "content")):
            if name == "Text" and isinstance(part, str):
                typed += part
            elif name == "Mention":
                typed += _mention(at(part, "uri"))
                attached.append(argument(part, "content") or "")
            elif name == "Image":
                images += 1
            else:
                self._unknown_types[f"User/{name}"] += 1
        self._prompt(with_images(typed, images), "\n\n".join(attached))

    def _agent(self, body: Any) -> None:
        for name, part in map(_variant, objects(body, "content")):
            if name == "Text" and isinstance(part, str):
                self._say("reply", "assistant", part)
            elif name == "Thinking":
                self._say("thinking", "assistant", argument(part, "text") or "")
            elif name == "ToolUse":
                self._call(part)
            elif name != "RedactedThinking":
                self._unknown_types[f"Agent/{name}"] += 1
        results = at(body, "tool_results")
        for call_id, result in results.items() if isinstance(results, dict) else ():
            self._result(call_id, result)

    def _older(self, message: dict[str, Any]) -> None:
        """Take a message from before version 0.3.0."""
        segments = objects(message, "segments") or [{"type": "text", "text": message.get("text")}]
        texts = [(segment.get("type"), argument(segment, "text") or "") for segment in segments]
        if message["role"] == "assistant":
            for kind, text in texts:
                self._say("thinking" if kind == "thinking" else "reply", "assistant", text)
        elif message["role"] == "user" and not message.get("is_hidden"):
            self._prompt("".join(text for _, text in texts), argument(message, "context") or "")
        else:
            self._say("context", "user", "".join(text for _, text in texts))
        for use in objects(message, "tool_uses"):
            self._call(use)
        for result in objects(message, "tool_results"):
            self._result(str(result.get("tool_use_id")), result)

    def _prompt(self, typed: str, attached: str) -> None:
        self._say("context", "user", attached)
        self._say("task" if self.session.relation == "subagent" else "prompt", "user", typed)

    def _call(self, use: Any) -> None:
        call_id, tool = argument(use, "id"), argument(use, "name") or "unknown"
        call = ToolCall(key=self._key("call", f"{call_id} {tool}"), tool=tool, call_id=call_id)
        call.input = at(use, "input")
        tools.describe(self.add(call, _NEXT), self._roots)

    def _result(self, call_id: str, result: Any) -> None:
        if call := self.calls.get(call_id):
            tools.finish(call, result)
            if child := argument(at(result, "output"), "session_id", "subagent_session_id"):
                self.facts.append(Annotation(child, "parent_call", call_id))

    def _say(self, kind: Kind, role: Role, text: str) -> None:
        if text := text.strip():
            message = Message(key=self._key(role, text), kind=kind, role=role, text=text)
            message.model = self._model if role == "assistant" else None
            self.add(message, _NEXT)

    def _key(self, name: str, text: str) -> str:
        """Return a key made from an entry's words. Zed renews its ids when it upgrades a thread."""
        key = f"{self.session.id}:{name}:{inference.digest(text)}"
        self._seen[key] += 1
        return f"{key}:{self._seen[key]}"


def _variant(value: Any) -> tuple[str, Any]:
    """Return the name and the content of a Rust enum's value."""
    if isinstance(value, dict) and value:
        return next(iter(value.items()))
    return (value[:40] if isinstance(value, str) else type(value).__name__), None


def _mention(uri: Any) -> str:
    """Return what stands in a prompt for a file, symbol, page or thread that it mentions."""
    kind, target = _variant(uri)
    return "@" + (argument(target, "name", "abs_path", "path", "url") or kind)
