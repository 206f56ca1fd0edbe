"""The record of what `setup` wrote, by which it tells its own work from the user's."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from sessionette import atomic_files, locations
from sessionette.agents.setup.formats import Entry
from sessionette_ingest.errors import SessionetteError

Part = Literal["server", "skill"]


class Receipt(msgspec.Struct, kw_only=True):
    """What was done to one file."""

    agent: str
    part: Part
    digest: str  # of the file as it was left
    earlier: bytes | None = None  # the file as it was found, if there was one
    asked: Entry | None = None  # the server's entry as we would write it
    entry: Entry | None = None  # and as the agent did


class Receipts(msgspec.Struct):
    """The receipts, by the path of their file, and the folders that were made for those files."""

    files: dict[str, Receipt] = {}
    folders: list[str] = []

    @classmethod
    def load(cls) -> "Receipts":
        try:
            return msgspec.json.decode(_path().read_bytes(), type=cls)
        except FileNotFoundError:
            return cls()
        except msgspec.DecodeError as error:
            raise SessionetteError(f"Cannot read {_path()}: {error}.") from error

    def save(self) -> None:
        """Write the record, or delete it once it is empty."""
        if not (self.files or self.folders):
            _path().unlink(missing_ok=True)
            return
        _path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with atomic_files.replacing(_path()) as partial:
            partial.chmod(0o600)  # the settings in it may hold keys
            partial.write_bytes(msgspec.json.encode(self))

    def make_folder_for(self, file: Path) -> None:
        self.folders += [str(folder) for folder in file.parents if not folder.exists()]
        file.parent.mkdir(parents=True, exist_ok=True)

    def discard(self, file: Path) -> None:
        """Forget a file, and remove the folders made for it that are now empty."""
        del self.files[str(file)]
        for folder in file.parents:
            is_needed = any(Path(other).is_relative_to(folder) for other in self.files)
            if str(folder) in self.folders and not is_needed:
                self.folders = [other for other in self.folders if other != str(folder)]
                with suppress(OSError):
                    folder.rmdir()


def _path() -> Path:
    return locations.data_folder() / "setup.json"
