"""A scratch home folder, and the bare environment that points to it."""

import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from agent_check.model.steps import Json


@dataclass(frozen=True)
class Home:
    path: Path

    @property
    def programs(self) -> Path:
        """The folder that comes first on the PATH."""
        return self.path / "bin"

    def environment(self) -> dict[str, str]:
        """Makes an environment with nothing of the user's in it, and the folders that it names."""
        temporary = self.path / "tmp"
        temporary.mkdir(parents=True, exist_ok=True)
        self.programs.mkdir(exist_ok=True)
        return {
            "HOME": str(self.path),
            "TMPDIR": str(temporary),
            "PATH": f"{self.programs}{os.pathsep}{os.defpath}",
            "LANG": "C.UTF-8",
            "SHELL": "/bin/bash",
            "NO_COLOR": "1",
            "DO_NOT_TRACK": "1",
        }

    def lend(self, program: str) -> None:
        """Puts one of the user's programs on the PATH, without the others in its folder."""
        link = self.programs / program
        if (found := shutil.which(program)) and not link.exists():
            self.programs.mkdir(parents=True, exist_ok=True)
            link.symlink_to(found)

    def write(self, name: str, text: str) -> None:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")

    def append(self, name: str, text: str) -> None:
        self.write(name, (self.path / name).read_text(encoding="utf-8") + text)

    def update_json(self, name: str, settings: Json) -> None:
        """Sets top-level keys in a JSON file, which need not exist yet."""
        file = self.path / name
        earlier = json.loads(file.read_bytes()) if file.exists() else {}
        self.write(name, json.dumps(earlier | settings, indent=2))
