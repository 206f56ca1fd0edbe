"""Which project a launch folder belongs to, judged by its path alone."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sessionette_ingest import paths

# Each pattern's first group is the project. Paths are matched with forward slashes.
_LAYOUTS = [
    re.compile(pattern)
    for pattern in (
        # A tool's own folder: <pool>/<repository>/<worktree>, or <pool>/<worktree>/<repository>.
        r"(.*/(?:conductor/workspaces|\.claude-worktrees)/[^/]+)/.",
        r"(.*/(?:\.codex[^/]*|vibe-kanban)/worktrees/[^/]+/[^/]+)",
        # In the repository or beside it.
        r"(.+?)(?:/\.(?:claude/|git/)?|[-_.]+)worktrees/.",
        r"(.+?)/\.[^/]+/worktrees/[^/]+/?$",
        # Any other pool, which may sort repositories by host and owner.
        r"(.*?/\.?worktrees/(?:[^/]*(?:git|bitbucket|codeberg)[^/]*\.\w+/[^/]+/)?[^/]+)/.",
    )
]
_HOME = re.compile(r"(?:/home|/Users|[A-Za-z]:/Users)/[^/]+|/root")


class Workspace(NamedTuple):
    name: str
    path: str


def workspace_of(cwd: str, renames: Mapping[str, str]) -> Workspace:
    """Return the project of a launch folder.

    `renames` maps a workspace's name, or a folder that holds it, to the name it should have.
    """
    path = _without_worktree(cwd)
    name = (paths.segments(path) or [path])[-1]
    fold = str.casefold if paths.is_windows(path) else str
    folders = paths.segments(fold(path))
    new_names = {fold(old): new_name for old, new_name in renames.items()}
    containing = [
        (len(parts), new_name)
        for old, new_name in new_names.items()
        if (parts := paths.segments(old)) != [old] and folders[: len(parts)] == parts
    ]
    return Workspace(max(containing)[1] if containing else new_names.get(fold(name), name), path)


def _without_worktree(cwd: str) -> str:
    for layout in _LAYOUTS:
        found = layout.match(cwd.replace("\\", "/"))
        if found and not _HOME.fullmatch(found[1]):
            return cwd[: found.end(1)]
    return cwd
