"""Helpers for assembling a session's entries, shared by the readers."""

from typing import Any, TypeVar

from sessionette_ingest import paths, times, unified
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import (
    Category,
    Completeness,
    FileAction,
    Message,
    Session,
    Status,
    ToolCall,
)

E = TypeVar("E", Message, ToolCall)

_RESULT_FIELDS = ("title", "url", "uri", "source", "stdout", "stderr", "error_code")
# Past the end of any transcript.
_WAITING_POSITION = 900_000


class SessionBuilder:
    """A session under construction. It numbers entries and pairs calls with their results."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.entries: dict[str, Message | ToolCall] = {}
        self.calls: dict[str, ToolCall] = {}
        self._position = 0
        self._fitted: dict[str, Message | ToolCall] = {}

    def add(self, entry: E, place: Place) -> E:
        """Append the entry, unless its key is already here, and return the one that is kept."""
        kept = self.entries.setdefault(entry.key, entry)
        if kept is entry:
            entry.position = self._position = max(self._position + 1, place.position)
            entry.line = place.line
            if isinstance(entry, ToolCall):
                entry.grade = Completeness.UNFINISHED
                self.calls[entry.call_id or entry.key] = entry
        return kept if isinstance(kept, type(entry)) else entry

    def fit_in(self, entry: E, place: Place) -> E:
        """Add an entry that an earlier version of the reader did not make.

        It takes the first position that the others leave free, so that none of theirs moves. It
        is not among `entries` until `finish`.
        """
        entry.position, entry.line = max(self._position, place.position), place.line
        self._fitted.setdefault(entry.key, entry)
        return entry

    def supersede(self, key: str) -> None:
        """Drop a stand-in, here and in the archive, because its real record has come."""
        self.entries.pop(key, None)
        self._fitted.pop(key, None)
        self.session.superseded.append(key)

    def undo_from(self, position: int) -> None:
        """Mark the entries at `position` and after it as undone."""
        for entry in reversed(self.entries.values()):
            if entry.position < position:
                break
            entry.undone = True
        for entry in self._fitted.values():
            entry.undone |= entry.position >= position

    def finish(self) -> Session:
        """Return the session with its entries filled in."""
        taken = {entry.position for entry in self.entries.values()}
        fitted = [entry for key, entry in self._fitted.items() if key not in self.entries]
        for entry in fitted:
            while entry.position in taken:
                entry.position += 1
            taken.add(entry.position)
        self.session.entries = list(self.entries.values())
        if fitted:
            self.session.entries = sorted(
                [*self.session.entries, *fitted], key=lambda e: e.position
            )
        return self.session

    def altered_by_finishing(self) -> list[Any]:
        """List the session and its entries, and what holds them."""
        holders = [self.session, self.session.superseded, self.entries, self._fitted]
        return [*holders, *self.entries.values(), *self._fitted.values()]

    def set_aside_unplaced(self, last_position: int) -> None:
        """After `finish`, make stand-ins of the fitted entries that fell past the file's end.

        Those positions belong to the lines that the file may yet get.
        """
        for number, entry in enumerate(self._fitted.values()):
            waiting_key = f"{entry.key}:waiting"
            if entry.position <= max(last_position, self._position):
                self.session.superseded.append(waiting_key)
            else:
                entry.key, entry.grade = waiting_key, Completeness.STAND_IN
                entry.position = _WAITING_POSITION + number


def finish_call(
    call: ToolCall,
    output: str,
    status: Status,
    timestamp: str | None,
    exit_code: int | None = None,
) -> None:
    """Record a call's result. A non-zero exit code turns the status `ok` into `error`."""
    call.output = output
    call.exit_code = call.exit_code if exit_code is None else exit_code
    call.status = "error" if call.exit_code and status == "ok" else status
    call.grade = Completeness.WHOLE
    if call.duration_ms is None:
        call.duration_ms = times.milliseconds_between(call.timestamp, timestamp)


def feedback_on(call: ToolCall, text: str, timestamp: str | None = None) -> Message:
    """Return the message for what the person typed when refusing a call or answering it."""
    return Message(
        key=f"{call.key}:feedback",
        kind="feedback",
        role="user",
        text=text,
        timestamp=timestamp or call.timestamp,
        branch=call.branch,
        inherited=call.inherited,
        undone=call.undone,
    )


def with_images(text: str, count: int) -> str:
    """Return the text with a line for each image that came with it."""
    return "\n".join(filter(None, [text, *["[image]"] * count])) if count else text


def by_tool(tools_by_category: dict[Category, str]) -> dict[str, Category]:
    """Return each tool's category, given each category's tool names separated by spaces."""
    return {tool: kind for kind, tools in tools_by_category.items() for tool in tools.split()}


def argument(arguments: Any, *names: str) -> str | None:
    """Return the first of the named arguments that is a non-empty string."""
    if isinstance(arguments, dict):
        for name in names:
            if isinstance(value := arguments.get(name), str) and value:
                return value
    return None


def touch_file(call: ToolCall, action: FileAction | None, cwd: str | None, *names: str) -> None:
    """Record the file that one of the call's named arguments points at."""
    if action and (path := argument(call.input, *names)):
        call.files = {paths.resolve(path, cwd): action}


def take_diff(call: ToolCall, diff: Any) -> None:
    """Record the unified diff that an editing tool reported for its one file."""
    if call.category == "edit" and len(call.files) == 1 and (hunks := unified.hunks(diff)):
        call.patch = dict.fromkeys(call.files, hunks)


def block_text(content: Any) -> str:
    """Return the text of a string or of content blocks, without images and other payloads."""
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return "\n".join(filter(None, map(block_text, content)))
    if isinstance(content, dict):
        text = argument(content, "text", "tool_name")
        nested = content.get("content") or content.get("resource")
        return text or block_text([*_other_texts(content), nested])
    return ""


def _other_texts(block: dict[str, Any]) -> list[Any]:
    """Return what server-side results, links and plain documents have in place of `text`."""
    kind, source = argument(block, "type") or "", block.get("source")
    if kind == "document":
        plain = isinstance(source, dict) and source.get("type") == "text" and source.get("data")
        return [block.get("title"), plain]
    if kind.endswith(("_result", "_error", "_link")):
        return [argument(block, name) for name in _RESULT_FIELDS]
    return []
