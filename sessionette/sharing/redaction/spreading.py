"""Decides which likely values may spread, from how they occur in all the text.

A detector sees one place. A value that it takes for a password there may be an everyday word in a
thousand others, and removing those would ruin the copy. A random value always spreads.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ahocorasick_rs import BytesAhoCorasick

from sessionette.sharing.redaction.findings import Finding, is_made_of_words, looks_random

# python3 or x86_64, but hunter2 as well. It takes more evidence to call one of these ordinary.
_TERM = re.compile(r"[a-z][a-z\d_.-]{0,15}")
_ONE_WORD = re.compile(r"[A-Za-z][a-z]*|[A-Z]+")
_MOST_USES_OF_A_WORD, _MOST_USES_OF_A_TERM = 10, 30
_USES_PER_PLACE = 4
_LEAST_USES_AS_A_WORD, _LEAST_SHARE_AS_A_WORD = 3, 0.05
_REACH = 16
_WORD_BEFORE = re.compile(rb"(?:\\[nrt])?(\w*\W{0,3})\Z")
_WORD_AFTER = re.compile(rb"\W{0,3}[A-Za-z]*")
# What surrounds a noun, a verb, a function or a URL's scheme, and not a name.
_BEFORE_A_WORD = re.compile(
    rb"(?i)(?:the|an?|this|each|every|any|we|you|not|must|def|func|function|class|const) "
)
_AFTER_A_WORD = re.compile(rb" (?:the|an?|it|them)\Z|\(|://")
_AFTER_A_NAME = re.compile(  # the kestrel server
    rb" (?:user|account|login|home|host|machine|server|laptop|box|pass|secret|token|key)"
)


@dataclass
class _Evidence:
    """How one value occurs. Occurrences between the same two words count as one use."""

    places: set[tuple[bytes, bytes]] = field(default_factory=set)  # where detectors found it
    uses: set[tuple[bytes, bytes]] = field(default_factory=set)  # everywhere else
    uses_as_a_word: set[tuple[bytes, bytes]] = field(default_factory=set)

    def note(self, before: bytes, spelling: bytes, after: bytes) -> None:
        """Count an occurrence, unless it is inside a longer word or at a known place."""
        lead, tail = _WORD_BEFORE.search(before), _WORD_AFTER.match(after)
        if not (lead and tail) or lead[1][-1:].isalnum() or after[:1].isalnum():
            return
        if any(before.endswith(start) and after.startswith(end) for start, end in self.places):
            return
        self.uses.add(use := (lead[1], tail[0]))
        is_word = _BEFORE_A_WORD.fullmatch(lead[1]) or _AFTER_A_WORD.match(tail[0])
        if is_word and spelling[:1].islower() and not _AFTER_A_NAME.match(after):
            self.uses_as_a_word.add(use)

    def shows_ordinary(self, finding: Finding) -> bool:
        """Tell whether the value is used as a word, or in far more ways than it was found."""
        uses, is_one_word = len(self.uses), _ONE_WORD.fullmatch(finding.value)
        # A name or a passphrase can follow "the" by chance, so one such use proves nothing.
        least = 1 if is_one_word and finding.is_credential else _LEAST_USES_AS_A_WORD
        is_used_as_a_word = len(self.uses_as_a_word) >= max(least, _LEAST_SHARE_AS_A_WORD * uses)
        if is_used_as_a_word and is_made_of_words(finding.value):
            return True
        most = _MOST_USES_OF_A_WORD if is_one_word else _MOST_USES_OF_A_TERM
        return not finding.is_known and uses > max(most, _USES_PER_PLACE * len(self.places))


class Spreading:
    """Makes doubtful the findings whose values are ordinary. Each value is judged once."""

    def __init__(self) -> None:
        self._is_ordinary: dict[bytes, bool] = {}

    def weigh(self, findings: Iterable[Finding], texts: Iterable[bytes]) -> list[Finding]:
        """Return the findings, each as sure as the texts allow."""
        findings = list(dict.fromkeys(findings))
        evidence: dict[bytes, _Evidence] = defaultdict(_Evidence)
        for found in findings:
            if found.before or found.after:
                place = found.before.encode()[-_REACH:], found.after.encode()[:_REACH]
                evidence[_key(found)].places.add(place)
        # A secret with no known place has to spread, or it would not be masked at all.
        in_question = {
            _key(found): found
            for found in sorted(filter(_may_be_ordinary, findings), key=lambda f: f.is_known)
            if _key(found) not in self._is_ordinary
            and (_key(found) in evidence or not found.is_credential)
        }
        _gather({key: evidence[key] for key in in_question}, texts)
        for key, found in in_question.items():
            self._is_ordinary[key] = evidence[key].shows_ordinary(found)
        return [
            found._replace(spreads=False)
            if _may_be_ordinary(found) and self._is_ordinary.get(_key(found))
            else found
            for found in findings
        ]


def _key(finding: Finding) -> bytes:
    return finding.value.encode().lower()


def _may_be_ordinary(finding: Finding) -> bool:
    """Tell whether a likely value could also be a word, an identifier or a technical term."""
    value = finding.value
    if not finding.spreads or looks_random(value):
        return False
    if finding.is_credential:
        return is_made_of_words(value) or bool(_TERM.fullmatch(value))
    is_one_word = " " not in value and (is_made_of_words(value) or _TERM.fullmatch(value.lower()))
    return finding.kind in ("user", "host") and bool(is_one_word)


def _gather(evidence: dict[bytes, _Evidence], texts: Iterable[bytes]) -> None:
    """Note every occurrence of these values, in any letter case."""
    if not evidence:
        return
    values, tallies = BytesAhoCorasick(list(evidence)), list(evidence.values())
    for text in texts:
        occurrences = {
            (index, text[max(start - _REACH, 0) : start], text[start:end], text[end : end + _REACH])
            for index, start, end in values.find_matches_as_indexes(text.lower(), True)
        }
        for index, *occurrence in occurrences:
            tallies[index].note(*occurrence)
