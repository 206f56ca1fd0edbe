"""`sessionette mcp`: serves the archive to an agent over MCP."""

from pathlib import Path

import click

from sessionette.cli import common


@click.command("mcp")
@common.no_sync_option
@common.db_option
def command(no_sync: bool, db: Path | None) -> None:
    """Serve the archive to an agent, over MCP on stdio."""
    from sessionette import extras

    extras.require("mcp")
    from sessionette.agents import mcp_server

    mcp_server.create(common.archive_path(db), sync=not no_sync).run()
