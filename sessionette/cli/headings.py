"""Sorts a command's options under headings in `--help`, so that the usual ones come first."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import click

USUAL = "Options"
FILTERS = "Filters (a repeated one means either)"
RARE = "Rarely needed"
ARCHIVE = "The archive"
# Click adds a number's bounds, such as `[x>=0]`. An error names them if they are overstepped.
_BOUND = r"(?:\d+<=)?x[<>]=\d+"
_BOUNDS = re.compile(rf"; {_BOUND}| +\[{_BOUND}\]")


class Option(click.Option):
    """An option that `--help` lists under a heading."""

    def __init__(self, *arguments: Any, heading: str, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.heading = heading


class Command(click.Command):
    """A command whose help has a section for each heading of its options."""

    def get_short_help_str(self, limit: int = 0) -> str:
        """Return the first line of the help, which Click would cut short."""
        return (self.help or "").partition("\n")[0]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {USUAL: []}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                flags, text = row[0].replace("INTEGER RANGE", "N"), _BOUNDS.sub("", row[1])
                heading = getattr(parameter, "heading", USUAL)
                sections.setdefault(heading, []).append((flags, text))
        for heading in sorted(sections, key=lambda name: (name == ARCHIVE, name == RARE)):
            with formatter.section(heading):
                formatter.write_dl(sections[heading], col_max=24)


class Group(click.Group):
    """A command with subcommands, each of them a `Command`."""

    command_class = Command


def command(name: str, **settings: Any) -> Callable[[Callable[..., Any]], Command]:
    """Return a decorator like `click.command`, for a command with headings."""
    return click.command(name, cls=Command, **settings)


option = partial(click.option, cls=Option)
rare_option = partial(option, heading=RARE)
