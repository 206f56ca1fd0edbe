import pytest

from provenance.project import BASE, BEFORE_SESSIONS
from repositories import Repo
from transcripts.base import START


@pytest.fixture
def repo(tmp_path):
    """A repository whose one commit is older than any session."""
    repo = Repo(tmp_path.resolve() / "api")
    repo.commit("Begin", {"client.py": BASE}, at=BEFORE_SESSIONS)
    repo.clock = START.replace(hour=10)
    return repo
