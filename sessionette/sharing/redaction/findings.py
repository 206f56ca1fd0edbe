"""What detectors report, and how they judge a value."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation

IDENTITIES = ("user", "host", "email")
CUSTOM = "custom"
# Between the texts that are scanned as one. Stored text holds no escape character.
SEPARATOR = "\n\x1b\n"

# From a digit to a letter, or the other way, or up to a capital.
_CHANGE = re.compile(r"(?=\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z])")
_LEAST_CHANGES = 0.2  # for each character; chance gives 0.4, and camelCase about 0.15
_SAMPLE = 200  # characters are enough to judge by
# Removing these everywhere would ruin the text, and so give them away.
_DEFAULT = re.compile(
    r"(?i)(?:my|test|dev|db)?[_-]?(?:admin|change_?me|default|demo|development|docker|dummy|guest"
    r"|local|localhost|mongo|mysql|pass(?:word|wd)?|postgres(?:ql)?|redis|root|secret|testing"
    r"|token|user(?:name)?)|\d{1,7}|.{1,5}"
)


class Finding(NamedTuple):
    kind: str
    value: str
    before: str = ""  # the text that it follows, where that is how it was known
    spreads: bool = True  # False for a value too ordinary to remove without that text
    in_words: bool = False  # to be removed inside longer words too, however short it is

    @property
    def is_credential(self) -> bool:
        return self.kind not in (*IDENTITIES, CUSTOM)

    @property
    def marker(self) -> str:
        return f"[{self.kind}]" if self.kind in IDENTITIES else f"[redacted:{self.kind}]"

    @property
    def hint(self) -> str:
        """Enough for its owner to know it by: at most a fifth of it, and five characters."""
        shown = min(len(self.value) // 5, 5) or int(self.kind in IDENTITIES)
        return f"{self.value[:shown]}…"


class Rule(NamedTuple):
    """`pattern` is tried wherever one of the `anchors` begins, in any letter case."""

    anchors: Sequence[str]
    pattern: str
    judge: Callable[[re.Match[bytes]], Iterable[Finding]]
    nests: bool = True  # False skips the anchors within a match, for a pattern with no bound


class Rules:
    """Many rules in one pass: a regular expression for each would be ten times slower."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        anchored = [(anchor.encode(), rule) for rule in rules for anchor in rule.anchors]
        anchors = [anchor for anchor, _ in anchored]
        self._anchors = BytesAhoCorasick(anchors, implementation=Implementation.DFA)  # the fastest
        self._steps = [(re.compile(rule.pattern.encode()).match, rule) for _, rule in anchored]

    def find(self, data: bytes) -> Iterator[Finding]:
        steps, ends = self._steps, [0] * len(self._steps)
        for index, start, _ in self._anchors.find_matches_as_indexes(data.lower(), True):
            match_at, rule = steps[index]
            if start >= ends[index] and (match := match_at(data, start)):
                ends[index] = 0 if rule.nests else match.end()
                yield from rule.judge(match)


def text_of(data: bytes | None) -> str:
    return (data or b"").decode(errors="ignore")


def in_place(kind: str, match: re.Match[bytes], spreads: bool = True) -> Finding:
    """The match's last group, after what precedes that."""
    group = match.lastindex or 0
    before = match.string[match.start() : match.start(group)]
    return Finding(kind, text_of(match[group]), text_of(before), spreads)


def is_distinctive(secret: str) -> bool:
    return not _DEFAULT.fullmatch(secret)


def looks_random(value: str, least: float = _LEAST_CHANGES) -> bool:
    value = value[:_SAMPLE]
    least *= 1 if any(map(str.isdigit, value)) else 1.25
    return len(set(value)) >= 7 and len(_CHANGE.findall(value)) >= least * len(value)
