"""Credentials that go with a request: in a header, a URL or a client's call."""

import base64
import binascii
import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import (
    Finding,
    Rule,
    in_place,
    is_distinctive,
    looks_random,
    text_of,
)
from sessionette.sharing.redaction.values import (
    QUOTE,
    VALUE,
    has_letters_and_digits,
    is_placeholder,
    password,
    secret,
)

_COOKIE_VALUE = re.compile(r"=([^\s;]{16,})")
_USER_AND_PASSWORD = re.compile(r"(\w+:)([^\s:\"'`]+)\Z")


def _authorization(match: re.Match[bytes]) -> Iterator[Finding]:
    value = text_of(match[1])
    is_long = len(value) >= 30 and value.isalnum()
    if looks_random(value) or has_letters_and_digits(value) or is_long:
        yield from secret("authorization", match)


def _basic(match: re.Match[bytes]) -> Iterator[Finding]:
    try:
        _, colon, decoded = base64.b64decode(match[1]).decode().partition(":")
    except (binascii.Error, UnicodeDecodeError):
        return
    if colon and decoded.isprintable():
        yield in_place("authorization", match)
        yield from (found for found in secret("password", match, decoded) if found.spreads)


def _cookies(match: re.Match[bytes]) -> Iterator[Finding]:
    values = _COOKIE_VALUE.findall(text_of(match[1]))
    return (Finding("cookie", value) for value in values if looks_random(value))


def _token(match: re.Match[bytes]) -> Iterator[Finding]:
    if looks_random(text_of(match[1])):
        yield from secret("token", match)


def _password_before(match: re.Match[bytes]) -> Iterator[Finding]:
    before = text_of(match.string[max(match.start() - 120, 0) : match.start()])
    if (found := _USER_AND_PASSWORD.search(before)) and not is_placeholder(found[2]):
        yield Finding("password", found[2], found[1], is_distinctive(found[2]))


RULES = [
    Rule(["sessionid"], r"sessionid=(\w{16,})", _token),
    # Bearer x
    Rule(["bearer "], r"(?i:bearer) +([\w.~+/=-]{7,}[\w=])", _authorization),
    # "Authorization": "Token x", but not authorization = get_header(
    Rule(
        ["authorization"],
        rf"(?i:authorization)(?:{QUOTE})? *[:=] *(?:{QUOTE})?(?:\w{{1,20}} )?"
        r"([\w.~+/=:-]{12,4000}+)(?<=[\w=])(?!\()",
        _authorization,
    ),
    # Basic YW5uOng=
    Rule(["basic "], r"Basic +([A-Za-z0-9+/]{6,}={0,2})", _basic),
    # Cookie: a=x; b=y
    Rule(["cookie"], rf"(?i:cookie)(?:{QUOTE})?: *(?:{QUOTE})?([^\n\"'\\]{{16,4000}})", _cookies),
    # postgres://ann:x@host, but not http://host:8000/@vite
    Rule(["://"], r"""://[^\s/:@"']*:(?!\d+[/?#"',])([^\s/"'\\]+)@[\w$<{[]""", password),
    # https://x@host
    Rule(["://"], r"://([\w.-]{16,})@\w", _token),
    # Go's ann:x@tcp(host)
    Rule(["@tcp("], "@", _password_before),
    # auth=("ann", "x")
    Rule(
        ["auth=(", "basicauth("],
        rf"""\w+=?\(["'][^"'\n]{{1,99}}["'], ?(?=["']){VALUE}""",
        password,
    ),
]
