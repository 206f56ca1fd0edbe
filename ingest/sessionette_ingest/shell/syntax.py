"""Turns tree-sitter's tree of a command line into commands in the order that the shell has them.

The grammar hangs a redirection on the whole list before it, and puts whatever follows `<<EOF` on
its line inside the here-document. Both are undone here.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

_BASH = Language(tree_sitter_bash.language())
_OPERATORS = {"&&": "&&", "||": "||", "|": "|", "|&": "|", "&": "&", ";": ";"}
_SEQUENCES = ("list", "pipeline", "redirected_statement")
_REDIRECTIONS = ("file_redirect", "herestring_redirect", "heredoc_redirect")
# The grammar takes a backslash that opens a here-document for a part of the command.
_OPENING_BACKSLASH = re.compile(rb"(<<-? *['\"]?\w+['\"]?[^\n]*\n\s*)\\")


@dataclass
class Command:
    """A simple or compound command, with its redirections and the operator that follows it."""

    node: Node | None  # None if it is only a redirection
    redirections: list[Node] = field(default_factory=list)
    operator: str = ";"


class Script:
    """A parsed command line. Its commands end before the first that could not be parsed."""

    def __init__(self, line: str) -> None:
        self._source = line.encode(errors="replace")
        parsed = _OPENING_BACKSLASH.sub(rb"\1_", self._source) if "<<" in line else self._source
        root = Parser(_BASH).parse(parsed).root_node
        self.is_whole = not root.has_error
        statements = root.children
        if root.has_error:
            broken = next((node for node in statements if node.has_error), root)
            end = self._source.rfind(b"\n", 0, broken.start_byte)
            statements = [node for node in statements if node.end_byte <= end]
        self.commands = commands_in(statements)

    def text(self, node: Node) -> str:
        """Return a node as it was written."""
        return self.between(node.start_byte, node.end_byte)

    def between(self, start: int, end: int) -> str:
        """Return the text between two offsets."""
        return self._source[start:end].decode(errors="replace")

    def document(self, redirection: Node) -> tuple[str, bool]:
        """Return a here-document as it was written, and whether its delimiter is quoted."""
        parts = {child.type: child for child in redirection.children}
        body, end = parts["heredoc_body"], parts["heredoc_end"]
        opening_end = body.prev_sibling.end_byte if body.prev_sibling else body.start_byte
        start = self._source.find(b"\n", opening_end) + 1
        text = self.between(start, self._source.rfind(b"\n", 0, end.start_byte) + 1)
        if "<<-" in parts:
            text = re.sub(r"(?m)^\t+", "", text)
        return text, any(mark in self.text(parts["heredoc_start"]) for mark in "'\"\\")


def commands_in(nodes: Iterable[Node]) -> list[Command]:
    """List the commands among sibling nodes."""
    found: list[Command] = []
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        if node.type in _SEQUENCES:
            if node.children[0].type in _REDIRECTIONS:
                found.append(Command(None))
            waiting += node.children[::-1]
        elif node.type in _OPERATORS and found:
            found[-1].operator = _OPERATORS[node.type]
        elif node.type in _REDIRECTIONS and found:
            found[-1].redirections.append(node)
            if node.type == "heredoc_redirect":
                waiting += _rest_of_line(node)[::-1]
        elif node.is_named and node.type != "comment":
            found.append(Command(node))
    return found


def _rest_of_line(document: Node) -> list[Node]:
    return [
        child
        for index, child in enumerate(document.children)
        if child.type == "pipeline"
        or document.field_name_for_child(index) in ("redirect", "operator", "right")
    ]
