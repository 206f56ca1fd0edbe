"""`sessionette check`: looks for damage or secrets."""

from pathlib import Path

import click

from sessionette.cli import common, headings


@headings.command("check")
@click.option("--secrets", is_flag=True, help="Instead, list the sessions that hold credentials.")
@common.no_sync_option
@common.db_option
@common.json_option
def command(secrets: bool, no_sync: bool, db: Path | None, as_json: bool) -> None:
    """Check the archive for damage, or for secrets.

    Checks SQLite's own structures, foreign keys, the search indexes, all derived totals and any
    vectors. Changes nothing, and exits with 1 on damage.
    """
    if secrets:
        _list_secrets(no_sync, db, as_json)
        return
    from sessionette.upkeep.maintenance import check, remedy

    faults = check(common.archive_path(db), common.tell_waiting)
    sound = not any(faults.values())
    if as_json:
        common.print_json({"ok": sound, "faults": faults})
    else:
        for name, found in faults.items():
            click.echo(f"{name.replace('_', ' '):13} {'; '.join(found) or 'ok'}")
    if not sound:
        raise click.ClickException(remedy(faults))


def _list_secrets(no_sync: bool, db: Path | None, as_json: bool) -> None:
    from sessionette import sharing
    from sessionette.formatting import safe
    from sessionette.output import redaction_text

    with common.reading(db, no_sync) as (connection, settings):
        report, titles = sharing.credentials(connection, settings)
    if as_json:
        common.print_json(report.as_json())
    elif report.kinds():
        lines = [*redaction_text.by_likelihood(report, titles), *redaction_text.by_kind(report)]
        click.echo(safe("\n".join(lines)))
        click.echo(
            "\nRotate those that are real: the model's provider has seen them too. "
            "`sessionette show ID --seq N` shows one.\nNo detector finds every secret."
        )
    else:
        click.echo("Found no credentials. No detector finds every secret.")
