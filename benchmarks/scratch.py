"""Keeps a benchmark away from the real home folder and its agents' stores."""

import os
from pathlib import Path

from sessionette_ingest.readers import BUILT_IN

HOME_VARIABLES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
_PATH_VARIABLES = ("XDG_", "SESSIONETTE_", *(name for r in BUILT_IN for name in r.variables))


def use_scratch_home(home: Path) -> None:
    """Point this process's home at `home`, and unset the variables that name other stores."""
    for name in [name for name in os.environ if name.startswith(_PATH_VARIABLES)]:
        del os.environ[name]
    os.environ.update(dict.fromkeys(HOME_VARIABLES, str(home)))
