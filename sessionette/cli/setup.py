"""`sessionette setup`: connects the core tools and the skill to the agents on this machine."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common, headings

if TYPE_CHECKING:
    from sessionette.agents.setup.steps import Step

_NO_AGENT = "Found no agent that `setup` can connect. Name one with --agent."
_VERBS = {"none": "leave", "fail": "cannot change"}


@headings.command("setup")
@click.option("--undo", is_flag=True, help="Take back what it did.")
@click.option(
    "--agent",
    "agents",
    multiple=True,
    metavar="SOURCE",
    help="For this agent only, such as claude or codex.",
)
@click.option("--dry-run", is_flag=True, help="Only show the changes.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask.")
@common.json_option
@common.db_option
def command(
    undo: bool, agents: tuple[str, ...], dry_run: bool, yes: bool, as_json: bool, db: Path | None
) -> None:
    """Let your agents search their past, through MCP and a skill.

    It shows the changes and asks first. A server entry or a skill of your own is left as it is.
    """
    from sessionette import extras
    from sessionette.agents.setup.steps import Setup
    from sessionette.formatting import plural, safe

    if not undo:
        extras.require("mcp")
        common.refuse_demo(common.archive_path(db))
    setup = Setup(agents)
    steps = list(setup.undoing() if undo else setup.connecting(common.archive_path(db)))
    nothing = "There is nothing to undo." if undo else _NO_AGENT
    click.echo(safe("\n".join(map(_described, steps)) or nothing), err=as_json)
    changes = [step for step in steps if step.is_change]
    if not dry_run:
        if changes and not yes:
            if not undo:
                common.tell("What an agent reads goes to its model, old secrets included.")
            click.confirm(f"Make {plural(len(changes), 'change')}?", abort=True, err=True)
        for step in steps:
            setup.carry_out(step)
            if step in changes and step.action == "fail":
                common.tell(_described(step))
        if made := sum(step.is_change for step in steps):
            common.tell(f"Made {plural(made, 'change')}. Restart any agent that is running.")
    if as_json:
        common.print_json({"dry_run": dry_run, "steps": [step.as_json() for step in steps]})
    if any(step.action == "fail" for step in steps):
        raise SystemExit(1)


def _described(step: "Step") -> str:
    from sessionette.formatting import to_json

    verb = _VERBS.get(step.action, step.action)
    note = step.note or "nothing to do" * (step.action == "none")
    lines = [f"{step.agent}: {verb} the {step.part} in {step.path}" + f": {note}" * bool(note)]
    if step.command:
        lines.append(f"$ {shlex.join(step.command)}")
    elif step.entry:
        lines.append(f"+ {to_json(step.entry, indent=None)}")
    return "\n    ".join(lines)
