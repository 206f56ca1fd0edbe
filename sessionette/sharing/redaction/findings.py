"""What detectors report, and how they judge a value."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation

IDENTITIES = ("user", "host", "email", "phone")
CUSTOM = "custom"
# Between the texts that are scanned as one. Stored text holds no escape character.
SEPARATOR = "\n\x1b\n"

# From a digit to a letter, or the other way, or up to a capital.
_CHANGE = re.compile(r"(?=\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z])")
_LEAST_CHANGES = 0.2  # per character; random text has 0.4, and camelCase about 0.15
_CONTEXT = 16  # characters on each side that place a doubtful value
_WORDS = re.compile(r"[A-Za-z][A-Za-z\d]*(?:[_. /-]+[A-Za-z\d]+)*")
_LETTERS_PER_DIGIT = 20  # a long identifier may hold one, as in `TestUpgradeToProtocolV2`
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# With a vowel, and without the runs of consonants or the rare letters that random text has.
_SPEAKABLE = re.compile(r"(?!.*(?:[^aeiouy]{5}|q[^u]|[jxz].*[jxz]|j[^aeiou]))(?=.*[aeiouy]).{2,15}")
_SURELY_WORDS = 24  # a shorter random value can read as words by chance
_SAMPLE = 200  # characters are enough to judge by
# Default and very short passwords. Removing these everywhere would ruin the text, and the gaps
# would give them away.
_DEFAULT = re.compile(
    r"(?i)(?:my|test|dev|db)?[_-]?(?:admin|change_?me|default|demo|development|docker|dummy|guest"
    r"|local|localhost|mongo|mysql|pass(?:word|wd)?|postgres(?:ql)?|redis|root|secret|testing"
    r"|token|user(?:name)?)|\d{1,7}|.{1,5}"
)


class Finding(NamedTuple):
    """A value that a detector wants removed, and how sure the detector is.

    A likely value spreads: it is removed everywhere, unless `spreading` shows it to be ordinary.
    A doubtful one is masked only between `before` and `after`, in which a newline also stands for
    the start or the end of a text.
    """

    kind: str
    value: str
    before: str = ""  # the text that it follows, where that is how it was known
    spreads: bool = True  # True for a likely value, False for a doubtful one
    in_words: bool = False  # to be removed inside longer words too, however short it is
    after: str = ""
    is_known: bool = False  # a commit's author, or a user or machine that ran sessions

    @property
    def is_credential(self) -> bool:
        return self.kind not in (*IDENTITIES, CUSTOM)

    @property
    def marker(self) -> str:
        """The text that replaces the value."""
        return f"[{self.kind}]" if self.kind in IDENTITIES else f"[redacted:{self.kind}]"

    @property
    def hint(self) -> str:
        """The value's start, for its owner to know it by.

        It is at most five characters and a fifth of the value, but one character for a short
        identity.
        """
        shown = min(len(self.value) // 5, 5) or int(self.kind in IDENTITIES)
        return f"{self.value[:shown]}…"


class Rule(NamedTuple):
    """A pattern, with the function that turns its matches into findings.

    `pattern` is tried wherever one of the `anchors` begins, in any letter case.
    """

    anchors: Sequence[str]
    pattern: str
    judge: Callable[[re.Match[bytes]], Iterable[Finding]]
    nests: bool = True  # False skips the anchors within a match, for a pattern with no bound


class Call(NamedTuple):
    """A tool call's input and output, for the detectors that must judge them together."""

    tool: str
    input: Any  # decoded from JSON
    command: str  # empty unless a shell ran it
    output: str


CallRule = Callable[[Call], Iterable[Finding]]


class Rules:
    """Many rules, run in one pass. A regular expression for each would be ten times slower."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        anchored = [(anchor.encode(), rule) for rule in rules for anchor in rule.anchors]
        anchors = [anchor for anchor, _ in anchored]
        self._anchors = BytesAhoCorasick(anchors, implementation=Implementation.DFA)  # the fastest
        self._steps = [(re.compile(rule.pattern.encode()).match, rule) for _, rule in anchored]

    def find(self, data: bytes) -> Iterator[Finding]:
        """Yield the findings of every rule in the data."""
        steps, ends = self._steps, [0] * len(self._steps)
        for index, start, _ in self._anchors.find_matches_as_indexes(data.lower(), True):
            match_at, rule = steps[index]
            if start >= ends[index] and (match := match_at(data, start)):
                ends[index] = 0 if rule.nests else match.end()
                yield from rule.judge(match)


def text_of(data: bytes | None) -> str:
    """Decode a matched group, dropping invalid bytes. A missing group gives an empty string."""
    return (data or b"").decode(errors="ignore")


def in_place(kind: str, match: re.Match[bytes], spreads: bool = True) -> Finding:
    """Return a finding for the match's last group, with the matched text before it."""
    group = match.lastindex or 0
    before = match.string[match.start() : match.start(group)]
    return Finding(kind, text_of(match[group]), text_of(before), spreads)


def at(kind: str, text: str, start: int, end: int, spreads: bool) -> Finding:
    """Return a finding for `text[start:end]`, placed by what surrounds it on its line."""
    before = ("\n" + text[max(start - _CONTEXT, 0) : start])[-_CONTEXT:]
    after = (text[end : end + _CONTEXT] + "\n")[:_CONTEXT]
    before, after = before[max(before.rfind("\n"), 0) :], "".join(after.partition("\n")[:2])
    return Finding(kind, text[start:end], before, spreads, after=after)


def is_distinctive(secret: str) -> bool:
    """Tell whether a secret is unusual enough to remove wherever it occurs."""
    return not _DEFAULT.fullmatch(secret)


def is_made_of_words(value: str) -> bool:
    """Tell whether a value reads as a word or several, as `file` and `createHttpClient` do."""
    digits = sum(map(str.isdigit, value))
    if len(value) > _SAMPLE or digits * _LETTERS_PER_DIGIT > len(value):
        return False
    if not _WORDS.fullmatch(value):
        return False
    words = _WORD.findall(value)
    letters = sum(map(len, words))
    spoken = sum(len(word) for word in words if _SPEAKABLE.fullmatch(word.lower()))
    return letters <= 5 or (spoken >= 0.8 * letters and letters >= 3.5 * len(words))


def looks_random(value: str, least: float = _LEAST_CHANGES) -> bool:
    """Tell whether a value switches between digits, letters and cases as random keys do."""
    value = value[:_SAMPLE]
    least *= 1 if any(map(str.isdigit, value)) else 1.25
    is_varied = len(set(value)) >= 7 and len(_CHANGE.findall(value)) >= least * len(value)
    return is_varied and not (len(value) >= _SURELY_WORDS and is_made_of_words(value))
