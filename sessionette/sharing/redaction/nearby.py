"""Finds secrets in syntax that no other rule knows, by their look and what stands near them."""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import SEPARATOR, Finding, Rule, looks_random, text_of
from sessionette.sharing.redaction.names import STEMS, kind_named
from sessionette.sharing.redaction.shapes import (
    found_at,
    is_chosen,
    is_generated,
    is_hex,
    line_before,
)

_ENCLOSED = re.compile(rb"""(?:["'>]|CDATA\[)([^\s"'<>\[\]\\,]{8,200}+)(?=["'<\]]|\\[rn])""")
_OF_SOMETHING_ELSE = re.compile(
    rb"(?i)(?:id|sha\d*|hash|digest|sum|commit|integrity|etag|cursor|name|user|host|model|class|type"
    rb"|pub\w*|ssh-\w+|nistp\d+|signature|base64)s?\W{1,6}$"
)
_HAS_CAPITAL_OR_SYMBOL = re.compile(r".*[A-Z!@#$%^&*]")
_ALONE = re.compile(rb"""[\s"'`=]([A-Za-z0-9][A-Za-z0-9+/]{23,127}+={0,2}+)(?![^\s"'`,;&)]|\.\w)""")


def _near(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the odd strings that follow a telling name on its line or the next."""
    lead = re.match(rb"[\w-]*", line_before(match, 40)[::-1])
    kind = kind_named(text_of((lead[0][::-1] if lead else b"") + match["name"]))
    for found in _ENCLOSED.finditer(match.string, *match.span("rest")) if kind else ():
        value = text_of(found[1])
        is_password = (
            kind == "password" and is_chosen(value) and _HAS_CAPITAL_OR_SYMBOL.match(value)
        )
        is_key = is_generated(value) and not (is_hex(value) and len(value) in (36, 40))
        if kind and (is_password or is_key) and not _is_of_something_else(found):
            yield from found_at(kind, match.string, *found.span(1))


def _is_of_something_else(found: re.Match[bytes]) -> bool:
    start = found.start(1)
    return _OF_SOMETHING_ELSE.search(found.string, max(start - 20, 0), start) is not None


def unnamed(data: bytes) -> Iterator[Finding]:
    """Yield, as doubtful, the long random words that nothing calls an id or a digest."""
    for found in _ALONE.finditer(data):
        value = found[1].decode()
        if is_hex(value) or value.isupper() or value.islower() or not looks_random(value, 0.3):
            continue
        is_whole_text = data.endswith(SEPARATOR.encode(), 0, found.start(1))  # as ids are stored
        is_in_a_block = len(value) >= 60 and not value.endswith("=")  # a certificate, an image
        if is_generated(value) and not (
            is_whole_text or is_in_a_block or _is_of_something_else(found)
        ):
            yield from found_at("token", data, *found.span(1), spreads=False)


RULES = [
    Rule(STEMS, r"(?P<name>\w{2,40}+)(?P<rest>[^\n\x1b]{0,160}+(?:\n[^\n\x1b]{0,160}+)?)", _near)
]
