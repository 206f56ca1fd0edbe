"""Finds the tool calls in the JavaScript of an `exec` program, without running it."""

import re
from typing import Any, NamedTuple

from sessionette_ingest import limits

_TOKEN = re.compile(
    r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|(
    "(?:[^"\\\n]|\\(?s:.))*+"?|'(?:[^'\\\n]|\\(?s:.))*+'?|`(?:[^`\\]|\\(?s:.))*+`?|[\w$]+|\S)""",
    re.VERBOSE,
)
_ESCAPE_OR_SLOT = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)|\$\{(\w+)\}", re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_AFTER_A_VALUE = {",", ";", *_CLOSERS.values(), ""}
_LONGEST_NUMBER = 18


class Invocation(NamedTuple):
    """A call of a tool. Whatever the program computes is None among the arguments."""

    tool: str
    arguments: Any


def invocations(source: str) -> list[Invocation]:
    """List the calls of `tools.NAME(…)`, in the order in which they are written."""
    return _Parser(source).invocations()


class _Parser:
    """Reads literals, and the constants that hold them."""

    def __init__(self, source: str) -> None:
        self._tokens = [token for token in _TOKEN.findall(source) if token]
        self._at = 0
        self._size = len(source)
        self._constants: dict[str, Any] = {"true": True, "false": False}

    def invocations(self) -> list[Invocation]:
        found = []
        for at, token in enumerate(self._tokens):
            if token in ("const", "tools"):
                match self._tokens[at : at + 5]:
                    case ["const", name, "=", *_]:
                        self._define(name, self._value_at(at + 3))
                    case ["tools", ".", name, "(", *_]:
                        found.append(Invocation(name, self._value_at(at + 4)))
                    case ["tools", "[", name, "]", "("] if name[0] in "\"'":
                        found.append(Invocation(name[1:-1], self._value_at(at + 5)))
        return found

    def _define(self, name: str, value: Any) -> None:
        # Constants that are made of each other could double in size with each one.
        self._constants[name] = value if len(str(value)) <= 2 * self._size else None

    def _value_at(self, at: int) -> Any:
        self._at = at
        return self._value(depth=0)

    def _peek(self) -> str:
        return self._tokens[self._at] if self._at < len(self._tokens) else ""

    def _take(self, *tokens: str) -> bool:
        """Step over these tokens, if they come next."""
        is_next = tuple(self._tokens[self._at : self._at + len(tokens)]) == tokens
        self._at += len(tokens) if is_next else 0
        return is_next

    def _value(self, depth: int) -> Any:
        """Read an expression, and return its value if nothing has to be run to know it."""
        value = self._operand(depth)
        if isinstance(value, list) and self._take(".", "join", "("):
            glue = self._operand(depth)
            value = _joined(glue, value) if self._take(")") else None
        while self._take("+"):
            value = _joined("", [value, self._operand(depth)])
        is_whole = self._peek() in _AFTER_A_VALUE or self._peek().isidentifier()
        return value if is_whole else None

    def _operand(self, depth: int) -> Any:
        is_raw = self._take("String", ".", "raw")
        token = self._peek()
        if token in _AFTER_A_VALUE or token == "(" or depth > limits.NESTING_DEPTH // 2:
            return None
        self._at += 1
        if token[0] in "\"'`":
            return self._string(token, is_raw)
        if token == "[":
            return [value for _, value in self._members(depth + 1, is_object=False)]
        if token == "{":
            return dict(self._members(depth + 1, is_object=True))
        if token.isdecimal() and len(token) <= _LONGEST_NUMBER:
            return int(token)
        return self._constants.get(token)

    def _members(self, depth: int, is_object: bool) -> list[tuple[str, Any]]:
        """Read the rest of an object or array."""
        members = []
        while (name := self._peek()) and name not in _CLOSERS.values():
            if is_object:
                self._take(name, ":")  # without a colon, the name is also the value
            members.append((name.strip("\"'"), self._value(depth)))
            self._skip_to_next_member()
        self._at += 1
        return members

    def _skip_to_next_member(self) -> None:
        brackets = 0
        while (token := self._peek()) and (brackets or token not in _CLOSERS.values()):
            self._at += 1
            brackets += (token in _CLOSERS) - (token in _CLOSERS.values())
            if token == "," and not brackets:
                return

    def _string(self, token: str, is_raw: bool) -> str:
        """Return a string's text. A template's slot stays as written unless a constant fills it."""

        def replace(match: re.Match[str]) -> str:
            if (escape := match[1]) is None:
                value = self._constants.get(match[2]) if token[0] == "`" else None
                return value if isinstance(value, str) else match[0]
            if is_raw:
                return match[0]
            return chr(int(escape[1:], 16)) if len(escape) > 1 else _ESCAPES.get(escape, escape)

        text = _ESCAPE_OR_SLOT.sub(replace, token[1:-1])
        # An escaped character outside the basic plane is written as a pair of surrogates.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _joined(glue: Any, parts: list[Any]) -> str | None:
    return glue.join(parts) if all(isinstance(part, str) for part in (glue, *parts)) else None
