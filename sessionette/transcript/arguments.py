"""Puts a call's arguments into words: a subject line, and a text to read."""

import json
import re
from collections.abc import Iterator
from typing import Any

from sessionette.transcript import todo_lists

# The argument that says most about a call with no command or file, best first.
_TELLING = "subject description question pattern query url skill path prompt summary".split()
_LIMIT = re.compile(r"timeout|_ms$|^max_")  # the names of arguments that only bound a call
_SHORT = 40
_BOXES = {"completed": "[x]", "done": "[x]", "in_progress": "[>]", "pending": "[ ]", None: "[ ]"}


def subject(tool: str, arguments: Any) -> str:
    """Say what a call was about."""
    if not isinstance(arguments, dict):
        return arguments if isinstance(arguments, str) else ""
    if todos := todo_lists.written(tool, arguments):
        left = [todo for todo in todos if todo.status not in todo_lists.CLOSED]
        current = next((todo for todo in left if todo.status == "in_progress"), None)
        done = sum(_BOXES.get(todo.status) == "[x]" for todo in todos)
        named = current or (left[0] if left else todos[-1])
        return f"{done} of {len(todos)} done: {named.text or named.key}"
    if questions := _questions(arguments):
        more = f" (and {len(questions) - 1} more)" if questions[1:] else ""
        return f"{questions[0]['question']}{more}"
    if isinstance(plan := arguments.get("plan"), str):
        return plan.lstrip("# \n").partition("\n")[0]
    if telling := next(filter(_is_text, map(arguments.get, _TELLING)), None):
        return str(telling)
    rest = {name: v for name, v in arguments.items() if v != "" and not _LIMIT.search(name)}
    long = next((v for v in rest.values() if _is_text(v) and len(v) > _SHORT), None)
    return long or ", ".join(f"{name}: {_plain(value, None)}" for name, value in rest.items())


def listed(arguments: Any) -> str:
    """Return the arguments, each starting a new line, with their text unescaped."""
    if not isinstance(arguments, dict):
        return _plain(arguments)
    return "\n".join(f"{name}: {_plain(value)}" for name, value in arguments.items())


def readable(tool: str, arguments: Any) -> str:
    """Return the arguments as `listed` does, but with to-dos and questions as plain lists."""
    if not isinstance(arguments, dict):
        return listed(arguments)
    if todos := todo_lists.written(tool, arguments):
        told: tuple[str, ...] = todo_lists.ARGUMENTS
        lines = [f"{_BOXES.get(t.status, f'[{t.status}]')} {t.text or t.key}" for t in todos]
    elif questions := _questions(arguments):
        told, lines = ("questions",), [line for asked in questions for line in _question(asked)]
    else:
        return listed(arguments)
    rest = listed({name: value for name, value in arguments.items() if name not in told})
    return "\n".join([*lines, rest]).strip()


def _questions(arguments: dict[str, Any]) -> list[dict[str, Any]]:
    asked = arguments.get("questions")
    is_list = isinstance(asked, list) and all(
        isinstance(q, dict) and "question" in q for q in asked
    )
    return list(asked or ()) if is_list else []


def _question(asked: dict[str, Any]) -> Iterator[str]:
    yield ": ".join(_plain(asked[key]) for key in ("header", "question") if asked.get(key))
    options = asked.get("options")
    for option in options if isinstance(options, list) else ():
        parts = option.values() if isinstance(option, dict) else [option]
        yield f"  - {': '.join(map(_plain, parts))}"
    yield ""


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value)


def _plain(value: Any, indent: int | None = 2) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent)
