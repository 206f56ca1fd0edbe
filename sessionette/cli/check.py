from pathlib import Path

import click

from sessionette.cli import common


@click.command("check")
@common.db_option
@common.json_option
def command(db: Path | None, as_json: bool) -> None:
    """Check the archive for damage.

    Checks SQLite's own structures, foreign keys, the search indexes and all derived totals.
    Changes nothing, and exits with 1 on damage.
    """
    from sessionette_ingest.archive.integrity import check, remedy

    faults = check(common.archive_path(db), common.tell_waiting)
    sound = not any(faults.values())
    if as_json:
        common.print_json({"ok": sound, "faults": faults})
    else:
        for name, found in faults.items():
            click.echo(f"{name.replace('_', ' '):13} {'; '.join(found) or 'ok'}")
    if not sound:
        raise click.ClickException(remedy(faults))
