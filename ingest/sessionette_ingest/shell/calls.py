"""The shell and the folder of a stored call."""

import json
import re

from sessionette_ingest import paths
from sessionette_ingest.shell.steps import Step

_FOLDER_ARGUMENTS = ("workdir", "working_directory", "directory", "dir_path", "cwd")
_NAMES_A_FOLDER = re.compile(rf'"(?:{"|".join(_FOLDER_ARGUMENTS)})":')
_NAMES_A_SHELL = re.compile(r'"(?:command": ?\[|shell": ?)"(?:[^"]*[\\/])?(\w+)(?:\.exe)?"')
_WINDOWS_SHELLS = ("powershell", "pwsh", "cmd")
_CMDLET = re.compile(r"(?m)(?:^|[|;] *)(?:Get|Set|New|Remove|Out|Select|Write)-[A-Z]|\$env:")


def folder_of(arguments: str | None, workdir: str | None) -> str:
    """Return the folder in which a call's command began. `arguments` is its input, as JSON."""
    if arguments and _NAMES_A_FOLDER.search(arguments):
        named = json.loads(arguments)
        for name in _FOLDER_ARGUMENTS if isinstance(named, dict) else ():
            if isinstance(named.get(name), str) and named[name]:
                return paths.resolve(named[name], workdir)
    return workdir or "."


def steps_of(command: str, tool: str, arguments: str | None, workdir: str | None) -> list[Step]:
    """List the simple commands of a call. One for PowerShell or cmd has none."""
    named = _NAMES_A_SHELL.search(arguments or "")
    shell = (named[1] if named else tool).lower()
    if shell in _WINDOWS_SHELLS:
        return []
    if shell != "bash" and (paths.is_windows(workdir or "") or _CMDLET.search(command)):
        return []

    from sessionette_ingest.shell.walk import parse  # most runs never need tree-sitter

    return parse(command, folder_of(arguments, workdir))
