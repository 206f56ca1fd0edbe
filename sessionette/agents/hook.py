"""Notes in the session registry which terminal a Claude Code session runs in."""

import json
import os

from sessionette_ingest import times
from sessionette_ingest.readers.terminal_registry import own_registry

# The first three are spelled as chs spells them, so that both tools' registries agree.
_TERMINAL_VARIABLES = {
    "CLAUDE_TERMINAL_ID": "env",
    "TERMINAL_ID": "env",
    "WT_SESSION": "console",
    "TMUX_PANE": "tmux",
    "ITERM_SESSION_ID": "iterm",
    "TERM_SESSION_ID": "term",
    "WEZTERM_PANE": "wezterm",
    "KITTY_WINDOW_ID": "kitty",
    "GNOME_TERMINAL_SCREEN": "gnome",
    "WINDOWID": "window",
    "SSH_TTY": "ssh",
}


def register(payload: bytes) -> None:
    """Append the session and its terminal to the registry.

    `payload` is the JSON that Claude Code gives a hook. No prompt text is taken from it.
    """
    event = json.loads(payload)
    entry = {
        "ts": times.now(),
        "terminal_id": _terminal_id(),
        "session_id": event["session_id"],
        **{key: event.get(key) for key in ("transcript_path", "cwd", "hook_event_name", "source")},
    }
    registry = own_registry()
    registry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # One unbuffered append, so that hooks which run at once do not interleave.
    with registry.open("ab", buffering=0) as file:
        file.write(json.dumps(entry).encode() + b"\n")


def _terminal_id() -> str | None:
    for variable, prefix in _TERMINAL_VARIABLES.items():
        if value := os.environ.get(variable):
            return f"{prefix}_{value}"
    return None
