"""`sessionette hook`: records which terminal a Claude Code session runs in."""

import sys

import click

from sessionette.cli import common


# A usage error exits with 2, which Claude Code would take as an order to stop.
@click.command("hook", context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
def command() -> None:
    """Note which terminal a Claude Code session runs in.

    Takes a hook's JSON on stdin. It always exits with 0 and prints nothing on stdout, so it can
    neither stop the agent nor add to its context.
    """
    try:
        from sessionette.agents import hook

        hook.register(sys.stdin.buffer.read())
    except Exception as error:
        common.tell(f"sessionette hook recorded nothing: {error!r}")
