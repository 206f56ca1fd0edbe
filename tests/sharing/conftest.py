import pytest

from harness import Sessionette


@pytest.fixture
def share(app, tmp_path):
    """Runs `share`, and gives the new archive with the report."""

    def run(*args, name="shared.db", source=app):
        shared = Sessionette(app.home, db=tmp_path / name)
        shared.report = source.json("share", shared.db, "--yes", "--force", *args)
        return shared

    return run


@pytest.fixture
def machine(app, tmp_path):
    """An archive of its own, from these transcripts."""

    def make(name, *transcripts):
        other = Sessionette(app.home, db=tmp_path / f"{name}.db")
        for transcript in transcripts:
            other.ingest(transcript.save(tmp_path / name))
        return other

    return make
