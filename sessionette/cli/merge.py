"""`sessionette merge`: adds the sessions of other archives to this one."""

from pathlib import Path

import click

from sessionette.cli import common, headings


@headings.command("merge")
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--as",
    "label",
    metavar="NAME",
    help="File these sessions under this name, by which --host finds them.",
)
@common.json_option
@common.db_option
def command(files: tuple[Path, ...], label: str | None, as_json: bool, db: Path | None) -> None:
    """Fold in archives from other machines or people.

    What the archive already has is not added twice, and unredacted text replaces redacted.
    FILES are only read. Without --as, sessions keep their host, or else take the file's name.
    """
    import msgspec

    from sessionette.cli import reporting
    from sessionette.formatting import one_line, plural, rows_added
    from sessionette.sync import merging
    from sessionette_ingest.archive.connection import open_to_write

    if label is not None and not label.strip():
        raise click.BadParameter("The name is empty.", param_hint="--as")
    for file in files:
        common.refuse_archive(file, db, "FILES")
    settings, results = common.load_config(), []
    with open_to_write(common.archive_path(db), common.tell_waiting) as connection:
        for file in files:
            results.append(merged := merging.merge(connection, file, settings, label))
            news = (
                f"Added {rows_added(merged.added)}" if any(merged.added.values()) else "No new rows"
            )
            if merged.commits_added:
                commits = plural(merged.commits_added, "commit")
                news = (
                    f"{news}, with {commits}," if any(merged.added.values()) else f"Added {commits}"
                )
            origin = (
                f"{plural(merged.sessions, 'session')} of {', '.join(merged.hosts) or 'nobody'}"
            )
            if not as_json:
                click.echo(one_line(f"{news} from {file} ({origin})."))
    reporting.renew_vectors(common.archive_path(db))
    if as_json:
        common.print_json({"merged": msgspec.to_builtins(results)})
