"""Whatever a release offered is still offered."""

import re
from pathlib import Path

import pytest

from released import commands, history
from released.interface import DOORS
from sessionette import extras
from sessionette.cli import main

pytestmark = pytest.mark.skipif(
    not (extras.is_installed("share") and extras.is_installed("semantic")),
    reason="the interface includes the `share` and `semantic` extras",
)

RELEASES = sorted(Path(__file__).parent.glob("interface-*.txt"))


def promised(door):
    """Return the lines that any release has under that heading."""
    section = re.compile(rf"^# {door}\n([^#]*)", re.MULTILINE)
    return {
        line
        for path in RELEASES
        for line in section.search(path.read_text("utf-8"))[1].splitlines()
    }


@pytest.mark.parametrize("door", DOORS)
def test_nothing_that_was_released_is_gone(door, home):
    assert promised(door)
    gone = promised(door) - set(DOORS[door](history.archived(home)))
    assert not gone, "\n".join(sorted(gone))


def test_every_command_that_prints_json_has_an_example():
    printing = {
        name
        for name, command in commands.walk(main)
        if any("--json" in option.opts for option in command.params)
    }
    # These two would call on the real scheduler.
    assert printing - commands.EXAMPLES.keys() == {"service status", "service uninstall"}
