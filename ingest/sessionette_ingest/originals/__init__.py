"""The transcripts' own bytes, compressed with zstd in a folder beside the archive.

`staging` compresses them in the parser processes, `store` files them and `index` says what is
there. The folder has its own index, so it outlives any damage to the archive.
"""

from pathlib import Path

INDEX_NAME = "originals-index.db"


def folder_of(archive: Path) -> Path:
    """Return the folder that holds an archive's originals, whether or not it exists."""
    return Path(f"{archive.resolve()}-originals")
