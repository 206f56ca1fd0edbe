"""What the parser processes work out ahead is what the writer would have derived."""

import pytest

from harness import Sessionette
from sessionette.cli import common
from sessionette.demo import generate
from sessionette_ingest import ingestion


@pytest.fixture
def assert_alike(home, monkeypatch):
    def compare(folder):
        monkeypatch.setattr(ingestion, "_PARALLEL_BYTES", 0)
        contents = []
        for workers in (1, 2):
            monkeypatch.setattr(common, "workers", lambda workers=workers: workers)
            app = Sessionette(home, home / f"by-{workers}.db")
            app.ingest(folder)
            contents.append(app.content())
        assert contents[0] == contents[1]
        assert contents[1]["edits"]
        assert app.value("select count(outcome) and count(signature) from tool_calls")
        app.run("check")

    return compare


def test_a_generated_history(assert_alike, tmp_path):
    generate(tmp_path / "stores", sessions=12)
    assert_alike(tmp_path / "stores")


def test_real_transcripts(assert_alike, corpus):
    assert_alike(corpus / "codex" / "openprintkit")
