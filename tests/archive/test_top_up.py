"""A top-up runs before every search, so finding nothing must be cheap."""

import subprocess
import sys

from transcripts import Claude, Codex, Dsh

IDLE_TOP_UP = """
import sys
from sessionette import config, locations
from sessionette.sync import ingesting
assert ingesting.top_up(locations.default_archive(), config.load()) == []
print(*sys.modules)
"""
HEAVY = {
    "genai_prices",
    "sqlite_utils",
    "sessionette_ingest.archive.rows",
    "sessionette_ingest.readers.jsonl",
}


def test_finding_nothing_imports_nothing_that_parses_or_writes(app):
    app.add(Claude().user("a"), Codex().prompt("b"), Dsh().user("c"))
    imported = subprocess.check_output([sys.executable, "-c", IDLE_TOP_UP], text=True).split()
    assert not HEAVY.intersection(imported)
