"""`sessionette share`: writes chosen sessions to a new, redacted archive."""

from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings, share_options


@headings.command("share")
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@share_options.options
def command(path: Path, **options: Any) -> None:
    """Write some sessions to a new archive, redacted.

    Takes the sessions that hold every word of QUERY and meet every filter, whole and with their
    subagents. Secrets become markers, and so do user and host names and e-mail addresses.

    \b
    Examples:
      sessionette share retry.db webhook retry --workspace api --dry-run
      sessionette share one.db --session 3f2a --exclude-thinking
    """
    from sessionette.atomic_files import check_place

    common.refuse_archive(path, options["db"], "FILE")
    if path.exists() and not (options["force"] or options["dry_run"]):
        raise click.ClickException(f"{path} exists already. Add --force to replace it.")
    if not options["dry_run"]:
        check_place(path)
    share_options.run(path, options, lambda subset: subset.save(path))
