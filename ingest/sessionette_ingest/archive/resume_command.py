"""The command line that reopens a session. It is safe to paste, whatever a transcript says."""

import re
import shlex
from collections.abc import Sequence

from sessionette_ingest import paths

# An id must not read as an option, and must need no quoting in any shell.
_PLAIN_WORD = re.compile(r"(?:--[a-z-]+=?)?(?:\w[\w.:-]*)?", re.ASCII)
# The options that may stand in an id's place, for an agent whose sessions have none.
_IN_PLACE_OF_AN_ID = ("--restore-chat-history",)
# PowerShell also takes typographic quotes as quotes.
_POWERSHELL_QUOTE = re.compile("['\u2018-\u201b]")


def command_line(arguments: Sequence[str], cwd: str | None) -> str | None:
    """Return a shell line that changes to `cwd` and runs the arguments, or None if unsafe.

    The `cd` is left out if the folder is unknown or has unprintable characters.
    """
    if not arguments or not all(map(_PLAIN_WORD.fullmatch, arguments)):
        return None
    last = arguments[-1]
    if last.startswith("-") and "=" not in last and last not in _IN_PLACE_OF_AN_ID:
        return None
    command = " ".join(arguments)
    if not cwd or not cwd.isprintable():
        return command
    is_windows = paths.is_windows(cwd)
    folder = quoted("./" + cwd if cwd.startswith("-") else cwd, is_windows)
    return in_turn([f"cd {folder}", command], is_windows)


def quoted(word: str, is_windows: bool) -> str:
    """Quote a word for PowerShell, or for a POSIX shell."""
    if is_windows:
        return "'" + _POWERSHELL_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return shlex.quote(word)


def in_turn(commands: Sequence[str], is_windows: bool) -> str:
    """Join commands into one line. The PowerShell that comes with Windows has no `&&`."""
    return ("; " if is_windows else " && ").join(commands)
