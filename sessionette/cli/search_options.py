"""The flags that narrow and shape a search, shared by every command that selects sessions."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any

import click

from sessionette.cli import headings, suggestions
from sessionette.cli.common import F
from sessionette.db.filters import FILTERS
from sessionette.search.options import CHOICES, NAMES, SearchOptions

if TYPE_CHECKING:
    from sessionette.config import Config
    from sessionette.search.plan import Plan

_RARE_FILTERS = ("workspace_alias", "host", "terminal", "phase")
_LITERAL = (
    click.option("--exact", is_flag=True, help="Take the whole query as one exact text."),
    headings.rare_option(
        "--case-sensitive", is_flag=True, help="Match terms as written, case included."
    ),
    click.option(
        "--all-words", is_flag=True, help="Every word must be in the same message or call."
    ),
)
_MATCHING = (
    *_LITERAL,
    headings.rare_option(
        "--exclude-thinking", is_flag=True, help="Do not search the model's thinking."
    ),
    headings.rare_option(
        "--include-tool-results/--exclude-tool-results",
        default=True,
        help="Search tool output, which is the default.",
    ),
    headings.rare_option(
        "--stage",
        type=click.Choice(CHOICES["stage"]),
        help="How far to look. 1: only titles, first prompts, summaries and branches. 2: "
        "everything, also inside words. auto, the default: everything, and inside words where a "
        "term calls for it.",
    ),
)

query_argument = click.argument("query", nargs=-1)


def filter_options(keys: Iterable[str] = FILTERS) -> Callable[[F], F]:
    """Return a decorator that adds a repeatable option for each of these filters."""
    return combined(
        headings.option(
            f"--{key.replace('_', '-')}",
            key,
            multiple=True,
            metavar=FILTERS[key].metavar,
            shell_complete=suggestions.values_of(key),
            heading=headings.RARE if key in _RARE_FILTERS else headings.FILTERS,
            help=FILTERS[key].help,
        )
        for key in keys
    )


def literal_options(command: F) -> F:
    """Add the options that decide how strictly terms match."""
    return combined(_LITERAL)(command)


def matching_options(command: F) -> F:
    """Add the options that decide how and where terms match."""
    return combined(_MATCHING)(command)


def options_of(given: dict[str, Any], settings: "Config") -> SearchOptions:
    """Return a command's search options. Those that it lacks come from the settings."""
    configured = {name: getattr(settings.defaults, name, None) for name in NAMES}
    chosen = configured | {name: given[name] for name in NAMES if given.get(name) is not None}
    chosen["exclude_tool_results"] = not given.get("include_tool_results", True)
    mode = given.get("mode", "text")
    chosen["mode"] = mode if mode in CHOICES["mode"] else "auto"  # a summary is of the best match
    return SearchOptions(**{name: value for name, value in chosen.items() if value is not None})


def plan_of(given: dict[str, Any], settings: "Config", now: datetime | None = None) -> "Plan":
    """Return the plan for a command's query, filters and options."""
    from sessionette.search import language

    return language.parse(
        " ".join(given.get("query", ())),
        {key: given[key] for key in FILTERS if given.get(key)},
        options_of(given, settings),
        aliases=settings.workspace_aliases,
        now=now,
    )


def combined(decorators: Iterable[Callable[[Any], Any]]) -> Callable[[F], F]:
    """Return one decorator that acts like these, stacked in this order."""
    in_order = list(decorators)

    def decorate(command: F) -> F:
        for decorator in reversed(in_order):
            command = decorator(command)
        return command

    return decorate
