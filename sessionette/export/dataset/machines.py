"""Which partitions of a data set are this machine's.

Host names repeat and change, so a machine is known by a random token beside its archive.
"""

import re
import secrets
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sessionette.atomic_files import replacing
from sessionette.export.dataset.destination import Destination
from sessionette_ingest.errors import SessionetteError, UsageError

_CLAIMS = "_machines"  # a file for each name, which holds its owner's fingerprint
# It begins with a letter, or a query engine could take the column for a number or a date.
_NAME = re.compile(r"[a-z][a-z0-9_-]{0,62}")


class Machine(NamedTuple):
    """This machine's place in one data set."""

    name: str
    token: str
    claimed: list[str]  # the names that it has published under so far

    def claim(self, destination: Destination) -> None:
        """Record that the name is this machine's."""
        if self.name not in self.claimed:
            destination.files.create_dir(f"{destination.root}/{_CLAIMS}")
            with destination.files.open_output_stream(_claim(destination, self.name)) as file:
                file.write(_fingerprint(self.token).encode())

    def release_other_names(self, destination: Destination) -> None:
        for name in set(self.claimed) - {self.name}:
            destination.files.delete_file(_claim(destination, name))


def identify(
    archive: Path, destination: Destination, name: str | None, *, force: bool, dry_run: bool
) -> Machine:
    """Return the archive's machine under this name, or else its earlier one, or else a new one.

    Another machine's name is refused, unless `force` takes it over.
    """
    if name is not None and not _NAME.fullmatch(name):
        raise UsageError(
            "A machine's name is a lower-case letter, then up to 62 letters, digits, `-` or `_`."
        )
    token = _token(archive, keep=not dry_run)
    owners = {}
    with destination.explained():
        for found in destination.list(_CLAIMS):
            if found.is_file and _NAME.fullmatch(found.base_name):
                with destination.files.open_input_stream(found.path) as file:
                    owners[found.base_name] = file.read().decode(errors="replace").strip()
    claimed = [taken for taken, owner in owners.items() if owner == _fingerprint(token)]
    name = name or next(iter(claimed), f"m-{_fingerprint(token)[:12]}")
    if owners.get(name) and name not in claimed and not force:
        raise SessionetteError(
            f"Another archive publishes to {destination.name} as `{name}`. "
            "Choose another --machine, or add --force to replace what it published."
        )
    return Machine(name, token, claimed)


def _token(archive: Path, keep: bool) -> str:
    """Return the archive's token. A new one is stored only with `keep`."""
    path = Path(f"{archive}-machine")
    if path.exists() and (token := path.read_text("utf-8-sig", "replace").strip()):
        return token
    token = secrets.token_hex(16)
    if keep:
        with replacing(path) as partial:
            partial.write_text(f"{token}\n", "utf-8")
    return token


def _fingerprint(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _claim(destination: Destination, name: str) -> str:
    return f"{destination.root}/{_CLAIMS}/{name}"
