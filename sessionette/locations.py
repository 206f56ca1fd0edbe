"""Where Sessionette keeps its files, and where it finds those that it ships with."""

import os
from pathlib import Path
from typing import Any

import msgspec
import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("sessionette", appauthor=False)


def default_archive() -> Path:
    return data_folder() / "history.db"


def config_file() -> Path:
    if named := os.environ.get("SESSIONETTE_CONFIG"):
        return Path(named).expanduser()
    return platformdirs.user_config_path("sessionette", appauthor=False) / "config.toml"


def shipped(name: str) -> Path:
    """Return the path of `metadata.yml` or `canned_queries`.

    A wheel has them inside the package, and a checkout at its root.
    """
    package = Path(__file__).parent
    return package / name if (package / name).exists() else package.parent / name


def metadata() -> dict[str, Any]:
    """Return the Datasette metadata that we ship."""
    return msgspec.yaml.decode(shipped("metadata.yml").read_bytes(), type=dict[str, Any])


def machine_id(create: bool) -> str:
    """Return this machine's id, or an empty string if it has none and `create` is false.

    Host names change, so a stored random id tells this machine from others.
    """
    path = data_folder() / "machine-id"
    if create and not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Appending lets two first runs agree: whichever line came first is the id.
        with path.open("a") as file:
            file.write(os.urandom(16).hex() + "\n")
    return path.read_text().partition("\n")[0] if path.exists() else ""
