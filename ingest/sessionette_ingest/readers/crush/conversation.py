"""Turns the messages of one session into its entries."""

from collections import Counter
from pathlib import Path

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import SessionBuilder, finish_call, with_images
from sessionette_ingest.readers.crush import tools
from sessionette_ingest.readers.crush.shapes import Data, Part, Row
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall

_REQUEUED = "The previous session was interrupted because it got too long"
_FAILURES = ("error", "content_filter")
_NEXT = Place(None, 0)


class Conversation(SessionBuilder):
    """A session under construction, from its rows in order."""

    def __init__(self, session: Session, data_folder: Path, log: ReadLog) -> None:
        super().__init__(session)
        self.answers: list[Row] = []  # the model's finished messages
        self._data_folder = data_folder
        self._log = log

    def take(self, row: Row) -> None:
        """Add a message. Raises `msgspec.DecodeError` if its parts are not a list of parts."""
        seen: Counter[str] = Counter()
        for part in msgspec.json.decode(row.parts, type=list[Part] | None) or ():
            seen[part.type] += 1
            try:
                data = msgspec.convert(part.data, Data)
            except msgspec.ValidationError as error:
                self._log.bad_line(None, f"message {row.id}: {error}")
            else:
                self._take_part(row, part.type, data, f"{row.id}:{part.type}:{seen[part.type]}")

    def _take_part(self, row: Row, part_type: str, data: Data, key: str) -> None:
        timestamp = times.timestamp(row.created_at)
        match part_type:
            case "text":
                self._say(row, f"{key}:context", "context", "system", data.context)
                self._say(row, key, *self._voice(row, data), data.text)
            case "reasoning":
                self._say(row, key, "thinking", "assistant", data.thinking)
            case "tool_call":
                call = tools.call_of(data, key, self.session.cwd)
                self.add(call, _NEXT).timestamp = timestamp
            case "tool_result":
                if data.tool_call_id not in self.calls:
                    self.add(ToolCall(key=key, tool=data.name, call_id=data.tool_call_id), _NEXT)
                call = self.calls.get(data.tool_call_id) or self.calls[key]
                tools.finish(call, data, timestamp)
                tools.restore_output(call, self._data_folder, self._log)
            case "shell_command":
                call = ToolCall(key=key, tool="user_shell", category="shell", command=data.command)
                finish_call(self.add(call, _NEXT), data.output, "ok", None, data.exit_code)
                call.timestamp, call.input = timestamp, {"command": data.command}
            case "binary" | "image_url":
                is_image = data.MIMEType.startswith("image")
                name = with_images(data.Path, 1) if is_image else f"[attached {data.Path}]"
                self._say(row, key, "context", "user", name)
            case "finish":
                self._end(row, data, key)
            case _:
                self._log.unknown_types[part_type] += 1

    def _end(self, row: Row, data: Data, key: str) -> None:
        if row.role == "assistant":
            self.answers.append(row)
        if data.reason in _FAILURES:
            text = "\n".join(filter(None, [data.message, data.details])) or data.reason
            self._say(row, key, "error", "system", text)
        elif data.reason in ("canceled", "permission_denied"):
            self._say(row, key, "context", "system", data.message)

    def _voice(self, row: Row, data: Data) -> tuple[Kind, Role]:
        if row.is_summary_message:
            return "summary", "assistant"
        if row.role == "assistant":
            return "reply", "assistant"
        if row.role != "user" or data.hidden or data.text.startswith(_REQUEUED):
            return "context", "system"
        return "task" if self.session.parent_id else "prompt", "user"

    def _say(self, row: Row, key: str, kind: Kind, role: Role, text: str) -> None:
        if text.strip():
            message = Message(key=key, kind=kind, role=role, text=text, model=row.model or None)
            self.add(message, _NEXT).timestamp = times.timestamp(row.created_at)
