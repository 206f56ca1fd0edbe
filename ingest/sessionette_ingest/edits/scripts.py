"""The changes that a Python script within a command made. The script is parsed, never run.

Only its plain top-level statements are followed, so the lines found may not be all that changed.
"""

import ast
import warnings
from dataclasses import dataclass, replace

from sessionette_ingest.edits import tools
from sessionette_ingest.edits.model import Edit, lines_of
from sessionette_ingest.shell import Step, is_known


@dataclass(frozen=True)
class _File:
    """A `Path`, or an open file."""

    name: str
    mode: str = "w"


@dataclass(frozen=True)
class _Text:
    """What was read from a file, with the replacements made in it since."""

    name: str
    replacements: tuple[tools.Replacement, ...] = ()


_Value = str | _File | _Text | None  # None if only running it would tell


def by_python(step: Step) -> list[Edit]:
    """List what the script given with `-c` or as input wrote, in order. No count is known."""
    match step.arguments:
        case [] | ["-", *_]:
            source = step.stdin
        case ["-c", source, *_]:
            pass
        case _:
            return []
    if not is_known(source) or "chdir" in source:
        return []
    script = _Script(step)
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd escapes in its strings
            script.follow(ast.parse(source).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    return script.edits


class _Script:
    def __init__(self, step: Step) -> None:
        self.edits: list[Edit] = []
        self._step = step
        self._values: dict[str, _Value] = {}

    def follow(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    self._values[name] = self._value(value)
                case ast.With([ast.withitem(opened, ast.Name(name))], body):
                    self._values[name] = self._value(opened)
                    self.follow(body)
                case ast.Expr(ast.Call(ast.Attribute(file, "write" | "write_text"), [text, *_])):
                    self._write(self._value(file), self._value(text))
                case _:
                    self._forget_names_set_in(statement)

    def _forget_names_set_in(self, statement: ast.stmt) -> None:
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._values[node.id] = None

    def _value(self, node: ast.expr) -> _Value:
        match node:
            case ast.Constant(str(text)):
                return text if is_known(text) else None
            case ast.Name(name):
                return self._values.get(name)
            case ast.BinOp(left, ast.Add(), right):
                match self._value(left), self._value(right):
                    case str(start), str(end):
                        return start + end
                    case _Text() as read, str(end):
                        return _replaced(read, "", end)
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("pathlib"), name), arguments):
                return _opened(name, [self._value(argument) for argument in arguments])
            case ast.Call(ast.Attribute(owner, method), arguments):
                match self._value(owner), method, [self._value(it) for it in arguments]:
                    case _File(name), "read" | "read_text", []:
                        return _Text(name)
                    case _Text() as read, "replace", [str(old), str(new), *_]:
                        return _replaced(read, old, new)
        return None

    def _write(self, file: _Value, text: _Value) -> None:
        if not isinstance(file, _File):
            return
        path = self._step.path(file.name)
        if isinstance(text, _Text) and text.name == file.name:
            edit = tools.of_replacements(path, "edit", text.replacements)
            self.edits.append(edit._replace(lines_added=None, lines_removed=None))
        elif isinstance(text, str):
            is_first = "w" in file.mode and all(edit.path != path for edit in self.edits)
            lines = [f"+{line}" for line in lines_of(text)]
            self.edits.append(Edit(path, "write" if is_first else "edit", lines=lines))
        else:
            self.edits.append(Edit(path, "write" if "w" in file.mode else "edit"))


def _opened(function: str, arguments: list[_Value]) -> _File | None:
    match function, arguments:
        case "Path", [str(name)]:
            return _File(name)
        case "open", [str(name) | _File(name), *rest]:
            return _File(name, rest[0] if rest and isinstance(rest[0], str) else "")
    return None


def _replaced(text: _Text, old: str, new: str) -> _Text:
    return replace(text, replacements=(*text.replacements, tools.Replacement(old, new, True)))
