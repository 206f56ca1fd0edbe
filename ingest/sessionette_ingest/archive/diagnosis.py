"""Explains why an archive cannot be opened or written, and what to do about it."""

import errno
import shutil
import sqlite3
from pathlib import Path

from sessionette_ingest.archive import schema
from sessionette_ingest.limits import MEGABYTE

RECOVERY = (
    "Run `sessionette maintain --salvage NEW` to save what can be read, or restore a backup with "
    "`sessionette maintain --restore BACKUP`."
)
_FREE_SPACE = "Free some disk space and run this again."
_NEARLY_FULL_BYTES = 64 * MEGABYTE
_HEADER_BYTES = 100


def has_code(error: Exception, *codes: str) -> bool:
    """Tell whether SQLite raised the error with one of these codes, such as `BUSY`."""
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    return name.startswith(codes)


def is_of_the_disk(error: Exception) -> bool:
    """Tell whether the disk is at fault, and not what was being read or written."""
    is_full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    return is_full or has_code(error, "FULL", "IOERR")


def explain(error: Exception, path: Path | None = None) -> str:
    """Return the cause of an error on the archive at `path`, followed by the way out."""
    cause = str(getattr(error, "strerror", None) or error).rstrip(".")
    if has_code(error, "BUSY", "LOCKED"):
        return "another program has it locked. Close that program, or wait until it has finished."
    if has_code(error, "IOERR", "CANTOPEN"):
        if path and shutil.disk_usage(path.absolute().parent).free < _NEARLY_FULL_BYTES:
            return f"the disk is full. {_FREE_SPACE}"
        return f"{cause}. Check its permissions, and that its disk is sound and has room."
    if is_of_the_disk(error):
        return f"{cause}. {_FREE_SPACE}"
    if has_code(error, "READONLY", "PERM"):
        return f"{cause}. Check the permissions of it, its folder and its -wal and -shm files."
    if has_code(error, "CORRUPT", "NOTADB"):
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT_VTAB:
            return "a search index is damaged. Run `sessionette maintain --reindex`."
        return _explain_damage(cause, path) if path else f"{cause}. {RECOVERY}"
    return f"{cause}. Run `sessionette check`."


def _explain_damage(cause: str, path: Path) -> str:
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    is_ours = int.from_bytes(header[68:72]) == schema.APPLICATION_ID
    if not is_ours and any(header) and not Path(f"{path.resolve()}-lock").exists():
        return f"{cause}. Name another file with --db."
    size, stated_size = (
        path.stat().st_size,
        int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]),
    )
    if is_ours and size < stated_size:
        return f"it is cut short, with {size:,} of its {stated_size:,} bytes. {RECOVERY}"
    return f"{cause}. {RECOVERY}"
