"""Keys and tokens that are known by their form."""

import re
from collections.abc import Iterator
from functools import cache, partial

from kingfisher_sdk import Scanner  # never its Validator, which sends secrets to their providers

from sessionette.sharing.redaction.findings import (
    SEPARATOR,
    Finding,
    Rule,
    is_distinctive,
    is_made_of_words,
    looks_random,
    text_of,
)

# Kingfisher wants a key whole, with its checksum or its other half. These catch the rest.
_PREFIXES = {
    "anthropic-token": "sk-ant-",
    "api-key": "sk-",
    "datasette-token": "dstok_",
    "digitalocean-token": "dop_v1_ doo_v1_ dor_v1_",
    "docker-token": "dckr_pat_ dckr_oat_",
    "github-token": "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_",
    "gitlab-token": "glpat- glrt- gldt- glptt-",
    "google-key": "AIza ya29. GOCSPX- 1//0",
    "groq-key": "gsk_",
    "huggingface-token": "hf_",
    "linear-key": "lin_api_",
    "npm-token": "npm_",
    "pypi-token": "pypi-",
    "sendgrid-key": "SG.",
    "shopify-token": "shpat_ shpss_ shpca_ shppa_",
    "slack-token": "xoxb- xoxp- xoxa- xoxe- xoxr- xoxs- xoxc- xapp-",
    "stripe-key": "sk_live_ sk_test_ rk_live_ rk_test_ whsec_",
    "vault-token": "hvs. hvb.",
    "xai-key": "xai-",
}
# Not inside a word, though it may follow an escape such as `\n` or `%3D`.
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))"
_KEY_LINE = r"[A-Za-z0-9+/]{32,}={0,2}"
# Lines of a key may be numbered or quoted, and its end cut off.
_PRIVATE_KEY = (
    rf"-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----[^\x1b]{{0,200}}?{_KEY_LINE}"
    rf"(?:[^\x1b]{{1,40}}?{_KEY_LINE})*(?:[^\x1b]{{0,120}}?-----END [A-Z0-9 ]*-----)?"
)
_RULE_NAME = re.compile(r"(?:.*/|\w+\.)?(.+?)(?:\.\d+)?")
_RANDOM_PART = re.compile(r"[A-Za-z0-9]{12,}")


@cache
def _scanner() -> Scanner:
    return Scanner()


def by_kingfisher(data: bytes) -> Iterator[Finding]:
    """Yield what the Kingfisher scanner finds in the data.

    That includes the findings that it would hide, which are the other halves of key pairs.
    """
    for found in _scanner().scan(data):
        kind = _RULE_NAME.sub(r"\1", found.rule_id, 1)
        kind = "password" if kind == "generic-credential-uri" else kind
        value = found.secret.partition(SEPARATOR)[0].strip()
        start, end = found.location["start_offset"], found.location["end_offset"]
        if found.is_base64_encoded:
            yield Finding(kind, text_of(data[start:end]))
        if kind == "private-key" and not found.is_base64_encoded:
            continue  # our rule knows where a key ends
        # A provider's key is never made of words, though a password may be.
        is_likely = is_distinctive(value) and (kind == "password" or not is_made_of_words(value))
        before = f"\n{text_of(data[max(start - 8, 0) : start])}"[-8:]
        if data.startswith(value.encode(), start):
            yield Finding(kind, value, before[max(before.rfind("\n"), 0) :], is_likely)
        elif is_distinctive(value):
            yield Finding(kind, value)


def _whole(kind: str, match: re.Match[bytes]) -> Iterator[Finding]:
    yield Finding(kind, text_of(match[match.lastindex or 0]))


def _jwt(match: re.Match[bytes]) -> Iterator[Finding]:
    if match[1]:
        yield Finding("jwt", text_of(match[0]))


def _prefixed(kind: str, match: re.Match[bytes]) -> Iterator[Finding]:
    rest = text_of(match[1])
    parts = [rest, *_RANDOM_PART.findall(rest)]
    if any(looks_random(part) or (len(part) >= 30 and part.isalnum()) for part in parts):
        yield Finding(kind, text_of(match[0]))


def _prefix_rule(kind: str, prefix: str) -> Rule:
    pattern = rf"{_START}{re.escape(prefix)}((?=[\w.-]{{16}})[\w-]+(?:\.[\w-]{{12,}})*)"
    return Rule([prefix.lower()], pattern, partial(_prefixed, kind), nests=False)


RULES = [
    *(_prefix_rule(kind, prefix) for kind, some in _PREFIXES.items() for prefix in some.split()),
    Rule(["-----begin "], _PRIVATE_KEY, partial(_whole, "private-key")),
    Rule(
        ["akia", "asia"],
        rf"{_START}(?:AKIA|ASIA)[A-Z0-9]{{16}}(?![A-Za-z0-9])",
        partial(_whole, "aws-access-key"),
    ),
    Rule(["eyj"], rf"{_START}eyJ[\w-]{{8,}}(\.[\w-]{{8,}}(?:\.[\w-]+)*)?", _jwt, nests=False),
    Rule(
        ["hooks.slack.com/", "/api/webhooks/"],
        r"(?:hooks\.slack\.com/\w+/|/api/webhooks/(?=\d{10}))([\w/-]{24,})",
        partial(_whole, "webhook"),
        nests=False,
    ),
]
