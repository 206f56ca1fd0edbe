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
