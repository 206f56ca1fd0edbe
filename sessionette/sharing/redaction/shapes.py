"""Judges by its look alone whether a value could be a secret, for rules with little to go on."""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import (
    Finding,
    at,
    is_distinctive,
    looks_random,
    text_of,
)
from sessionette.sharing.redaction.names import PASSWORD_WORDS
from sessionette.sharing.redaction.values import either, has_letters_and_digits, is_placeholder

_TECHNICAL = re.compile(
    either(
        r"(?:~|\.\.?|[A-Za-z]:)?[/\\][\w.@ -]*[a-z]{3}[/\\].*|/[a-z/._-]+",  # a path
        r"\w*:?//.*",  # a URL
        r"[\w@.-]+(?:/[a-z\d_.@*\[\]-]+)+/?",  # src/v2
        r"[\w./@-]+\.[a-z]{1,5}(?:[:#][\dL:-]+)?",  # a.py:12, a host, an address
        r"(?:[\w/@-]*[@v=~^-])?\d+(?:\.[\dx]+)+\S*",  # react@18.2
        r"\d{4}-\d\d-\d\d.*|[\d.,:_-]+[A-Za-z%]{0,3}|\d+(?:-[a-z]+)+",  # a date, 15min, 32-byte
        r"[A-Za-z_$][\w$.?]*[(\[<].*[)\]>(\[{]|[a-z_]\w*(?:\??\.[a-z_]\w*)+",  # f(x), a.b
        r"""[\w$.?]+\((?:[)"'].*)?|\w+(?:\.\w+)+[(\[].*""",  # get("x"), a.b(
        r""".*(?:\\n[\d+ -]|\\[nt].*\\[nt]|"[,:]).*""",  # a stretch of JSON
        r"--?[a-z].*|[A-Za-z_.-]+=.*|[a-z.-]+:\d+|[A-Z]+-\d+|#\d+|.*\$\{.*",  # -x, a=1, db:80, AB-1
        r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+",  # S3_BUCKET
        r"(?:\w+:)?[a-z-]{3,}/[A-Za-z]+\d?(?:[.-][A-Za-z\d]{1,9})+",  # a model: maker/Large-V2
        r"[A-Z]{1,3}\d+(?:/[A-Z]{1,3}\d+)+| ?#[\da-fA-F]{6};?",  # M140/M190, a colour
        r"(?i:(?:.*[\W_])?(?:aes|argon|base|[ehr]s|ed|float|http|u?int|ipv|md|oauth|pbkdf|pkcs|rfc"
        r"|rsa|sha|tls|utf|x|iso|python|sqlite|auth|ec|win|arm|latin)-?\d+[a-z]{0,2}(?:[\W_].*)?)",
    )
)
_KEY = re.compile(r"[\w+/=.~:|-]{16,2000}")
_FOLDERS = re.compile(r"/[A-Za-z.][a-z_-]{2,}/[A-Za-z.][a-z_-]{2,}/|://|/[\da-f]{2}/")
_OF_A_TYPE = re.compile(r"(?:Private|Public|Secret)Key")  # Ed25519PrivateKey
_RUN = re.compile(r"[A-Za-z0-9]{12,}")
_HEX = re.compile(r"(?i)(?:0x)?[\da-f-]+")
_IDENTIFIER = re.compile(r"_*[a-z]+\d{0,2}(?:(?:[A-Z]|[_-]+)[a-z]*\d{0,2})*+")
_SYMBOL_WITHIN = re.compile(r"\w[!@#$%^&*~+]+\w")
_WORDS = re.compile(r"[^\s(){}<>=|;]+(?: [^\s(){}<>=|;]+){1,23}")
# A label, a hint or an error that is about a secret has one of these. A passphrase seldom does.
_ABOUT_A_SECRET = frozenset(
    """is are be was must should not no cannot can please enter your required optional invalid
    incorrect wrong missing empty set unset used use if or for from with to see this that when
    string error failed denied found such same will characters secret secrets token key api
    none null await new as ok done success successfully succeeded
    created updated deleted saved""".split()
    + PASSWORD_WORDS
)
_CONTEXT_BYTES = 64


def is_technical(value: str) -> bool:
    """Tell whether a value is a placeholder, path, version, expression or the like."""
    return is_placeholder(value) or _TECHNICAL.fullmatch(value[:200]) is not None


def is_generated(value: str) -> bool:
    """Tell whether a value looks like a key that a machine made. A digest or an id does too."""
    if not _KEY.fullmatch(value) or _IDENTIFIER.fullmatch(value) or is_placeholder(value):
        return False
    if _FOLDERS.search(value) or _OF_A_TYPE.search(value):
        return False
    if is_hex(value):
        return has_letters_and_digits(value)
    runs = _RUN.findall(value)
    return any(map(looks_random, runs)) or (looks_random(value, 0.3) and not is_technical(value))


def is_hex(value: str) -> bool:
    """Tell whether a value could be a digest or a UUID."""
    return _HEX.fullmatch(value) is not None


def is_chosen(value: str) -> bool:
    """Tell whether a value looks like a password that a person made up, and not like a word."""
    if not 6 <= len(value) <= 128 or len(value.split()) > 1 or is_technical(value):
        return False
    if _OF_A_TYPE.search(value):
        return False
    return has_letters_and_digits(value) or _SYMBOL_WITHIN.search(value) is not None


def is_phrase(value: str) -> bool:
    """Tell whether some words could be a passphrase, and not a sentence about one."""
    if not _WORDS.fullmatch(value) or is_placeholder(value):
        return False
    words = value.lower().split()
    return _ABOUT_A_SECRET.isdisjoint(word.strip(".,:!?'\"`*") for word in words)


def is_word(value: str) -> bool:
    """Tell whether a value is one plain word that could be a password."""
    is_plain = len(value.split()) == 1 and not is_technical(value)
    return is_plain and value.lower().strip(".!") not in _ABOUT_A_SECRET


def is_likely(value: str) -> bool:
    """Tell whether a value that was taken for a secret is odd enough to remove everywhere."""
    is_odd = is_generated(value) or is_chosen(value) or len(re.split(r"[ _.-]", value)) >= 3
    return is_odd and is_distinctive(value)


def found_at(
    kind: str, data: bytes, start: int, end: int, spreads: bool | None = None
) -> Iterator[Finding]:
    """Yield `data[start:end]` unless it is a placeholder. By default its look says how sure."""
    value = text_of(data[start:end])
    if value and not is_placeholder(value):
        yield placed(kind, data, start, end, is_likely(value) if spreads is None else spreads)


def placed(kind: str, data: bytes, start: int, end: int, spreads: bool) -> Finding:
    """Return a finding for `data[start:end]`, with the text around it."""
    before, value = text_of(data[max(start - _CONTEXT_BYTES, 0) : start]), text_of(data[start:end])
    text = before + value + text_of(data[end : end + _CONTEXT_BYTES])
    return at(kind, text, len(before), len(before) + len(value), spreads)


def line_before(match: re.Match[bytes], most: int = 200) -> bytes:
    """Return what precedes a match on its line, up to so many bytes."""
    return match.string[max(match.start() - most, 0) : match.start()].rpartition(b"\n")[2]
