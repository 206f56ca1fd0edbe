"""Changes an agent's settings file, by the agent's program or directly, and harms nothing else."""

import os
import shutil
import subprocess
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sessionette import atomic_files
from sessionette.agents.setup.formats import Entry
from sessionette.agents.setup.known_agents import Agent
from sessionette.formatting import one_line
from sessionette.sync.service import Job
from sessionette_ingest.errors import SessionetteError

_COMMAND_SECONDS = 120


@dataclass(frozen=True)
class SettingsFile:
    """A file in which an agent lists its MCP servers. It need not exist yet."""

    agent: Agent
    path: Path

    def content(self) -> bytes | None:
        return self.path.read_bytes() if self.path.exists() else None

    def entry(self) -> Entry | None:
        """Return the entry that has our name, if any. Refuses a file that cannot be parsed."""
        try:
            return self.agent.format.split(self._text())[0]
        except ValueError as error:
            raise SessionetteError(f"Cannot parse {self.path}: {one_line(error)}.") from error

    def require_writable(self) -> None:
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise SessionetteError(f"{self.path} is read-only.")

    def command(self, arguments: Sequence[str] | None) -> list[str] | None:
        """Return the agent's command with these arguments, if it is there and fit for this file."""
        program = shutil.which(self.agent.name)
        is_fit = self.path == self.agent.settings and not self.agent.would_damage(self._text())
        return [os.path.abspath(program), *arguments] if program and arguments and is_fit else None

    def add(self, server: Job) -> None:
        """List the server."""
        if command := self.command(self.agent.add_arguments(server)):
            self._run(command)
        else:
            entry = self.agent.entry(server)
            self._edit(lambda text: self.agent.format.added(text, entry), entry)

    def remove(self) -> None:
        """Take our entry out."""
        if command := self.command(self.agent.remove_arguments()):
            self._run(command)
        else:
            self._edit(self.agent.format.removed, None)

    def write(self, content: bytes | None) -> None:
        """Replace the file's content or, given None, delete it. A link to it stays a link."""
        if content is None:
            self.path.resolve().unlink(missing_ok=True)
        else:
            with atomic_files.replacing(self.path) as partial:
                partial.write_bytes(content)

    def _text(self) -> str:
        return self.path.read_text("utf-8-sig") if self.path.exists() else ""

    def _edit(self, change: Callable[[str], str], wanted: Entry | None) -> None:
        text, split = self._text(), self.agent.format.split
        try:
            changed = change(text)
            is_right = split(changed) == (wanted, split(text)[1])
        except (KeyError, ValueError):
            is_right = False
        if not is_right:
            raise SessionetteError(f"Cannot edit {self.path} as it is laid out. Edit it by hand.")
        old = self.content() or b""
        newline = "\r\n" if b"\r\n" in old else "\n"
        self.write(BOM_UTF8 * old.startswith(BOM_UTF8) + changed.replace("\n", newline).encode())

    def _run(self, command: list[str]) -> None:
        name = " ".join([self.agent.name, *command[1:3]])
        try:
            with self._keeping_link_and_mode():
                subprocess.run(
                    command,
                    cwd=Path.home(),  # where no project's settings have a say
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=_COMMAND_SECONDS,
                    check=True,
                )
        except subprocess.TimeoutExpired as error:
            raise SessionetteError(f"`{name}` did not finish.") from error
        except subprocess.CalledProcessError as error:
            said = one_line((error.stderr or error.stdout).decode(errors="replace"), 300)
            raise SessionetteError(f"`{name}` failed: {said or error.returncode}") from error

    @contextmanager
    def _keeping_link_and_mode(self) -> Iterator[None]:
        """Make up for programs that put a new file in the place of a link, or reset its mode."""
        link = self.path.readlink() if self.path.is_symlink() else None
        mode = self.path.stat().st_mode if self.path.exists() else None
        target = self.path.resolve()
        try:
            yield
        finally:
            if link and not self.path.is_symlink():
                SettingsFile(self.agent, target).write(self.content())
                self.path.unlink(missing_ok=True)
                self.path.symlink_to(link)
            if mode and self.path.exists():
                self.path.chmod(mode)
