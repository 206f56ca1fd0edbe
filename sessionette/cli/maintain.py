from contextlib import closing
from pathlib import Path

import click

from sessionette.cli import common


@click.command("maintain")
@click.option("--reindex", is_flag=True, help="Rebuild search indexes, artifacts and totals.")
@click.option("--reprice", is_flag=True, help="Apply the installed price list to all requests.")
@click.option("--vacuum", is_flag=True, help="Compact the file, and any vectors.")
@click.option(
    "--backup",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Copy the archive to this new file, before any other step.",
)
@common.db_option
@common.json_option
def command(
    reindex: bool, reprice: bool, vacuum: bool, backup: Path | None, db: Path | None, as_json: bool
) -> None:
    """Rebuild, reprice, compact or back up the archive.

    None of these needs the transcripts.
    """
    from sessionette import maintenance
    from sessionette.output.words import megabytes
    from sessionette_ingest.archive import connection as archives
    from sessionette_ingest.archive import upkeep

    wanted = {"reindex": reindex, "reprice": reprice, "vacuum": vacuum}
    steps = [step for step, chosen in wanted.items() if chosen]
    if not steps and not backup:
        raise click.UsageError(
            "Choose at least one of --reindex, --reprice, --vacuum and --backup."
        )
    archive = common.archive_path(db)
    archives.require(archive)
    if backup:
        with closing(archives.open_to_read(archive)) as connection:
            upkeep.backup(connection, backup)
    if steps:
        maintenance.maintain(archive, steps, common.tell_waiting)
    done = ["backup"] * bool(backup) + steps
    size = archive.stat().st_size
    if as_json:
        common.print_json(
            {"done": done, "backup": backup and backup.absolute(), "size_bytes": size}
        )
    else:
        click.echo(f"Done: {', '.join(done)}. The archive is {megabytes(size)}.")
