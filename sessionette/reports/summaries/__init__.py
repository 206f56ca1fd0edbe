"""Summaries and hand-overs of a session. `evidence` gathers the facts that all of them use."""

from typing import Literal, get_args

SummaryMode = Literal[
    "documentation", "short-memory", "changelog", "debug-postmortem", "onboarding"
]
MODES: tuple[SummaryMode, ...] = get_args(SummaryMode)
