"""Which entries lie on branches that the person left. The last entry is the current leaf."""

from sessionette_ingest.readers.pi.shapes import Entry


class Tree:
    """The parent of each entry. Entries go by their index, since those of format 1 have no ids."""

    def __init__(self) -> None:
        self._indexes: dict[str, int] = {}
        self._parents: list[int] = []

    def add(self, entry: Entry) -> int:
        """Add the next entry, and return its index."""
        index = len(self._parents)
        if entry.id and entry.parent_id is None:
            self._parents.append(-1)
        else:
            # A parent lost to a bad line must not cut off all that came before it.
            self._parents.append(self._indexes.get(entry.parent_id or "", index - 1))
        if entry.id:
            self._indexes[entry.id] = index
        return index

    def current_branch(self) -> set[int]:
        """Return the indexes of the last entry and all its ancestors."""
        branch, index = set(), len(self._parents) - 1
        while index >= 0:
            branch.add(index)
            index = self._parents[index]
        return branch
