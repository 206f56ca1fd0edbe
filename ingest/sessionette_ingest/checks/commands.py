"""Finds the checks in a command line, and how much of their output it lets through."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from sessionette_ingest import paths, shell
from sessionette_ingest.checks.tools import SCRIPT, TOOLS, Tool
from sessionette_ingest.shell import Step

_LAUNCHER = re.compile(
    r"(?:npx|bunx|pnpx|uvx|xcrun|(?:bundle|npm|pnpm|yarn|bun|mise|asdf) (?:exec|dlx|x)|go tool|php"
    r"|(?:uv|poetry|pipenv|pdm|hatch|pixi|rye|doppler|op|infisical|coverage|conda) run|dotenvx?"
    r"|python[\d.]*|py|cross-env|bash|sh|docker(?:[ -]compose)? (?:exec|run) \S+|pnpm|yarn|bun"
    r"|xvfb-run|rtk)(?= )"
)
_OPTIONS_WITH_VALUE = frozenset(
    """-C -F --filter --cwd --dir --directory --prefix --project --package --with --extra --group
    --python --workspace --config --env-file -e workspace""".split()
)
_NOT_A_RUN = frozenset(
    """--help -h --version -version --watch --collect-only --co --list -list --listTests --dry-run
    --dry --dry=json --showConfig --init --print-config""".split()
)
_ALL_TOOLS = (*TOOLS, SCRIPT)
_COMMAND = re.compile(rf"(?:{'|'.join(f'({tool.command})' for tool in _ALL_TOOLS)})(?= |$)")
# These never run a check themselves.
_COMMONPLACE = frozenset(
    """awk cat cd cp curl echo find gh git grep head ls mkdir mv nl printf pwd rg rm sed sort tail
    true wc""".split()
)
LOOKING_AROUND = frozenset(
    [
        *"cd ls cat head tail grep rg find sed nl wc echo printf pwd which sleep awk true".split(),
        *(f"git {name}" for name in "status diff log show".split()),
    ]
)
_QUOTED = re.compile(r"""\\.|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|\d?>&\d""")
_FIRST_WORD = re.compile(r"(?:^|[;&|(\n])\s*([^\s;&|(]+)")
_PASSING_ALL = ("cat", "tee")
_LINE_COUNT = re.compile(r"(?:-n ?|-|--lines=)(\d+)")


class Check(NamedTuple):
    """One run of a checking tool or script."""

    tool: Tool
    name: str  # such as `go test` or `npm run lint`
    words: tuple[str, ...]  # the name and the arguments
    step: Step
    filters: Sequence[Step]  # what its output is piped through

    def shows_end(self, lines: int) -> bool:
        """Tell whether an output of so many lines holds the last that the check printed."""
        return self._shows(lines, (*_PASSING_ALL, "tail"))

    def shows_all(self, lines: int) -> bool:
        """Tell whether an output of so many lines holds all that the check printed."""
        return self._shows(lines, _PASSING_ALL)

    def _shows(self, lines: int, harmless: Sequence[str]) -> bool:
        return not self.step.redirections and all(
            step.program in harmless or lines < _most_lines(step) for step in self.filters
        )


def may_check(command: str) -> bool:
    """Tell cheaply whether a command line is worth parsing. Most only look at files."""
    return not _COMMONPLACE.issuperset(_FIRST_WORD.findall(_QUOTED.sub("", command)))


@lru_cache(maxsize=1024)  # a check is run again and again
def read(command: str, folder: str = ".") -> tuple[list[Step], list[Check]]:
    """List a command line's steps, and those of them that test, build, lint or check types.

    A check is written alike for every shell, so the line is read as bash would.
    """
    steps = shell.steps_of(command, "bash", None, folder)
    checks = [
        Check(*found, step, _filters(steps[index:]))
        for index, step in enumerate(steps)
        if (found := _recognise(tuple(step.words)))
    ]
    return steps, checks


def _recognise(words: tuple[str, ...]) -> tuple[Tool, str, tuple[str, ...]] | None:
    """Return the tool that these words run, its name, and the words without their launcher."""
    if _COMMONPLACE.issuperset(words[:1]) or not _NOT_A_RUN.isdisjoint(words):
        return None
    while words:
        words = (re.sub(r"\.(?:exe|cmd|bat)$|(?<=\w)@.*", "", paths.name(words[0])), *words[1:])
        plain = _without_options(words)
        for line in dict.fromkeys((" ".join(words)[:300], " ".join(plain)[:300])):
            if (match := _COMMAND.match(line)) and match.lastindex:
                return _ALL_TOOLS[match.lastindex - 1], match[0], words
        if not (launcher := _LAUNCHER.match(" ".join(plain))) or "-c" in words[1:2]:
            break
        last = words.index(plain[launcher[0].count(" ")])
        rest = words[last + 1 :]
        if "--" in rest and (found := _recognise(rest[len(rest) - rest[::-1].index("--") :])):
            return found
        words = _from_first_operand(rest)
    return None


def _without_options(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        word
        for before, word in zip(("", *words), words, strict=False)
        if not _is_option(before, word)
    )


def _from_first_operand(words: tuple[str, ...]) -> tuple[str, ...]:
    options = takewhile(lambda pair: _is_option(*pair), zip(("", *words), words, strict=False))
    return words[len(list(options)) :]


def _is_option(before: str, word: str) -> bool:
    is_valued = not _OPTIONS_WITH_VALUE.isdisjoint((before, word))
    return is_valued or word.startswith("-") or "=" in word


def _filters(steps: Sequence[Step]) -> Sequence[Step]:
    """Return the steps that the first is piped into."""
    return steps[1 : 1 + len(list(takewhile(lambda step: step.is_piped, steps)))]


def _most_lines(step: Step) -> int:
    """Return how many lines `head` or `tail` lets through. Another filter promises none."""
    if step.program not in ("head", "tail"):
        return 0
    count = _LINE_COUNT.fullmatch(" ".join(step.arguments) or "-10")
    return int(count[1]) if count else 0
