"""`--help` is whole, fits a terminal, and puts what is usual first."""

import re

import click

from released.commands import walk
from sessionette.cli import main


def test_no_help_is_cut_short_or_too_wide(app):
    for name, command in walk(main):
        text = app.run(*name.removeprefix("sessionette").split(), "--help").stdout
        assert not re.search(r"[a-z,]\.\.\.$", text, re.MULTILINE), name
        assert max(map(len, text.splitlines())) <= 80, name
        for option in command.params:
            if isinstance(option, click.Option) and not option.hidden:
                assert option.help, (name, option.name)
                assert option.opts[-1] in text


def test_the_daily_commands_come_first_each_on_one_line(app):
    listing = app.run("--help").stdout.partition("Every day:\n")[2]
    assert listing.split()[0] == "serve"
    assert "\n   " not in listing


def test_rare_options_have_a_heading_of_their_own(app):
    usual, _, rare = app.run("search", "--help").stdout.partition("\nRarely needed:\n")
    for flag in ("--stage", "--phase", "--terminal"):
        assert (flag in usual, flag in rare) == (False, True)
    assert "--limit N " in usual
    assert "x>=" not in usual + rare
