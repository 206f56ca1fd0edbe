"""Replays what real agents wrote against a scripted model. `scripts/check-agents` records it."""

from pathlib import Path

import pytest

from agent_check import fixtures

RECORDED = fixtures.recorded(Path(__file__).parents[1] / "recorded")


@pytest.mark.parametrize("fixture", RECORDED, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_the_archive_holds_what_was_done_and_charged(fixture, tmp_path):
    assert fixtures.replay(fixture, tmp_path / "replay") == {}
