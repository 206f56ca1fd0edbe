"""Looks up the stored credit for a line of a commit."""

import json
import sqlite3

from sessionette.provenance.git.origins import Origin


class StoredCredits:
    """What `link` found, read once for each commit and file."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._files: dict[tuple[str, str], dict[int, tuple[int, str]]] = {}

    def of(self, origin: Origin) -> tuple[int, str] | None:
        """Return the key of the call that wrote a line, with the evidence."""
        file = origin.commit, origin.path
        if file not in self._files:
            credits = "select key, evidence, numbers from _credits where hash = ? and path = ?"
            self._files[file] = {
                number: (key, evidence)
                for key, evidence, numbers in self._connection.execute(credits, file)
                for number in json.loads(numbers)
            }
        return self._files[file].get(origin.line)
