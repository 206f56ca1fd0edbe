"""Replays the calls of an agent's to-do tool, to find what it never marked as done."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sessionette.transcript import todo_lists
from sessionette.transcript.entries import StoredCall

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
        changes: Iterable[tuple[str, Any, Any]] | None
        if (changes := todo_lists.written(call.tool, call.arguments)) is not None:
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
    return [todo for todo in todos.values() if todo.text and todo.status not in todo_lists.CLOSED]


def _changed_task(call: StoredCall) -> Iterator[tuple[str, Any, Any]]:
    """Yield the key, text and status of the one task that a call of Claude Code's changed."""
    if call.tool not in ("TaskCreate", "TaskUpdate") or not isinstance(call.arguments, dict):
        return
    created = _CREATED_TASK.match(call.output or "")
    if key := created[1] if created else call.arguments.get("taskId"):
        yield str(key), call.arguments.get("subject"), call.arguments.get("status")
