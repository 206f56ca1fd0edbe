"""How a search would go, without running it."""

from contextlib import closing
from pathlib import Path
from typing import Any

from sessionette import semantic, sql
from sessionette.search import language
from sessionette.search.plan import Plan


def settle(plan: Plan, archive: Path) -> dict[str, Any]:
    """Decides what depends on the archive, if there is one. Returns a search result's head."""
    if archive.exists():
        with closing(sql.connect(archive)) as connection:
            language.recognise_session_id(plan, connection)
    plan.settle_mode(has_vectors=semantic.has_vectors(archive))
    return {"query": plan.query, "plan": plan.as_json()}
