"""Copies this installation of Sessionette to run elsewhere, since it is on no package index."""

import shutil
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from sessionette import locations

_PACKAGES = ("sessionette", "sessionette_ingest", "datasette_sessionette")
_LINUX = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}


def copy_to(folder: Path) -> None:
    """Copy our packages into a folder that can be put on PYTHONPATH.

    Bytecode and the installer's records are left behind, because they hold local paths.
    """
    shutil.rmtree(folder, ignore_errors=True)
    unwanted = shutil.ignore_patterns("__pycache__", "metadata.yml", "canned_queries")
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec is not None
        shutil.copytree(Path(spec.origin or "").parent, folder / package, ignore=unwanted)
    shutil.copytree(locations.shipped("canned_queries"), folder / "canned_queries")
    ours = metadata.distribution("sessionette")
    description = folder / f"sessionette-{ours.version}.dist-info"
    description.mkdir()
    for name in ("METADATA", "entry_points.txt"):  # Datasette finds the plugin through these
        (description / name).write_text(ours.read_text(name) or "", "utf-8")


def pins(login: bool) -> list[str]:
    """Return the requirements of a site on Linux, pinned to the versions installed here."""
    versions: dict[str, str] = {}
    wanted = [("sessionette", ""), *([("datasette-auth-passwords", "")] if login else [])]
    for name, extra in wanted:
        with suppress(metadata.PackageNotFoundError):  # needed on Linux alone: pip will choose
            installed = metadata.distribution(name)
            versions[name] = Version(installed.version).public
            for needed in map(Requirement, installed.requires or ()):
                if not needed.marker or needed.marker.evaluate(_LINUX | {"extra": extra}):
                    more = ((canonicalize_name(needed.name), e) for e in ("", *needed.extras))
                    wanted += [pair for pair in more if pair not in wanted]
    return sorted(f"{name}=={v}" for name, v in versions.items() if name != "sessionette")
