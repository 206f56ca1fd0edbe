"""Prints the interface of the Sessionette that Python finds, under a heading for each door."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from conftest import isolate
from released import history
from released.interface import DOORS

for door, lines in DOORS.items():
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        home = Path(folder).resolve() / "home"
        isolate(patch, home)
        print(f"# {door}", *sorted(set(lines(history.archived(home)))), sep="\n")
