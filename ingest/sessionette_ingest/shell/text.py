"""The shell's rules for text: escapes, here-documents, and what simple programs print."""

import re
from collections.abc import Mapping

from sessionette_ingest.shell.steps import UNKNOWN, Step, is_known

_C_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\"}
_IN_DOCUMENT = re.compile(r"\\([$`\\\n])|\$(\w+)|\$\{(\w+)\}|`|\$[({\[@*#?$!-]")
_FORMAT = re.compile(r"(%.?)", re.DOTALL)


def unescaped(text: str, escapable: str | None = None) -> str:
    """Remove the backslashes before these characters, or before any."""
    if "\\" not in text:
        return text
    escape = rf"\\([{re.escape(escapable)}])" if escapable else r"(?s)\\(.)"
    return re.sub(escape, lambda match: match[1].strip("\n"), text)


def with_c_escapes(text: str, quotes: str = "") -> str:
    """Interpret `\\n` and its like, as `printf` and `$'…'` do."""
    known = _C_ESCAPES | {quote: quote for quote in quotes}
    return re.sub(r"(?s)\\(.)", lambda match: known.get(match[1], UNKNOWN + match[0]), text)


def expanded(document: str, variables: Mapping[str, str]) -> str:
    """Return a here-document whose delimiter is not quoted, as its program receives it."""

    def expand(match: re.Match[str]) -> str:
        if match[1]:
            return match[1].strip("\n")
        return variables.get(match[2] or match[3], UNKNOWN + match[0])

    return _IN_DOCUMENT.sub(expand, document)


def printed_by(step: Step) -> str:
    """Return what a step prints, if its words and input tell."""
    match step.program, step.arguments:
        case ("" | ":" | "true", _):
            return ""
        case ("cat", [] | ["-"]) | ("tee", _):
            return step.stdin
        case ("echo", arguments):
            return _echo(arguments)
        case ("printf", ["--", template, *values] | [template, *values]) if template != "-v":
            return _printf(template, values)
    return UNKNOWN


def _echo(words: list[str]) -> str:
    flags = ""
    while words and re.fullmatch(r"-[neE]+", words[0]):
        flags, words = flags + words[0], words[1:]
    text = " ".join(words)
    if "e" in flags:
        text = with_c_escapes(text)
    else:  # zsh and dash interpret these, and bash does not
        text = re.sub(r"\\[\\abcefnrtvxu0]", lambda match: UNKNOWN + match[0], text)
    return text if "n" in flags else f"{text}\n"


def _printf(template: str, values: list[str]) -> str:
    pieces = _FORMAT.split(with_c_escapes(template))
    if not is_known(template) or not set(pieces[1::2]) <= {"%s", "%%"}:
        return UNKNOWN
    places = pieces.count("%s")
    rounds = max(1, -(-len(values) // places)) if places else 1
    rest = iter(values)
    return "".join(
        next(rest, "") if piece == "%s" else "%" if piece == "%%" else piece
        for piece in pieces * rounds
    )
