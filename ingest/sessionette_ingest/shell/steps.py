"""One simple command of a command line."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sessionette_ingest import paths

# Precedes each part of a text that only running it would tell. Stored text never holds a NUL.
UNKNOWN = "\0"
_GIT_BASH_DRIVE = re.compile(r"^/([a-zA-Z])(?:/|$)")


def is_known(text: str) -> bool:
    """Tell whether a word or text is exactly what the shell would make of it."""
    return UNKNOWN not in text


def resolve(word: str, folder: str) -> str:
    """Return the full path that a word names in a folder. It is unknown if either is."""
    if not word or not is_known(word):
        return UNKNOWN
    if paths.is_windows(folder):
        word = _GIT_BASH_DRIVE.sub(lambda drive: f"{drive[1].upper()}:/", word)
    if word.startswith(("/", "~")) or paths.is_windows(word):
        return paths.resolve(".", word)
    return paths.resolve(word, folder) if is_known(folder) else UNKNOWN


class Redirection(NamedTuple):
    """A file that a step's output goes to."""

    path: str
    appends: bool
    text: str  # what is written to it


@dataclass(eq=False)
class Step:
    """A simple command, without wrappers such as `sudo`, and without git's own options."""

    words: list[str]
    folder: str
    stdin: str = UNKNOWN
    stdout: str = UNKNOWN  # known for `echo`, `printf`, and `cat` of a here-document
    redirections: list[Redirection] = field(default_factory=list)
    after: "Step | None" = None  # the step that had to succeed, as before `&&`
    is_conditional: bool = False  # in a branch, or after `||`
    is_decisive: bool = False  # the command line cannot succeed unless this does
    is_piped: bool = False  # its output goes to the next step

    @property
    def program(self) -> str:
        """The program's name without its folder, and for git with its subcommand."""
        name = paths.name(self.words[0]) if self.words else ""
        return " ".join([name, *self.words[1:2]]) if name == "git" else name

    @property
    def arguments(self) -> list[str]:
        """The words after `program`."""
        return self.words[2 if self.program.startswith("git ") else 1 :]

    def path(self, word: str) -> str:
        """Return the full path that one of its words names."""
        return resolve(word, self.folder)


def split_options(
    words: Sequence[str], valued: Collection[str] = (), attached: Collection[str] = ()
) -> tuple[list[tuple[str, str]], list[str]]:
    """Part arguments into options, each with its value, and operands, as getopt does.

    Options in `valued` need a value. Those in `attached` may have one within the same word.
    """
    options: list[tuple[str, str]] = []
    operands: list[str] = []
    rest = iter(words)
    for word in rest:
        if word == "--":
            operands += rest
        elif word.startswith("--"):
            name, equals, value = word.partition("=")
            options.append((name, next(rest, "") if name in valued and not equals else value))
        elif word.startswith("-") and word != "-":
            for end, letter in enumerate(word[1:], 2):
                name = f"-{letter}"
                if name in valued or name in attached:
                    options.append((name, word[end:] or (next(rest, "") if name in valued else "")))
                    break
                options.append((name, ""))
        else:
            operands.append(word)
    return options, operands
