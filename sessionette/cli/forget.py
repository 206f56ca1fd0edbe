"""`sessionette forget`: erases sessions."""

import glob
from pathlib import Path

import click

from sessionette.cli import common, headings, suggestions

_MOST_LISTED = 20


@headings.command("forget")
@click.argument("ids", metavar="[ID]...", nargs=-1, shell_complete=suggestions.sessions)
@click.option(
    "--workspace",
    "workspaces",
    multiple=True,
    metavar="NAME",
    shell_complete=suggestions.values_of("workspace"),
    help="Every session of this workspace.",
)
@click.option("-y", "--yes", is_flag=True, help="Do not ask first.")
@common.no_sync_option
@common.db_option
@common.json_option
def command(
    ids: tuple[str, ...],
    workspaces: tuple[str, ...],
    yes: bool,
    no_sync: bool,
    db: Path | None,
    as_json: bool,
) -> None:
    """Erase sessions from the archive, for good.

    Takes their subagents along, and wipes the text from the file's bytes and from the kept
    originals. No later ingest brings them back. The agent's own transcript files, and any backups,
    are not touched.
    """
    from sessionette.formatting import one_line, plural
    from sessionette.transcript import session_ids
    from sessionette.upkeep import maintenance
    from sessionette_ingest.archive import families

    if not ids and not workspaces:
        raise click.UsageError("Name a session ID, or a --workspace.")
    with common.reading(db, no_sync) as (connection, _):
        named = [session_ids.resolve(connection, prefix) for prefix in ids]
        named += (i for name in workspaces for i in session_ids.in_workspace(connection, name))
        doomed = families.with_subagents(connection, named)
        others = maintenance.losing_originals(connection, doomed)
        titles = dict(connection.execute("select id, title from sessions"))
    count = plural(len(doomed), "session")

    def tell_titles(session_ids: list[str]) -> None:
        for session_id in session_ids[:_MOST_LISTED]:
            common.tell(f"  {session_id}  {one_line(titles[session_id] or 'Untitled', 60)}")

    if not yes:
        tell_titles(doomed)
        if others:
            common.tell(
                f"The files of {plural(len(others), 'other session')} hold some of that text. "
                "Their rows stay, but their originals go too, so they can no longer be restored:"
            )
            tell_titles(others)
        click.confirm(f"Erase {count}, subagents included, for good?", abort=True, err=True)
    unkept = maintenance.forget(common.archive_path(db), named, common.tell_waiting)
    if as_json:
        common.print_json({"forgotten": doomed, "other_originals_removed": unkept})
    else:
        click.echo(f"Forgot {count}.")
    if unkept:
        common.tell(
            f"Also removed the originals of {plural(len(unkept), 'other transcript')} with some of "
            "that text. Their rows stay, but they can no longer be restored:"
        )
        common.tell("\n".join(f"  {path}" for path in unkept[:_MOST_LISTED]))
    archive = common.archive_path(db).resolve()
    for copy in archive.parent.glob(f"{glob.escape(archive.name)}.before-restore-*[0-9]"):
        common.tell(f"{copy}, which a restore set aside, may still hold that text.")
    if workspaces:
        common.tell(
            "To keep its future sessions out too, add its folder to `exclude` in the settings."
        )
