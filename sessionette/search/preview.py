"""Shows how a search would be understood, without running it."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

from sessionette import semantic
from sessionette.db import sql
from sessionette.search import language, readings
from sessionette.search.plan import Plan


def settle(plan: Plan, archive: Path) -> dict[str, Any]:
    """Settle the parts of a plan that depend on the archive, which need not exist.

    Returns the `query` and `plan` fields, as a search result would have them.
    """
    with closing(sql.connect(archive)) if archive.exists() else nullcontext() as connection:
        if connection:
            readings.choose(plan, connection)
        language.check_sources(plan, connection)
        if connection:
            language.recognise_session_id(plan, connection)
    plan.settle_mode(has_vectors=semantic.has_vectors(archive))
    plan.terms, plan.is_split = plan.split_terms(), True
    return {"query": plan.query, "plan": plan.as_json()}
