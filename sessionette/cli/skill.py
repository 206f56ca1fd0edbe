"""`sessionette skill`: prints or installs the skill that teaches agents to use the archive."""

import click

from sessionette.cli import common, headings


@headings.command("skill")
@click.option("--install", is_flag=True, help="Install it for the agents on this machine.")
@click.option(
    "--agent",
    "agents",
    multiple=True,
    metavar="SOURCE",
    help="Install it for this agent only, such as claude or codex.",
)
@click.option("--force", is_flag=True, help="Replace an installed skill that differs.")
@common.json_option
@common.unused_db_option
def command(install: bool, agents: tuple[str, ...], force: bool, as_json: bool) -> None:
    """Print or install a skill that teaches an agent to search.

    `sessionette setup` installs it too, along with the MCP server.
    """
    from sessionette.agents import skill

    if (agents or force) and not install:
        raise click.UsageError("--agent and --force need --install.")
    if not install:
        click.echo(common.wrapped(skill.text(), as_json), nl=False)
    elif as_json:
        common.print_json({"installed": skill.install(agents, force)})
    else:
        click.echo("\n".join(f"Installed {path}" for path in skill.install(agents, force)))
