"""`sessionette mcp`: serves the archive to an agent over MCP."""

from pathlib import Path

import click

from sessionette.cli import common, headings


@headings.command("mcp")
@click.option(
    "--tools",
    type=click.Choice(["core", "all"]),
    default="all",
    show_default=True,
    help="core is recommended: recall, read, past_fixes, blame and history_sql, in few tokens.",
)
@common.no_sync_option
@common.db_option
def command(tools: str, no_sync: bool, db: Path | None) -> None:
    """Serve the archive to an agent, over MCP on stdio.

    The agent starts this itself. `sessionette setup` tells it to.
    """
    from sessionette import extras

    extras.require("mcp")
    from sessionette.agents import mcp_server

    mcp_server.create(common.archive_path(db), sync=not no_sync, core_only=tools == "core").run()
