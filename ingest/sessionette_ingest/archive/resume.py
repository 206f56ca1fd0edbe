"""The command line that reopens a session. It is safe to paste, whatever a transcript says."""

import re
import shlex
from collections.abc import Sequence

from sessionette_ingest import paths

# An id must not read as an option, and must need no quoting in any shell.
_PLAIN_WORD = re.compile(r"(?:--[a-z-]+=?)?(?:\w[\w.:-]*)?", re.ASCII)
# PowerShell also takes typographic quotes as quotes.
_POWERSHELL_QUOTE = re.compile("['\u2018-\u201b]")


def command_line(arguments: Sequence[str], cwd: str | None) -> str | None:
    if not arguments or not all(map(_PLAIN_WORD.fullmatch, arguments)):
        return None
    if arguments[-1].startswith("-") and "=" not in arguments[-1]:
        return None
    command = " ".join(arguments)
    if not cwd or not cwd.isprintable():
        return command
    if paths.is_windows(cwd):
        quoted = _POWERSHELL_QUOTE.sub(r"\g<0>\g<0>", cwd)
        return f"cd '{quoted}'; {command}"
    return f"cd {shlex.quote('./' + cwd if cwd.startswith('-') else cwd)} && {command}"
