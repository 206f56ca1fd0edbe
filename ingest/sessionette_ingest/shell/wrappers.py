"""Finds the program behind `sudo`, `env` and their like, and the folder that it works in."""

import re

from sessionette_ingest import paths
from sessionette_ingest.shell.steps import resolve

# Each with those of its options that take a value.
_WRAPPERS = {
    "sudo": ("-u", "-g", "-D"),
    "env": ("-u", "-C"),
    "timeout": ("-s", "-k"),
    "nice": ("-n",),
    **dict.fromkeys(("time", "nohup", "command", "builtin", "exec"), ()),
}
_SETTING = re.compile(r"-|\w+=|[\d.]+[smhd]?$")
_GIT_OPTIONS_WITH_VALUE = ("-C", "-c", "--git-dir", "--work-tree")


def unwrap(words: list[str], folder: str) -> tuple[list[str], str]:
    """Return a command's words without its wrappers and git's own options, and its folder."""
    while words and (name := paths.name(words[0])) in _WRAPPERS:
        if name == "command" and words[1:2] in (["-v"], ["-V"]):  # which only looks a program up
            break
        words, folder = _after_options(words[1:], folder, _WRAPPERS[name])
    if words and paths.name(words[0]) == "git":
        rest, folder = _after_options(words[1:], folder, _GIT_OPTIONS_WITH_VALUE)
        words = ["git", *rest]
    return words, folder


def _after_options(words: list[str], folder: str, valued: tuple[str, ...]) -> tuple[list[str], str]:
    while words and _SETTING.match(words[0]):
        if words[0] in ("-C", "-D") and len(words) > 1:
            folder = resolve(words[1], folder)
        words = words[2 if words[0] in valued else 1 :]
    return words, folder
