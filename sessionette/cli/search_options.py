"""The flags that narrow and shape a search, shared by every command that selects sessions."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any

import click

from sessionette.cli.common import F

if TYPE_CHECKING:
    from sessionette.config import Config
    from sessionette.search.plan import Plan

FILTERS = {
    "workspace": ("NAME", "In this workspace."),
    "workspace_alias": ("NAME", "In the workspaces that this configured alias stands for."),
    "project": ("TEXT", "Started in this path, or in a folder whose path holds this text."),
    "branch": ("GLOB", "On this git branch."),
    "source": ("NAME", "By this agent, such as claude or codex."),
    "host": ("NAME", "From this machine, or merged under this name."),
    "model": ("GLOB", "Used this model."),
    "session": ("ID", "This session and its subagents."),
    "terminal": ("GLOB", "Ran in this terminal, by the session registry."),
    "phase": ("NAME", "Has a work item in this phase."),
    "tool": ("NAME", "Called this tool."),
    "program": ("NAME", "Ran this program, such as 'git commit'."),
    "file": ("GLOB", "Read or changed this file. With --tool, in the same call."),
    "in": ("PLACE", "Only in prompt, reply, thinking, input, output, title…"),
    "is": ("STATE", "error, denied, undone, fork, resume, subagent or prompts_only."),
    "since": ("DATE", "From this day or time on: 2026-01-31, '7 days ago'…"),
    "until": ("DATE", "Up to and including this day."),
}

MODES = ("auto", "text", "vector", "hybrid")

_MATCHING = (
    click.option("--exact", is_flag=True, help="The whole query is one exact text."),
    click.option("--case-sensitive", is_flag=True, help="Match terms as written, case included."),
    click.option("--all-words", is_flag=True, help="Every word must be in the same record."),
    click.option("--exclude-thinking", is_flag=True, help="Do not search the model's thinking."),
    click.option(
        "--include-tool-results/--exclude-tool-results",
        default=True,
        help="Search tool output, which is the default.",
    ),
    click.option(
        "--stage",
        type=click.Choice(["1", "2", "auto"]),
        help="1: only titles, first prompts, summaries and branches. 2: everything, also inside "
        "words. auto: everything, inside words where a term calls for it.",
    ),
)

query_argument = click.argument("query", nargs=-1)


def filter_options(keys: Iterable[str] = FILTERS) -> Callable[[F], F]:
    return combined(
        click.option(
            f"--{key.replace('_', '-')}",
            key,
            multiple=True,
            metavar=FILTERS[key][0],
            help=FILTERS[key][1],
        )
        for key in keys
    )


def matching_options(command: F) -> F:
    return combined(_MATCHING)(command)


def plan_of(options: dict[str, Any], settings: "Config", now: datetime | None = None) -> "Plan":
    """`options` are a command's parameters. Those that it lacks take their defaults."""
    from sessionette.search import language

    left_out = {
        "thinking": options.get("exclude_thinking"),
        "output": not options.get("include_tool_results", True),
    }
    mode = options.get("mode", "text")
    return language.parse(
        " ".join(options.get("query", ())),
        {key: options[key] for key in FILTERS if options.get(key)},
        without=[place for place, is_left_out in left_out.items() if is_left_out],
        exact=options.get("exact", False),
        case_sensitive=options.get("case_sensitive", False),
        all_words=options.get("all_words", False),
        stage=options.get("stage") or str(settings.defaults.stage),  # type: ignore[arg-type]
        mode=mode if mode in MODES else "auto",  # a summary is of the best match
        aliases=settings.workspace_aliases,
        now=now,
    )


def combined(decorators: Iterable[Callable[[Any], Any]]) -> Callable[[F], F]:
    in_order = list(decorators)

    def decorate(command: F) -> F:
        for decorator in reversed(in_order):
            command = decorator(command)
        return command

    return decorate
