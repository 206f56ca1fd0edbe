import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common

if TYPE_CHECKING:
    from sessionette_ingest.sync import Report


@click.command("serve")
@common.paths_argument
@click.option(
    "-p", "--port", type=click.IntRange(0, 65535), help="By default 8001, or the next free."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--public", is_flag=True, help="Let anyone who can reach --host read the archive.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option("--demo", is_flag=True, help="Show invented sessions instead of your own.")
@common.no_sync_option
@common.db_option
def command(
    paths: tuple[str, ...],
    port: int | None,
    host: str,
    public: bool,
    no_open: bool,
    demo: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Explore the archive in a browser, and keep it current.

    With PATHS and no --db, shows just those transcripts, from a temporary archive.
    """
    import threading
    import webbrowser

    from sessionette import canned, config, hosts, ingesting, server, serving

    if paths and (demo or no_sync):
        raise click.UsageError(f"{'--demo' if demo else '--no-sync'} cannot be used with PATHS.")
    if not public and not hosts.is_loopback(host):
        raise click.UsageError(
            f"On {host}, other machines could read every transcript. Add --public to allow that."
        )
    settings, roots = config.load(), ingesting.real_paths(paths)
    canned.load(settings.query_folders)  # a mistake in one is better met here than in a traceback
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that temporary files are removed
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(server.listen(host, port))
        archive = stack.enter_context(
            serving.archive_to_serve(db and db.expanduser(), roots, settings, demo, common.tell)
        )
        if not no_sync:
            current = serving.kept_current(archive, settings, _tell_news, common.workers())
            if not stack.enter_context(current):
                common.tell("Still reading transcripts, newest first. Pages fill as they arrive.")
        datasette, url = server.create(archive, allowed_hosts=[host]), server.url_of(listener)
        click.echo(f"Serving {archive} at {url} (Ctrl-C to stop)")
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run(datasette, listener)


def _tell_news(report: "Report") -> None:
    from sessionette.cli import reporting

    reporting.tell_problems(report)
    if report.added["sessions"]:
        common.tell(reporting.summary(report))
