"""`sessionette link`: ties a repository's commits to the sessions behind them."""

from pathlib import Path

import click

from sessionette.cli import common, headings


@headings.command("link")
@click.argument("paths", metavar="[REPOSITORY]...", nargs=-1, type=click.Path(path_type=Path))
@common.json_option
@common.no_sync_option
@common.db_option
def command(paths: tuple[Path, ...], as_json: bool, no_sync: bool, db: Path | None) -> None:
    """Tie git commits to the sessions behind them.

    Without a REPOSITORY, links those that were linked before and those on this machine that
    sessions ran in. It only reads them, and only what is new. `blame`, `serve` and the service
    do this by themselves.
    """
    import msgspec

    from sessionette.formatting import one_line, plural
    from sessionette.provenance import linking

    repositories = linking.named(path.expanduser() for path in paths)
    with common.reading(db, no_sync):
        reports = linking.link(common.archive_path(db), repositories, on_wait=common.tell_waiting)
    if as_json:
        common.print_json({"repositories": msgspec.to_builtins(reports)})
    elif not reports:
        common.tell("No session ran in a repository that is on this machine. Name a clone of one.")
    for report in reports:
        if report.problem:
            common.tell(report.problem)
        elif not as_json:
            line = (
                f"{report.repository} ({report.path}): {plural(report.commits, 'commit')}, "
                f"{report.commits_with_sessions:,} with a session. Agents wrote at least "
                f"{report.agent_lines:,} of the {report.lines_added:,} lines added up to HEAD."
            )
            click.echo(one_line(line))
    if paths and any(report.problem for report in reports):
        raise SystemExit(1)
