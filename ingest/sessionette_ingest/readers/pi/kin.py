"""Tells OpenClaw's logs from Pi's. The format is the same, so a file's place decides."""

import re
from pathlib import Path

_OPENCLAW_HOME = re.compile(r"\.(?:openclaw|clawdbot|moltbot)(?:-.+)?")
_NAMED_BY_OPENCLAW = re.compile(r"\.jsonl\.(?:reset|deleted)\.|^openclaw-agent")
_NAMED_BY_PI = re.compile(r"\d{4}-\d\d-\d\dT[\d-]+Z_")


def is_openclaws(path: Path) -> bool:
    """Tell whether the file is in `agents/<agent>/sessions/`, or has a name that OpenClaw gave."""
    above = path.parts[:-1]
    if _NAMED_BY_OPENCLAW.search(path.name):
        return True
    if above[-1:] != ("sessions",):
        return False
    if any(map(_OPENCLAW_HOME.fullmatch, above[-4:])):
        return True
    # Pi's sessions can be moved to any folder. OpenClaw names a fork as Pi does, but lists it.
    is_listed = not _NAMED_BY_PI.match(path.name) or path.with_name("sessions.json").exists()
    return above[-3:-2] == ("agents",) and is_listed
