"""`sessionette publish`: writes a redacted site that is ready to deploy."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sessionette.cli import common, share_options
from sessionette.cli.user import users_option

if TYPE_CHECKING:
    from sessionette.sharing import Subset


@click.command("publish")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--public", is_flag=True, help="No login: anyone who reaches the site can read it.")
@users_option
@share_options.options
def command(folder: Path, public: bool, users_file: Path | None, **options: Any) -> None:
    """Write a site that is ready to deploy.

    FOLDER gets the archive that `share` would write, Sessionette itself and a Dockerfile. The
    site's users are those of `sessionette user`. If there are none, one is made.
    """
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
