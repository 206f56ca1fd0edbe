"""A file's state as short text that changes whenever the file does."""

import os


def of(status: os.stat_result) -> str:
    """Return the state of a file, given the result of `os.stat`."""
    # A rewrite can put the old mtime back, but not the old ctime or inode.
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"


def of_path(path: str) -> str:
    """Return the state of the file at `path`, or `-` if it is missing or out of reach."""
    # Most of the files asked about do not exist, and checking is cheaper than an exception.
    try:
        return of(os.stat(path)) if os.access(path, os.F_OK) else "-"
    except OSError:
        return "-"


def size_in(state: str) -> int:
    """Return the size that the file had in that state."""
    return int(state.partition(":")[0])


def modified_in(state: str) -> float:
    """Return when a file in that state had been modified, in seconds since the epoch."""
    return int(state.split(":")[1]) / 1e9
