"""Which project a launch folder belongs to, judged by its path alone."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sessionette_ingest import paths

_SEPARATOR = r"[\\/]"
_IN_REPOSITORY = re.compile(
    rf"(.+?)(?:{_SEPARATOR}\.(?:claude{_SEPARATOR}|git{_SEPARATOR})?|[-_.])worktrees{_SEPARATOR}."
)
# Tools that keep every repository's worktrees in one place: <root>/<repository>/<worktree>.
_IN_POOL = re.compile(
    rf"(.*{_SEPARATOR}(?:\.cursor{_SEPARATOR}worktrees|conductor{_SEPARATOR}workspaces"
    rf"|\.claude-worktrees){_SEPARATOR}[^\\/]+){_SEPARATOR}."
)
_HOME = re.compile(rf"(?:/home|/Users|[A-Za-z]:{_SEPARATOR}Users){_SEPARATOR}[^\\/]+|/root")


class Workspace(NamedTuple):
    name: str
    path: str


def workspace_of(cwd: str, renames: Mapping[str, str]) -> Workspace:
    """`renames` maps a workspace's name, or a folder that holds it, to the name it should have."""
    worktree = _IN_POOL.match(cwd) or _IN_REPOSITORY.match(cwd)
    path = worktree[1] if worktree and not _HOME.fullmatch(worktree[1]) else cwd
    folders = paths.segments(path)
    name = folders[-1] if folders else path
    containing = [
        (len(parts), new_name)
        for old, new_name in renames.items()
        if (parts := paths.segments(old)) != [old] and folders[: len(parts)] == parts
    ]
    return Workspace(max(containing)[1] if containing else renames.get(name, name), path)
