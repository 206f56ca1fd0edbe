"""`sessionette restore`: writes a session's files back."""

import os
from pathlib import Path

import click

from sessionette.cli import common, headings, suggestions

in_option = click.option(
    "--in",
    "folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True),
    help="Go on in this folder instead of the session's own, as when a project has moved.",
)


@headings.command("restore")
@click.argument(
    "ids", metavar="ID...", nargs=-1, required=True, shell_complete=suggestions.sessions
)
@click.option(
    "--to",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write them under this folder, instead of where the agent looks.",
)
@in_option
@headings.rare_option(
    "--all-versions", is_flag=True, help="With --to, also what a file held before each rewrite."
)
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    ids: tuple[str, ...],
    to: Path | None,
    folder: str | None,
    all_versions: bool,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Write a session's transcript files back, byte for byte.

    They come from the copies that the archive keeps, with those of its subagents, and go where
    the agent looks for them. No file is ever replaced.
    """
    from sessionette.formatting import one_line, plural
    from sessionette.transcript import session_ids
    from sessionette.upkeep.restoring import restorer_of

    if all_versions and not to:
        raise click.UsageError("--all-versions needs --to, since the agent could not use them.")
    if not to and common.is_demo(common.archive_path(db)):
        raise click.ClickException("The demo's sessions are kept out of your agents. Add --to.")
    under = to and Path(os.path.abspath(to.expanduser()))
    with common.reading(db, no_sync) as (connection, _), restorer_of(connection) as restorer:
        named = [session_ids.resolve(connection, prefix) for prefix in ids]
        by_target = {
            p.target: p for name in named for p in restorer.placements(name, folder, under)
        }
        earlier = restorer.earlier_versions(by_target.values())
        shortfalls = [] if all_versions else list(restorer.shortfalls(by_target.values()))
        restored = restorer.write([*by_target.values(), *(earlier if all_versions else ())])
    if as_json:
        common.print_json(vars(restored) | {"earlier_versions": len(earlier)})
    else:
        for path in restored.paths:
            click.echo(one_line(f"Restored {path}"))
        if restored.present:
            click.echo(f"Already there, and the same: {plural(len(restored.present), 'file')}.")
    for path in restored.different:
        common.tell(
            f"Left {path} as it is: it exists, and differs. --to FOLDER writes the kept one."
        )
    for shortfall in shortfalls:
        common.tell(shortfall)
