"""Checks for optional dependencies, and says how to install those that are missing."""

import platform
import sys
from importlib.util import find_spec

from sessionette_ingest.errors import SessionetteError

_MODULES = {
    "llm": ("llm",),
    "mcp": ("mcp",),
    "parquet": ("pyarrow",),
    "semantic": ("numpy", "onnxruntime", "tokenizers", "huggingface_hub"),
    "share": (
        "ahocorasick_rs",
        "kingfisher_sdk",
        "datasette_auth_passwords",
        "phonenumbers",
        "stdnum",
    ),
}


def is_installed(extra: str, only: str | None = None) -> bool:
    """Tell whether an extra's modules, or the one named by `only`, are installed."""
    return all(map(find_spec, [only] if only else _MODULES[extra]))


def require(extra: str, only: str | None = None) -> None:
    """Raise an error that says how to install an extra, unless it is installed.

    `only` names the one module of the extra that is needed.
    """
    if not is_installed(extra, only):
        raise SessionetteError(
            f"This needs the `{extra}` extra. In Sessionette's clone, run "
            f'`pip install ".[{extra}]"` or `uv tool install --reinstall ".[all]"`.'
            + ("" if only else _platform_advice(extra))
        )


def _platform_advice(extra: str) -> str:
    """Say which Python an extra needs, where the markers in pyproject.toml leave part of it out."""
    machine = (sys.platform, platform.machine())
    if machine == ("win32", "ARM64") and extra in ("parquet", "share"):
        return " On Windows for ARM, use an x64 Python for it."
    newest = (3, 13) if machine == ("darwin", "x86_64") and extra == "semantic" else (3, 14)
    if sys.version_info[:2] > newest and extra in ("semantic", "share"):
        return f" Use Python {newest[0]}.{newest[1]} or older for it."
    return ""
