"""Finds a repository, and runs git in it in such a way that it can only read."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from sessionette_ingest.errors import SessionetteError

# A repository's own settings can name programs to run. Hooks and filters run only for commands
# that write or that look at the working tree, and we use none of those.
_SETTINGS = (
    "core.fsmonitor=false",
    "core.quotePath=false",
    "log.showSignature=false",
    "i18n.logOutputEncoding=UTF-8",
)
_ENVIRONMENT = {
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_NO_LAZY_FETCH": "1",  # a partial clone would fetch what it lacks
    "GIT_ALLOW_PROTOCOL": "none",  # the same, for older versions
    "GIT_LITERAL_PATHSPECS": "1",
    "LC_ALL": "C",
}
_REGULAR_FILE = "100"  # how its mode begins; a link's or a submodule's does not


class GitError(SessionetteError):
    """Git is missing, or could not read a repository."""


@dataclass(frozen=True)
class Repository:
    """A working tree, or a bare repository."""

    root: Path

    @classmethod
    def around(cls, path: Path) -> "Repository | None":
        """Return the repository that holds a file or folder, if any does."""
        path = path.resolve()
        for folder in (path, *path.parents):
            is_bare = (folder / "objects").is_dir() and (folder / "HEAD").is_file()
            if (folder / ".git").exists() or (is_bare and folder.name != ".git"):
                return cls(folder)
        return None

    def worktrees(self) -> list[Path]:
        """List the folders that share this repository's history, the main one first."""
        lines = self.text("worktree", "list", "--porcelain").splitlines()
        listed = [Path(line[9:]) for line in lines if line.startswith("worktree ")]
        # A submodule lists its git folder in place of its working tree.
        return [self.root] if len(listed) == 1 else [path.resolve() for path in listed]

    def head(self) -> str | None:
        """Return the hash of HEAD, or None if there is no commit yet."""
        return self.text("rev-list", "-1", "--ignore-missing", "HEAD", "--").strip() or None

    def shallow_commits(self) -> set[str]:
        """Return the commits whose parents a shallow clone lacks."""
        listing = self.root / self.text("rev-parse", "--git-path", "shallow").strip()
        return set(decoded(listing.read_bytes()).split()) if listing.is_file() else set()

    def has_commit(self, commit: str) -> bool:
        return bool(self.text("rev-list", "-1", "--ignore-missing", commit, "--"))

    def files(self, commit: str, *paths: str) -> dict[str, str]:
        """Return the blob of each regular file in a commit, by path: all, or just these."""
        listing = self.text("ls-tree", "-r", "-z", "--full-tree", commit, "--", *paths)
        entries = (entry.partition("\t") for entry in listing.split("\0"))
        return {path: it.split()[2] for it, _, path in entries if it.startswith(_REGULAR_FILE)}

    @contextmanager
    def blobs(self) -> Iterator[Callable[[str], str]]:
        """Yield a function that returns the text of a blob, or an empty one if it is missing."""
        with self._running(["cat-file", "--batch"], subprocess.PIPE) as process:
            requests, answers = process.stdin, process.stdout
            assert requests is not None
            assert answers is not None

            def read(blob: str) -> str:
                requests.write(f"{blob}\n".encode())
                requests.flush()
                *_, size = answers.readline().split() or [b""]
                return decoded(answers.read(int(size) + 1)[:-1]) if size.isdigit() else ""

            yield read

    def text(self, *arguments: str) -> str:
        """Run a git command and return what it prints."""
        return decoded(b"".join(self.stream(*arguments)))

    def stream(self, *arguments: str, given: Iterable[str] = ()) -> Iterator[bytes]:
        """Run a git command with the `given` lines as input, and yield the lines that it prints."""
        with tempfile.TemporaryFile() as file:
            file.writelines(f"{line}\n".encode() for line in given)
            file.seek(0)
            with self._running(arguments, file) as process:
                yield from process.stdout or ()

    @contextmanager
    def _running(
        self, arguments: Iterable[str], stdin: int | IO[bytes]
    ) -> Iterator[subprocess.Popen[bytes]]:
        if not (program := shutil.which("git")):
            raise GitError("This needs git, which is not on the PATH.")
        settings = (word for setting in _SETTINGS for word in ("-c", setting))
        # Inside a git hook, variables such as GIT_DIR would point at another repository.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("GIT_") or name.startswith("GIT_CONFIG")
        }
        with tempfile.TemporaryFile() as errors:
            with subprocess.Popen(
                [program, "-C", self.root, "--no-pager", *settings, *arguments],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=inherited | _ENVIRONMENT,
            ) as process:
                yield process
            if process.returncode:
                errors.seek(0)
                cause = " ".join(decoded(errors.read()).replace("fatal: ", "").split())
                raise GitError(f"Git cannot read {self.root}: {cause}")


def decoded(data: bytes) -> str:
    return data.decode("utf-8-sig", "replace")


def unquoted(path: bytes) -> str:
    """Decode a path as git prints it: in quotes and with escapes, if it has odd characters."""
    if path.startswith(b'"'):
        path = path[1:-1].decode("unicode_escape").encode("latin-1")
    return decoded(path)
