"""Checks for optional dependencies, and says how to install those that are missing."""

import sys
from importlib.util import find_spec

from sessionette_ingest.errors import SessionetteError

_MODULES = {
    "llm": ("llm",),
    "mcp": ("mcp",),
    "parquet": ("pyarrow",),
    "semantic": ("numpy", "onnxruntime", "tokenizers", "huggingface_hub"),
    "share": ("ahocorasick_rs", "kingfisher_sdk", "datasette_auth_passwords"),
}


def is_installed(extra: str, only: str | None = None) -> bool:
    """Tell whether an extra's modules, or the one named by `only`, are installed."""
    return all(map(find_spec, [only] if only else _MODULES[extra]))


def require(extra: str, only: str | None = None) -> None:
    """Raise an error that says how to install an extra, unless it is installed.

    `only` names the one module of the extra that is needed.
    """
    if not is_installed(extra, only):
        is_too_new = sys.version_info >= (3, 15) and extra in ("semantic", "share") and not only
        raise SessionetteError(
            f"This needs the `{extra}` extra. In Sessionette's clone, run "
            f'`pip install ".[{extra}]"` or `uv tool install --reinstall ".[all]"`.'
            + (" Use Python 3.14 or older for it." if is_too_new else "")
        )
