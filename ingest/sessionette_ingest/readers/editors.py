"""Where VS Code and the editors that descend from it keep their data."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from sessionette_ingest import paths
from sessionette_ingest.readers.base import ReadLog, folder_from_environment

# Each product's folder, with that of its server on a remote host.
PRODUCTS = {
    "Code": ".vscode-server",
    "Code - Insiders": ".vscode-server-insiders",
    "Code - OSS": None,
    "VSCodium": ".vscodium-server",
    "Cursor": ".cursor-server",
    "Windsurf": ".windsurf-server",
}
VARIABLES = ("VSCODE_PORTABLE", "VSCODE_APPDATA", "XDG_CONFIG_HOME")


def user_folders(*products: str) -> list[Path]:
    """List the `User` folders that exist of these products, or of all."""
    home, roots = os.path.expanduser("~"), [str(_settings_folder())]
    roots += filter(None, [os.environ.get("VSCODE_APPDATA")])
    folders = []
    if portable := os.environ.get("VSCODE_PORTABLE"):
        folders.append(os.path.join(portable, "user-data", "User"))
    for product in products or PRODUCTS:
        folders += (os.path.join(root, product, "User") for root in roots)
        if server := PRODUCTS.get(product):
            folders.append(os.path.join(home, server, "data", "User"))
    return [Path(folder) for folder in folders if os.path.isdir(folder)]


def path_of_uri(uri: object) -> str | None:
    """Return the path in a local or remote file's URI, given as text or as the editor's object."""
    from urllib.parse import unquote, urlsplit  # slow to import

    if isinstance(uri, dict):
        scheme, host, path = uri.get("scheme", "file"), uri.get("authority"), uri.get("path")
        path = path or uri.get("fsPath")
    elif isinstance(uri, str) and "://" in uri:
        scheme, _, rest = uri.partition("://")
        host, slash, path = rest.partition("/")
        path = unquote(urlsplit(f"//host{slash}{path}").path)
    else:
        return uri if isinstance(uri, str) and uri else None
    if scheme not in ("file", "vscode-remote") or not isinstance(path, str) or not path:
        return None
    if scheme == "file" and host:
        return f"//{host}{path}".replace("/", "\\")
    return path[1:].replace("/", "\\") if paths.is_windows(path[1:]) else path


def folder_of_workspace(storage_folder: Path, log: ReadLog) -> str | None:
    """Return the project that a folder in `workspaceStorage` is about.

    For a workspace of several folders, that is the folder of its `.code-workspace` file.
    """
    import json

    with suppress(OSError, ValueError, AttributeError):
        described = json.loads(log.consult(storage_folder / "workspace.json").read_bytes())
        file = path_of_uri(described.get("workspace")) or ""
        if file.endswith(".code-workspace"):
            return file[: -len(paths.name(file)) - 1]
        return path_of_uri(described.get("folder"))
    return None


def _settings_folder() -> Path:
    if sys.platform == "win32":
        return folder_from_environment("APPDATA", "~/AppData/Roaming")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    return folder_from_environment("XDG_CONFIG_HOME", "~/.config")
