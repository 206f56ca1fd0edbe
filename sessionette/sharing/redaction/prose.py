"""Finds secrets that a sentence gives away, as in "log in as ann / x" or "x is the password"."""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import Finding, Rule, text_of
from sessionette.sharing.redaction.names import PASSWORD_WORDS
from sessionette.sharing.redaction.shapes import (
    found_at,
    is_chosen,
    is_generated,
    is_hex,
    is_phrase,
    line_before,
)

_OF_PASSWORDS = [*PASSWORD_WORDS, "Пароль", "mot de passe", "pw", "pwd", "pass", "psk"]
_OF_LOGINS = "login|log in|logged in|logging in|sign in|signed in|creds|credentials".split("|")
_OF_KEYS = ["token", "key", "secret", "credential", "jwt"]
_STARTS_WORD = r"(?:(?<![\w./$-])|(?<=\\n)|(?=[\x80-\xff]))"
# A sentence's next few words. One that ends with a colon goes on in the next line.
_SENTENCE = r"(?P<rest>(?:[^\n\x1b]|(?<=:)\n\n?(?:```\w*\n)?){0,240})"
_WORD = re.compile(
    rb"""["`]([^"`\n]{1,200})["`]|(?<!\w)'([^'\n]{1,200})'|([!-~\xc3-\xc5][!-~\x80-\xc5]*)"""
)
_PLAIN = re.compile(r"[A-Za-zÀ-ž'’/-]*|[\w.+-]+@[\w.-]+|[\w.-]+\.[a-z]+|\d{1,4}|[=>-]+|[A-Z_]+")
_INTRODUCES = re.compile(
    rb"(?:\b(?:is|was|to|now|be|still|it's|use|try|ist|lautet|es|est)|[:=/>])\W*$"
)
_PAIR = re.compile(r"[\w.@+-]{2,60}[:/](?!/)(.+)")
_OWNER = re.compile(rb"(?i)\b(?:my|our|his|her|sudo|root|admin|wi-?fi|db|database|ssh|vpn) $")
_AFTER_A_USER = re.compile(rb"(?i)\buser(?:name)? (?!and |or )[\w.@-]+(?:,| and) $")
_NOUN = re.compile(
    rb"(?!(?:in)?(?:correct|valid)|missing|unknown|optional|different|secret|secure|strong|hidden"
    rb"|reset|field|below|above)[a-z]{6,40}(?<!ed)(?<!ing)(?<!ble)"
)
_OF_NO_SECRET = re.compile(rb"(?i)\b(?:id|commit|sha|hash|print|public)\b")
_OF_A_CACHE = re.compile(rb"(?i)\bcache\b(?!.*(?:api|access|auth|secret))")
_MOST_WORDS = 12
_BEFORE_THE_NAME = re.compile(
    rb"""(?:^|\s)["'`]?([^\s"'`]{6,200})["'`]? (?:\(|as|is|for|was)[a-zA-Z' ]{0,30}$"""
)


def _words(match: re.Match[bytes]) -> Iterator[tuple[int, int, bool]]:
    """Yield where each word of the sentence is, without punctuation, and whether it is quoted."""
    words = _WORD.finditer(match.string, *match.span("rest"))
    for _, word in zip(range(_MOST_WORDS), words, strict=False):
        start, end = word.span(word.lastindex or 0)
        if bare := word[3]:
            start = end - len(bare.lstrip(b"(*"))
            end -= len(bare) - len(bare.rstrip(b".,;:)*?"))
        yield start, max(start, end), not bare


def _is_plain_password(match: re.Match[bytes], start: int, end: int) -> bool:
    """Tell whether a word ends a clause such as "my password is x", and is no adjective."""
    data = match.string
    is_stated = data[match.end("name") : start] == b" is " and _OWNER.search(line_before(match, 20))
    is_paired = start == match.end("name") + 1 and _AFTER_A_USER.search(line_before(match, 60))
    is_word = _NOUN.fullmatch(data, start, end) and data[end : end + 1] in b".,;\n"
    return bool((is_stated or is_paired) and is_word)


def _password(match: re.Match[bytes]) -> Iterator[Finding]:
    data = match.string
    is_named = match["name"].lower() not in (b"pass", b"pwd") or re.match(
        rb" (?:is|for) ", match["rest"]
    )
    for count, (start, end, is_quoted) in enumerate(_words(match)):
        value = text_of(data[start:end])
        is_introduced = _INTRODUCES.search(data, match.start(), start) is not None
        if not is_named and count > 0:
            return
        if _is_plain_password(match, start, end):
            yield from found_at("password", data, start, end)
        is_words = is_phrase(value) if is_quoted else re.fullmatch(r"\w+(?:-\w+){2,}", value)
        is_stated = re.search(rb" (?:is|was|to):? \W?$", data[match.start() : start])
        is_word = is_quoted and value.isalpha() and value.islower() and count <= 2
        if (is_chosen(value) and (is_introduced or count < 2)) or (
            is_stated and (is_words or is_word)
        ):
            yield from found_at("password", data, start, end)
            return
        if not _PLAIN.fullmatch(value):
            break
    if is_named and (found := _BEFORE_THE_NAME.search(before := line_before(match))):
        start = match.start() - len(before)
        if is_chosen(text_of(found[1])):
            yield from found_at("password", data, start + found.start(1), start + found.end(1))


def _login(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the second half of `ann / x`, `ann:x` or `ann and x`."""
    data = match.string
    for start, end, _ in _words(match):
        value = text_of(data[start:end])
        if (pair := _PAIR.fullmatch(value)) and not value.startswith("http") and is_chosen(pair[1]):
            yield from found_at("password", data, end - len(pair[1].encode()), end)
        elif is_chosen(value) and re.search(rb"\S (?:/|and|with|\|) \W?$", data[start - 9 : start]):
            yield from found_at("password", data, start, end)
        elif not (_PLAIN.fullmatch(value) or re.fullmatch(r"[\w.-]+|https?://.*", value)):
            return


def _key(match: re.Match[bytes]) -> Iterator[Finding]:
    data = match.string
    for start, end, _ in _words(match):
        value = text_of(data[start:end])
        is_stated = start - match.end("name") <= 4 and data[start - 1 : start] == b" "
        if is_generated(value) or (is_stated and is_chosen(value) and value[0].isupper()):
            said = data[match.start() : start]
            is_digest = is_hex(value) and not (len(value) >= 32 and _INTRODUCES.search(said))
            if not (
                is_digest
                or _OF_NO_SECRET.search(said)
                or _OF_A_CACHE.search(line_before(match, 30))
            ):
                yield from found_at("token", data, start, end)
            return
        if not _PLAIN.fullmatch(value):
            break
    found = _BEFORE_THE_NAME.search(before := line_before(match))
    if found and is_generated(text_of(found[1])):
        start = match.start() - len(before)
        yield from found_at("token", data, start + found.start(1), start + found.end(1))


def _last_group(kind: str, match: re.Match[bytes]) -> Iterator[Finding]:
    return found_at(kind, match.string, *match.span(match.lastindex or 0))


def _mnemonic(match: re.Match[bytes]) -> Iterator[Finding]:
    if is_phrase(" ".join(text_of(match[1]).split()[:12])):
        yield from _last_group("secret", match)


def _sentence(names: list[str]) -> str:
    name = "|".join(sorted(names, key=len, reverse=True))
    return (
        rf"{_STARTS_WORD}(?P<name>(?i:{name}))(?:'?s)?(?![^ ,:.?)\n\x80-\xff])(?!\.\w){_SENTENCE}"
    )


RULES = [
    Rule(_OF_PASSWORDS, _sentence(_OF_PASSWORDS), _password),
    Rule(_OF_LOGINS, _sentence(_OF_LOGINS), _login),
    Rule(["user", "account"], _sentence(["username", "user", "account"]), _login),
    Rule(_OF_KEYS, _sentence(_OF_KEYS), _key),
    # the wallet's seed phrase is: twelve or more short words
    Rule(
        ["mnemonic", "seed", "recovery ", "wallet"],
        r"""\w+[^\n]{0,60}?(?:[:="'`]| is)\s{0,9}([a-z]{3,8}(?:\s[a-z]{3,8}\b){11,23})""",
        _mnemonic,
    ),
    # the PIN is 4821
    Rule(
        ["pin", "cvv", "cvc", "otp", "passcode", "2fa code", "password"],
        r"(?<!\w)(?:PIN|(?i:cv[cv]|otp|passcode|2fa code|(?:pin|password)(?= is)))"
        r"(?:[a-zA-Z ]{0,30} is)?:? (\d{3,12})(?![\w-]| (?:char|bytes|digits|days))",
        lambda match: _last_group("password", match),
    ),
]
