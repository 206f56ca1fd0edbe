"""Replays the calls of an agent's to-do tool, to find what it never marked as done."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sessionette.transcript.entries import StoredCall

# These tools write the whole list. Names are in lower case, without underscores.
_LIST_TOOLS = ("todowrite", "writetodos", "updatetodo", "updatetodolist", "updateplan")
_TEXT_KEYS = ("content", "step", "description", "title")
_CLOSED = ("completed", "done", "cancelled", "canceled", "deleted")
_CHECKBOX = re.compile(r"(?m)^\s*(?:[-*]|\d+\.)?\s*\[(.)\] +(.+)")
_CHECKBOX_STATUS = {"x": "completed", "X": "completed", "-": "in_progress"}
_CREATED_TASK = re.compile(r"Task #(\w+) created")
_LISTED_TASK = re.compile(r"(?m)^#(\w+) \[(\w+)\] (.+)")


class Todo(NamedTuple):
    """An item of a to-do list, with the call that last set it."""

    text: str
    status: str  # as the agent wrote it, such as `pending` or `in_progress`
    call: StoredCall


def still_open(calls: Iterable[StoredCall]) -> list[Todo]:
    """Return the to-dos that are open after these calls, in the order of their list."""
    todos: dict[str, Todo] = {}
    for call in calls:
        if call.undone or call.status in ("error", "denied"):
            continue
        if call.tool.lower().replace("_", "") in _LIST_TOOLS and isinstance(call.arguments, dict):
            changes = list(_written_list(call.arguments))
            todos = todos if call.arguments.get("merge") else {}
        elif call.tool == "TaskList":
            changes = [
                (key, todos[key].text if key in todos else text, status)
                for key, status, text in _LISTED_TASK.findall(call.output or "")
            ]
            todos = {}
        else:
            changes = list(_changed_task(call))
        for key, text, status in changes:
            before = todos.get(key, Todo("", "pending", call))
            todos[key] = Todo(str(text or before.text), str(status or before.status), call)
    return [todo for todo in todos.values() if todo.text and todo.status not in _CLOSED]


def _written_list(arguments: dict[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    """Yield the key, text and status of each item, from objects or from a Markdown checklist."""
    items = arguments.get("todos") or arguments.get("plan")
    if isinstance(items, str):
        for mark, line in _CHECKBOX.findall(items):
            yield line, line, _CHECKBOX_STATUS.get(mark)
    elif isinstance(items, list):
        for item in (item for item in items if isinstance(item, dict)):
            text = next(filter(None, map(item.get, _TEXT_KEYS)), None)
            yield str(item.get("id", text)), text, item.get("status")


def _changed_task(call: StoredCall) -> Iterator[tuple[str, Any, Any]]:
    """Yield the key, text and status of the one task that a call of Claude Code's changed."""
    if call.tool not in ("TaskCreate", "TaskUpdate") or not isinstance(call.arguments, dict):
        return
    created = _CREATED_TASK.match(call.output or "")
    if key := created[1] if created else call.arguments.get("taskId"):
        yield str(key), call.arguments.get("subject"), call.arguments.get("status")
