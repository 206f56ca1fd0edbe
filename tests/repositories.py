"""Builds git repositories, with commits at chosen times."""

import os
import subprocess
from datetime import timedelta

from transcripts.base import START


class Repo:
    def __init__(self, root, create=True):
        self.root = root
        self.clock = START + timedelta(hours=1)
        if create:
            root.mkdir(parents=True, exist_ok=True)
            self.git("init", "-q", "-b", "main")

    def git(self, *arguments):
        """Run git as a person, a minute after the last time."""
        self.clock += timedelta(minutes=1)
        who = {"NAME": "Dev", "EMAIL": "dev@example.com", "DATE": self.clock.isoformat()}
        env = {f"GIT_{role}_{key}": who[key] for role in ("AUTHOR", "COMMITTER") for key in who}
        env |= {"GIT_CONFIG_NOSYSTEM": "1", "GIT_CONFIG_GLOBAL": os.devnull}
        done = subprocess.run(
            ["git", "-C", self.root, *arguments], env=os.environ | env, capture_output=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().strip()

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def commit(self, message, files=None, at=None):
        """Write these files, commit everything, and return the hash."""
        for name, text in (files or {}).items():
            self.write(name, text)
        self.git("add", "-A")
        if at:
            self.clock = at - timedelta(minutes=1)
        self.git("commit", "-q", "--allow-empty", "-m", message)
        return self.head()

    def head(self):
        return self.git("rev-parse", "HEAD")

    def clone(self, root):
        self.git("clone", "-q", ".", root)
        other = Repo(root, create=False)
        other.clock = self.clock
        return other
