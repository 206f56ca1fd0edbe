"""Installs an agent's newest release in a folder of its own."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from agent_check.errors import TrialError
from agent_check.home import Home

# How the user reaches the registries: mirrors, proxies and certificates.
_NETWORK_PREFIXES = (
    "npm_config_",
    "pip_",
    "conda_ssl_",
    "mamba_ssl_",
    "ssl_cert_",
    "node_extra_ca_certs",
)


@dataclass(frozen=True)
class NpmPackage:
    name: str
    programs = "node_modules/.bin"

    def install(self, folder: Path) -> None:
        options = ["--no-audit", "--no-fund", "--no-update-notifier"]
        _run(folder, "npm", "install", "--prefix", str(folder), *options, f"{self.name}@latest")


@dataclass(frozen=True)
class PythonPackage:
    name: str
    programs = "bin"

    def install(self, folder: Path) -> None:
        _run(folder, sys.executable, "-m", "venv", str(folder))
        _run(folder, str(folder / self.programs / "pip"), "install", "--pre", self.name)


@dataclass(frozen=True)
class CondaPackage:
    name: str
    programs = "bin"

    def install(self, folder: Path) -> None:
        program = shutil.which("micromamba") or "micromamba"
        # It will not make an environment in a folder that holds anything, such as its own home.
        beside = folder.with_name(f"{folder.name}-installer")
        _run(beside, program, "create", "-y", "-p", str(folder), "-c", "conda-forge", self.name)


def _run(folder: Path, *command: str) -> None:
    # A package's install script is the agent's own code, so it too gets a scratch home.
    home = Home(folder / "installer-home")
    home.lend("node")
    home.lend("npm")
    network = {
        name: value
        for name, value in os.environ.items()
        if name.lower().startswith(_NETWORK_PREFIXES) or name.lower().endswith("_proxy")
    }
    try:
        subprocess.run(
            command, env=home.environment() | network, capture_output=True, text=True, check=True
        )
    except FileNotFoundError as error:
        raise TrialError(f"{command[0]} is needed to install it") from error
    except subprocess.CalledProcessError as error:
        raise TrialError(f"it could not be installed:\n{error.stderr}") from error
