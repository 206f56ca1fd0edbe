"""The Python API."""

import math
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sessionette import config, extras, ingesting, locations, queries, sql
from sessionette.search import engine, language, meaning
from sessionette.search.engine import Depth, Page, Sort
from sessionette.search.plan import Mode, Stage
from sessionette.search.results import Results
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.errors import SessionetteError, was_interrupted
from sessionette_ingest.sync import Report

if TYPE_CHECKING:
    from sessionette.semantic.renewing import Renewal


class Archive:
    """An archive file: by default, the one that the command line uses. It holds nothing open."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        path = path or os.environ.get("SESSIONETTE_DB")
        self.path = Path(path).expanduser() if path else locations.default_archive()

    def ingest(
        self, *paths: str | os.PathLike[str], force: bool = False, workers: int = 1
    ) -> Report:
        """Read transcripts from `paths`, or from the standard stores.

        Several `workers` are processes, so a script then needs `if __name__ == "__main__":`.
        """
        roots = ingesting.real_paths(paths)
        return ingesting.ingest(self.path, config.load(), roots, force=force, workers=workers)

    def embed(self, model: str | None = None, max_seconds: float = math.inf) -> "Renewal":
        """Embed what is new, as `sessionette embed` does. A model of `llm` is sent the text."""
        extras.require("semantic")
        from sessionette.semantic import renewing

        archives.require(self.path)
        renewing.adopt(self.path, renewing.choose_model(self.path, model))
        return renewing.renew(self.path, max_seconds)

    def search(
        self,
        query: str = "",
        *,
        limit: int | None = 10,
        offset: int = 0,
        sort: Sort = "relevance",
        depth: Depth = "auto",
        context: int = 2,
        stage: Stage = "auto",
        mode: Mode = "auto",
        exact: bool = False,
        case_sensitive: bool = False,
        all_words: bool = False,
        exclude_thinking: bool = False,
        exclude_tool_results: bool = False,
        sync: bool = True,
        **filters: str | Sequence[str],
    ) -> Results:
        """Search as `sessionette search` does. A filter is a value, or a list for any of them."""
        settings = config.load()
        left_out = {"thinking": exclude_thinking, "output": exclude_tool_results}
        plan = language.parse(
            query,
            {key: [value] if isinstance(value, str) else value for key, value in filters.items()},
            without=[place for place, is_left_out in left_out.items() if is_left_out],
            exact=exact,
            case_sensitive=case_sensitive,
            all_words=all_words,
            stage=stage,
            mode=mode,
            aliases=settings.workspace_aliases,
        )
        if sync:
            ingesting.top_up(self.path, settings)
        with self._reading() as connection:
            if sync:
                meaning.top_up(connection, plan)
            return engine.search(connection, plan, Page(limit, offset, sort, depth, context))

    def query(self, name_or_sql: str, /, **parameters: Any) -> Iterator[dict[str, Any]]:
        """Stream the rows of a canned query, a table or read-only SQL. It ingests nothing."""
        with self._reading() as connection:
            query = queries.resolve(connection, config.load(), name_or_sql)
            yield from query.run(connection, parameters).dicts()

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with closing(sql.connect(self.path)) as connection:
            try:
                yield connection
            except (SessionetteError, sqlite3.Error) as error:
                if was_interrupted(error):  # no time limit is set here, so it was Ctrl-C
                    raise KeyboardInterrupt from None
                raise
