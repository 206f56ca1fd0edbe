"""Finds secrets in pieces or in disguise: tails, parts of private keys, base64 and URL paths."""

import base64
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from ahocorasick_rs import BytesAhoCorasick, Implementation, MatchKind

from sessionette.sharing.redaction.findings import SEPARATOR, Finding, Rule, looks_random, text_of
from sessionette.sharing.redaction.shapes import found_at, is_chosen, is_generated, is_hex
from sessionette.sharing.redaction.values import either

_NUMBERED = r"(?: *\d+(?:\t|→))?"
_TAIL = re.compile(
    either(
        r"""["'] ?[+.]?\s{0,40}[+.\\]?\s{0,40}["']([^\s"',;:)\]}]{4,500}+)(?=["'])""",  # "x" + "y"
        r"\\\r?\n([^\s\"'-][^\s\"']{0,500}+)",  # the shell joins these lines
        r"((?:\\[^nrt\n\"'\\u][^\s\"'\\]{0,99}+){1,9})",  # x\y, x\ y
        rf"(?:(?: \\)?\r?\n{_NUMBERED}[ \t>]{{0,40}}| )"
        r"(?P<wrapped>[\w+/.-]{4,500}+={0,2}+)(?![^\s\"'`,;])",
    ).encode()
)
_KEY_LINES = re.compile(rb"[A-Za-z0-9+/]{16,}={0,2}|[A-Za-z0-9+/]+={0,2}(?=(?:\s|\\n)*$)")
_ENCODED = re.compile(rb"[A-Za-z0-9+/_-]{16,}+(?:\r?\n[A-Za-z0-9+/]{4,}+(?![^\s=]))*+={0,2}")
_SEGMENT = re.compile(rb"[/=]([\w:.~-]{16,}+)")
_PICTURE = re.compile(rb"[^?]*\.(?:png|jpe?g|gif|svg|webp)(?:\?|$)")
_KEYED_URL = re.compile(
    rb"(?i)hook|token|secret|key|auth|reset|invite|magic|verify|confirm|trigger|ingest|private|/bot"
    rb"|ping|rpc|infura|alchemy|quiknode|mainnet|://api\.[^/]*/v\d/[^/]*$"
)


def tails(data: bytes, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Yield what continues a secret past a backslash, a space, a quote or the end of a line."""
    found = list({f.value: f for f in findings if f.is_credential and len(f.value) > 2}.values())
    values = BytesAhoCorasick(
        [finding.value.encode() for finding in found],
        MatchKind.LeftmostLongest,
        Implementation.ContiguousNFA,
    )
    done = 0
    for index, start, end in values.find_matches_as_indexes(data) if found else ():
        finding = found[index]
        if not (
            finding.spreads or (finding.before and data.endswith(finding.before.encode(), 0, start))
        ):
            continue
        while end >= done and (tail := _TAIL.match(data, end)):
            value = text_of(tail["wrapped"])
            is_random = is_generated(value) or (looks_random(value, 0.3) and len(value) < 16)
            if value and not (is_random and (is_generated(finding.value) or is_generated(value))):
                break
            yield from found_at(finding.kind, data, *tail.span(tail.lastindex or 0))
            done = end = tail.end()


def encoded(data: bytes, find: Callable[[bytes], Iterable[Finding]]) -> Iterator[Finding]:
    """Yield the runs of base64 or hex in whose text `find` sees a secret, and those secrets."""
    texts = {run: text for run in set(_ENCODED.findall(data)) if (text := _decoded(run))}
    for run, text in texts.items():
        found = [f for f in find(text + SEPARATOR.encode()) if f.is_credential]
        user, _, password = text_of(text).strip().partition(":")
        if found or (
            re.fullmatch(r"[A-Za-z][\w.@-]*", user)
            and (is_chosen(password) or is_generated(password))
        ):
            yield Finding(found[0].kind if found else "password", text_of(run))
            yield from (finding for finding in found if finding.spreads)


def _decoded(run: bytes) -> bytes | None:
    """Return the text that a run encodes, or None if it encodes none."""
    joined = b"".join(run.split()).rstrip(b"=")
    with suppress(ValueError):
        is_digits = is_hex(joined.decode())
        data = (
            bytes.fromhex(joined.decode())
            if is_digits
            else base64.urlsafe_b64decode(joined + b"==")
        )
        if "".join(data.decode().split()).isprintable():
            return data
    return None


def _end_of_key(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the lines before the end of a private key, back to the first that is something else."""
    data, end = match.string, match.start()
    start = max(end - 8000, data.rfind(b"-----", max(end - 8000, 0), end) + 5, 0)
    for line in reversed(list(_KEY_LINES.finditer(data, start, end))):
        if end - line.end() > 40 or b"\x1b" in data[line.end() : end]:
            return
        end = line.start() + (data[line.start() - 1 : line.start() + 1] == b"\\n")
        yield from found_at("private-key", data, end, line.end(), len(line[0]) >= 16)


def _body_of_key(match: re.Match[bytes]) -> Iterator[Finding]:
    for line in re.findall(rb"[A-Za-z0-9+/=]{16,}", match[0].replace(b"\\n", b" ")):
        yield Finding("private-key", text_of(line))


def _in_path(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the random parts of a URL that by its words is for a hook, an invitation or a key."""
    data = match.string
    if _PICTURE.match(match[1]):
        return
    for segment in _SEGMENT.finditer(data, match.start(1), match.end()):
        said = data[match.start() : segment.start() + 5]
        is_code = re.search(rb"/(?:commits?|blob|tree|compare|pull|raw)/|github", said)
        value = text_of(segment[1]).rstrip(".:")
        if is_generated(value) and _KEYED_URL.search(said) and not is_code:
            yield from found_at("token", data, segment.start(1), segment.start(1) + len(value))


def _kubernetes(match: re.Match[bytes]) -> Iterator[Finding]:
    data = match.string
    if re.search(rb"""kind"?: "?Secret\b""", data[max(match.start() - 600, 0) : match.end() + 200]):
        for pair in re.compile(rb"""[\w"]: ["']?([^\s"']{4,})""").finditer(data, *match.span(1)):
            yield from found_at("secret", data, *pair.span(1))


RULES = [
    Rule(["-----end "], r"-----END [A-Z0-9 ]{0,20}PRIVATE KEY", _end_of_key),
    # How the base64 of a private key begins, in OpenSSH's, PKCS and PuTTY's formats.
    Rule(
        ["b3blbnnzac1rzxk", "mii", "mc4caqaw", "mhccaqee", "mighagea", "private-lines: "],
        r"(?:b3BlbnNzaC1rZXk|MII[\w+/]{3}IBA[AD]|MC4CAQAw|MHcCAQEE|MIGHAgEA|Private-Lines: \d+)"
        rf"(?:(?:\s|\\n)?{_NUMBERED} *[A-Za-z0-9+/=]{{16,}}+)+",
        _body_of_key,
        nests=False,
    ),
    Rule(["://"], r"""://[^\s/"']{1,99}+(/[^\s"'`<>)\\]{16,999})""", _in_path),
    # The values of a Kubernetes secret, whatever their names.
    Rule(
        ["data:", 'data":'],
        r"""[dD]ata"?:(?: \{)?\n((?: {2,12}"?[\w.-]+"?: \S{1,4000}+\n){1,40})""",
        _kubernetes,
    ),
]
