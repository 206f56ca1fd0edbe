"""The values to try on a flag, parameter or setting that does not declare its choices."""

CHOICES = {
    "agent": "claude codex dsh".split(),
    "depth": "summary full auto".split(),
    "fidelity": "analysis context-safe".split(),
    "format": "text json markdown csv".split(),
    "mode": (
        "auto text vector hybrid documentation short-memory changelog debug-postmortem onboarding"
    ).split(),
    "sort": "relevance newest".split(),
    "stage": "1 2 auto".split(),
}
