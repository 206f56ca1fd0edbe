"""`sessionette service`: installs, inspects and removes the scheduled ingest."""

from contextlib import closing
from pathlib import Path

import click

from sessionette.cli import common, headings


@click.group("service", cls=headings.Group)
def command() -> None:
    """Keep the archive current in the background.

    Your system's own scheduler runs `ingest` every ten minutes, as you: a systemd timer, a launchd
    agent or a scheduled task.
    """


@command.command("install")
@click.option("--dry-run", is_flag=True, help="Only print what would be written and run.")
@common.json_option
@common.db_option
def install(dry_run: bool, as_json: bool, db: Path | None) -> None:
    """Write the scheduler's files, print them, and start it.

    Run it again after moving Sessionette, the archive or an agent's store.
    """
    from sessionette.formatting import safe
    from sessionette.sync import feeds, service
    from sessionette_ingest.archive import connection as archives

    archive, scheduler = common.archive_path(db), service.scheduler()
    common.refuse_demo(archive)
    common.load_config()  # a mistake in it would otherwise fail every run, unseen
    job, is_new = service.Job.ingesting(archive), not archives.format_version(archive)
    texts = dict(zip(map(str, scheduler.paths), scheduler.render(job), strict=True))
    if not dry_run:
        if is_new:
            with archives.open_to_write(archive, common.tell_waiting) as connection:
                feeds.follow(connection, ())
        scheduler.write(job)
    if as_json:
        common.print_json(
            {"scheduler": scheduler.name, "files": texts, "commands": scheduler.enable}
        )
    else:
        for path, text in texts.items():
            click.echo(safe(f"{'Would write' if dry_run else 'Wrote'} {path}:\n\n{text}"))
        for words in scheduler.enable:
            click.echo(safe(f"{'Would run' if dry_run else 'Running'}: {' '.join(words)}"))
    if not dry_run:
        scheduler.start()
        common.tell(f"{archive} is now brought up to date every {service.MINUTES} minutes.")


@command.command("status")
@common.json_option
@common.db_option
def status(as_json: bool, db: Path | None) -> None:
    """Show whether it is scheduled, and the time of the last ingest."""
    from sessionette.formatting import local_time, safe
    from sessionette.sync import service
    from sessionette_ingest.archive import connection as archives
    from sessionette_ingest.archive import facts

    archive, scheduler, last_ingest = common.archive_path(db), service.scheduler(), None
    if archives.format_version(archive):
        with closing(archives.open_to_read(archive)) as connection:
            last_ingest = facts.get(connection, "last_ingest")
    is_installed, is_active = scheduler.is_installed(), scheduler.is_active()
    if as_json:
        known = {"scheduler": scheduler.name, "installed": is_installed, "active": is_active}
        common.print_json(known | {"paths": scheduler.paths, "last_ingest": last_ingest})
        return
    state = "not installed; `sessionette service install` does that"
    if is_active:
        state = f"{scheduler.name} runs it every {service.MINUTES} minutes"
    elif is_installed:
        state = f"installed, but {scheduler.name} is not running it; install it again"
    lines = [f"Service      {state}", f"Last ingest  {local_time(last_ingest) or 'never'}"]
    if is_installed:
        lines += [
            *(f"File         {path}" for path in scheduler.paths),
            f"Log          {scheduler.log}",
        ]
    click.echo(safe("\n".join(lines)))


@command.command("uninstall")
@common.json_option
@common.unused_db_option
def uninstall(as_json: bool) -> None:
    """Stop it and remove the scheduler's files. The archive stays."""
    from sessionette.formatting import safe
    from sessionette.sync import service

    removed = service.scheduler().uninstall()
    if as_json:
        common.print_json({"removed": removed})
    else:
        click.echo(safe("\n".join(f"Removed {path}" for path in removed) or "It is not installed."))
