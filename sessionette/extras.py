"""Optional dependencies."""

from importlib.util import find_spec

from sessionette_ingest.errors import SessionetteError


def require(extra: str) -> None:
    """Each extra is named after the module that it brings."""
    if find_spec(extra) is None:
        raise SessionetteError(
            f"This needs the `{extra}` extra. In Sessionette's clone, run "
            f'`pip install ".[{extra}]"` or `uv tool install --reinstall ".[{extra}]"`.'
        )
