"""`sessionette recover`: prints a file as the agents last left it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common, headings, suggestions

if TYPE_CHECKING:
    from sessionette.provenance.recovery import Recovered

_MOST_REASONS = 8


@headings.command("recover")
@click.argument("path", shell_complete=suggestions.edited_files)
@click.option(
    "--at",
    metavar="ID[:SEQ]",
    shell_complete=suggestions.sessions,
    help="As it was after this session, or this entry.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, instead of printing it.",
)
@click.option("--force", is_flag=True, help="Let --output replace a file.")
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    path: str,
    at: str | None,
    output: Path | None,
    force: bool,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Rebuild a lost file from the transcripts.

    PATH is a full path on any machine, a path from here, or the end of a path. If the result may
    not be exact, the reasons are given on stderr.
    """
    from sessionette import atomic_files, formatting
    from sessionette.provenance import recovery

    if output:
        common.refuse_archive(output, db)
        atomic_files.check_place(output)
        if output.is_file() and not force:
            raise click.ClickException(f"{output} exists. Add --force to replace it.")
    with common.reading(db, no_sync) as (connection, _):
        found = recovery.recover(connection, path, at)
    content = found.text.encode(errors="replace")
    if output:
        with atomic_files.writing(output) as (file, _):
            file.write(content)
    if as_json:
        common.print_json(found.as_json())
        return
    if not output:
        click.echo(formatting.safe(found.text) if sys.stdout.isatty() else content, nl=False)
    _tell_of(found)


def _tell_of(found: "Recovered") -> None:
    from sessionette.formatting import local_time, plural

    later = f", and {plural(found.edits, 'edit')} after it" if found.edits else ""
    when = local_time(found.copy.timestamp) or "an unknown time"
    common.tell(f"Recovered {found.path} from a copy of {when} ({found.copy}){later}.")
    if found.other_paths:
        others = plural(len(found.other_paths), "other worktree")
        common.tell(f"It is also in {others}. --json lists the paths.")
    if found.deleted:
        common.tell(f"It was deleted ({found.deleted}). This is how it was before that.")
    if found.moved_to:
        common.tell(f"It was moved to {found.moved_to}. This is how it was before that.")
    if found.exact:
        common.tell("It is exact, as far as the transcripts show.")
        return
    common.tell("It may not be exact:")
    for reason in found.reasons[:_MOST_REASONS]:
        common.tell(f"- {reason}")
    if len(found.reasons) > _MOST_REASONS:
        common.tell(f"- and {len(found.reasons) - _MOST_REASONS} more, which --json lists")
