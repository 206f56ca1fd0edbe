"""Judges how likely a credential is to be real. That orders a report, and never spares a value."""

import re
from collections.abc import Collection
from typing import Literal

from sessionette.sharing.redaction.findings import Finding, looks_random

Likelihood = Literal["likely", "possible", "fixture"]
LIKELIHOODS: tuple[Likelihood, ...] = ("likely", "possible", "fixture")

_MADE_UP = re.compile(
    r"(?i)example|dummy|sample|invalid|expired|s[e3]cr[e3]t|hunter2|123456|abcdef|foobar|(\w)\1{7}"
    r"|(?<![a-z\d])(?<![sr]k_)(?:test|fake|mock|demo)"  # Stripe's sk_test_ keys are real
)
_LONG_RUN = re.compile(r"[A-Za-z0-9+/]{12}")
_LINE_OF_GREP = re.compile(r"(?m)^([^\s:]+):\d+:.*\Z")
_FILE_OF_DIFF = re.compile(r"(?m)^\+\+\+ (?:b/)?(\S+)")
_TEST_FILE = re.compile(
    r"(?:^|[/\\])(?:_*(?:tests?|mocks)_*|specs?|fixtures?|testdata)[/\\]"
    r"|(?:^|[/\\])(?:test_\w+|conftest)\.\w+$|(?:[._](?:test|spec)|Tests?)\.\w+$"
)


def is_in_a_test(before: str, files: Collection[str]) -> bool:
    """Tell whether what follows some text is part of a test, given the files of its call."""
    named = _LINE_OF_GREP.findall(before[-500:]) or _FILE_OF_DIFF.findall(before)[-1:] or files
    return bool(named) and all(map(_TEST_FILE.search, named))


def likelihood(finding: Finding, comes_from_tests: bool) -> Likelihood:
    """Judge a credential by its value, and by whether sessions mostly met it in tests."""
    if comes_from_tests or _MADE_UP.search(finding.value):
        return "fixture"
    is_strong = _LONG_RUN.search(finding.value) and looks_random(finding.value, 0.15)
    return "likely" if finding.spreads and is_strong else "possible"
