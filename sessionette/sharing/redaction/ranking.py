"""Judges how likely a credential is to be real. That orders a report, and never spares a value."""

import re
from typing import Literal

from sessionette.sharing.redaction.findings import Finding, looks_random

Likelihood = Literal["likely", "possible", "fixture"]
LIKELIHOODS: tuple[Likelihood, ...] = ("likely", "possible", "fixture")

_MADE_UP = re.compile(
    r"(?i)example|dummy|sample|invalid|expired|s[e3]cr[e3]t|hunter2|123456|abcdef|foobar|(\w)\1{7}"
    r"|(?<![a-z\d])(?<![sr]k_)(?:test|fake|mock|demo)"  # Stripe's sk_test_ keys are real
)
_TEST_FILE = re.compile(
    r"(?:^|[/\\])(?:_*(?:tests?|mocks)_*|specs?|fixtures?|testdata)[/\\]"
    r"|(?:^|[/\\])(?:test_\w+|conftest)\.\w+$|(?:[._](?:test|spec)|Tests?)\.\w+$"
)


def is_test_file(path: str) -> bool:
    return _TEST_FILE.search(path) is not None


def likelihood(finding: Finding, comes_from_tests: bool) -> Likelihood:
    """Judge a credential by its value, and by whether sessions only ever met it in tests."""
    if comes_from_tests or _MADE_UP.search(finding.value):
        return "fixture"
    is_strong = len(finding.value) >= 12 and looks_random(finding.value, 0.15)
    return "likely" if finding.spreads and is_strong else "possible"
