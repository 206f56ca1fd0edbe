"""Reads the list that an agent's to-do tool was given."""

import re
from typing import Any, NamedTuple

ARGUMENTS = ("todos", "plan")  # that may hold the list
CLOSED = ("completed", "done", "cancelled", "canceled", "deleted")
# These tools write the whole list. Names are in lower case, without underscores.
_TOOLS = ("todowrite", "writetodos", "updatetodo", "updatetodolist", "updateplan")
_TEXT_KEYS = ("content", "step", "description", "title")
_CHECKBOX = re.compile(r"(?m)^\s*(?:[-*]|\d+\.)?\s*\[(.)\] +(.+)")
_CHECKBOX_STATUS = {"x": "completed", "X": "completed", "-": "in_progress"}


class Item(NamedTuple):
    """One to-do. A call that only updates it may leave out its text or its status."""

    key: str
    text: str | None
    status: str | None


def written(tool: str, arguments: Any) -> list[Item] | None:
    """Return the items, from objects or a Markdown checklist, or None if the call has no list."""
    if tool.lower().replace("_", "") not in _TOOLS or not isinstance(arguments, dict):
        return None
    items = next(filter(None, map(arguments.get, ARGUMENTS)), None)
    if isinstance(items, str):
        boxes = _CHECKBOX.findall(items)
        return [Item(line, line, _CHECKBOX_STATUS.get(mark)) for mark, line in boxes]
    objects = items if isinstance(items, list) else []
    return [_item(fields) for fields in objects if isinstance(fields, dict)]


def _item(fields: dict[str, Any]) -> Item:
    text, status = next(filter(None, map(fields.get, _TEXT_KEYS)), None), fields.get("status")
    key = str(fields.get("id", text))
    return Item(key, str(text) if text else None, str(status) if status else None)
