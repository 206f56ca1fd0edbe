"""`sessionette ingest`: reads transcripts into the archive, once or continuously."""

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common, headings, suggestions

if TYPE_CHECKING:
    from sessionette_ingest.ingestion import IngestReport


@headings.command("ingest")
@common.paths_argument
@click.option(
    "--source",
    "sources",
    multiple=True,
    metavar="NAME",
    shell_complete=suggestions.sources,
    help="Only this agent, such as claude or codex.",
)
@headings.rare_option(
    "--session",
    metavar="ID",
    shell_complete=suggestions.sessions,
    help="Only this session and its subagents.",
)
@click.option(
    "--project", metavar="TEXT", help="Only sessions whose folder contains this text, or this path."
)
@headings.rare_option(
    "-n",
    "--limit",
    type=click.IntRange(min=0),
    help="At most this many files, newest first; 0 for all.",
)
@common.max_seconds_option
@headings.rare_option("--force", is_flag=True, help="Read unchanged files and originals again.")
@click.option("--watch", is_flag=True, help="Keep running, and take in new work as it is written.")
@headings.rare_option(
    "--scheduled",
    is_flag=True,
    help="As `service` does: follow nothing new, link commits, and print only news and problems.",
)
@common.db_option
@common.json_option
def command(
    paths: tuple[str, ...],
    sources: tuple[str, ...],
    session: str | None,
    project: str | None,
    limit: int | None,
    max_seconds: float,
    force: bool,
    watch: bool,
    scheduled: bool,
    db: Path | None,
    as_json: bool,
) -> None:
    """Read transcripts into the archive.

    With no PATHS, looks where each supported agent keeps its history. A PATH is any file or
    folder; its transcripts are recognised by content, and later runs read it too. Commands that
    read the archive take in a little new work by themselves.
    """
    from sessionette.cli import reporting
    from sessionette.sync import feeds, ingesting
    from sessionette_ingest import paths as path_text

    archive, settings = common.archive_path(db), common.load_config()
    common.refuse_demo(archive)
    roots = ingesting.real_paths(paths)
    selection = ingesting.Selection(
        sources,
        session,
        project and path_text.as_typed(project),
        limit or math.inf,
        max_seconds,
    )
    with reporting.ProgressBar() as progress:
        report = ingesting.ingest(
            archive,
            settings,
            roots,
            selection=selection,
            force=force,
            workers=common.workers(),
            progress=progress,
            follow=not scheduled,
        )
    if report.files_read or report.problems or as_json or not scheduled:
        _print(report, as_json)
    reporting.renew_vectors(archive, max_seconds - report.seconds)
    if scheduled:
        _renew_links(archive)
    found_nothing = not (report.files_read or report.files_unchanged or report.files_pending)
    if found_nothing and not scheduled:
        wanted = "matching transcripts" if sources or session or project else "transcripts"
        common.tell(ingesting.why_none(roots or feeds.standard(settings), settings, wanted))
    if watch:
        from sessionette.provenance import link_upkeep
        from sessionette.semantic import vector_upkeep as vectors
        from sessionette.sync.watching import Watcher

        def print_news(news: "IngestReport") -> None:
            if news.files_read or news.problems:
                _print(news, as_json)

        common.exit_cleanly_on_signals()
        common.tell("Watching for changes. Press Ctrl-C to stop.")
        with vectors.kept_current(archive), link_upkeep.kept_current(archive):
            Watcher(archive, settings, print_news, common.workers(), roots, selection).run()
    elif found_nothing and (report.problems or any(map(os.path.isfile, roots))):
        raise SystemExit(1)


def _renew_links(archive: Path) -> None:
    from sessionette.provenance import link_upkeep
    from sessionette_ingest.archive import connection, locks

    with suppress(locks.BusyError):  # the next run catches up
        for problem in link_upkeep.renew(archive) if connection.format_version(archive) else ():
            common.tell(f"Commits are not linked. {problem}")


def _print(report: "IngestReport", as_json: bool) -> None:
    from sessionette.cli import reporting

    reporting.tell_problems(report)
    if as_json:
        common.print_json(report.as_json())
    else:
        click.echo(reporting.summary(report))
