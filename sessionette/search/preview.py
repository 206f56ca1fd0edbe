"""How a search would go, without running it."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

from sessionette import semantic
from sessionette.db import sql
from sessionette.search import language
from sessionette.search.plan import Plan


def settle(plan: Plan, archive: Path) -> dict[str, Any]:
    """Decides what depends on the archive, if there is one. Returns a search result's head."""
    with closing(sql.connect(archive)) if archive.exists() else nullcontext() as connection:
        language.check_sources(plan, connection)
        if connection:
            language.recognise_session_id(plan, connection)
    plan.settle_mode(has_vectors=semantic.has_vectors(archive))
    return {"query": plan.query, "plan": plan.as_json()}
