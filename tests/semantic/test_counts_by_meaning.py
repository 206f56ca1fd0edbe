"""A search by meaning gives one answer, however it is asked for."""

import pytest

from same_counts import check_searches
from sessionette.demo import generate

WORDS = ("webhook", "retry", "test", "repair", "error", "cache", "backoff", "passes", '"the"')


@pytest.mark.parametrize("mode", ["vector", "hybrid"])
def test_every_search_of_the_demo_gives_one_answer(app, thesaurus, mode):
    generate(app.home / "stores", sessions=24)
    app.ingest(app.home / "stores")
    app.run("embed", "--model", "thesaurus")
    check_searches(app, WORDS, mode, examples=15)


@pytest.mark.parametrize("mode", ["vector", "hybrid"])
def test_every_search_of_real_projects_gives_one_answer(app, projects, thesaurus, mode):
    app.ingest(projects)
    app.run("embed", "--model", "thesaurus")
    check_searches(app, ("fix", "lint", "errors", "test", "commit", "push"), mode, examples=30)
