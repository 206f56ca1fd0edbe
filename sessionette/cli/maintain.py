"""`sessionette maintain`: rebuilds, backs up, restores and salvages the archive."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sessionette.cli import common, headings

if TYPE_CHECKING:
    from sessionette_ingest.archive.salvage import Salvage

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)
_MOST_LISTED = 20
_DAMAGE = "If the archive is damaged"


@headings.command("maintain")
@click.option("--reindex", is_flag=True, help="Rebuild search indexes, artifacts and totals.")
@click.option("--reprice", is_flag=True, help="Apply the installed price list to all requests.")
@click.option("--vacuum", is_flag=True, help="Compact the file, and any vectors.")
@click.option(
    "--backup",
    type=_NEW_FILE,
    help="Copy the archive to this new file, and its originals beside it, before any other step.",
)
@headings.option(
    "--restore",
    metavar="BACKUP",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    heading=_DAMAGE,
    help="Put a copy of this backup in the archive's place. The old file is kept beside it.",
)
@headings.option(
    "--salvage",
    metavar="NEW",
    type=_NEW_FILE,
    heading=_DAMAGE,
    help="Copy all that can be read of a damaged archive to this new file.",
)
@common.db_option
@common.json_option
def command(
    backup: Path | None,
    restore: Path | None,
    salvage: Path | None,
    db: Path | None,
    as_json: bool,
    **wanted: bool,
) -> None:
    """Rebuild, compact, back up, restore or salvage the archive.

    None of these needs the transcripts.
    """
    from sessionette.formatting import megabytes, safe
    from sessionette.upkeep import maintenance

    steps = [step for step in maintenance.STEPS if wanted[step]]
    jobs = sum(map(bool, (steps or backup, restore, salvage)))
    if not jobs:
        raise click.UsageError(
            "Choose at least one of --reindex, --reprice, --vacuum, --backup, --restore "
            "and --salvage."
        )
    if jobs > 1:
        raise click.UsageError("--restore and --salvage cannot be combined with other steps.")
    archive = common.archive_path(db)
    if restore:
        common.refuse_archive(restore, db, "--restore")
        done, facts, lines = ["restore"], *_restore(restore, archive)
    elif salvage:
        done, facts, lines = ["salvage"], *_salvage(archive, salvage)
    else:
        done, facts, lines = ["backup"] * bool(backup) + steps, *_maintain(archive, backup, steps)
    size = (salvage or archive).stat().st_size
    if as_json:
        common.print_json(
            {"done": done, "backup": backup and backup.absolute(), "size_bytes": size, **facts}
        )
    else:
        summary = f"Done: {', '.join(done)}. {salvage or 'The archive'} is {megabytes(size)}."
        click.echo(safe("\n".join([summary, *lines])))


def _maintain(
    archive: Path, backup: Path | None, steps: list[str]
) -> tuple[dict[str, Any], list[str]]:
    from sessionette.upkeep import backups, maintenance
    from sessionette_ingest import originals
    from sessionette_ingest.archive import connection as archives

    archives.require(archive)
    lines = []
    if backup:
        backups.back_up(archive, backup, common.tell)
        if (folder := originals.folder_of(backup)).exists():
            lines.append(f"The backup's originals are in {folder}. Keep the two together.")
    damaged = maintenance.maintain(archive, steps, common.tell_waiting) if steps else []
    lines += (f"Set aside the damaged original of {path}" for path in damaged)
    return {"damaged_originals": damaged}, lines


def _restore(backup: Path, archive: Path) -> tuple[dict[str, Any], list[str]]:
    from sessionette.upkeep import backups

    aside = backups.put_back(backup, archive, common.tell_waiting)
    lines = [f"The file that was there is now {aside}. Delete it when you are sure."] * bool(aside)
    lines.append("`sessionette ingest` adds what is newer, from transcripts and kept originals.")
    return {"previous": aside}, lines


def _salvage(archive: Path, new: Path) -> tuple[dict[str, Any], list[str]]:
    from sessionette.upkeep import backups
    from sessionette_ingest.archive.salvage import salvage

    if not archive.exists():
        raise click.ClickException(f"There is no archive at {archive}.")
    with backups.new_archive(new, archive, common.tell) as partial:
        report = salvage(archive, partial)
    return {"path": new.absolute(), **asdict(report)}, list(_salvage_lines(report, new))


def _salvage_lines(report: "Salvage", new: Path) -> Iterator[str]:
    from sessionette.formatting import plural, rows_added

    yield f"Saved {rows_added(report.copied)}."
    if not (report.lost or report.incomplete_sessions):
        yield "Every stored row could be read."
    for table, count in report.lost.items():
        if count is None:
            yield f"Could not tell whether every row of {table} was read."
        else:
            yield f"Could not read {plural(count, 'row')} of {table}."
    if "_forgotten" in report.lost:
        yield "A forgotten session may come back if its transcript is still there."
    for session_id, count in list(report.incomplete_sessions.items())[:_MOST_LISTED]:
        yield f"  {session_id} lacks {plural(count, 'entry', 'entries')}"
    if len(report.incomplete_sessions) > _MOST_LISTED:
        yield "  … --json lists them all"
    yield (
        f"`sessionette maintain --restore {new}` puts it in place. Then `sessionette ingest` reads "
        "the transcripts and kept originals again, which brings back what they hold."
    )
