"""Optional dependencies."""

from importlib.util import find_spec

from sessionette_ingest.errors import SessionetteError

_MODULES = {
    "llm": ("llm",),
    "mcp": ("mcp",),
    "parquet": ("pyarrow",),
    "semantic": ("numpy", "onnxruntime", "tokenizers", "huggingface_hub"),
    "share": ("kingfisher_sdk", "datasette_auth_passwords"),
}


def require(extra: str) -> None:
    if not all(map(find_spec, _MODULES[extra])):
        raise SessionetteError(
            f"This needs the `{extra}` extra. In Sessionette's clone, run "
            f'`pip install ".[{extra}]"` or `uv tool install --reinstall ".[all]"`.'
        )
