"""Drafts entries for the agents' lists of allowed and forbidden commands."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sessionette.db.sql import Row
from sessionette.formatting import plural
from sessionette.reports.insights.rows import grouped, rows_of

_LEAST_RUNS = 10
_LEAST_REFUSALS = 3
_LEAST_SESSIONS = 2
# Only these are ever allowed: checks of the project, and queries of GitHub that change nothing.
_HARMLESS = re.compile(
    r"""(npm|pnpm|yarn|bun)(\ run)?\ (test|lint|typecheck|type-check|build)
    | go\ (test|vet|build) | cargo\ (test|check|clippy|build)
    | (dotnet|swift)\ (test|build) | (deno|mix)\ test
    | ((uv|poetry|pdm)\ run\ | python3?\ -m\ )?(pytest|mypy|pyright)
    | (npx\ |pnpm\ exec\ )?(tsc|vitest|jest) | (bundle\ exec\ )?rspec
    | gh\ (pr\ (view|list|diff|checks) | (run|issue)\ (view|list))""",
    re.VERBOSE,
)
# Anything else could be a wildcard, or syntax, in an agent's settings.
_PLAIN_WORDS = re.compile(r"[\w.-]+( [\w:.-]+)*", re.ASCII)


@dataclass(frozen=True)
class Entry:
    """A command prefix to allow or deny, and the figures that suggest it."""

    program: str
    decision: Literal["allow", "deny"]
    reason: str


@dataclass(frozen=True)
class AllowList:
    """One agent's entries, and the `text` that states them in its settings `file`."""

    source: str
    file: str
    language: str
    text: str
    entries: Sequence[Entry]


def draft(connection: sqlite3.Connection, values: Mapping[str, str]) -> list[AllowList]:
    """Return an allow-list for each agent whose history suggests any entry."""
    by_source = grouped(rows_of(connection, "command_approvals", values), "source")
    return [
        AllowList(source, syntax.file, syntax.language, syntax.write(entries), entries)
        for source, syntax in SYNTAXES.items()
        if (entries := list(_entries(by_source.get(source, []))))
    ]


def _entries(rows: Sequence[Row]) -> Iterator[Entry]:
    for row in rows:
        program, sessions = row["program"], plural(row["sessions"], "session")
        if row["sessions"] < _LEAST_SESSIONS or not _PLAIN_WORDS.fullmatch(program):
            continue
        # Codex asks only about what leaves its sandbox, and a rule lets the command out of it.
        is_sandboxed = row["source"] == "codex"
        runs = row["plain_runs_outside_sandbox" if is_sandboxed else "plain_runs"]
        # A rule for `git` would forbid `git status` too.
        covered = (other for other in rows if f"{other['program']} ".startswith(f"{program} "))
        if runs >= _LEAST_RUNS and not row["refused"] and _HARMLESS.fullmatch(program):
            where = " outside the sandbox" if is_sandboxed else ""
            yield Entry(program, "allow", f"ran {runs:,} times{where}, and you never refused it")
        elif row["refused"] >= _LEAST_REFUSALS and not any(other["ran"] for other in covered):
            reason = f"you refused it {row['refused']:,} times, and it never ran in {sessions}"
            yield Entry(program, "deny", reason)


def _for_claude(entries: Sequence[Entry]) -> str:
    lists: dict[str, list[str]] = {}
    for entry in entries:
        lists.setdefault(entry.decision, []).append(f"Bash({entry.program} *)")
    return json.dumps({"permissions": lists}, indent=2)


def _for_codex(entries: Sequence[Entry]) -> str:
    decisions = {"allow": "allow", "deny": "forbidden"}
    return "\n".join(
        f"prefix_rule(pattern={json.dumps(entry.program.split())}, "
        f'decision="{decisions[entry.decision]}")'
        for entry in entries
    )


def _for_gemini(entries: Sequence[Entry]) -> str:
    return "\n\n".join(
        f'[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "{entry.program}"\n'
        f'decision = "{entry.decision}"\npriority = 100'
        for entry in entries
    )


class _Syntax(NamedTuple):
    file: str
    language: str
    write: Callable[[Sequence[Entry]], str]


SYNTAXES = {
    "claude": _Syntax(".claude/settings.local.json", "json", _for_claude),
    "codex": _Syntax(".codex/rules/default.rules", "python", _for_codex),
    "gemini": _Syntax("~/.gemini/policies/commands.toml", "toml", _for_gemini),
}
