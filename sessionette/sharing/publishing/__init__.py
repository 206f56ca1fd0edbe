"""Writes a folder that any container host can build into a site."""

import secrets
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import jinja2

from sessionette import locations
from sessionette.atomic_files import check_place
from sessionette.sharing import Subset, users
from sessionette.sharing.publishing import product
from sessionette_ingest.errors import SessionetteError

ARCHIVE = "history.db"
_FIRST_USER = "admin"
_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"  # so that a build gets its patches


class Login(NamedTuple):
    """The users who can log in to a published site."""

    users: list[str]
    new_password: str | None = None  # of the one user, if there was none before


def check_folder(folder: Path, force: bool) -> None:
    """Raise unless the folder is new or empty or, with `force`, holds an earlier site."""
    check_place(folder, makes_folders=True)
    if not folder.exists() or not any(folder.iterdir()):
        return
    if not (folder / "app" / "sessionette").is_dir():
        raise SessionetteError(f"{folder} holds other files. Name a new or empty folder.")
    if not force:
        raise SessionetteError(f"{folder} holds a site already. Add --force to replace it.")


def publish(folder: Path, subset: Subset, public: bool, users_file: Path | None) -> Login | None:
    """Write the site, and return who can log in, or None if it is public.

    Files in the folder that are not ours, such as a host's settings, stay.
    """
    folder.mkdir(parents=True, exist_ok=True)
    product.copy_to(folder / "app")  # first, so that --force recognises an unfinished site
    subset.save(folder / ARCHIVE)
    shutil.copyfile(locations.shipped("metadata.yml"), folder / "metadata.yml")
    texts = {"requirements.txt": "".join(f"{pin}\n" for pin in product.pins(login=not public))}
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__), trim_blocks=True, keep_trailing_newline=True
    )
    for name in ("Dockerfile", "README.md"):
        template = templates.get_template(f"{name}.jinja")
        texts[name] = template.render(public=public, python=_PYTHON)
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8", newline="")
    if public:
        (folder / "users.json").unlink(missing_ok=True)
        return None
    return _write_users(folder / "users.json", users_file)


def _write_users(target: Path, named: Path | None) -> Login:
    """Write the site's users file, and return who is in it.

    The users come from the named file, or else the site's earlier one, or else this machine's. If
    that leaves none, a first user is made with a random password.
    """
    source = users.file(named)
    if not target.exists() or (named and source.resolve() != target.resolve()):
        users.copy_without_secret(source, target)
    if names := sorted(users.read(target).password_hashes):
        return Login(names)
    password = secrets.token_urlsafe(15)
    users.add(target, _FIRST_USER, password)
    return Login([_FIRST_USER], password)
