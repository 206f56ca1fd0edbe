"""`sessionette serve`: runs the web pages, and keeps their archive current."""

import re
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sessionette.cli import common, headings
from sessionette.cli.user import users_option

if TYPE_CHECKING:
    from sessionette_ingest.ingestion import IngestReport

_OTHERS = "To serve other people"


def _host_patterns(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str]:
    from sessionette.web import hosts

    patterns = []
    for text in " ".join(values).replace(",", " ").split():
        if not (pattern := hosts.pattern(text)):
            raise click.BadParameter(
                f"`{text}` is not a name like example.com or *.example.com. "
                "Leave out any scheme, port or path."
            )
        patterns.append(pattern)
    return patterns


def _path_prefix(_: click.Context, __: click.Parameter, value: str) -> str:
    prefix = f"/{value.strip('/')}".rstrip("/") + "/"
    if not re.fullmatch(r"(/[\w~][\w.~-]*)*/", prefix, re.ASCII):
        raise click.BadParameter(f"`{value}` is not a path like /agents/.")
    return prefix


@headings.command("serve")
@common.paths_argument
@click.option(
    "-p",
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    envvar="SESSIONETTE_PORT",
    show_envvar=True,
    help="The port. By default 8001, or the next free.",
)
@headings.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    show_default=True,
    envvar="SESSIONETTE_HOST",
    show_envvar=True,
    heading=_OTHERS,
    help="The address to listen on. Beyond loopback, people must log in.",
)
@headings.option(
    "--login",
    is_flag=True,
    heading=_OTHERS,
    help="Ask for a login on loopback too, as behind a proxy.",
)
@headings.option(
    "--public",
    is_flag=True,
    heading=_OTHERS,
    help="Let anyone who reaches the server read the archive.",
)
@headings.option(
    "--show-code",
    is_flag=True,
    heading=_OTHERS,
    help="Show linked repositories' files for blame, even if others can reach the server.",
)
@users_option(heading=_OTHERS)
@headings.option(
    "--allow-host",
    "allowed_hosts",
    multiple=True,
    metavar="NAME",
    callback=_host_patterns,
    envvar="SESSIONETTE_ALLOW_HOST",
    show_envvar=True,
    heading=_OTHERS,
    help="Answer to this name too, or to *.example.com, or to *. Can be repeated.",
)
@headings.option(
    "--base-url",
    default="/",
    metavar="/PREFIX/",
    callback=_path_prefix,
    heading=_OTHERS,
    help="The path under which a proxy serves the site.",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option("--demo", is_flag=True, help="Show invented sessions instead of your own.")
@common.no_sync_option
@common.db_option
def command(
    paths: tuple[str, ...],
    port: int | None,
    host: str,
    login: bool,
    public: bool,
    show_code: bool,
    users_file: Path | None,
    allowed_hosts: list[str],
    base_url: str,
    no_open: bool,
    demo: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Explore your history in a browser, and keep it current.

    Reads new transcripts for as long as it runs. With PATHS and no --db, shows just those
    transcripts, from a temporary archive.
    """
    import threading
    import webbrowser

    from sessionette.db import canned
    from sessionette.sharing import users
    from sessionette.sync import ingesting
    from sessionette.web import hosts, served_archive, server

    if paths and (demo or no_sync):
        raise click.UsageError(f"{'--demo' if demo else '--no-sync'} cannot be used with PATHS.")
    # Whoever types --users expects a login. The variable only says where the file is.
    source = click.get_current_context().get_parameter_source("users_file")
    login = login or source is click.core.ParameterSource.COMMANDLINE
    if login and public:
        raise click.UsageError("--public cannot be used with --login or --users.")
    users_file = users.file(users_file)
    try:
        login = server.needs_login(host, allowed_hosts, users_file, login=login, public=public)
    except server.UnprotectedError as error:
        raise click.UsageError(str(error)) from error
    if login and not users.read(users_file).signing_secret():
        common.tell(f"Logins end when this server stops. Set {users.SECRET_VARIABLE} to keep them.")
    settings, roots = common.load_config(), ingesting.real_paths(paths)
    canned.load(settings.query_folders)  # report a faulty query now, not in a traceback
    common.exit_cleanly_on_signals()
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(server.listen(host, port))
        archive = stack.enter_context(
            served_archive.archive_to_serve(
                db and db.expanduser(), roots, settings, demo, common.tell
            )
        )
        if not no_sync:
            current = served_archive.kept_current(archive, settings, _tell_news, common.workers())
            if not stack.enter_context(current):
                common.tell("Still reading transcripts, newest first. Pages fill as they arrive.")
        names = [host, *allowed_hosts]
        # A login or a path prefix on loopback means a proxy.
        is_shared = public or login or base_url != "/" or not all(map(hosts.is_loopback, names))
        datasette = server.create(
            archive,
            names,
            users_file if login else None,
            show_code=show_code or not is_shared,
            base_url=base_url,
        )
        url, audience = server.url_of(listener, base_url), "with a login " if login else ""
        click.echo(f"Serving {archive} at {url} {audience}(Ctrl-C to stop)")
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run(datasette, listener)


def _tell_news(report: "IngestReport") -> None:
    from sessionette.cli import reporting

    reporting.tell_problems(report)
    if report.added["sessions"]:
        common.tell(reporting.summary(report))
