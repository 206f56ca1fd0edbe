"""Defines every filter, once. The query language, flags, URLs and canned queries all read this.

To add a filter that matches a name, add a `Filter` with `names`, and a row to docs/search.md. Any
other filter also needs its SQL in `conditions`. This module imports little, because `--help` needs
it.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple


class Names(NamedTuple):
    """Where the names that a filter matches are stored."""

    column: str
    listed_in: str  # a small table or query that has each name in that column
    # The condition on the filtered table, where `{}` stands for the test of `column`.
    condition: str = "{}"
    is_case_sensitive: bool = False


class Filter(NamedTuple):
    """One way to narrow a search."""

    key: str
    metavar: str
    help: str
    # What must pass the filter: a session, one and the same tool call, or each matching row.
    applies_to: Literal["session", "call", "row"] = "session"
    names: Names | None = None
    is_canned: bool = False  # whether canned queries, and so `stats` and the dashboard, take it


_USED_MODEL = "id in (select session_id from _session_models where {})"
_RAN_IN_TERMINAL = "exists (select 1 from json_each(terminals) where {})"
_TERMINALS = "(select value from sessions, json_each(terminals) where terminals is not null)"
_WORKSPACES = "(select name as workspace from workspaces)"

FILTERS = {
    each.key: each
    for each in (
        Filter(
            "workspace",
            "NAME",
            "In this workspace.",
            names=Names("workspace", _WORKSPACES),
            is_canned=True,
        ),
        Filter(
            "workspace_alias", "NAME", "In the workspaces that this configured alias stands for."
        ),
        Filter(
            "project", "TEXT", "Started in this path, or in a folder whose path holds this text."
        ),
        Filter(
            "branch",
            "GLOB",
            "On this git branch.",
            "row",
            Names("branch", "_session_branches", is_case_sensitive=True),
            is_canned=True,
        ),
        Filter(
            "source",
            "NAME",
            "By this agent, such as claude or codex.",
            names=Names("source", "sessions"),
            is_canned=True,
        ),
        Filter(
            "host",
            "NAME",
            "From this machine, or merged under this name.",
            names=Names("host", "sessions"),
            is_canned=True,
        ),
        Filter(
            "model",
            "GLOB",
            "Used this model.",
            names=Names("model", "_session_models", _USED_MODEL),
            is_canned=True,
        ),
        Filter("session", "ID", "This session and its subagents."),
        Filter(
            "terminal",
            "GLOB",
            "Ran in this terminal, by the session registry.",
            names=Names("value", _TERMINALS, _RAN_IN_TERMINAL),
        ),
        Filter("phase", "NAME", "Has a work item in this phase.", names=Names("phase", "sessions")),
        Filter("tool", "NAME", "Called this tool.", "call", Names("tool", "_tool_calls_tally")),
        Filter(
            "program",
            "NAME",
            "Ran this program, such as 'git commit'.",
            "call",
            Names("program", "_tool_calls_tally"),
        ),
        Filter(
            "outcome",
            "RESULT",
            "Ran a test, build, lint or type check that passed, or failed.",
            "call",
            Names("outcome", "_tool_calls_tally"),
        ),
        Filter("file", "GLOB", "Read or changed this file. With --tool, in the same call.", "call"),
        Filter("in", "PLACE", "Only in prompt, reply, thinking, input, output, title…", "row"),
        Filter(
            "is", "STATE", "error, failed, denied, undone, fork, resume, subagent or prompts_only."
        ),
        Filter(
            "since",
            "DATE",
            "From this day or time on: 2026-01-31, '7 days ago'…",
            "row",
            is_canned=True,
        ),
        Filter("until", "DATE", "Up to and including this day.", "row", is_canned=True),
    )
}
NAMES = {key: each.names for key, each in FILTERS.items() if each.names}
CANNED_KEYS = tuple(key for key, each in FILTERS.items() if each.is_canned)


def alternatives(text: str) -> list[str]:
    """Split a filter's text, such as `api, web` or a JSON list, into the names it may mean.

    The unsplit text is included too, since a name can hold a comma.
    """
    texts = [text]
    with suppress(ValueError, RecursionError):
        if text.startswith('["') and all(isinstance(item, str) for item in json.loads(text)):
            texts = json.loads(text)
    parts = (part for whole in texts for part in (whole, *map(str.strip, whole.split(","))))
    return list(dict.fromkeys(parts))


def as_one_text(values: Sequence[str]) -> str:
    """Join values into one text for `alternatives`: by commas, or as JSON if any holds a comma."""
    is_plain = len(values) == 1 or not any("," in value for value in values)
    return ",".join(values) if is_plain else json.dumps(list(values), ensure_ascii=False)


def name_patterns(text: str) -> list[str]:
    """Return the globs, in folded case, that a filter's text stands for.

    `[id]` may be a class of characters or a part of a name, so it is tried as both.
    """
    folded = (name.casefold() for name in alternatives(text))
    return list(dict.fromkeys(glob for name in folded for glob in (name, name.replace("[", "[[]"))))
