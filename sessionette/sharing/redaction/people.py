"""Finds people's names in what git and `ls` print, and in agents' names for home folders."""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import Call, Finding, Rule, text_of
from sessionette.sharing.redaction.shapes import found_at, line_before

_NOBODY = re.compile(
    r"(?i)root|staff|wheel|admin|users?|nobody|nogroup|daemon|www-data|node|runner|ubuntu|Shared"
    r"|Not Committed Yet|_\w+|\d+|.*\[bot\]|GitHub|Claude.*"
)
_WORD = r"[A-Z\xc3-\xff][A-Za-z\x80-\xff.'-]{0,30}+"
_FULL_NAME = rf"{_WORD}(?: (?:(?:van|von|de[nrl]?|da|di|la|bin|al) ){{0,2}}{_WORD}){{1,3}}"
_DATE = r"(?:\d{4}-\d\d-\d\d(?: [\d:]{8} [+-]\d{4})?|\d+ \w+(?:, \d+ \w+)? ago)"
_LOG = re.compile(rf"\b[0-9a-f]{{7,40}}[ |\t-]+({_FULL_NAME})[ ,|-]*(?:\d+ \w+)?$".encode())
_AUTHOR = re.compile(rf"(?m)(?:^ *\d+\s|^|\| ?)({_FULL_NAME})(?= ?[|<]|$)".encode())
_BLAME = re.compile(rb"\^?\b[0-9a-f]{7,40} (?:\S+ +)?\(([^()<>]{1,60}?) +$")


def _person(match: re.Match[bytes], start: int, end: int) -> Iterator[Finding]:
    """Yield a name. Only a full one is removed elsewhere too, since a login may be a word."""
    name = text_of(match.string[start:end])
    if not _NOBODY.fullmatch(name):
        is_full = re.fullmatch(_FULL_NAME.encode(), name.encode()) is not None
        yield from found_at("user", match.string, start, end, is_full)


def _groups(match: re.Match[bytes]) -> Iterator[Finding]:
    for group, name in enumerate(match.groups(), 1):
        if name:
            yield from _person(match, *match.span(group))


def _blamed(match: re.Match[bytes]) -> Iterator[Finding]:
    before = line_before(match) + b" "
    if found := _BLAME.search(before):
        start = match.start() + 1 - len(before)
        yield from _person(match, start + found.start(1), start + found.end(1))


def _logged(match: re.Match[bytes]) -> Iterator[Finding]:
    if found := _LOG.search(before := line_before(match, 120)):
        start = match.start() - len(before)
        yield from _person(match, start + found.start(1), start + found.end(1))


def in_call(call: Call) -> Iterator[Finding]:
    """Yield the authors that `git shortlog`, or `git log` with a format of names, printed."""
    if re.search(r"git .{0,80}(?:shortlog -\w*s|%[ac][nN])", call.command):
        output = call.output.encode()
        for found in _AUTHOR.finditer(output):
            yield from _person(found, *found.span(1))


def _before_address(match: re.Match[bytes]) -> Iterator[Finding]:
    pattern = rf"""(?:^|[:"'\t,|=]|\d) *({_FULL_NAME})$""".encode()
    if found := re.search(pattern, line_before(match, 100)):
        yield from _person(match, match.start() - len(found[1]), match.start())


RULES = [
    # git blame: 3f2a9c1e (Ann Lee 2024-05-01 10:00:00 +0200 12)
    Rule([f" {digit}" for digit in "123456789"], rf" {_DATE} +\d+\)", _blamed),
    # git log --format: 3f2a9c1 Ann Lee 2 days ago, or 3f2a9c1|Ann Lee|2024-05-01
    Rule([" ago", "|20", " 20", "\t20"], r" ago|.20\d\d-\d\d-", _logged),
    Rule([" ago) <"], rf" ago\) <({_FULL_NAME})>", _groups),
    # git blame --porcelain, git log --format=fuller
    Rule(["\nauthor ", "\ncommitter "], r"\n\w+ ([^\n<]{1,60})(?=\n\w+-mail | <\S+@)", _groups),
    Rule(["author:", "committer:"], rf"(?:Author|Committer): +({_FULL_NAME})(?= *[\n(<])", _groups),
    # Ann Lee <ann@example.org>
    Rule([" <"], r" <(?!noreply@)[\w.+-]{1,64}@[\w.-]{1,99}>", _before_address),
    # ls -l: -rw-r--r--@ 1 ann staff 120
    Rule(
        ["-r", "dr", "lr"],
        r"[-dl]r[-w][-xsS](?:[-r][-w][-xsStT]){2}[@+.]? +\d+"
        r" ([\w.\\@-]{1,40}) +([\w.\\@-]{1,40}) +\d",
        _groups,
    ),
    # id: uid=501(ann) gid=501(ann)
    Rule(["uid="], r"uid=\d+\(([\w.-]{1,40})\) gid=\d+\(([\w.-]{1,40})\)", _groups),
    # ~/.claude/projects/-Users-ann-code-api
    Rule(
        ["-users-", "-home-"],
        r"""(?:(?<=[\s/\\"'`=])|(?<=[A-Z]-)|(?<=/-)|^)-(?:Users|home)-"""
        r"([A-Za-z0-9]{1,40}(?:-[a-z]{1,20}(?=-(?i:code|src|dev|projects|documents|desktop|work|repos)\b))?)",
        _groups,
    ),
]
