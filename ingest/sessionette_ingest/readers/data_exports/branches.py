"""Tells which messages of a conversation an edit or a retry replaced."""

from collections.abc import Mapping


def abandoned(parents: Mapping[str, str | None], leaf: str | None) -> set[str]:
    """Return the ids that branch off the path to `leaf`, or else to the last message.

    `parents` gives each message's parent, and lists a parent before its children.
    """
    step = leaf if leaf in parents else next(reversed(list(parents)), None)
    path = set()
    while step and step not in path:
        path.add(step)
        step = parents.get(step)
    # Going down from the path, and not up from it, spares what lies beyond a missing message.
    off_path: set[str] = set()
    for name, parent in parents.items():
        if name not in path and (parent in path or parent in off_path):
            off_path.add(name)
    return off_path
