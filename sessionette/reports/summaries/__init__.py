"""Summaries and hand-overs of a session. `record` gathers the evidence that all of them draw on."""

from typing import Literal, get_args

SummaryMode = Literal[
    "documentation", "short-memory", "changelog", "debug-postmortem", "onboarding"
]
MODES: tuple[SummaryMode, ...] = get_args(SummaryMode)
