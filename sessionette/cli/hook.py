"""`sessionette hook`: records which terminal a Claude Code session runs in."""

import sys

from sessionette.cli import common, headings


# A usage error exits with 2, which Claude Code would take as an order to stop.
@headings.command(
    "hook", context_settings={"ignore_unknown_options": True, "allow_extra_args": True}
)
def command() -> None:
    """Note which terminal a Claude Code session runs in.

    Claude Code runs this as a hook, and gives it JSON on stdin. It always exits with 0 and prints
    nothing on stdout, so it can neither stop the agent nor add to its context.
    """
    try:
        from sessionette.agents import hook

        hook.register(sys.stdin.buffer.read())
    except Exception as error:
        common.tell(f"sessionette hook recorded nothing: {error!r}")
