"""Keeps a benchmark away from the real home folder and its agents' stores."""

import os
from pathlib import Path

HOME_VARIABLES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
_PATH_VARIABLES = (
    *("CLAUDE_", "CODEX_", "DSH_", "GEMINI_", "QWEN_", "PI_", "OPENCODE_", "COPILOT_"),
    *("LIFEOS_", "OMC_", "XDG_", "SESSIONETTE_"),
)


def use_scratch_home(home: Path) -> None:
    """Point this process's home at `home`, and unset the variables that name other stores."""
    for name in [name for name in os.environ if name.startswith(_PATH_VARIABLES)]:
        del os.environ[name]
    os.environ.update(dict.fromkeys(HOME_VARIABLES, str(home)))
