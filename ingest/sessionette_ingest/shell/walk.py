"""Follows a command line as the shell would, keeping track of its folder and its variables."""

import re
from dataclasses import dataclass, field, replace

from tree_sitter import Node

from sessionette_ingest.markers import MARKER
from sessionette_ingest.shell import text
from sessionette_ingest.shell.steps import UNKNOWN, Redirection, Step, is_known, resolve
from sessionette_ingest.shell.syntax import Command, Script, commands_in
from sessionette_ingest.shell.wrappers import unwrap

_SHELLS = ("bash", "sh", "zsh", "dash")
_BRANCHING = "if_statement elif_clause else_clause case_statement case_item do_group".split()
_LOOPS = ("for_statement", "c_style_for_statement", "while_statement")
_PATTERN = re.compile(r"(?<!\\)[*?\[{]")
_MARKER = re.compile(MARKER)
_MOST_STEPS = 2000  # loops within loops are followed no further
_LONGEST_VARIABLE = 100_000


@dataclass
class _Shell:
    """The state of one shell. A subshell has a copy."""

    script: Script
    folder: str
    variables: dict[str, str] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    stops_at_errors: bool = False

    def run(self, commands: list[Command], start: Step) -> Step | None:
        """Add the steps of these commands, and return the last that their success rests on.

        `start` holds the conditions under which the first of them runs.
        """
        last, before, piped = start.after, ";", UNKNOWN
        context = start
        for index, command in enumerate(commands):
            if before in (";", "&"):
                context = replace(start, after=last) if self.stops_at_errors else start
            elif before == "&&":
                context = replace(context, after=last)
            elif before == "||":
                context = replace(context, after=None, is_conditional=True)
            is_decisive = start.is_decisive and self._decides(commands, index)
            stdin = piped if before == "|" else start.stdin
            shell = self._subshell() if "|" in (before, command.operator) else self
            last = shell._command(command, replace(context, stdin=stdin, is_decisive=is_decisive))
            piped = last.stdout if last and not last.redirections else UNKNOWN
            if last and command.operator == "|":
                last.is_piped = True
            before = command.operator
        return last

    def _decides(self, commands: list[Command], index: int) -> bool:
        if commands[index].operator in ("|", "&"):
            return False
        for earlier in reversed(commands[:index]):
            if earlier.operator == "||":
                return False
            if earlier.operator != "|":
                break
        later = [command.operator for command in commands[index:-1]]
        if self.stops_at_errors and later[:1] == [";"]:
            return True
        return set(later) <= {"&&", "|"} and commands[-1].operator != "&"

    def _subshell(self) -> "_Shell":
        return replace(self, variables=dict(self.variables))

    def _command(self, command: Command, context: Step) -> Step | None:
        node = command.node
        step = replace(context, words=[], folder=self.folder, redirections=[])
        if node is None or node.type == "command":
            return self._simple(command, step)
        unsure = replace(step, is_conditional=True, is_decisive=False)
        if node.type in ("subshell", "compound_statement"):
            shell = self._subshell() if node.type == "subshell" else self
            last = shell.run(commands_in(node.children), step)
        elif node.type == "for_statement" and self._unroll(node, step):
            last = self.steps[-1] if self.steps else None
        elif node.type in (*_BRANCHING, *_LOOPS, "negated_command"):
            if variable := node.child_by_field_name("variable"):
                self.variables.pop(self.script.text(variable), None)
            self.run(commands_in(node.children), unsure)
            last = None
        elif node.type in ("variable_assignment", "variable_assignments", "declaration_command"):
            for assignment in (node, *node.children):
                self._assign(assignment, step)
            return context.after
        else:
            last = None
        if last is None or command.redirections:  # a step stands for the command as a whole
            last = replace(step, words=[UNKNOWN], redirections=[])
            last.redirections = self._redirect(command.redirections, last)
            self.steps.append(last)
        return last

    def _unroll(self, loop: Node, step: Step) -> bool:
        """Follow a `for` loop once for each of its words, if they are all known."""
        values = [self._word(node) for node in loop.children_by_field_name("value")]
        variable, body = loop.child_by_field_name("variable"), loop.child_by_field_name("body")
        if not (variable and body and values and all(map(is_known, values))):
            return False
        if re.search(r"\b(?:break|continue)\b", self.script.text(body)):
            return False
        for value in values:
            if len(self.steps) < _MOST_STEPS:
                self.variables[self.script.text(variable)] = value
                self.run(commands_in(body.children), replace(step, is_decisive=False))
        return True

    def _assign(self, node: Node, step: Step) -> None:
        if node.type == "variable_assignment":
            name, operator, *values = node.children
            value = "".join(self._word(value, is_quoted=True) for value in values)
            is_sure = operator.type == "=" and not step.is_conditional
            self.variables.pop(self.script.text(name), None)
            if is_sure and len(value) < _LONGEST_VARIABLE:
                self.variables[self.script.text(name)] = value

    def _simple(self, command: Command, step: Step) -> Step | None:
        nodes: list[Node] = []
        redirections = list(command.redirections)
        if node := command.node:
            nodes += node.named_children
            redirections[:0] = [child for child in nodes if child.type.endswith("_redirect")]
        nodes = [n for n in nodes if n not in redirections and n.type != "variable_assignment"]
        for redirection in redirections:  # arguments may follow one
            nodes += redirection.children_by_field_name("destination")[1:]
            nodes += redirection.children_by_field_name("argument")
        words = [self._word(node) for node in nodes]
        if node and command.redirections:  # the grammar drops a `-` that comes before one
            gap = self.script.between(node.end_byte, command.redirections[0].start_byte)
            words += ["-"] * gap.count("-")
        step.words, step.folder = unwrap(words, self.folder)
        step.redirections = self._redirect(redirections, step)
        match step.program, step.arguments:
            case (shell, [flags, line, *_]) if shell in _SHELLS and re.fullmatch(r"-\w*c", flags):
                script = Script(line if is_known(line) else "")
                if script.is_whole and script.commands:
                    inner = _Shell(script, step.folder, {}, self.steps, "e" in flags)
                    last = inner.run(script.commands, step)
                    if not step.redirections:
                        return last
            case ("cd" | "pushd" | "popd", arguments):
                target = arguments[-1] if arguments else "-"
                is_sure = not (step.is_conditional or target.startswith(("-", "+")))
                self.folder = resolve(target, self.folder) if is_sure else UNKNOWN
            case ("set", [flags, *_]) if re.fullmatch(r"[-+]\w*e\w*", flags):
                self.stops_at_errors = flags[0] == "-"
            case ("read", names):
                self.variables = {k: v for k, v in self.variables.items() if k not in names}
        self.steps.append(step)
        return step

    def _redirect(self, nodes: list[Node], step: Step) -> list[Redirection]:
        """Set a step's input and output, and list the files that it is sent to."""
        targets = []
        for node in nodes:
            if node.type == "heredoc_redirect":
                body, is_quoted = self.script.document(node)
                step.stdin = body if is_quoted else text.expanded(body, self.variables)
            elif node.type == "herestring_redirect":
                step.stdin = self._word(node.children[-1], is_quoted=True) + "\n"
            elif target := node.child_by_field_name("destination"):
                operator = self.script.between(node.start_byte, target.start_byte).strip()
                if operator == "<":
                    step.stdin = UNKNOWN
                elif re.fullmatch(r"[\d&]?>[>|]?", operator):
                    targets.append((operator, resolve(self._word(target), self.folder)))
        step.stdout = text.printed_by(step)
        return [
            Redirection(path, ">>" in operator, step.stdout if operator[0] in ">1&" else UNKNOWN)
            for operator, path in targets
        ]

    def _word(self, node: Node, is_quoted: bool = False) -> str:
        written = self.script.text(node)
        match node.type:
            case "word" | "number":
                is_pattern = not is_quoted and _PATTERN.search(written)
                return UNKNOWN + written if is_pattern else text.unescaped(written)
            case "raw_string":
                return written[1:-1]
            case "ansi_c_string":
                return text.with_c_escapes(written[2:-1], "'\"")
            case "string":
                return self._string(node)
            case "concatenation" | "command_name":
                is_literal = not _PATTERN.search(_MARKER.sub("", written))
                return "".join(
                    self._word(child, is_quoted or (is_literal and child.type == "word"))
                    for child in node.children
                )
            case "simple_expansion" | "expansion" | "command_substitution":
                value = self._expansion(node, written.strip())
                if value is not None and (is_quoted or not re.search(r"[\s*?]", value)):
                    return value
        return UNKNOWN + written

    def _string(self, node: Node) -> str:
        pieces, position = [], node.start_byte + 1
        for child in node.named_children:
            if child.type != "string_content":
                written = self.script.text(child)  # which may begin with the space before it
                start = child.start_byte + len(written) - len(written.lstrip())
                pieces.append(text.unescaped(self.script.between(position, start), '$`"\\\n'))
                pieces.append(self._word(child, is_quoted=True))
                position = child.end_byte
        pieces.append(text.unescaped(self.script.between(position, node.end_byte - 1), '$`"\\\n'))
        return "".join(pieces)

    def _expansion(self, node: Node, written: str) -> str | None:
        if node.type != "command_substitution":
            name = written[2:-1] if written.startswith("${") else written[1:]
            return self.folder if name == "PWD" else self.variables.get(name)
        inner = replace(self._subshell(), steps=[])
        inner.run(commands_in(node.children), Step([], self.folder))
        if len(inner.steps) != 1 or inner.steps[0].redirections:
            return None
        (step,) = inner.steps
        if step.words == ["pwd"]:
            return self.folder
        return None if step.stdout == UNKNOWN else step.stdout.rstrip("\n")


def parse(line: str, folder: str) -> list[Step]:
    """List the simple commands of a line that starts in a folder, as far as it can be parsed."""
    script = Script(line)
    shell = _Shell(script, folder)
    try:
        shell.run(script.commands[:_MOST_STEPS], Step([], folder, is_decisive=script.is_whole))
    except RecursionError:
        return []
    return shell.steps
