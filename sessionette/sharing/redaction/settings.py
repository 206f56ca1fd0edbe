"""Finds named secrets that are more than one plain word: lists, phrases and whole lines."""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import Finding, Rule, text_of
from sessionette.sharing.redaction.names import STEMS, kind_named
from sessionette.sharing.redaction.shapes import (
    found_at,
    is_chosen,
    is_generated,
    is_phrase,
    is_technical,
    line_before,
)
from sessionette.sharing.redaction.values import either

_NUMBERED = r"(?: *\d+(?:\t|→))?"  # as agents show a file's lines
_PATTERN = r"(?P<name>[\w\x80-\xff]{1,40}+(?:[ .-](?:\d+|[A-Za-z]+)){0,2}?)" + either(
    r"""(?P<argument>["'],[ \t]{0,40})(?=["'])""",  # define('name', 'x')
    r"""["'`*\]]{0,2}(?: \([^)\n]{1,30}\))?(?:: ?[\w\[\]]{1,20}(?= =))?"""  # name: list[str]
    r"[ \t]{0,40}(?P<sign>=>|:=|<-|=(?!=)|:(?!:))\*{0,2}[ \t]{0,40}",
)
_START_OF_NAME = re.compile(rb"(?:[\w.-]{0,40}(?: [A-Za-z]{1,12}\b)?)")  # matched in reverse
_STARTS_LINE = re.compile(rf"{_NUMBERED}[ \t+#-]*(?:export |set )?[\w.-]*(?: \w*)?".encode())
_QUOTED = re.compile(
    rb"""[bru$@]?(?:"{3}|'{3})?(?:"((?:[^"\\\n]|\\.){1,500})"|'([^'\n]{1,500})')"""
)
_BRACKETED = re.compile(rb"""(?:[\w.\[\]]{0,20}[\[({]|"{3}|'{3})([^\])}\x1b]{1,2000})""")
_INDENTED = re.compile(
    rf"(?:[|>][+-]?)?\r?\n((?:{_NUMBERED}[^\n\x1b]{{0,200}}\n?){{1,16}})".encode()
)
_ITEM = re.compile(
    rf"""{_NUMBERED}[ \t]*(?P<mark>[-*] |\d+[.)] |[\w-]+: )?"""
    r"""["'`]?(?P<item>.*?)["'`,]*\r?""".encode()
)
_REST_OF_LINE = re.compile(rb"[^\n\r\x1b]{1,300}+(?![^\n\r])")
_COMMENT = re.compile(rb"\s+(?:#|//|\(|-- ).*|\s+$")
_PIECE = re.compile(rb"""[^\s,;"'`]+""")
_MNEMONIC = re.compile(rb"(?:(?:\d\d?[.)] ?)?[a-z]{3,8}\b[\s,]{0,9}){12,24}")
_CODES = re.compile(r"(?=.*\d)[A-Za-z\d]{3,8}(?:[- ][A-Za-z\d]{3,8}){0,7}")
_COMMAND = re.compile(r".* (?:-|\.?/|&&|\||\\$|\w+=|(?:npm|bun|node|make|psql|go|python3?)\b)")


def _judge(match: re.Match[bytes]) -> Iterator[Finding]:
    before = line_before(match)
    lead = _START_OF_NAME.match(before[::-1])
    name = text_of((lead[0][::-1] if lead else b"") + match["name"])
    if not (kind := kind_named(name.rpartition(" ")[2]) or kind_named(name)):
        return
    if name.split()[-1] == "PASS" and match["sign"] == b":":  # a test's verdict
        return
    data, start = match.string, match.end()
    if kind == "secret" and (words := _MNEMONIC.match(data, start)):
        if is_phrase(" ".join(text_of(words[0]).split()[:12])):
            yield from found_at(kind, data, start, start + len(words[0].rstrip()), True)
    elif quoted := _QUOTED.match(data, start):
        yield from _quoted(kind, name, quoted, is_argument=bool(match["argument"]))
    elif bracketed := _BRACKETED.match(data, start):
        for item in _QUOTED.finditer(data, *bracketed.span(1)):
            yield from _if_odd(kind, data, *item.span(item.lastindex or 0))
    elif block := _INDENTED.match(data, start):
        yield from _block(kind, block)
    elif line := _REST_OF_LINE.match(data, start):
        yield from _line(kind, name, line, starts_line=bool(_STARTS_LINE.fullmatch(before)))


def _is_odd(kind: str, value: str) -> bool:
    if is_generated(value):
        return True
    is_code = kind in ("secret", "api-key") and len(value) >= 8 and _CODES.fullmatch(value)
    return bool(is_code) or (is_chosen(value) and (kind == "password" or len(value) >= 10))


def _if_odd(kind: str, data: bytes, start: int, end: int) -> Iterator[Finding]:
    if _is_odd(kind, text_of(data[start:end])):
        yield from found_at(kind, data, start, end)


def _is_pin(name: str, value: str) -> bool:
    return bool(re.search(r"(?i)pin|cv[cv]|otp|code", name) and re.fullmatch(r"\d{3,10}", value))


def _quoted(kind: str, name: str, quoted: re.Match[bytes], is_argument: bool) -> Iterator[Finding]:
    span = quoted.span(quoted.lastindex or 0)
    value = text_of(quoted[quoted.lastindex or 0])
    is_noise = len(value) >= 30 and len(set(value)) >= 22 and value.count(" ") < len(value) / 12
    if is_argument:
        is_secret = name.strip().isupper() and (is_noise or _is_odd(kind, value))
    else:
        is_words = kind in ("password", "secret") and is_phrase(value)
        is_secret = is_words or _is_odd(kind, value) or _is_pin(name, value)
    if is_secret and not (is_technical(value) and "/" in value and not is_noise):
        yield from found_at(kind, quoted.string, *span)


def _block(kind: str, block: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the items or lines below a name, as far as they look like secrets."""
    data, start = block.string, block.start(1)
    is_text = block[0].startswith((b"|", b">"))
    for line in block[1].split(b"\n"):
        if (found := _ITEM.fullmatch(data, start, start + len(line))) and found["item"]:
            value = text_of(found["item"])
            is_words = is_phrase(value) and (is_text or _MNEMONIC.fullmatch(found["item"]))
            if found["mark"] and found["mark"].endswith(b": ") and not is_generated(value):
                return
            if not (is_words or _is_odd(kind, value) or value.startswith("```")):
                return
            if not value.startswith("```"):
                yield from found_at(kind, data, *found.span("item"))
        start += len(line) + 1


def _line(kind: str, name: str, line: re.Match[bytes], starts_line: bool) -> Iterator[Finding]:
    """Yield a value without quotes, which may hold spaces, backslashes or a list."""
    data, start = line.string, line.start()
    whole = _COMMENT.sub(b"", line[0])
    value, first = text_of(whole), text_of(whole.partition(b" ")[0])
    if _is_pin(name, first.rstrip(".,;")):
        yield from found_at(kind, data, start, start + len(first.rstrip(".,;")), False)
    pieces = list(_PIECE.finditer(data, start, start + len(whole)))
    if all(_is_odd(kind, text_of(piece[0])) for piece in pieces[:2]):
        for piece in pieces if len(pieces) > 1 else ():
            yield from _if_odd(kind, data, *piece.span())
    if not starts_line or value.endswith((",", ";", "{", "(", "\\")) or _COMMAND.match(value):
        return
    is_words = kind in ("password", "secret") and is_phrase(value) and not is_technical(first)
    if is_words or _is_odd(kind, value):
        yield from found_at(kind, data, start, start + len(whole))


RULES = [Rule(STEMS, _PATTERN, _judge)]
