"""An archive that the released version made has, once upgraded, the rows of a fresh one."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

import pytest

from agent_check import fixtures
from harness import Sessionette
from sessionette.demo import generate

ROOT = Path(__file__).parents[2]
RELEASED = "3c2356b"
PERMALINKS = """
    select key, session_id, seq from messages union all select key, session_id, seq from tool_calls
"""


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """Runs the released version, taken from git."""
    folder = tmp_path_factory.mktemp("released")
    exported = subprocess.run(
        ["git", "-C", ROOT, "archive", RELEASED], capture_output=True, check=False
    )
    if exported.returncode:
        pytest.skip("the released commit is not in this checkout")
    with tarfile.open(fileobj=BytesIO(exported.stdout)) as files:
        files.extractall(folder, filter="data")
    path = os.pathsep.join(str(folder / part) for part in (".", "ingest", "plugins"))

    def run(*arguments):
        command = [sys.executable, "-P", "-m", "sessionette", *arguments]
        subprocess.run(
            command, env=os.environ | {"PYTHONPATH": path}, check=True, capture_output=True
        )

    return run


def assert_upgraded_equals_fresh(released, home, stores):
    upgraded, fresh = (Sessionette(home, home / name) for name in ("upgraded.db", "fresh.db"))
    released("ingest", stores, "--db", upgraded.db)
    assert upgraded.value("pragma user_version") == 1
    before = {key: place for key, *place in upgraded.rows(PERMALINKS)}
    for archive in (upgraded, fresh):
        archive.ingest(stores)
    after = {key: place for key, *place in upgraded.rows(PERMALINKS)}
    kept = before.keys() & after.keys()
    assert [
        key for key in kept if before[key][0] == after[key][0] and before[key] != after[key]
    ] == []
    assert upgraded.content() == fresh.content()
    upgraded.run("check")


def test_a_generated_history(released, home):
    generate(home / "stores", sessions=24)
    assert_upgraded_equals_fresh(released, home, home / "stores")


def test_what_todays_agents_write(released, home):
    for number, fixture in enumerate(fixtures.recorded(ROOT / "tests/recorded")):
        fixtures.lay_out(fixture, home / "stores" / str(number))
    assert_upgraded_equals_fresh(released, home, home / "stores")


def test_real_transcripts(released, home, corpus):
    assert_upgraded_equals_fresh(released, home, corpus)
