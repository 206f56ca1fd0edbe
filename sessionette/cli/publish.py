"""`sessionette publish`: writes a redacted site, or a machine's part of a Parquet data set."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sessionette.cli import common, headings, share_options
from sessionette.cli.user import users_option

if TYPE_CHECKING:
    from sessionette.sharing import Subset

_SITE = "For a site"
_PARQUET = "For Parquet"


@headings.command("publish")
@click.argument("folder", type=click.Path(file_okay=False))
@click.option(
    "--format",
    type=click.Choice(["site", "parquet"]),
    default="site",
    show_default=True,
    help="What to write.",
)
@headings.option(
    "--public",
    is_flag=True,
    heading=_SITE,
    help="No login: anyone who reaches the site can read it.",
)
@users_option(heading=_SITE)
@headings.option(
    "--machine", metavar="NAME", heading=_PARQUET, help="The name of this machine's partitions."
)
@headings.option(
    "--exclude-text",
    is_flag=True,
    heading=_PARQUET,
    help="Only numbers, and names of tools and models.",
)
@share_options.options
def command(
    folder: str,
    format: str,
    public: bool,
    users_file: Path | None,
    machine: str | None,
    exclude_text: bool,
    **options: Any,
) -> None:
    """Write a site that is ready to deploy, or a Parquet data set.

    For a site, FOLDER gets the archive that `share` would write, Sessionette itself and a
    Dockerfile. Its users are those of `sessionette user`. If there are none, one is made.

    For Parquet, FOLDER may be a URI such as s3://bucket/agents, and many machines can share it.
    Each run replaces what this machine published there before.
    """
    if format == "parquet":
        if public:
            raise click.UsageError("--public is for a site. A data set has no login.")
        _publish_dataset(folder, machine, not exclude_text, options)
    elif machine or exclude_text or "://" in folder:
        raise click.UsageError("--machine, --exclude-text and a URI need --format parquet.")
    else:
        _publish_site(Path(folder), public, users_file, options)


def _publish_dataset(folder: str, name: str | None, text: bool, options: dict[str, Any]) -> None:
    from sessionette import extras
    from sessionette.formatting import plural
    from sessionette_ingest.archive.connection import require

    extras.require("parquet")
    extras.require("share")
    from sessionette.export import dataset

    archive = common.archive_path(options["db"]).resolve()
    require(archive)
    destination = dataset.Destination(folder)
    common.refuse_archive(Path(destination.root), options["db"], "FOLDER")
    machine = dataset.identify(
        archive, destination, name, force=options["force"], dry_run=options["dry_run"]
    )

    def write(subset: "Subset") -> share_options.Outcome:
        done = dataset.publish(destination, machine, subset, text)
        return share_options.Outcome(
            {"machine": machine.name, "partitions": done._asdict()},
            [
                f"As machine {machine.name}: {plural(done.written, 'partition')} written, "
                f"{done.unchanged:,} unchanged and {done.removed:,} removed."
            ],
            changed=bool(done.written or done.removed),
        )

    # What was published must go, even when the last of it has been forgotten.
    share_options.run(destination.name, options, write, may_be_none=bool(machine.claimed))


def _publish_site(
    folder: Path, public: bool, users_file: Path | None, options: dict[str, Any]
) -> None:
    from sessionette.sharing import publishing, users

    if users_file and not public and not users_file.expanduser().is_file():
        raise click.BadParameter(f"{users_file} does not exist.", param_hint="--users")
    if not public:
        users.read(users.file(users_file))  # a bad one must not leave half a site
    common.refuse_archive(folder / publishing.ARCHIVE, options["db"], "FOLDER")
    if not options["dry_run"]:
        publishing.check_folder(folder, options["force"])

    def write(subset: "Subset") -> share_options.Outcome:
        login = publishing.publish(folder, subset, public, users_file)
        names, password = login or ([], None)
        message = f"These users can log in: {', '.join(names)}."
        if password:
            message = f"Log in as {names[0]} with the password {password} (it is shown only now)."
        return share_options.Outcome(
            {"public": public, "users": names, "new_password": password},
            [
                message if login else "It has no login.",
                "Its README.md says how to build and run it.",
            ],
        )

    share_options.run(folder, options, write)
